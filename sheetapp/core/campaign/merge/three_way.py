"""One change of the other side's, made to a version that has changed too."""

from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import blake2s
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import NODEFAULT
from msgspec.structs import fields

from sheetapp.core.campaign.merge.breaks import break_in_common, with_break
from sheetapp.core.campaign.merge.edits import (
    MISSING,
    Family,
    ListFull,
    Place,
    applied,
    as_edit,
    as_family,
    changes,
    edits_between,
    field_at,
    field_of,
    turn_of,
    value_at,
    within_limits,
)
from sheetapp.core.campaign.merge.words import is_told
from sheetapp.core.diff import Difference
from sheetapp.core.document import AnyDocument
from sheetapp.core.exchange import Question
from sheetapp.core.game import AnyGame
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row

Unit = list[Difference]
"""Differences that are taken or held back together."""


class Versions(NamedTuple):
    """The other side's family `before` and `after` its change, and once the rules had `settled`."""

    number: int
    before: Family
    after: Family
    settled: Family


class Merged(NamedTuple):
    """`raw` is before the rules apply. `held` has the id of all that was held back."""

    raw: Family
    settled: Family
    questions: tuple[Question, ...] = ()
    held: frozenset[str] = frozenset()


def merge(
    game: AnyGame,
    doc: AnyDocument,
    theirs: Versions,
    ours: Family,
    own: Family | None = None,
    holding: Container[str] | None = None,
) -> Merged:
    """Make their change to `ours`. Where both changed one value, ours stands and theirs is asked.

    `own` is `ours` without what came from a third side, which cannot be the same blow as theirs.
    With `holding`, only the questions with those ids arise, and otherwise theirs stands.
    """
    if ours == theirs.before:
        return Merged(theirs.after, theirs.settled)
    merger = _Merger(game, doc, theirs, ours, own or ours, holding)
    raw = merger.run()
    result = settled(game, raw, theirs.settled, ours)
    return Merged(raw, result, tuple(merger.questions), frozenset(merger.held))


def settled(game: AnyGame, raw: Family, theirs: Family, ours: Family) -> Family:
    """Apply the rules to each sheet that is neither side's own."""
    sheets = []
    for sheet in raw:
        their, our = find_row(theirs, sheet.id), find_row(ours, sheet.id)
        mixed = our and sheet not in (our, their)
        sheets.append(game.merging().settled(sheet, their or our, our) if mixed else sheet)
    return within_limits(tuple(sheets), ours)


def key_of(*parts: object) -> str:
    """An id that follows from these values, on any laptop."""
    return blake2s(msgspec.json.encode(parts), digest_size=8).hexdigest()


def units(found: Iterable[Difference]) -> list[Unit]:
    """The differences, with those of each group of fields together."""
    grouped: dict[object, Unit] = {}
    for change in sorted(found, key=turn_of):
        group = "" if change.is_row else field_at(change).group
        grouped.setdefault((change.place[:-1], group) if group else change.place, []).append(change)
    return list(grouped.values())


