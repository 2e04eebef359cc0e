"""What came of an action, in the few words that are read across a table."""

from collections.abc import Iterable, Sequence

from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules.conditions import all_conditions
from sheetapp.games.platemail.rules.derived import hits_left, out_of_action
from sheetapp.games.platemail.rules.wording import few_names, lost_action_text

_MOST_LETTERS = 30


def hits_text(count: int) -> str:
    return plural(count, "hit") if count else "No hit"


def with_detail(result: str, *details: str) -> str:
    """Add the first of these details that leaves the result short."""
    longer = (f"{result}, {detail}" for detail in details if detail)
    return next((each for each in longer if len(each) <= _MOST_LETTERS), result)


def with_fate(result: str, before: Character | None, after: Character | None) -> str:
    """Add what the action did to its target, if that is in this file: `2 hits, slain`."""
    if not (before and after):
        return result
    changes = _changes(before, after)
    return with_detail(result, ", ".join(changes), *changes)


def step(before: Character, after: Character) -> str:
    """What has changed on a sheet, in a short line: `Parcifal 6 → 5, stunned`."""
    was, now = hits_left(before), hits_left(after)
    hits = [f"{was} → {now}"] if now and now != was else []
    ended = (
        f"no longer {each}" for each in all_conditions(before) if each not in all_conditions(after)
    )
    words = ", ".join((*hits, *_changes(before, after), *ended))
    return f"{after.title} {words}" if words else ""


def steps(before: Platemail, after: Platemail, ids: Iterable[str]) -> tuple[str, ...]:
    """A step for each of these sheets that has changed."""
    old, new = ({c.id: c for c in doc.sheets} for doc in (before, after))
    return tuple(filter(None, (step(old[each], new[each]) for each in ids)))


def on_whom(doc: Platemail, target_ids: Sequence[str]) -> str:
    """` on Goblin 1 and Ogre`, or nothing."""
    titles = [doc.sheet(each).title for each in target_ids]
    return f" on {few_names(titles, 3)}" if titles else ""


def with_targets(
    entry: Entry, before: Platemail, after: Platemail, target_ids: Sequence[str]
) -> Entry:
    """Add to an entry's result what an effect did to its targets."""
    pairs = [(before.sheet(each), after.sheet(each)) for each in target_ids]
    touched = [(old, new) for old, new in pairs if old != new]
    if len(pairs) > 1:
        told = tuple(step(*pair) or f"{pair[0].title} unchanged" for pair in pairs)
        detail = f"{len(touched)} of {len(pairs)} affected"
        return replace(entry, result=with_detail(entry.result, detail), steps=told)
    if not touched:
        return replace(entry, result=with_detail(entry.result, "no effect" if pairs else ""))
    lost = hits_left(touched[0][0]) - hits_left(touched[0][1])
    hits = hits_text(lost) if lost > 0 else f"heals {-lost}" if lost else ""
    changes = list(filter(None, (hits, *_changes(*touched[0]))))
    return replace(entry, result=with_detail(entry.result, ", ".join(changes), *changes[::-1]))


def lost_action(c: Character) -> Entry:
    return Entry(
        lost_action_text(c.title),
        say="I am stunned.",
        action=f"{c.title} is stunned",
        result="Loses the action",
    )


def _changes(before: Character, after: Character) -> list[str]:
    """A fall, or else new conditions, wounds and enchantments."""
    if (state := out_of_action(after)) and state != out_of_action(before):
        return [state]
    conditions = (each for each in all_conditions(after) if each not in all_conditions(before))
    wounded = sum(h.days > 0 for h in after.hurts) > sum(h.days > 0 for h in before.hurts)
    new = (e for e in after.enchantments if not e.effect.condition)
    under = (f"under {e.name}" for e in new if e.id not in {o.id for o in before.enchantments})
    return [*(["wounded"] if wounded else []), *conditions, *under]
