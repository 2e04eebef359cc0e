"""Copies and hand-backs that say where they stand, so that the other side can merge them."""

from random import Random
from typing import Any

from sheetapp.core.campaign import members
from sheetapp.core.campaign.families import digest_of, family_of
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.campaign.links import next_moment
from sheetapp.core.campaign.merge.edits import Family, applied, as_family, edits_between
from sheetapp.core.campaign.merge.three_way import settled
from sheetapp.core.document import AnyDocument, D
from sheetapp.core.exchange import Change, Exchange, Letter, Link, Member, Receipt
from sheetapp.core.game import AnyGame
from sheetapp.core.gm_data import without_gm_data
from sheetapp.core.record import replace


def shared(doc: D, sheet_id: str, now: int, rng: Random) -> tuple[D, D]:
    """The document, which must be saved first if it is not the same one, and the file to send."""
    if doc.kind == "character" and sheet_id == doc.sheets[0].id:
        return doc, players_copy(doc, next_moment(doc, now))
    if doc.kind == "character" or doc.sheet(sheet_id).owner:
        return doc, character_copy(doc, sheet_id)
    campaign = members.with_id(doc, rng)
    if member := campaign.exchange.member(sheet_id):
        member = members.ready_to_send(campaign, member, now)
    else:  # if the player has this character already, nobody knows from which version
        family = family_of(campaign, sheet_id)
        member = members.with_change(Member(sheet_id, family), Change(now, since=0), family)
    campaign = members.with_member(campaign, member)
    return campaign, hand_back(campaign, member)


def players_copy(doc: D, made: int) -> D:
    """A character with what it has dealt with. It holds no table folder."""
    sent = tuple(
        Link(
            each.campaign,
            each.dealt,
            questions=each.questions,
            receipts=_without_text(each),
            unsure=each.unsure,
        )
        for each in doc.exchange.links
        if each.campaign
    )
    exchange: Exchange[Any] = Exchange(links=sent, letter=Letter("player", made))
    return replace(character_copy(doc, doc.sheets[0].id), exchange=exchange)


def _without_text(link: Link) -> tuple[Receipt, ...]:
    """A GM needs of a receipt only its counts and rows, unless it was turned down."""
    return tuple(
        each
        if each.turned_down
        else replace(each, edits=tuple(e for e in each.edits if not isinstance(e.new, str)))
        for each in link.receipts
    )


def hand_back(campaign: D, member: Member[Any]) -> D:
    """The member as it was last numbered. Opened by itself, it has dealt with every change."""
    digest, campaign_id = digest_of(member.sheets), campaign.exchange.id
    questions = members.questions_of(member)
    link = Link(campaign_id, member.sent, member.seen, digest=digest, questions=questions)
    letter = Letter(
        "gm",
        campaign=campaign_id,
        digest=digest,
        seen=member.seen,
        dealt=member.dealt,
        number=member.sent,
        session=campaign.session,
        changes=member.changes,
    )
    bare = without_gm_data(replace(campaign, sheets=(), exchange=Exchange()))
    return replace(bare, sheets=member.sheets, exchange=Exchange(links=(link,), letter=letter))


def with_left_out(
    game: AnyGame, doc: AnyDocument, family: Family, letter: Letter, known: Family
) -> Family:
    """The family with what its file left out taken from the `known` version."""
    if not {"notes", "state"}.intersection(letter.left_out):
        return family
    bare = known
    if "state" in letter.left_out:
        bare = tuple(without_gm_data(game.rested(doc, sheet)) for sheet in bare)
    if "notes" in letter.left_out:
        bare = tuple(replace(sheet, notes="") for sheet in bare)
    raw = applied(known, edits_between(as_family(bare[0], bare), family))
    return settled(game, raw, family, known)
