"""Joining two copies of a character whose common version is not known."""

from contextlib import suppress
from typing import Any

from sheetapp.core.campaign.merge.breaks import CLOCK
from sheetapp.core.campaign.merge.edits import (
    Family,
    ListFull,
    applied,
    as_edit,
    changes,
    field_at,
    value_at,
)
from sheetapp.core.campaign.merge.paragraphs import shared_text
from sheetapp.core.campaign.merge.three_way import Unit, key_of, units
from sheetapp.core.campaign.merge.words import is_told
from sheetapp.core.diff import Difference
from sheetapp.core.exchange import Edit, Question
from sheetapp.core.game import AnyGame
from sheetapp.core.record import replace
from sheetapp.core.rows import without_ids


def joined(game: AnyGame, ours: Family, theirs: Family) -> tuple[Family, tuple[Question, ...]]:
    """Ours with the rows and paragraphs that only they have, and a question on each difference.

    No value of ours changes. A row that may be one of ours under another name is only offered.
    """
    family, questions = ours, []
    for unit in units(changes(ours, theirs)):
        first = unit[0]
        if first.is_order or CLOCK in first.place or not any(is_told(game, c) for c in unit):
            continue
        if not first.is_row and field_at(first).mark.merge == "paragraphs":
            family = applied(
                family, [Edit(first.place, shared_text(first.old, first.new), first.new)]
            )
            continue
        if first.is_row and first.old is None and _is_new(game, first, ours):
            with suppress(ListFull):
                family = applied(family, [as_edit(first)])
                unit = [first._replace(old=first.new, new=None)]
        questions.append(_question(unit))
    return family, tuple(questions)


def _question(unit: Unit) -> Question:
    return Question(key_of([each.place for each in unit]), "unlike", tuple(map(as_edit, unit)))


def _is_new(game: AnyGame, row: Difference, ours: Family) -> bool:
    """Whether a row of theirs is surely no second form of one that only we have."""
    if len(row.place) > 1 and field_at(row, 2).mark.expires:
        return False
    known = {each.id for each in row.holders[-1]}
    only_ours = (each for each in value_at(ours, row.place[:-1]) if each.id not in known)
    return not any(_resembles(game, each, row.new) for each in only_ours)


def _resembles(game: AnyGame, one: Any, other: Any) -> bool:
    """Whether two rows have one name, or differ in one thing at most that a player would see."""
    if getattr(one, "name", "") and one.name == other.name:
        return True
    found = changes((replace(without_ids(one), id="a"),), (replace(without_ids(other), id="a"),))
    return sum(is_told(game, each) for each in found) <= 1
