"""Healing, which takes time and the element at hand."""

from collections.abc import Mapping

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules.damage import check_ready, levelled, with_values
from sheetapp.games.elementals.rules.wording import changes

MINUTES_A_POINT = 5
POINTS_AN_HOUR = 60 // MINUTES_A_POINT


def restored(creature: Creature) -> Creature:
    return with_values(creature, {aspect.id: aspect.maximum for aspect in creature.aspects})


def spread_healing(creature: Creature, points: int) -> dict[str, int]:
    """Shares out healing by the aspects' ids: each point goes to the one that is then most hurt."""
    left = levelled({aspect.id: aspect.lost for aspect in creature.aspects}, points)
    return {aspect.id: aspect.lost - left[aspect.id] for aspect in creature.aspects}


def points_to_absorb(creature: Creature) -> int:
    """How much time alone can heal. Only an elemental that is still in play heals itself."""
    if creature.being != "elemental" or creature.out:
        return 0
    return creature.to_place + sum(aspect.lost for aspect in creature.aspects)


def with_absorbed(creature: Creature, points: int) -> Creature:
    """Heals so many points: first any damage still to place, and then the most hurt aspects."""
    cancelled = min(points, creature.to_place)
    after = _with_gains(creature, spread_healing(creature, points - cancelled))
    return replace(after, damage=creature.to_place - cancelled)


def healing_time(points: int) -> str:
    hours, minutes = divmod(points * MINUTES_A_POINT, 60)
    parts = (plural(hours, "hour") if hours else "", plural(minutes, "minute") if minutes else "")
    return " ".join(filter(None, parts)) or "no time"


def heal(
    doc: Elementals, sheet_id: str, amounts: Mapping[str, int], at_hand: bool = True
) -> Outcome[Elementals]:
    """Heals so much on each aspect. Ruling: humans and animals recover when the GM says so."""
    creature = doc.sheet(sheet_id)
    check_ready(creature)
    absorbs = creature.being == "elemental"
    if absorbs and not at_hand:
        raise Refused("An elemental heals by absorbing its element, and none is at hand.")
    after = _with_gains(creature, amounts)
    if not (points := after.points - creature.points):
        raise Refused("Choose a hurt aspect to heal. None goes past its maximum.")
    lines = [changes(creature, after)]
    if absorbs:
        lines.append(f"{points} × {MINUTES_A_POINT} minutes: {healing_time(points)}.")
    title = f"{creature.title} heals {plural(points, 'point')}"
    say = f"Healing takes me {healing_time(points)}." if absorbs else ""
    result = f"Heals {plural(points, 'point')}"
    entry = Entry(title, tuple(lines), say=say, action=creature.title, result=result)
    return Outcome(doc.put(after), entry)


def heal_most_hurt(doc: Elementals, sheet_id: str, points: int) -> Outcome[Elementals]:
    creature = doc.sheet(sheet_id)
    check_hurt(creature)
    return heal(doc, sheet_id, spread_healing(creature, points))


def check_hurt(creature: Creature) -> None:
    check_ready(creature)
    if not any(aspect.lost for aspect in creature.aspects):
        raise Refused(f"{creature.title} is unhurt.")


def _with_gains(creature: Creature, amounts: Mapping[str, int]) -> Creature:
    values = {a.id: a.current + min(a.lost, amounts.get(a.id, 0)) for a in creature.aspects}
    return with_values(creature, values)
