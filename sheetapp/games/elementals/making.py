"""Making a character: templates, aspects and skill points."""

import re
from collections.abc import Iterable

from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import key
from sheetapp.games.elementals.model import (
    HUMAN_START,
    KINDS,
    LARGEST_ANIMAL,
    MAX_ASPECTS,
    MAX_VALUE,
    SKILL_POINTS,
    Aspect,
    Being,
    Creature,
    Kind,
    Rules,
    Template,
)


def start(being: Being, aspect: Aspect) -> int:
    """The least that an aspect is worth before skill points. One bought with XP starts at +1."""
    return HUMAN_START if being == "human" and aspect.physical and aspect.kind != "bought" else 1


def points_spent(creature: Creature) -> int:
    """An animal's physical aspects start anywhere up to 10, so its count is the nearest to five."""
    least = most = 0
    for aspect in creature.aspects:
        above = max(0, aspect.maximum - aspect.raised - start(creature.being, aspect))
        sized = creature.being == "animal" and aspect.physical
        least += max(0, above - LARGEST_ANIMAL + 1) if sized else above
        most += above
    return max(least, min(most, SKILL_POINTS))


def count(creature: Creature, kind: Kind) -> int:
    return sum(aspect.kind == kind for aspect in creature.aspects)


def templates(rules: Rules, creature: Creature) -> tuple[Template, ...]:
    return tuple(map(rules.latest, creature.templates))


def new_aspect(
    being: Being, name: str, sources: Iterable[Template] = (), kind: Kind = "template"
) -> Aspect:
    """At its starting value, and as the first of `sources` that offers it has it."""
    source = next((each for each in sources if each.offers(name)), Template())
    aspect = Aspect(
        next((each for each in source.aspects if key(each) == key(name)), name.strip()),
        kind,
        physical=key(name) in map(key, source.physical),
        house=not source.own and key(name) in map(key, source.house),
    )
    return with_maximum(aspect, start(being, aspect))


def with_aspect(creature: Creature, aspect: Aspect) -> Creature:
    """The aspect goes in the book's order of kinds."""
    if len(creature.aspects) >= MAX_ASPECTS:
        raise Refused(f"A sheet holds {MAX_ASPECTS} aspects at most.")
    order = list(KINDS)
    aspects = sorted((*creature.aspects, aspect), key=lambda each: order.index(each.kind))
    return replace(creature, aspects=tuple(aspects))


def with_new(creature: Creature, aspect: Aspect) -> Creature:
    if not aspect.name:
        raise Refused("Name the aspect first.")
    if creature.has(aspect.name):
        raise Refused(f"{creature.title} has {aspect.name} already.")
    return with_aspect(creature, aspect)


def picked(rules: Rules, creature: Creature, name: str) -> Creature:
    """With one more starting aspect, from the template or written in."""
    return with_new(creature, new_aspect(creature.being, name, templates(rules, creature)))


def dropped(creature: Creature, name: str) -> Creature:
    return replace(creature, aspects=tuple(a for a in creature.aspects if key(a.name) != key(name)))


def with_template(rules: Rules, creature: Creature, template: Template) -> Creature:
    """A change of first template. Picks from the old one go, unless XP went into them."""
    old = rules.latest(creature.templates[0]) if creature.templates else Template()
    aspects = []
    for aspect in creature.aspects:
        stays = template.offers(aspect.name) or not old.offers(aspect.name)
        if stays or aspect.raised or aspect.kind != "template":
            shift = start(template.being, aspect) - start(creature.being, aspect)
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
    """The current value moves with it."""
    maximum = max(1, min(MAX_VALUE, maximum))
    return replace(aspect, maximum=maximum, current=max(0, maximum - aspect.lost))


def with_physical(being: Being, aspect: Aspect, physical: bool) -> Aspect:
    """A human's +4 comes and goes with the tick."""
    after = replace(aspect, physical=physical)
    return with_maximum(after, aspect.maximum + start(being, after) - start(being, aspect))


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
        aspect = known.get(key(name)) or new_aspect(npc.being, name, templates(rules, npc))
        if numbers:
            current, maximum = int(numbers[1]), int(numbers[2] or numbers[1])
            if not 0 <= current <= maximum <= MAX_VALUE:
                raise Refused(f"Type an aspect as Tough 6, or Tough 4/6, up to {MAX_VALUE}.")
            aspect = replace(aspect, current=current, maximum=maximum)
        aspects.append(replace(aspect, marked=0))
    return replace(npc, aspects=tuple(aspects))
