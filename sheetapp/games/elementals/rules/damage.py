"""Taking damage, and placing it on aspects."""

from collections.abc import Mapping

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_row
from sheetapp.core.text import plural
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules.wording import changes


def check_in_play(creature: Creature) -> None:
    if creature.out:
        raise Refused(f"{creature.title} is out of play: every aspect is at 0.")


def check_ready(creature: Creature) -> None:
    check_in_play(creature)
    if creature.to_place:
        raise Refused(f"{creature.title} has {creature.to_place} damage to place first.")


def spreads(creature: Creature) -> bool:
    """Whether the sheet's damage is placed at once. Unless the GM says, only an NPC's is."""
    return creature.role == "npc" if creature.spread is None else creature.spread


def with_blow(creature: Creature, amount: int) -> tuple[Creature, str]:
    """The sheet after a blow, and a line on it. A fatal blow leaves nothing to choose."""
    due = creature.to_place + amount
    if not creature.aspects:
        return creature, f"{creature.title} has no aspects to take {amount} damage."
    if due >= creature.points:
        line = f"{creature.title} had {creature.points} left. Every aspect is at 0: out of play."
        return with_values(creature, {aspect.id: 0 for aspect in creature.aspects}), line
    after = replace(creature, damage=due)
    if spreads(creature):
        after = _spread(after)
        return after, f"{creature.title}: {changes(creature, after)}"
    return after, f"{creature.title} has {due} damage to place."


def hurt(doc: Elementals, sheet_id: str, amount: int) -> Outcome[Elementals]:
    creature = doc.sheet(sheet_id)
    check_in_play(creature)
    if not creature.aspects:
        raise Refused(f"Damage comes off aspects, and {creature.title} has none yet.")
    after, line = with_blow(creature, amount)
    title, result = f"{creature.title} takes {amount} damage", taken(after, amount)
    return Outcome(doc.put(after), Entry(title, (line,), action=creature.title, result=result))


def taken(after: Creature, amount: int) -> str:
    """What a blow has done, in a few words."""
    return "Out of play" if after.out else f"Takes {amount} damage"


def with_mark(creature: Creature, aspect_id: str, amount: int = 1) -> Creature:
    """Up to `amount` of the damage is put on an aspect. `place_damage` then takes it off."""
    aspect = creature.aspect(aspect_id)
    if not creature.to_place:
        raise Refused("There is no damage to place.")
    if not aspect.standing:
        raise Refused(f"{aspect.title} cannot go below 0.")
    more = min(amount, aspect.standing, creature.unmarked)
    after = replace(aspect, marked=aspect.marked + more)
    return replace(creature, aspects=with_row(creature.aspects, after))


def place_damage(
    doc: Elementals, sheet_id: str, aspect_id: str, amount: int
) -> Outcome[Elementals]:
    """Put the last of the damage on this aspect, and take off all that is marked."""
    creature = with_mark(doc.sheet(sheet_id), aspect_id, amount)
    if creature.unmarked:
        raise Refused(f"That leaves {creature.unmarked} damage to place.")
    return _placed(doc, creature, _spread(creature))


def spread_damage(doc: Elementals, sheet_id: str) -> Outcome[Elementals]:
    """Each point not yet marked comes off the highest aspect."""
    creature = doc.sheet(sheet_id)
    if not creature.to_place:
        raise Refused("There is no damage to place.")
    return _placed(doc, creature, _spread(creature))


def with_values(creature: Creature, values: Mapping[str, int]) -> Creature:
    """Sets current values by the aspects' ids, and leaves no damage to place."""
    pairs = ((each, values.get(each.id, each.current)) for each in creature.aspects)
    aspects = (replace(a, current=now, marked=0, sunk=0 if now else a.sunk) for a, now in pairs)
    return replace(creature, aspects=tuple(aspects), damage=0)


def levelled(amounts: Mapping[str, int], points: int) -> dict[str, int]:
    """Takes each point off the amount that is then highest. Ties go by id, not by position."""
    left = dict(sorted(amounts.items()))
    for _ in range(min(points, sum(left.values()))):
        left[max(left, key=left.__getitem__)] -= 1
    return left


def _spread(creature: Creature) -> Creature:
    standing = {aspect.id: aspect.standing for aspect in creature.aspects}
    return with_values(creature, levelled(standing, creature.unmarked))


def _placed(doc: Elementals, before: Creature, after: Creature) -> Outcome[Elementals]:
    title = f"{before.title} places {before.points - after.points} damage"
    lines = (changes(before, after), *(["Out of play."] if after.out else []))
    result = "Out of play" if after.out else f"{plural(after.points, 'point')} left"
    return Outcome(doc.put(after), Entry(title, lines, action=title, result=result))
