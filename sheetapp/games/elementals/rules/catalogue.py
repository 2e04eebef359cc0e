"""Finding templates among the house rules, and entries in templates."""

from collections.abc import Iterable

from sheetapp.core.rows import find_row, invented_id
from sheetapp.core.text import name_key
from sheetapp.games.elementals.model import Being, Creature, Rules, Template, TemplateEntry


def templates_for(rules: Rules, being: Being) -> tuple[Template, ...]:
    """The house's templates that can be chosen, which are those with a name."""
    return tuple(each for each in rules.templates if each.being == being and each.name.strip())


def npc_templates(rules: Rules) -> tuple[Template, ...]:
    """All that can be chosen, with humans and animals first."""
    beings: tuple[Being, ...] = ("human", "animal", "elemental")
    return tuple(each for being in beings for each in templates_for(rules, being))


def latest(rules: Rules, copy: Template) -> Template:
    """A sheet's template as these rules have it. Where they lack it, the copy serves."""
    found = find_row(rules.templates, copy.id)
    return found if found and found.being == copy.being and not copy.own else copy


def sheet_templates(rules: Rules, creature: Creature) -> tuple[Template, ...]:
    return tuple(latest(rules, each) for each in creature.templates)


def other_elements(rules: Rules, creature: Creature) -> list[Template]:
    elements = templates_for(rules, "elemental")
    return [each for each in elements if not find_row(creature.templates, each.id)]


def entries(templates: Iterable[Template]) -> list[TemplateEntry]:
    """What the templates offer. One that several have, such as Speed, is listed once."""
    found: dict[str, TemplateEntry] = {}
    for template in templates:
        found |= {entry.id: entry for entry in template.aspects if entry.id not in found}
    return list(found.values())


def typed_entry(name: str, templates: Iterable[Template]) -> TemplateEntry:
    """The first entry with the name that a user typed, or else one that is in no template."""
    same = (
        entry
        for each in templates
        for entry in each.aspects
        if name_key(entry.name) == name_key(name)
    )
    return next(same, TemplateEntry(name.strip(), id=invented_id(name)))


def is_held(creature: Creature, entry: TemplateEntry) -> bool:
    """Whether the sheet has the entry under any name, or another aspect of its name."""
    return any(
        a.id == entry.id or name_key(a.name) == name_key(entry.name) for a in creature.aspects
    )


def not_held(creature: Creature, templates: Iterable[Template]) -> list[TemplateEntry]:
    return [entry for entry in entries(templates) if not is_held(creature, entry)]
