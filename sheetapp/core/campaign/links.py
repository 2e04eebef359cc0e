"""What a character's file keeps of each campaign that it plays in."""

from sheetapp.core.document import AnyDocument, D
from sheetapp.core.exchange import Edit, Link
from sheetapp.core.record import replace


def with_link(doc: D, link: Link) -> D:
    if link in doc.exchange.links:
        return doc
    links = {each.campaign: each for each in (*doc.exchange.links, link)}
    return replace(doc, exchange=replace(doc.exchange, links=tuple(links.values()), letter=None))


def next_moment(doc: AnyDocument, now: int) -> int:
    """Now, or just after the last exchange if the clock is behind that."""
    links = doc.exchange.links
    known = (max(each.heard, each.seen, each.seat.sent if each.seat else 0) for each in links)
    return max(now, max(known, default=0) + 1)


def from_others(doc: AnyDocument, campaign: str, since: int) -> list[Edit]:
    """What other campaigns have changed since then, the newest first."""
    others = (each for each in doc.exchange.links if each.campaign != campaign)
    receipts = (r for link in others for r in link.receipts if r.time > since and not r.turned_down)
    return [edit for each in sorted(receipts, key=lambda r: -r.time) for edit in each.edits]
