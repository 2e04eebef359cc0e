"""Taking damage, placing it on aspects, and healing."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import plural
from sheetapp.games.elementals.model import Creature, Elementals

MINUTES_A_POINT = 5


def check_in_play(creature: Creature) -> None:
    if creature.out:
        raise Refused(f"{creature.title} is out of play: every aspect is at 0.")


def check_ready(creature: Creature) -> None:
    check_in_play(creature)
    if creature.to_place:
        raise Refused(f"{creature.title} has {creature.to_place} damage to place first.")


def damaged(creature: Creature, amount: int) -> tuple[Creature, str]:
    """The sheet with damage to place, and a line on it. A fatal blow leaves nothing to choose."""
    due = creature.to_place + amount
    if not creature.aspects:
        return creature, f"{creature.title} has no aspects to take {amount} damage."
    if due < creature.points:
        return replace(creature, damage=due), f"{creature.title} has {due} damage to place."
    line = f"{creature.title} had {creature.points} left. Every aspect is at 0: out of play."
    return _settled(creature, [0] * len(creature.aspects)), line


def hurt(doc: Elementals, sheet_id: str, amount: int, spread: bool = False) -> Outcome[Elementals]:
    """With `spread`, the damage is placed at once, as by `spread_damage`."""
    creature = doc.sheet(sheet_id)
    check_in_play(creature)
    if not creature.aspects:
        raise Refused(f"Damage comes off aspects, and {creature.title} has none yet.")
    after, line = damaged(creature, amount)
    if spread and after.to_place:
        after = _spread(after)
        line = _changes(creature, after)
    return Outcome(doc.put(after), Entry(f"{creature.title} takes {amount} damage", (line,)))


def marked(creature: Creature, index: int, amount: int = 1) -> Creature:
    """Up to `amount` of the damage is put on an aspect. `place_damage` then takes it off."""
    aspect = creature.aspects[index]
    if not creature.to_place:
        raise Refused("There is no damage to place.")
    if not aspect.standing:
        raise Refused(f"{aspect.title} cannot go below 0.")
    more = min(amount, aspect.standing, creature.unmarked)
    after = replace(aspect, marked=aspect.marked + more)
    return replace(creature, aspects=with_item(creature.aspects, index, after))


def place_damage(doc: Elementals, sheet_id: str, index: int, amount: int) -> Outcome[Elementals]:
    """Put the last of the damage on this aspect, and take off all that is marked."""
    creature = marked(doc.sheet(sheet_id), index, amount)
    if creature.unmarked:
        raise Refused(f"That leaves {creature.unmarked} damage to place.")
    return _placed(doc, creature, _settled(creature, [a.standing for a in creature.aspects]))


def spread_damage(doc: Elementals, sheet_id: str) -> Outcome[Elementals]:
    """Each point not yet marked comes off the highest aspect."""
    creature = doc.sheet(sheet_id)
    if not creature.to_place:
        raise Refused("There is no damage to place.")
    return _placed(doc, creature, _spread(creature))


def with_damage(creature: Creature, damage: int) -> Creature:
    """The damage to place, set by hand. Placing it starts over."""
    after = _settled(creature, [aspect.current for aspect in creature.aspects])
    return replace(after, damage=min(damage, after.points))


def with_current(creature: Creature, index: int, value: int) -> Creature:
    aspect = creature.aspects[index]
    after = replace(aspect, current=max(0, min(aspect.maximum, value)))
    aspects = with_item(creature.aspects, index, after)
    return with_damage(replace(creature, aspects=aspects), creature.to_place)


def restored(creature: Creature) -> Creature:
    return _settled(creature, [aspect.maximum for aspect in creature.aspects])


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
    after = _settled(creature, values)
    lines = [_changes(creature, after)]
    if absorbs:
        lines.append(f"{sum(gains)} × {MINUTES_A_POINT} minutes: {healing_time(sum(gains))}.")
    title = f"{creature.title} heals {plural(sum(gains), 'point')}"
    say = f"Healing takes me {healing_time(sum(gains))}." if absorbs else ""
    return Outcome(doc.put(after), Entry(title, tuple(lines), say=say))


def _spread(creature: Creature) -> Creature:
    values = [aspect.standing for aspect in creature.aspects]
    for _ in range(creature.unmarked):
        values[values.index(max(values))] -= 1
    return _settled(creature, values)


def _settled(creature: Creature, values: Sequence[int]) -> Creature:
    pairs = zip(creature.aspects, values, strict=True)
    aspects = tuple(replace(aspect, current=value, marked=0) for aspect, value in pairs)
    return replace(creature, aspects=aspects, damage=0)


def _placed(doc: Elementals, before: Creature, after: Creature) -> Outcome[Elementals]:
    title = f"{before.title} places {before.points - after.points} damage"
    lines = (_changes(before, after), *(["Out of play."] if after.out else []))
    return Outcome(doc.put(after), Entry(title, lines))


def _changes(before: Creature, after: Creature) -> str:
    pairs = zip(before.aspects, after.aspects, strict=True)
    moved = (f"{a.title} {a.current} → {b.current}" for a, b in pairs if a.current != b.current)
    return f"{', '.join(moved)}."
