"""Sheets and files for the tests."""

from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.games.elementals.model import Aspect, Creature, Elementals, Rules, Template
from sheetapp.games.elementals.rules import creation, edits
from sheetapp.storage.disk import read_document

TEMPLATES = {template.name: template for template in Rules().templates}


def aspect(name, value=1, **fields):
    return Aspect(**{"name": name, "current": value, "maximum": value, **fields})


def template(name, *names, **fields):
    return Template(name=name, house=names, **fields)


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
