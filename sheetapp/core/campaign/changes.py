"""The GM's numbered changes, made to a version of the player's. Both laptops do this alike."""

from collections.abc import Container, Iterable, Sequence, Set
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sheetapp.core.campaign.merge.breaks import is_break, with_break
from sheetapp.core.campaign.merge.edits import (
    Family,
    ListFull,
    Place,
    applied,
    edits_between,
    undone,
)
from sheetapp.core.campaign.merge.three_way import Versions, merge, settled
from sheetapp.core.document import AnyDocument
from sheetapp.core.exchange import Change, Edit, Question
from sheetapp.core.game import AnyGame
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, with_row

MOST_CHANGES = 64
_MOST_QUESTIONS = 500
_MOST_TWICE = 5


class Step(NamedTuple):
    change: Change
    versions: Versions


class Taken(NamedTuple):
    """The family after the changes, which are now told against it, and the questions left open."""

    family: Family
    changes: tuple[Change, ...]
    questions: tuple[Question, ...]
    held: frozenset[str]


def unwound(family: Family, changes: Sequence[Change]) -> list[Step]:
    """Each change with the versions on both sides of it, worked back from the last version."""
    steps = []
    for change in reversed(changes):
        after = undone(family, change.then)
        steps.append(
            Step(change, Versions(change.number, undone(after, change.edits), after, family))
        )
        family = steps[-1].versions.before
    return steps[::-1]


def is_partly_dealt(changes: Iterable[Change], dealt: int) -> bool:
    """Whether a file that has dealt with this number has no version in common with these."""
    return any(each.since is not None and each.since <= dealt < each.number for each in changes)


def take(
    game: AnyGame,
    doc: AnyDocument,
    steps: Sequence[Step],
    family: Family,
    questions: tuple[Question, ...],
    from_others: Sequence[Edit] = (),
    holding: Container[str] | None = None,
) -> Taken:
    """Make each change in turn. `from_others` is what other campaigns have changed meanwhile.

    Several blows that come to just what the player noted count once, as a single one would.
    """
    run = partial(_take, game, doc, steps, family, questions, from_others)
    if len(steps) > 1 and family != (start := steps[0].versions.before):
        own, end = _without(family, from_others), steps[-1].versions.settled
        at_once = merge(game, doc, Versions(0, start, end, end), family, own)
        twice = (each for each in at_once.questions if each.kind == "twice")
        if alike := _fields(edit for each in twice for edit in each.edits):
            # The player may have put one blow in other fields than the GM did.
            for fields in (alike, alike | _fields(edits_between(start, own))):
                if (taken := run(fields, None)).family == at_once.settled:
                    return taken if holding is None else run(fields, holding)
    return run(set(), holding)


def _take(
    game: AnyGame,
    doc: AnyDocument,
    steps: Iterable[Step],
    family: Family,
    questions: tuple[Question, ...],
    from_others: Sequence[Edit],
    alike: Set[Place],
    holding: Container[str] | None,
) -> Taken:
    """In the `alike` fields, the player is taken to have noted each change too."""
    made, held = [], frozenset[str]()
    for change, versions in steps:
        if change.answers:
            asked = next((each for each in questions if each.id == change.answers), None)
            raw, result, new = family, family, change.questions
            if asked and change.taken:
                result = with_answer(game, doc, family, asked)
        else:
            own = _with_fields(_without(family, from_others), versions.after, alike)
            raw, result, new, more = merge(game, doc, versions, family, own, holding)
            new, held = (*change.questions, *new), held | more
        edits, then = edits_between(family, raw), edits_between(raw, result)
        made.append(replace(change, edits=edits, then=then, questions=new))
        family, questions = result, questions_after(questions, made[-1])
    return Taken(family, tuple(made), questions, held)


def _without(family: Family, edits: Sequence[Edit]) -> Family:
    with suppress(ListFull):
        return undone(family, edits)
    return family


def _fields(edits: Iterable[Edit]) -> set[Place]:
    """The sheets' own fields in which these edits are, each after its sheet's id."""
    return {edit.place[:2] for edit in edits if edit.place[1:] and not is_break([edit])}


def _with_fields(family: Family, other: Family, fields: Set[Place]) -> Family:
    for sheet_id, name in fields:
        if (sheet := find_row(family, sheet_id)) and (theirs := find_row(other, sheet_id)):
            family = with_row(family, replace(sheet, **{name: getattr(theirs, name)}))
    return family


def with_answer(game: AnyGame, doc: AnyDocument, family: Family, question: Question) -> Family:
    """The family once the edits that were held back are taken."""
    if question.kind == "twice" and is_break(question.edits):
        return with_break(game, doc, family, question.edits)
    raw = applied(family, question.edits, adding=question.kind == "twice")
    return settled(game, raw, family, family)


def questions_after(questions: Iterable[Question], change: Change) -> tuple[Question, ...]:
    """Without any that the change answers or outdates, and with its own."""
    clashes = (each for each in change.questions if each.kind != "twice")
    places = {edit.place for edit in (*change.edits, *(e for each in clashes for e in each.edits))}
    kept = {
        each.id: each
        for each in questions
        if each.id != change.answers
        if each.kind == "twice" or places.isdisjoint(edit.place for edit in each.edits)
    }
    kept |= {each.id: each for each in change.questions}
    too_old = [each.id for each in kept.values() if each.kind == "twice"][:-_MOST_TWICE]
    return tuple(each for each in kept.values() if each.id not in too_old)[-_MOST_QUESTIONS:]


def still_open(
    game: AnyGame, doc: AnyDocument, family: Family, questions: Iterable[Question]
) -> tuple[Question, ...]:
    """The questions whose answer would make a difference. One that is damaged makes none."""

    def matters(question: Question) -> bool:
        try:
            return with_answer(game, doc, family, question) != family
        except ListFull:
            return True
        except Refused:
            return False

    return tuple(filter(matters, questions))


def folded(family: Family, changes: tuple[Change, ...]) -> tuple[Change, ...]:
    """At most `MOST_CHANGES`, by joining two in the middle. `family` is the last version.

    A player who has not replied is likely to have none of them, the first few or nearly all.
    """
    if len(changes) <= MOST_CHANGES:
        return changes
    pairs = range(MOST_CHANGES // 2, len(changes) - 1)
    i = next((i for i in pairs if not (changes[i].answers or changes[i + 1].answers)), None)
    if i is None:
        return changes
    (first, start), (second, end), *_ = unwound(family, changes[i:])
    both = Change(
        second.number,
        edits_between(start.before, end.settled),
        questions=questions_after(first.questions, second),
        since=first.number if first.since is None else first.since,
    )
    return (*changes[:i], both, *changes[i + 2 :])
