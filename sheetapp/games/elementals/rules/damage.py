"""Taking damage, and placing it on aspects."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules.wording import changes


def check_in_play(creature: Creature) -> None:
    if creature.out:
        raise Refused(f"{creature.title} is out of play: every aspect is at 0.")


def check_ready(creature: Creature) -> None:
    check_in_play(creature)
    if creature.to_place:
        raise Refused(f"{creature.title} has {creature.to_place} damage to place first.")


def with_blow(creature: Creature, amount: int) -> tuple[Creature, str]:
    """The sheet with damage to place, and a line on it. A fatal blow leaves nothing to choose."""
    due = creature.to_place + amount
    if not creature.aspects:
        return creature, f"{creature.title} has no aspects to take {amount} damage."
    if due < creature.points:
        return replace(creature, damage=due), f"{creature.title} has {due} damage to place."
    line = f"{creature.title} had {creature.points} left. Every aspect is at 0: out of play."
    return with_values(creature, [0] * len(creature.aspects)), line


def hurt(doc: Elementals, sheet_id: str, amount: int, spread: bool = False) -> Outcome[Elementals]:
    """Deals damage. With `spread`, it is placed at once, as by `spread_damage`."""
    creature = doc.sheet(sheet_id)
    check_in_play(creature)
    if not creature.aspects:
        raise Refused(f"Damage comes off aspects, and {creature.title} has none yet.")
    after, line = with_blow(creature, amount)
    if spread and after.to_place:
        after = _spread(after)
        line = changes(creature, after)
    return Outcome(doc.put(after), Entry(f"{creature.title} takes {amount} damage", (line,)))


def with_mark(creature: Creature, index: int, amount: int = 1) -> Creature:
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
    creature = with_mark(doc.sheet(sheet_id), index, amount)
    if creature.unmarked:
        raise Refused(f"That leaves {creature.unmarked} damage to place.")
    return _placed(doc, creature, with_values(creature, [a.standing for a in creature.aspects]))


def spread_damage(doc: Elementals, sheet_id: str) -> Outcome[Elementals]:
    """Each point not yet marked comes off the highest aspect."""
    creature = doc.sheet(sheet_id)
    if not creature.to_place:
        raise Refused("There is no damage to place.")
    return _placed(doc, creature, _spread(creature))


def _spread(creature: Creature) -> Creature:
    values = [aspect.standing for aspect in creature.aspects]
    for _ in range(creature.unmarked):
        values[values.index(max(values))] -= 1
    return with_values(creature, values)


def with_values(creature: Creature, values: Sequence[int]) -> Creature:
    """Sets every aspect's current value, and leaves no damage to place."""
    pairs = zip(creature.aspects, values, strict=True)
    aspects = tuple(replace(aspect, current=value, marked=0) for aspect, value in pairs)
    return replace(creature, aspects=aspects, damage=0)


def _placed(doc: Elementals, before: Creature, after: Creature) -> Outcome[Elementals]:
    title = f"{before.title} places {before.points - after.points} damage"
    lines = (changes(before, after), *(["Out of play."] if after.out else []))
    return Outcome(doc.put(after), Entry(title, lines))
