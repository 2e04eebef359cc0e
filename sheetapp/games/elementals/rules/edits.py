"""Changes made by hand, with their knock-on effects."""

import re

from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import key
from sheetapp.games.elementals.model import MAX_ASPECTS, MAX_VALUE, Creature, Rules, Template
from sheetapp.games.elementals.rules import catalogue
from sheetapp.games.elementals.rules.creation import new_aspect
from sheetapp.games.elementals.rules.damage import with_values


def with_damage(creature: Creature, damage: int) -> Creature:
    """The damage to place, set by hand. Placing it starts over."""
    after = with_values(creature, [aspect.current for aspect in creature.aspects])
    return replace(after, damage=min(damage, after.points))


def with_current(creature: Creature, index: int, value: int) -> Creature:
    aspect = creature.aspects[index]
    after = replace(aspect, current=max(0, min(aspect.maximum, value)))
    aspects = with_item(creature.aspects, index, after)
    return with_damage(replace(creature, aspects=aspects), creature.to_place)


def with_xp(creature: Creature, xp: int) -> Creature:
    """Sets the unspent XP. What was earned moves with it."""
    return replace(creature, xp=xp, xp_earned=max(xp, creature.xp_earned + xp - creature.xp))


def with_additions(template: Template, names: tuple[str, ...]) -> Template:
    """Sets a template's house aspects, leaving out any that the book gives it."""
    book = Template(book=template.book)
    return replace(template, house=tuple(name for name in names if not book.offers(name)))


def parse_names(text: str) -> tuple[str, ...]:
    """Aspects as typed with commas between them, each once."""
    names = {key(name): name.strip() for name in text.split(",") if name.strip()}
    if len(names) > MAX_ASPECTS:
        raise Refused(f"That is more than {MAX_ASPECTS} aspects.")
    return tuple(names.values())


def with_typed_aspects(rules: Rules, npc: Creature, text: str) -> Creature:
    """Reads a stat line such as `Tough 4/6, Notice +2, Greedy`."""
    known = {key(aspect.name): aspect for aspect in npc.aspects}
    aspects = []
    for part in parse_names(text):
        numbers = re.search(r"[ +](-?[0-9]{1,9})(?: ?/ ?([0-9]{1,9}))?$", part)
        name = part[: numbers.start()].rstrip(" +:") if numbers else part
        aspect = known.get(key(name)) or new_aspect(
            npc.being, name, catalogue.sheet_templates(rules, npc)
        )
        if numbers:
            current, maximum = int(numbers[1]), int(numbers[2] or numbers[1])
            if not 0 <= current <= maximum <= MAX_VALUE:
                raise Refused(f"Type an aspect as Tough 6, or Tough 4/6, up to {MAX_VALUE}.")
            aspect = replace(aspect, current=current, maximum=maximum)
        aspects.append(replace(aspect, marked=0))
    return replace(npc, aspects=tuple(aspects))
