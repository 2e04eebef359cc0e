"""Playing through a table folder: seats, what each side posts, and the players' rolls."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime
from itertools import islice
from random import Random
from typing import Any

from sheetapp.core.campaign import letters, members, take_in
from sheetapp.core.campaign.arrivals import Arrival
from sheetapp.core.campaign.families import family_of, with_family
from sheetapp.core.campaign.hand_out import starter
from sheetapp.core.campaign.links import next_moment, with_link
from sheetapp.core.campaign.merge.three_way import key_of
from sheetapp.core.campaign.merge.words import told
from sheetapp.core.document import AnyDocument, D, Outcome
from sheetapp.core.exchange import Exchange, Letter, Link, Member, Seat
from sheetapp.core.game import AnyGame, Game
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id

MOST_ROLLS = 100
_ROLLS_REMEMBERED = 3 * MOST_ROLLS
_ROLLS_RESENT_MS = 60_000
_MOST_TURNED_AWAY = 50


# The GM's side


def with_folder(campaign: D, folder: str, rng: Random) -> D:
    """Play through this folder, or through none. The players' seats are kept."""
    campaign = members.with_id(campaign, rng)
    return replace(campaign, exchange=replace(campaign.exchange, folder=folder))


def table_file(game: Game[D, Any], campaign: D) -> D:
    """A starter under the house rules, which also names the table."""
    letter = Letter("gm", campaign=campaign.exchange.id, name=campaign.title)
    return replace(starter(game, campaign), exchange=Exchange(letter=letter))


def seated_members(campaign: AnyDocument) -> dict[str, Member[Any]]:
    return {each.seat: each for each in members.members(campaign) if each.seat}


def with_changes_numbered(campaign: D, now: int, copies: Mapping[str, AnyDocument]) -> D:
    """`copies` go by seat. One that is ahead of the campaign, a backup, must be taken in first."""
    for seat, member in seated_members(campaign).items():
        copy = copies.get(seat)
        if not copy or copy.exchange.link(campaign.exchange.id).dealt <= member.sent:
            campaign = members.with_member(campaign, members.ready_to_send(campaign, member, now))
    return campaign


def posted_hand_back(campaign: D, member: Member[Any]) -> D:
    return letters.hand_back(_without_house_rules(campaign), member)


def claimed_sheet(campaign: AnyDocument, copy: AnyDocument) -> Any:
    """The party member whom a newcomer's copy is of, or None. It is never taken for an NPC."""
    sheet = take_in.known_sheet(campaign, copy)
    return sheet if sheet in campaign.party else None


def with_seat(campaign: D, sheet_id: str, seat: str) -> D:
    """Let this seat, and no other, change the member."""
    seated = (
        replace(each, seat=seat if each.sheet == sheet_id else "")
        if each.sheet == sheet_id or each.seat == seat
        else each
        for each in campaign.exchange.members
    )
    old = campaign.exchange.member(sheet_id)
    exchange = replace(campaign.exchange, members=tuple(seated))
    campaign = replace(campaign, exchange=exchange)
    return turned_away(campaign, old.seat) if old and old.seat not in ("", seat) else campaign


def turned_away(campaign: D, seat: str) -> D:
    seats = (*campaign.exchange.turned_away, seat)[-_MOST_TURNED_AWAY:]
    return replace(campaign, exchange=replace(campaign.exchange, turned_away=seats))


def take_posted(
    game: AnyGame, campaign: AnyDocument, member: Member[Any], copy: AnyDocument, now: int
) -> Arrival:
    """Take in a seated player's copy, with the rolls that are not in the journal yet."""
    letter = copy.exchange.letter
    if not letter or copy.kind != "character" or copy.sheets[0].id != member.sheets[0].id:
        raise Refused("It is not of the character who was let in.")
    arrival = take_in.update(game, campaign, member.sheet, copy, now, Random())
    before = members.gm_copy(campaign, member)
    member = arrival.doc.exchange.member(member.sheet)
    new = {key: roll for key, roll in _keyed(letter.rolls) if key not in member.rolls}
    rolls = tuple(filter(None, (_as_heard(roll, member) for roll in new.values())))
    member = replace(member, rolls=(*member.rolls, *new)[-_ROLLS_REMEMBERED:])
    doc = members.with_member(arrival.doc, member)
    if not rolls:
        return arrival._replace(doc=doc)
    only_minor = not arrival.asked and not told(game, before, member.sheets, with_minor=False)
    if arrival.phrases and only_minor and len(arrival.entries) == 1:
        arrival = arrival._replace(entries=(), is_news=False)
    text = f"{rolls[-1].title}\n{arrival.text}" if arrival.is_news else rolls[-1].title
    return arrival._replace(doc=doc, entries=(*rolls, *arrival.entries), text=text, is_news=True)


