"""Changes made by hand, with their knock-on effects."""

import re

from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, with_invented_ids, with_row
from sheetapp.core.text import name_key
from sheetapp.games.elementals.model import MAX_ASPECTS, MAX_VALUE, Aspect, Creature, Rules
from sheetapp.games.elementals.rules import catalogue
from sheetapp.games.elementals.rules.creation import new_aspect, with_nature
from sheetapp.games.elementals.rules.damage import with_values


def with_damage(creature: Creature, damage: int) -> Creature:
    """Sets the damage to place, up to the points that are left. Placing it starts over."""
    after = with_values(creature, {})
    return replace(after, damage=min(damage, after.points))


def with_aspects(creature: Creature, aspects: tuple[Aspect, ...]) -> Creature:
    """Sets the aspects. If a current value has changed, placing any damage starts over."""
    after = replace(creature, aspects=aspects)
    same = {a.id: a.current for a in aspects} == {a.id: a.current for a in creature.aspects}
    return after if same else with_damage(after, creature.to_place)


def with_current(creature: Creature, aspect_id: str, value: int) -> Creature:
    aspect = creature.aspect(aspect_id)
    after = replace(aspect, current=max(0, min(aspect.maximum, value)))
    return with_aspects(creature, with_row(creature.aspects, after))


def with_kept(creature: Creature, aspect_id: str, kept: bool) -> Creature:
    after = replace(creature.aspect(aspect_id), kept=kept)
    return replace(creature, aspects=with_row(creature.aspects, after))


def with_xp(creature: Creature, xp: int) -> Creature:
    """Sets the unspent XP. What was earned moves with it."""
    return replace(creature, xp=xp, xp_earned=max(xp, creature.xp_earned + xp - creature.xp))


def parse_names(text: str) -> tuple[str, ...]:
    """Reads aspects typed with commas between them, each once."""
    names = {name_key(name): name.strip() for name in text.split(",") if name.strip()}
    if len(names) > MAX_ASPECTS:
        raise Refused(f"That is more than {MAX_ASPECTS} aspects.")
    return tuple(names.values())


def with_chosen_nature(rules: Rules, npc: Creature, template_id: str) -> Creature:
    """Gives an NPC one of the house's templates, as chosen in the roster."""
    template = find_row(rules.templates, template_id)
    if template is None or find_row(npc.templates[:1], template_id):
        return npc
    if npc.role == "player":
        raise Refused("A player's element is changed in Build.")
    return with_nature(rules, npc, template)


def with_typed_aspects(rules: Rules, npc: Creature, text: str) -> Creature:
    """Reads a stat line such as `Tough 4/6, Notice +2, Greedy`."""
    if npc.role == "player":
        raise Refused("A player's aspects are changed in Build.")
    templates = catalogue.sheet_templates(rules, npc)
    known = {name_key(aspect.name): aspect for aspect in npc.aspects}
    aspects = []
    for part in parse_names(text):
        numbers = re.search(r"[ +](-?[0-9]{1,9})(?: ?/ ?([0-9]{1,9}))?$", part)
        name = part[: numbers.start()].rstrip(" +:") if numbers else part
        aspect = known.get(name_key(name)) or new_aspect(
            npc.being, catalogue.typed_entry(name, templates)
        )
        if numbers:
            current, maximum = int(numbers[1]), int(numbers[2] or numbers[1])
            if not 0 <= current <= maximum <= MAX_VALUE:
                raise Refused(f"Type an aspect as Tough 6, or Tough 4/6, up to {MAX_VALUE}.")
            aspect = replace(aspect, current=current, maximum=maximum)
        aspects.append(aspect)
    typed = with_invented_ids(tuple(aspects))
    return with_aspects(npc, _as_renamed(rules, npc, typed) or typed)


def _as_renamed(rules: Rules, npc: Creature, typed: tuple[Aspect, ...]) -> tuple[Aspect, ...]:
    """The sheet's own aspects with one renamed, if that is all that the typed line changes."""
    changed = [(old, new) for old, new in zip(npc.aspects, typed, strict=False) if old != new]
    if len(typed) != len(npc.aspects) or len(changed) != 1:
        return ()
    [(old, new)] = changed
    offered = catalogue.entries(catalogue.sheet_templates(rules, npc))
    if find_row(offered, new.id) or (old.current, old.maximum) != (new.current, new.maximum):
        return ()
    return with_row(npc.aspects, replace(old, name=new.name))
