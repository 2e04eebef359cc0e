"""The book's characters, and small builders."""

from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Character, Overrides
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Weapon
from sheetapp.games.platemail.rules import creation
from sheetapp.games.platemail.rules.catalogue import house_tables, named
from sheetapp.storage.disk import read_document

RULES = house_tables()
PARCIFAL, SLORTIN, TOLL = (read_document(path, GAMES) for path in examples("platemail"))


def row(table, name):
    (found,) = named(getattr(RULES, table), name)
    return found


def person(class_name="Hero", level=1, sheet_id="a", **fields):
    """Lists of rows are given by name."""
    for table in ("abilities", "gifts", "weapons", "armour", "items", "spells"):
        fields[table] = tuple(row(table, name) for name in fields.get(table, ()))
    sheet = Character(id=sheet_id, name=sheet_id.title(), level=level, **fields)
    return creation.with_class(RULES, sheet, row("classes", class_name))


def monster(sheet_id, hit_dice=1, ac=3, modifier=0, pool=None, **fields):
    return Character(
        id=sheet_id,
        name=sheet_id.title(),
        role="npc",
        level=hit_dice,
        weapons=(Weapon(name="Claws", skirmish=modifier, attack=modifier),),
        overrides=Overrides(ac=ac, pool=pool),
        **fields,
    )


def alone(*sheets):
    return Platemail(rules=RULES, sheets=sheets)


def scene(*sheets):
    cast = tuple(replace(sheet, present=True) for sheet in sheets)
    return Platemail(rules=RULES, kind="campaign", name="Test", sheets=cast)


def last_entry(player):
    return player.doc.journal[-1]


def hint_texts(c):
    return [hint.text for hint in GAME.hints(alone(c), c)]
