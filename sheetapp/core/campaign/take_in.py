"""Taking a player's file into a campaign."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.hand_out import is_starter
from sheetapp.core.diff import describe, shortened
from sheetapp.core.document import AnyDocument, D, Outcome, S
from sheetapp.core.game import AnyGame, Game, checked
from sheetapp.core.gm_data import with_gm_data_of, without_gm_data
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.core.text import plural


class Arrival(NamedTuple):
    """A character with its helpers, under the ids that the campaign knows them by.

    `known` is the campaign's own copy, if it has one, and `changes` are those since that.
    """

    family: Sequence[Any]
    known: Any
    changes: Sequence[str]
    other_rules: bool


def arrival(game: AnyGame, campaign: AnyDocument, file: AnyDocument, rng: Random) -> Arrival:
    if file.kind == "campaign":
        raise Refused("This is a campaign, not a character. Open it with File → Open.")
    if is_starter(file):
        raise Refused("This is a starter file. A player opens it, and shares the character made.")
    family = [without_gm_data(sheet) for sheet in file.family(file.sheets[0].id)]
    first, second_copy = family[0], _as_second_copy(family)
    known = campaign.find(first.id)
    if kept := campaign.find(second_copy[0].id):
        renamed = [replace(second_copy[0], name=kept.name), *second_copy[1:]]
        if not known or known.name != first.name:
            family, known = second_copy, kept
        elif not _changes(game, campaign.family(kept.id), renamed):
            family, known = renamed, kept
    before = campaign.family(known.id) if known else ()
    strangers = {s.id for s in campaign.sheets} - {s.id for s in before}
    family = roster.with_changed_ids(
        family, {s.id: new_id(rng) for s in family if s.id in strangers}
    )
    changes = _changes(game, before, family) if known else []
    return Arrival(family, known, changes, file.rules != campaign.rules)


def join(game: Game[D, Any], campaign: D, arrived: Arrival, rng: Random) -> Outcome[D]:
    """Add the character to the party, beside any earlier copy."""
    first, *helpers = arrived.family
    if arrived.known:
        family = _as_second_copy(arrived.family)
        if roster.sheets_by_id(campaign, (sheet.id for sheet in family)):
            family = roster.with_new_ids(family, rng)
        first, *helpers = family
        first = replace(first, name=roster.free_name(campaign, first.title))
    doc = checked(game, campaign.put(first, *helpers))
    title = f"{first.title} joins the {'party' if first.role == 'player' else 'roster'}"
    return Outcome(doc, Entry(title, tuple(_check_lines(game, doc, first, arrived))))


def update(game: Game[D, Any], campaign: D, arrived: Arrival) -> Outcome[D]:
    """Replace the earlier copy. All that is the GM's stays, even of a helper who has gone."""
    before = {sheet.id: sheet for sheet in campaign.family(arrived.known.id)}
    first, *helpers = (with_gm_data_of(s, before.pop(s.id, s)) for s in arrived.family)
    orphaned = (f"{sheet.title}: {sheet.gm_notes}" for sheet in before.values() if sheet.gm_notes)
    notes = "\n".join(filter(None, (first.gm_notes, *orphaned)))
    first = replace(first, gm_notes=notes, owner=arrived.known.owner)
    doc = campaign.put(first, *helpers)
    doc = checked(game, roster.without_sheets(game, doc, before) if before else doc)
    lines = (*shortened(arrived.changes), *_check_lines(game, doc, first, arrived))
    return Outcome(doc, Entry(f"{first.title} is brought up to date", lines))


def _as_second_copy(family: Sequence[S]) -> list[S]:
    """The family under the ids of a copy that is kept beside another.

    They follow from its name, so that two players who began from one file are told apart on
    every later visit.
    """
    name = family[0].name
    ids = {s.id: sha256(f"{s.id} {name}".encode()).hexdigest()[:16] for s in family}
    return roster.with_changed_ids(family, ids)


def _changes(game: AnyGame, before: Sequence[Any], family: Sequence[Any]) -> list[str]:
    first, *helpers = (without_gm_data(sheet) for sheet in before)
    theirs = describe(tuple(helpers), tuple(family[1:]))
    return describe(replace(first, owner=""), family[0]) + [f"Helpers › {line}" for line in theirs]


def _check_lines(game: AnyGame, doc: AnyDocument, sheet: Any, arrived: Arrival) -> Iterator[str]:
    if arrived.other_rules and game.has_house_rules:
        yield "It was made under other house rules. Here it plays by the campaign's."
    if hints := sum(len(list(game.hints(doc, each))) for each in doc.family(sheet.id)):
        yield f"Checked against the campaign: {plural(hints, 'hint')}."
