"""Making a character: templates, aspects and skill points."""

from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, invented_id, with_invented_ids, with_row
from sheetapp.core.text import name_key
from sheetapp.games.elementals.model import (
    KINDS,
    MAX_ASPECTS,
    MAX_VALUE,
    Aspect,
    Being,
    Creature,
    Kind,
    Rules,
    Template,
    TemplateEntry,
)
from sheetapp.games.elementals.rules import catalogue

TEMPLATE_SIZE = 10
FROM_TEMPLATE = 6
STARTING_ASPECTS = 9
SKILL_POINTS = 5
HUMAN_START = 5
LARGEST_ANIMAL = 10
OWN_TEMPLATE = Template(own=True, id=invented_id("my own"))


def starting_value(being: Being, aspect: Aspect) -> int:
    """The least that an aspect is worth before skill points. One bought with XP starts at +1."""
    return HUMAN_START if being == "human" and aspect.physical and aspect.kind != "bought" else 1


def points_spent(creature: Creature) -> int:
    """Counts the skill points in the aspects.

    An animal's physical aspects start anywhere up to 10, so its count is the nearest to five.
    """
    least = most = 0
    for aspect in creature.aspects:
        above = max(0, aspect.maximum - aspect.raised - starting_value(creature.being, aspect))
        sized = creature.being == "animal" and aspect.physical
        least += max(0, above - LARGEST_ANIMAL + 1) if sized else above
        most += above
    return max(least, min(most, SKILL_POINTS))


def count(creature: Creature, kind: Kind) -> int:
    return sum(aspect.kind == kind for aspect in creature.aspects)


def new_aspect(being: Being, entry: TemplateEntry, kind: Kind = "template") -> Aspect:
    """Makes the entry's aspect at its starting value."""
    aspect = Aspect(entry.name, kind, physical=entry.physical, house=entry.house, id=entry.id)
    return with_maximum(aspect, starting_value(being, aspect))


def with_aspect(creature: Creature, aspect: Aspect) -> Creature:
    """Adds the aspect, keeping the book's order of kinds."""
    if len(creature.aspects) >= MAX_ASPECTS:
        raise Refused(f"A sheet holds {MAX_ASPECTS} aspects at most.")
    order = list(KINDS)
    aspects = sorted((*creature.aspects, aspect), key=lambda each: order.index(each.kind))
    return replace(creature, aspects=with_invented_ids(tuple(aspects)))


def with_entry(creature: Creature, entry: TemplateEntry, kind: Kind = "template") -> Creature:
    """Adds the entry's aspect, unless the sheet has it."""
    if not entry.name.strip():
        raise Refused("Name the aspect first.")
    if catalogue.is_held(creature, entry):
        held = find_row(creature.aspects, entry.id)
        renamed = (
            f", as {held.title}" if held and name_key(held.name) != name_key(entry.name) else ""
        )
        raise Refused(f"{creature.title} has {entry.name} already{renamed}.")
    return with_aspect(creature, new_aspect(creature.being, entry, kind))


def with_written_in(rules: Rules, creature: Creature, name: str) -> Creature:
    """Adds a starting aspect by its typed name."""
    templates = catalogue.sheet_templates(rules, creature)
    return with_entry(creature, catalogue.typed_entry(name, templates))


def with_pick_toggled(rules: Rules, creature: Creature, entry_id: str) -> Creature:
    """Picks an entry of the sheet's templates, or puts it back."""
    offered = catalogue.entries(catalogue.sheet_templates(rules, creature))
    entry = find_row(offered, entry_id)
    if entry and not find_row(creature.aspects, entry_id):
        return with_entry(creature, entry)
    held = creature.aspect(entry_id)
    if held.raised:
        raise Refused(f"XP went into {held.title}. To lose it, remove it under By hand.")
    return replace(creature, aspects=tuple(each for each in creature.aspects if each is not held))


def with_template(rules: Rules, creature: Creature, template: Template) -> Creature:
    """Changes the first template. Picks from the old one go, unless XP went into them."""
    old = catalogue.entries(catalogue.sheet_templates(rules, creature)[:1])
    aspects = []
    for aspect in creature.aspects:
        stays = find_row(template.aspects, aspect.id) or not find_row(old, aspect.id)
        if stays or aspect.raised or aspect.kind != "template":
            after = _as_in(template, aspect)
            shift = starting_value(template.being, after) - starting_value(creature.being, aspect)
            aspects.append(with_maximum(after, aspect.maximum + shift))
    return replace(_with_first(creature, template), aspects=tuple(aspects))


def with_nature(rules: Rules, npc: Creature, template: Template) -> Creature:
    """Changes a quick NPC's template. Its aspects keep their numbers, if any were typed."""
    after = _with_first(npc, template)
    starters = [quick_aspects(each) for each in catalogue.sheet_templates(rules, npc)]
    if not npc.aspects or npc.aspects in starters:
        return replace(after, aspects=quick_aspects(template))
    return replace(after, aspects=tuple(_as_in(template, each) for each in npc.aspects))


def quick_aspects(template: Template) -> tuple[Aspect, ...]:
    """Two aspects to start from: one for the body if the template has any, and one other."""
    usual = (invented_id("Tough"), invented_id("Notice"))
    entries = sorted(template.aspects, key=lambda entry: entry.id not in usual)
    body = [entry for entry in entries if entry.physical][:1]
    others = [entry for entry in entries if not entry.physical]
    return tuple(new_aspect(template.being, entry) for entry in (*body, *others)[:2])


def personal(creature: Creature, kind: Kind) -> str:
    return next((aspect.name for aspect in creature.aspects if aspect.kind == kind), "")


def with_personal(creature: Creature, kind: Kind, name: str) -> Creature:
    """Names the trait, skill or vice. One left without a name goes, unless it holds points."""
    for aspect in creature.aspects:
        if aspect.kind == kind:
            empty = Aspect(kind=kind, id=aspect.id)
            aspects = with_row(creature.aspects, replace(aspect, name=name))
            return replace(creature, aspects=tuple(each for each in aspects if each != empty))
    if not name:
        return creature
    return with_aspect(creature, Aspect(name, kind, id=invented_id(f"my {kind}")))


def with_maximum(aspect: Aspect, maximum: int) -> Aspect:
    """Sets an aspect's maximum. Its damage stays, even if it is more than the new maximum."""
    maximum = max(1, min(MAX_VALUE, maximum))
    left = maximum - aspect.lost - (0 if aspect.current else aspect.sunk)
    return replace(
        aspect, maximum=maximum, current=max(0, left), sunk=min(MAX_VALUE, max(0, -left))
    )


def with_physical(being: Being, aspect: Aspect, physical: bool) -> Aspect:
    """Sets whether an aspect is physical, which adds or removes a human's +4."""
    after = replace(aspect, physical=physical)
    return with_maximum(
        after, aspect.maximum + starting_value(being, after) - starting_value(being, aspect)
    )


def _with_first(creature: Creature, template: Template) -> Creature:
    others = (
        t for t in creature.templates[1:] if t.being == template.being and t.id != template.id
    )
    return replace(creature, being=template.being, templates=(template, *others))


def _as_in(template: Template, aspect: Aspect) -> Aspect:
    """Makes the aspect physical and a house addition as the template has it, if that has it."""
    entry = find_row(template.aspects, aspect.id)
    return replace(aspect, physical=entry.physical, house=entry.house) if entry else aspect