def _keyed(rolls: tuple[Entry, ...]) -> Iterator[tuple[str, Entry]]:
    """Two rolls that are alike to the second are told apart by their order."""
    return ((key_of(roll, rolls[:i].count(roll)), roll) for i, roll in enumerate(rolls))


def _as_heard(roll: Entry, member: Member[Any]) -> Entry | None:
    """The roll for the GM's journal, unless it claims to be someone else's."""
    if not roll.shown or not {sheet.id for sheet in member.sheets}.issuperset(roll.shown.sheets):
        return None
    name, aliases = member.sheets[0].title, dict(member.aliases)
    shown = replace(roll.shown, sheets=tuple(aliases.get(each, each) for each in roll.shown.sheets))
    title = roll.title if name in roll.title else f"{name}: {roll.title}"
    return replace(_bare(roll), title=title, shown=shown, public=True, time="")


# The player's side


def seated(doc: D, table: AnyDocument, folder: str, now: int, rng: Random) -> D:
    """Join the table, or go on at it through another folder."""
    letter = table.exchange.letter or Letter("gm")
    link = doc.exchange.link(letter.campaign)
    seat = link.seat or Seat(new_id(rng), folder, joined=now)
    return with_link(doc, replace(link, seat=replace(seat, folder=folder, name=letter.name)))


def posted_copy(doc: D, link: Link, seat: Seat, now: int) -> tuple[D, D]:
    """The document, which must be saved first if it is not the same one, and the copy to post."""
    copy = letters.players_copy(_without_house_rules(doc), seat.sent)
    rolls = tuple(islice(_public_rolls(doc, seat.joined), MOST_ROLLS))[::-1]
    digest = key_of(copy.sheets, copy.exchange.links, len(rolls), rolls[-1:])
    if digest != seat.digest:
        seat = replace(seat, sent=next_moment(doc, now), digest=digest)
        doc = with_link(doc, replace(link, seat=seat))
    since = min(now, link.seen) - _ROLLS_RESENT_MS
    letter = Letter("player", seat.sent, rolls=tuple(r for r in rolls if _moment(r) >= since))
    return doc, replace(copy, exchange=replace(copy.exchange, letter=letter))


def caught_up(game: Game[D, Any], doc: D, campaign: str, later: D, taken: bool) -> Outcome[D]:
    """Go on from a later version that another laptop left in the folder, or from this one."""
    link, theirs = doc.exchange.link(campaign), later.exchange.link(campaign)
    made = later.exchange.letter.made if later.exchange.letter else 0
    seat = link.seat and replace(link.seat, sent=max(link.seat.sent, made), digest="")
    link = replace(link, dealt=max(link.dealt, theirs.dealt), questions=theirs.questions, seat=seat)
    doc = with_link(doc, link)
    if not taken:
        return Outcome(doc, Entry("This version goes to the table, in place of a later one"))
    return Outcome(with_family(game, doc, family_of(later)), Entry("The table's version is taken"))


def _public_rolls(doc: AnyDocument, joined: int) -> Iterator[Entry]:
    """Those made since joining, the newest first."""
    for entry in reversed(doc.journal):
        if _moment(entry) < joined // 1000 * 1000:
            return
        if entry.public and entry.shown:
            yield _bare(entry)


def _bare(roll: Entry) -> Entry:
    """Without what counts only in the roller's own journal."""
    return replace(roll, events=(), points=0, say="", page="", note=False)


def _moment(entry: Entry) -> int:
    with suppress(ValueError, OverflowError, OSError):
        return round(datetime.fromisoformat(entry.time).timestamp() * 1000)
    return 0


def _without_house_rules(doc: D) -> D:
    """They are in the table's own file, and would make each of the others many times larger."""
    return replace(doc, rules=type(doc.rules)())