class _Merger:
    def __init__(
        self,
        game: AnyGame,
        doc: AnyDocument,
        theirs: Versions,
        ours: Family,
        own: Family,
        holding: Container[str] | None,
    ) -> None:
        self.questions: list[Question] = []
        self.held: set[str] = set()
        self._game, self._doc, self._theirs, self._holding = game, doc, theirs, holding
        self._ours, self._own = ours, own
        self._base = theirs.before
        self._paid: set[Place] = set()  # the counts that a scene's end on both sides has moved

    def run(self) -> Family:
        self._count_a_break_once()
        self._count_deeds_once()
        self._base = self._with_blank_rows()
        merged = self._ours
        for unit in units(self._outside_deleted_rows(changes(self._base, self._theirs.after))):
            if self._is_taken(unit):
                try:
                    merged = applied(merged, map(as_edit, unit))
                except ListFull:
                    self._hold("clash", unit)
        return merged

    def _count_a_break_once(self) -> None:
        """Start from after a rest, or the like, that both sides took."""
        clock = break_in_common(self._base, self._theirs.after, self._own)
        if clock and self._hold("twice", clock):
            self._base = with_break(self._game, self._doc, self._base, map(as_edit, clock))
            if any(each.place[-1] == "scenes" for each in clock):
                self._paid = {each.place for each in changes(self._theirs.before, self._base)}

    def _count_deeds_once(self) -> None:
        for base in self._base:
            theirs, own = find_row(self._theirs.after, base.id), find_row(self._own, base.id)
            if theirs and own and base not in (theirs, own):
                done = self._game.merging().done_by_both(self._doc, base, theirs, own)
                moved = changes((base,), (done,))
                counts = [each for each in moved if each.is_row or field_at(each).adds]
                if moved and (not counts or self._hold("twice", counts, (base.id,))):
                    self._base = tuple(done if each is base else each for each in self._base)

    def _with_blank_rows(self) -> Family:
        """The base with a blank for each row that both sides added, so that they merge by field."""
        base = self._base
        while both := [
            (each, ours)
            for each in changes(base, self._theirs.after)
            if each.is_row and each.old is None
            if (ours := value_at(self._ours, each.place)) is not MISSING
        ]:
            for change, ours in both:
                base = _with_row(base, change.place, ours if ours == change.new else _blank(ours))
        return as_family(base[0], base)

    def _outside_deleted_rows(self, found: Sequence[Difference]) -> Iterator[Difference]:
        """Pass over the changes in a row that we deleted. Unless it ran out, that is a clash."""
        seen: set[Place] = set()
        for change in found:
            steps = range(1, len(change.place))
            depth = next((n for n in steps if value_at(self._ours, change.place[:n]) is MISSING), 0)
            if not depth:
                yield change
            elif (place := change.place[:depth]) not in seen and is_told(self._game, change):
                seen.add(place)
                row = Difference(place, change.holders[:depth], None, change.holders[depth])
                if not _expires(row) and not self._hold("clash", [row]):
                    yield row

    def _is_taken(self, unit: Unit) -> bool:
        first = unit[0]
        ours = value_at(self._ours, first.place)
        if first.is_order:
            ids = [row.id for row in ours]
            return [i for i in ids if i in first.old] == [i for i in first.old if i in ids]
        if first.is_row:
            return ours is MISSING or not self._has_edited(first) or not self._hold("clash", unit)
        if any(map(self._clashes, unit)):
            return not self._hold("clash", unit)
        return not (self._is_alike(unit) and self._hold("twice", unit))

    def _has_edited(self, row: Difference) -> bool:
        inside = (
            c for c in changes(self._base, self._ours) if c.place[: len(row.place)] == row.place
        )
        return not _expires(row) and any(is_told(self._game, each) for each in inside)

    def _clashes(self, change: Difference) -> bool:
        merge = field_at(change).mark.merge
        by_itself = merge == "whole" or (merge == "parts" and not isinstance(change.new, tuple))
        return by_itself and value_at(self._ours, change.place) not in (change.old, change.new)

    def _is_alike(self, unit: Unit) -> bool:
        """Whether we changed a count, and the rest of its group, just as they did."""
        first = unit[0]
        holder, group = first.holders[-1], field_at(first).group
        names = [
            n for n in holder.__struct_fields__ if group and field_of(holder, n).group == group
        ]
        own = value_at(self._own, first.place[:-1])
        alike = (getattr(own, n, MISSING) == getattr(holder, n) for n in names or first.place[-1:])
        return any(field_at(each).adds for each in unit) and all(alike)

    def _hold(self, kind: Literal["clash", "twice"], unit: Unit, about: Place = ()) -> bool:
        """Hold these back, with a question if they are worth one. False if they must be taken."""
        key = key_of(self._theirs.number, kind, about or [each.place for each in unit])
        if self._holding is not None and key not in self._holding:
            return False
        self.held.add(key)
        asked_already = kind == "twice" and all(each.place in self._paid for each in unit)
        if not asked_already and any(is_told(self._game, each) for each in unit):
            edits = tuple(map(as_edit, unit))
            if kind == "clash":
                with suppress(ListFull):
                    edits = edits_between(self._ours, applied(self._ours, edits, adding=False))
            self.questions.append(Question(key, kind, edits))
        return True


def _expires(row: Difference) -> bool:
    return len(row.place) > 1 and field_at(row, 2).mark.expires


def _blank(row: Any) -> Any:
    defaults = {
        field.name: None if field.default is NODEFAULT else field.default for field in fields(row)
    }
    return type(row)(**defaults | {"id": row.id} | _owner_of(row))


def _owner_of(row: Any) -> dict[str, str]:
    return {"owner": row.owner} if hasattr(row, "owner") else {}


def _with_row(node: Any, place: Place, row: Any) -> Any:
    """Add a row to the list that `place` ends in, unchecked."""
    step, rest = place[0], place[1:]
    if not rest:
        return (*node, row)
    if isinstance(node, tuple):
        return tuple(_with_row(each, rest, row) if each.id == step else each for each in node)
    return replace(node, **{step: _with_row(getattr(node, step), rest, row)})
