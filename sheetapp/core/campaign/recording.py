"""What is added to a rule's entry as it goes into the journal: who saw it, and what it changed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.public_view import known_to_players
from sheetapp.core.document import AnyDocument, D, Outcome
from sheetapp.core.game import Game
from sheetapp.core.journal import Entry, Event, EventKind
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.standing import Standing

_MOST_OF_A_KIND = 40


def recorded(game: Game[D, Any], before: D, outcome: Outcome[D], secret: bool = False) -> Entry:
    """The entry with its events, found by comparing the documents.

    A roll is public unless it is `secret`, or the players do not know of whoever made it.
    """
    after, entry = outcome
    known = {sheet.id for sheet in known_to_players(before)}
    if entry.shown:
        entry = replace(entry, public=not secret and known.issuperset(entry.shown.sheets))
    events = (*_of_sheets(game.standing(), before, after, known), *_of_scenes(before, after))
    return replace(entry, events=(*entry.events, *events))


def _of_sheets(
    standing: Standing[Any, Any], before: AnyDocument, after: AnyDocument, known: set[str]
) -> Iterator[Event]:
    if after.sheets is before.sheets:
        return
    earlier = {sheet.id: sheet for sheet in before.sheets}
    pairs = [(earlier[s.id], s) for s in after.sheets if earlier.get(s.id, s) is not s]
    fallen = [
        now
        for was, now in pairs
        if standing.health(now).condition == "down" != standing.health(was).condition
    ]
    yield from _counted("fell", [s for s in fallen if s.id in known], before.sheets)
    yield from _counted("fell", [s for s in fallen if s.id not in known], before.sheets, True)
    party = {sheet.id for sheet in after.party}
    yield from (
        Event("deed", s.title, "joined the party") for s in after.party if s.id not in earlier
    )
    rests = [now.time_passed.hours - was.time_passed.hours for was, now in pairs]
    if hours := max(rests, key=abs, default=0):
        yield Event("rest", amount=max(-MAX_NUMBER, min(MAX_NUMBER, hours)))
    for was, now in pairs:
        if now.id in party:
            yield from (Event("deed", now.title, deed) for deed in standing.deeds(was, now))
            for currency in standing.currencies(after):
                if change := currency.change(was, now):
                    amount = max(-MAX_NUMBER, min(MAX_NUMBER, change))
                    yield Event("points", now.title, currency.name, amount)


def _of_scenes(before: AnyDocument, after: AnyDocument) -> Iterator[Event]:
    """NPCs count as met when they leave as well, since many come in with no entry."""
    old, new = before.running_scene, after.running_scene
    changed = (old and old.id) != (new and new.id)
    was, now = _npcs_present(before), _npcs_present(after)
    left = [sheet for sheet in was.values() if (old and changed) or sheet.id not in now]
    yield from _counted("met", left, was.values())
    if old and changed:
        yield Event("scene ends", old.name.strip())
    if after.session != before.session:
        yield Event("session", amount=after.session)
    if new and (changed or after.session != before.session):
        yield Event("scene", new.name.strip())
    came = [sheet for sheet in now.values() if changed or sheet.id not in was]
    yield from _counted("met", came, now.values())


def _npcs_present(doc: AnyDocument) -> dict[str, Any]:
    party = doc.party_and_helper_ids
    return {sheet.id: sheet for sheet in doc.cast if sheet.id not in party}


def _counted(
    kind: EventKind, sheets: Sequence[Any], among: Iterable[Any], secret: bool = False
) -> list[Event]:
    """An event for each name. NPCs who differ only by their numbers are counted under one."""
    if not sheets:
        return []
    alike, counts = defaultdict[str, int](int), defaultdict[str, int](int)
    for sheet in among:
        alike[roster.stem_and_number(sheet.title)[0]] += 1
    for sheet in sheets:
        stem = roster.stem_and_number(sheet.title)[0]
        counts[stem if sheet.role == "npc" and alike[stem] > 1 else sheet.title] += 1
    events = [Event(kind, name, amount=count, secret=secret) for name, count in counts.items()]
    return events[:_MOST_OF_A_KIND]
