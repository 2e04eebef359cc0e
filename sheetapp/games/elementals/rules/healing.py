"""Healing, which takes time and the element at hand."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused
from sheetapp.core.text import plural
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules.damage import check_ready, with_values
from sheetapp.games.elementals.rules.wording import changes

MINUTES_A_POINT = 5


def restored(creature: Creature) -> Creature:
    return with_values(creature, [aspect.maximum for aspect in creature.aspects])


def spread_healing(creature: Creature, points: int) -> list[int]:
    """An amount for each aspect: every point goes to the one that is then most hurt."""
    lost = [aspect.lost for aspect in creature.aspects]
    for _ in range(min(points, sum(lost))):
        lost[lost.index(max(lost))] -= 1
    return [aspect.lost - left for aspect, left in zip(creature.aspects, lost, strict=True)]


def healing_time(points: int) -> str:
    hours, minutes = divmod(points * MINUTES_A_POINT, 60)
    parts = (plural(hours, "hour") if hours else "", plural(minutes, "minute") if minutes else "")
    return " ".join(filter(None, parts)) or "no time"


def heal(
    doc: Elementals, sheet_id: str, amounts: Sequence[int], at_hand: bool = True
) -> Outcome[Elementals]:
    """An amount for each aspect. Ruling: humans and animals recover when the GM says so."""
    creature = doc.sheet(sheet_id)
    check_ready(creature)
    absorbs = creature.being == "elemental"
    if absorbs and not at_hand:
        raise Refused("An elemental heals by absorbing its element, and none is at hand.")
    gains = [min(amount, a.lost) for amount, a in zip(amounts, creature.aspects, strict=True)]
    if not any(gains):
        raise Refused("Choose a hurt aspect to heal. None goes past its maximum.")
    values = [gain + aspect.current for gain, aspect in zip(gains, creature.aspects, strict=True)]
    after = with_values(creature, values)
    lines = [changes(creature, after)]
    if absorbs:
        lines.append(f"{sum(gains)} × {MINUTES_A_POINT} minutes: {healing_time(sum(gains))}.")
    title = f"{creature.title} heals {plural(sum(gains), 'point')}"
    say = f"Healing takes me {healing_time(sum(gains))}." if absorbs else ""
    return Outcome(doc.put(after), Entry(title, tuple(lines), say=say))
