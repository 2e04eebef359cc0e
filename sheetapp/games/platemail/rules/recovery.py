"""Healing and rest."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import listed, plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import turns
from sheetapp.games.platemail.rules.damage import with_only_hurts
from sheetapp.games.platemail.rules.derived import hits_left
from sheetapp.games.platemail.rules.turns import FOR_A_TURN

_UNTIL_REST = (*FOR_A_TURN, "knocked down", "disarmed", "bleeding", "unconscious", "fleeing")


def heal(doc: Platemail, sheet_id: str, count: int) -> Outcome[Platemail]:
    """Healing by magic or a potion. It mends the worst hurts first."""
    c = doc.sheet(sheet_id)
    if not c.hurts:
        raise Refused(f"{c.title} is unhurt.")
    kept = sorted(c.hurts, key=lambda each: (each.days, each.penalty))[: -count or None]
    conditions = tuple(each for each in c.conditions if each not in ("bleeding", "unconscious"))
    healed = replace(with_only_hurts(c, kept), conditions=conditions)
    title = f"{c.title}: {plural(len(c.hurts) - len(kept), 'hit')} healed"
    return Outcome(doc.put(healed), Entry(title, _recovery(c, healed)))


def rested(c: Character, days: int = 0) -> Character:
    """After some hours, or `days`: what is not a wound has healed, and the fight is over."""
    since = c.days_since_prayer
    c = replace(
        turns.out_of_the_fight(c),
        days_since_prayer=None if since is None else min(MAX_NUMBER, since + days),
    )
    if "dead" in c.conditions:
        return c
    kept = [replace(each, days=each.days - days) for each in c.hurts if each.days > days]
    conditions = tuple(each for each in c.conditions if each not in _UNTIL_REST)
    return replace(with_only_hurts(c, kept), conditions=conditions)


def rest(doc: Platemail, sheet_ids: Sequence[str], days: int = 0) -> Outcome[Platemail]:
    wanted = set(sheet_ids)
    pairs = [(c, rested(c, days)) for c in doc.sheets if c.id in wanted]
    lines = tuple(line for pair in pairs for line in _recovery(*pair))
    title = f"{plural(days, 'day')} of rest" if days else "A few hours of rest"
    return Outcome(doc.put(*(after for _, after in pairs)), Entry(title, lines))


def _recovery(before: Character, after: Character) -> tuple[str, ...]:
    changes = []
    if hits_left(after) != hits_left(before):
        changes.append(f"hits {hits_left(before)} → {hits_left(after)}")
    if after.penalty_dice != before.penalty_dice:
        changes.append(f"penalty dice {before.penalty_dice} → {after.penalty_dice}")
    if gone := [each for each in before.conditions if each not in after.conditions]:
        changes.append(f"no longer {listed(gone)}")
    if days := max((each.days for each in after.hurts), default=0):
        changes.append(f"wounds need {plural(days, 'more day')}")
    return (f"{before.title}: {'; '.join(changes)}.",) if changes else ()
