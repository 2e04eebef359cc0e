"""Sheets and files for the tests."""

from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import invented_id
from sheetapp.games import GAMES
from sheetapp.games.elementals.model import (
    Aspect,
    Creature,
    Elementals,
    Rules,
    Template,
    TemplateEntry,
)
from sheetapp.games.elementals.rules import creation, edits
from sheetapp.games.elementals.rules.contest import Side
from sheetapp.storage.disk import read_document

TEMPLATES = {template.name: template for template in Rules().templates}


def id_of(name):
    return invented_id(name)


def ids(*names):
    return tuple(map(id_of, names))


def entry(name, **fields):
    return TemplateEntry(id=id_of(name), name=name, **fields)


def renamed(rows, old, new):
    return tuple(replace(row, name=new) if row.name == old else row for row in rows)


def aspect(name, value=1, **fields):
    return Aspect(**{"id": id_of(name), "name": name, "current": value, "maximum": value, **fields})


def template(name, *names, **fields):
    entries = tuple(entry(each, house=not fields.get("own")) for each in names)
    return Template(id=id_of(name), name=name, aspects=entries, **fields)


def npc(nature, line):
    sheet = creation.with_template(Rules(), creature(role="npc"), TEMPLATES[nature])
    return edits.with_typed_aspects(Rules(), sheet, line)


def creature(sheet_id="a", aspects=None, **fields):
    held = tuple(aspect(name, n) for name, n in (aspects or {}).items())
    fields = {"name": sheet_id.title(), "templates": (TEMPLATES["Fire"],), **fields}
    return Creature(id=sheet_id, aspects=held, **fields)


def file(*sheets, **fields):
    return Elementals(sheets=sheets, kind="campaign" if len(sheets) > 1 else "character", **fields)


def values(sheet):
    return {aspect.name: aspect.current for aspect in sheet.aspects}


def example(name):
    return read_document(next(p for p in examples("elementals") if p.name.startswith(name)), GAMES)


ITHOS = creature("ithos", {"Cute": 2, "Prideful": 3})
GIRL = creature("girl", {"Empathetic": 1, "Hyperactive": 4}, role="npc", being="human")
PLEA = Side("ithos", helps=ids("Cute"), hinders=ids("Prideful"))
HER = Side("girl", helps=ids("Hyperactive"), hinders=ids("Empathetic"))
