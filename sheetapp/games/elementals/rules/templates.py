"""Changing templates, and keeping the sheets that use them in step."""

from sheetapp.core.record import replace, with_item
from sheetapp.core.rows import find_row, with_invented_ids, with_row
from sheetapp.core.text import name_key
from sheetapp.games.elementals.model import (
    Creature,
    Elementals,
    Rules,
    Template,
    TemplateEntry,
)
from sheetapp.games.elementals.rules import catalogue


def book_names(template: Template) -> tuple[str, ...]:
    return tuple(entry.name for entry in template.aspects if _is_fixed(template, entry))


def added_names(template: Template) -> tuple[str, ...]:
    """The entries that are not the book's, and so can be changed."""
    return tuple(entry.name for entry in template.aspects if not _is_fixed(template, entry))


def with_added_names(template: Template, names: tuple[str, ...]) -> Template:
    """Sets the entries that are not the book's. A name typed over another renames that entry."""
    book = [entry for entry in template.aspects if _is_fixed(template, entry)]
    old = [entry for entry in template.aspects if not _is_fixed(template, entry)]
    fixed, typed = set(map(name_key, book_names(template))), set(map(name_key, names))
    wanted = [name for name in names if name_key(name) not in fixed]
    by_name = {name_key(entry.name): entry for entry in old}
    if len(wanted) == len(old):
        for name, entry in zip(wanted, old, strict=True):
            if name_key(entry.name) not in typed:
                by_name.setdefault(name_key(name), entry)
    new = TemplateEntry(house=not template.own)
    added = (replace(by_name.get(name_key(name), new), name=name) for name in wanted)
    return replace(template, aspects=with_invented_ids((*book, *added)))


def with_physical_toggled(template: Template, entry_id: str) -> Template:
    entries = (
        replace(e, physical=not e.physical) if e.id == entry_id else e for e in template.aspects
    )
    return replace(template, aspects=tuple(entries))


def duplicate(template: Template) -> Template:
    """A copy is the house's throughout, so every entry of it can be changed."""
    entries = tuple(replace(entry, house=True) for entry in template.aspects)
    return replace(template, id="", name=f"{template.title} copy", aspects=entries)


def with_own_names(creature: Creature, names: tuple[str, ...]) -> Creature:
    """Sets the entries of the sheet's own template. An aspect is renamed with its entry."""
    before = creature.templates[0]
    after, aspects = with_added_names(before, names), creature.aspects
    for entry in after.aspects:
        old, aspect = find_row(before.aspects, entry.id), find_row(aspects, entry.id)
        if old and aspect and aspect.name == old.name:
            aspects = with_row(aspects, replace(aspect, name=entry.name))
    return replace(creature, templates=with_item(creature.templates, 0, after), aspects=aspects)


def with_rules(doc: Elementals, rules: Rules) -> Elementals:
    """Changes the house rules. A sheet's copy of a template is renamed with the template."""

    def followed(creature: Creature) -> Creature:
        copies = tuple(_followed(rules, copy) for copy in creature.templates)
        return creature if copies == creature.templates else replace(creature, templates=copies)

    return replace(doc, rules=rules, sheets=tuple(map(followed, doc.sheets)))


def _followed(rules: Rules, copy: Template) -> Template:
    """Renames the copy. One that these rules lack joins their template of its name, if any.

    The copy of a secret one follows it in full, since the player will have only the copy.
    """
    if (latest := catalogue.latest(rules, copy)).secret and latest.name.strip():
        return latest
    if copy.own or find_row(rules.templates, copy.id):
        return replace(copy, name=catalogue.latest(rules, copy).name or copy.name)
    same = (
        t
        for t in catalogue.templates_for(rules, copy.being)
        if name_key(t.name) == name_key(copy.name)
    )
    return next(same, copy)


def _is_fixed(template: Template, entry: TemplateEntry) -> bool:
    return not entry.house and not template.own
