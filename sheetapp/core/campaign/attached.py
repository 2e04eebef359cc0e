"""What a PDF's character says of its exchanges, so that it merges as any other copy does."""

from typing import Any

from sheetapp.core.document import AnyDocument, D
from sheetapp.core.exchange import Exchange, Letter, Link
from sheetapp.core.record import replace


def as_attachment(doc: AnyDocument, printed: D, notes: bool, state: bool) -> D:
    """What a PDF carries of `doc`: the sheets as printed, with or without their notes and state.

    It holds no change and no question, since those may quote what was left off the pages.
    """
    head = printed.sheets[0].id
    is_own = doc.kind == "character" and head == doc.sheets[0].id
    links = tuple(
        Link(k.campaign, k.dealt, unsure=k.unsure)
        for k in doc.exchange.links
        if k.campaign and is_own
    )
    member = doc.exchange.member(head)
    if member and not member.aliases:
        from sheetapp.core.campaign.members import gm_copy  # late, since an export must be quick

        unsent = gm_copy(doc, member) != member.sheets or any(c.unsent for c in member.changes)
        links = (Link(doc.exchange.id, member.sent, unsure=unsent),)
    wanted = {"notes": notes, "state": state, "questions": not links}
    left_out: Any = tuple(name for name, kept in wanted.items() if not kept)
    letter = Letter("player", left_out=left_out) if left_out else None
    if member and links:
        from sheetapp.core.campaign.families import digest_of, family_of

        digest = digest_of(family_of(printed))
        letter = Letter("gm", left_out=left_out, campaign=doc.exchange.id, digest=digest)
    return replace(printed, exchange=Exchange(links=links, letter=letter))
