"""Suggestions for the form, and random elementals and NPCs."""

from collections.abc import Iterable
from functools import cache
from random import Random

from sheetapp.core import resources
from sheetapp.core.game import Strength
from sheetapp.core.record import Record, replace, with_item
from sheetapp.core.rows import find_row, invented_id, new_id
from sheetapp.core.text import name_key
from sheetapp.games.elementals.model import (
    MAX_ASPECTS,
    PERSONAL,
    Being,
    Creature,
    Elementals,
    Kind,
    Rules,
    Template,
    TemplateEntry,
    standard_templates,
)
from sheetapp.games.elementals.rules import catalogue, creation
from sheetapp.games.elementals.rules.creation import FROM_TEMPLATE, SKILL_POINTS

_ELEMENTAL = "Elemental"
_RAISED = 2


class NpcKind(Record, frozen=True):
    """A kind of NPC. `title` makes each one's name, and an animal's body starts at `size`."""

    name: str
    title: str
    template: str
    aspects: tuple[str, ...]
    size: int = 0


class Suggestions(Record, frozen=True):
    elemental_names: tuple[str, ...]
    surnames: tuple[str, ...]
    first_names: tuple[str, ...]
    animal_names: tuple[str, ...]
    shapes: tuple[str, ...]
    stuff: dict[str, tuple[str, ...]]
    personal: dict[Kind, tuple[str, ...]]
    npcs: tuple[NpcKind, ...]


@cache
def suggestions() -> Suggestions:
    return resources.catalogue("elementals", "suggestions", Suggestions)


def forms(creature: Creature) -> list[str]:
    """Physical forms that suit the first element."""
    element = creature.templates[0].name.strip() if creature.templates else ""
    stuffs = suggestions().stuff.get(element, (element.lower() or "living element",))
    shapes = enumerate(suggestions().shapes)
    return [f"{shape} of {stuffs[i % len(stuffs)]}" for i, shape in shapes]


def quick_npc(rules: Rules, sheet_id: str) -> Creature:
    """A human with a number for the body and one for the wits."""
    humans = _choices(rules, "human")
    template = find_row(humans, invented_id("Human")) or humans[0]
    return creation.with_nature(rules, Creature(id=sheet_id, role="npc"), template)


def surprise(doc: Elementals, creature: Creature, rng: Random) -> Creature:
    ideas, rules = suggestions(), doc.rules
    if not creature.templates:
        creature = replace(creature, templates=(rng.choice(_choices(rules, creature.being)),))
    offered = catalogue.latest(rules, creature.templates[0]).aspects
    creature = _with_picks(creature, rng.sample(offered, len(offered)))
    if creature.being == "elemental":
        for kind in PERSONAL:
            held = {name_key(aspect.name) for aspect in creature.aspects}
            unused = [name for name in ideas.personal[kind] if name_key(name) not in held]
            room = unused and len(creature.aspects) < MAX_ASPECTS
            if room and not creation.personal(creature, kind).strip():
                creature = creation.with_personal(creature, kind, rng.choice(unused))
        if not creature.form.strip():
            creature = replace(creature, form=rng.choice(forms(creature)))
    if not creature.name.strip():
        names = {
            "elemental": rng.choice(ideas.elemental_names),
            "human": f"{rng.choice(ideas.first_names)} {rng.choice(ideas.surnames)}",
            "animal": rng.choice(ideas.animal_names),
        }
        creature = replace(creature, name=names[creature.being])
    return _with_points(creature, creation.points_spent(creature), rng)


def npc_kinds() -> list[str]:
    return [*(kind.name for kind in suggestions().npcs), _ELEMENTAL]


def random_npc(
    doc: Elementals, rng: Random, name: str = "", strength: Strength | None = None
) -> Creature:
    """Mostly humans, some animals, and now and then another elemental.

    A weak one has only three aspects. A strong one has raised its three highest, as if with XP.
    """
    if name == _ELEMENTAL or (not name and rng.random() < 0.1):
        npc = surprise(doc, Creature(id=new_id(rng), role="npc"), rng)
    else:
        npc = _of_kind(
            doc, rng.choice([k for k in suggestions().npcs if name in ("", k.name)]), rng
        )
    by_value = sorted(npc.aspects, key=lambda aspect: aspect.maximum)
    if strength == "weak":
        least = (
            creation.with_maximum(each, creation.starting_value(npc.being, each))
            for each in npc.aspects
            if each in by_value[:3]
        )
        return _with_points(replace(npc, aspects=tuple(least)), 0, rng)
    if strength == "strong":
        raised = (
            replace(creation.with_maximum(each, each.maximum + _RAISED), raised=_RAISED)
            if each in by_value[-3:]
            else each
            for each in npc.aspects
        )
        return replace(npc, aspects=tuple(raised))
    return npc


def _of_kind(doc: Elementals, kind: NpcKind, rng: Random) -> Creature:
    ideas = suggestions()
    standard = _standard()[name_key(kind.template)]
    template = catalogue.latest(doc.rules, standard)
    if kind.size:
        name = f"{rng.choice(ideas.animal_names)} the {kind.title}"
    else:
        name = kind.title.format(
            first=rng.choice(ideas.first_names), last=rng.choice(ideas.surnames)
        )
    entries = (catalogue.typed_entry(each, [standard]) for each in kind.aspects)
    aspects = [
        creation.new_aspect(template.being, find_row(template.aspects, entry.id) or entry)
        for entry in entries
    ]
    if kind.size:
        aspects = [creation.with_maximum(a, kind.size) if a.physical else a for a in aspects]
    npc = Creature(
        id=new_id(rng),
        name=name,
        role="npc",
        being=template.being,
        templates=(template,),
        aspects=tuple(aspects),
    )
    return _with_points(npc, 0, rng)


@cache
def _standard() -> dict[str, Template]:
    return {name_key(template.name): template for template in standard_templates()}


def _choices(rules: Rules, being: Being) -> tuple[Template, ...]:
    usable = tuple(
        t for t in catalogue.templates_for(rules, being) if len(t.aspects) >= FROM_TEMPLATE
    )
    return usable or catalogue.templates_for(Rules(), being)


def _with_picks(creature: Creature, entries: Iterable[TemplateEntry]) -> Creature:
    for entry in entries:
        picked = creation.count(creature, "template")
        if picked >= FROM_TEMPLATE or len(creature.aspects) >= MAX_ASPECTS:
            break
        if entry.name.strip() and not catalogue.is_held(creature, entry):
            creature = creation.with_entry(creature, entry)
    return creature


def _with_points(creature: Creature, spent: int, rng: Random) -> Creature:
    """Spends the points left on a few aspects, so that the character is good at something."""
    aspects = creature.aspects
    starting = [i for i, aspect in enumerate(aspects) if aspect.kind != "bought"]
    favourites = rng.sample(starting, min(4, len(starting)))
    for _ in range(SKILL_POINTS - spent if favourites else 0):
        i = rng.choice(favourites)
        aspects = with_item(aspects, i, creation.with_maximum(aspects[i], aspects[i].maximum + 1))
    return replace(creature, aspects=aspects)
