"""A scene's end, a rest or a new session that both laptops took, which is one break and not two."""

from collections.abc import Iterable

from sheetapp.core.campaign.merge.edits import Family, applied, as_family, changes
from sheetapp.core.diff import Difference
from sheetapp.core.document import AnyDocument
from sheetapp.core.exchange import Edit
from sheetapp.core.game import AnyGame
from sheetapp.core.gm_data import without_gm_data
from sheetapp.core.record import replace

CLOCK = "time_passed"
_MOST_SCENES = 100


def break_in_common(base: Family, theirs: Family, ours: Family) -> list[Difference]:
    """As much as both sides have moved the character's clock on."""
    start, one, other = (family[0].time_passed for family in (base, theirs, ours))
    times = {
        name: max(getattr(start, name), min(getattr(one, name), getattr(other, name)))
        for name in start.__struct_fields__
    }
    return changes(base[:1], (replace(base[0], time_passed=replace(start, **times)),))


def is_break(edits: Iterable[Edit]) -> bool:
    return all(edit.place[1:2] == (CLOCK,) for edit in edits)


def with_break(game: AnyGame, doc: AnyDocument, family: Family, clock: Iterable[Edit]) -> Family:
    """Move the clock on by these edits, with all that the game does in that time."""
    later = applied(family, clock)
    start, end = family[0].time_passed, later[0].time_passed
    alone = type(doc)(sheets=later, rules=doc.rules, game=doc.game)
    ids = {sheet.id for sheet in later}
    for _ in range(min(_MOST_SCENES, end.scenes - start.scenes)):
        alone = game.end_scene(alone, ids).doc
    if end.hours > start.hours:
        alone = game.rest(alone, ids, end.hours - start.hours).doc
    if end.sessions > start.sessions:
        alone = game.new_session(alone, ids).doc
    sheets = without_gm_data(alone.sheets)
    return as_family(sheets[0], sheets)
