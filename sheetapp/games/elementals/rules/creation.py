"""Making a character: templates, aspects and skill points."""

from collections.abc import Iterable

from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import key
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
)
from sheetapp.games.elementals.rules import catalogue

TEMPLATE_SIZE = 10
FROM_TEMPLATE = 6
STARTING_ASPECTS = 9
SKILL_POINTS = 5
HUMAN_START = 5
LARGEST_ANIMAL = 10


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


def new_aspect(
    being: Being, name: str, sources: Iterable[Template] = (), kind: Kind = "template"
) -> Aspect:
    """Makes an aspect at its starting value, from the first of `sources` that offers it."""
    source = next((each for each in sources if each.offers(name)), Template())
    aspect = Aspect(
        next((each for each in source.aspects if key(each) == key(name)), name.strip()),
        kind,
        physical=key(name) in map(key, source.physical),
        house=not source.own and key(name) in map(key, source.house),
    )
    return with_maximum(aspect, starting_value(being, aspect))


def with_aspect(creature: Creature, aspect: Aspect) -> Creature:
    """Adds the aspect, keeping the book's order of kinds."""
    if len(creature.aspects) >= MAX_ASPECTS:
        raise Refused(f"A sheet holds {MAX_ASPECTS} aspects at most.")
    order = list(KINDS)
    aspects = sorted((*creature.aspects, aspect), key=lambda each: order.index(each.kind))
    return replace(creature, aspects=tuple(aspects))


def with_new_aspect(creature: Creature, aspect: Aspect) -> Creature:
    if not aspect.name:
        raise Refused("Name the aspect first.")
    if creature.has(aspect.name):
        raise Refused(f"{creature.title} has {aspect.name} already.")
    return with_aspect(creature, aspect)


def with_pick(rules: Rules, creature: Creature, name: str) -> Creature:
    """With one more starting aspect, from the template or written in."""
    return with_new_aspect(
        creature, new_aspect(creature.being, name, catalogue.sheet_templates(rules, creature))
    )


def without_pick(creature: Creature, name: str) -> Creature:
    return replace(creature, aspects=tuple(a for a in creature.aspects if key(a.name) != key(name)))


def with_template(rules: Rules, creature: Creature, template: Template) -> Creature:
    """A change of first template. Picks from the old one go, unless XP went into them."""
    old = catalogue.latest(rules, creature.templates[0]) if creature.templates else Template()
    aspects = []
    for aspect in creature.aspects:
        stays = template.offers(aspect.name) or not old.offers(aspect.name)
        if stays or aspect.raised or aspect.kind != "template":
            shift = starting_value(template.being, aspect) - starting_value(creature.being, aspect)
            aspects.append(with_maximum(aspect, aspect.maximum + shift))
    others = (t for t in creature.templates[1:] if t.being == template.being and t != template)
    return replace(
        creature, being=template.being, templates=(template, *others), aspects=tuple(aspects)
    )


def personal(creature: Creature, kind: Kind) -> str:
    return next((aspect.name for aspect in creature.aspects if aspect.kind == kind), "")


def with_personal(creature: Creature, kind: Kind, name: str) -> Creature:
    """Names the trait, skill or vice. One left without a name goes, unless it holds points."""
    for i, aspect in enumerate(creature.aspects):
        if aspect.kind == kind:
            aspects = with_item(creature.aspects, i, replace(aspect, name=name))
            return replace(creature, aspects=tuple(a for a in aspects if a != Aspect(kind=kind)))
    return with_aspect(creature, Aspect(name, kind)) if name else creature


def with_maximum(aspect: Aspect, maximum: int) -> Aspect:
    """Sets an aspect's maximum. Its current value moves by as much."""
    maximum = max(1, min(MAX_VALUE, maximum))
    return replace(aspect, maximum=maximum, current=max(0, maximum - aspect.lost))


def with_physical(being: Being, aspect: Aspect, physical: bool) -> Aspect:
    """Sets whether an aspect is physical, which adds or removes a human's +4."""
    after = replace(aspect, physical=physical)
    return with_maximum(
        after, aspect.maximum + starting_value(being, after) - starting_value(being, aspect)
    )
