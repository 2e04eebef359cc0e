"""The book's characters, and small builders."""

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import with_invented_ids
from sheetapp.games import GAMES
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Character, Hurt, Overrides
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Weapon
from sheetapp.games.platemail.rules import casting, creation, derived
from sheetapp.games.platemail.rules.casting import Cast
from sheetapp.games.platemail.rules.catalogue import house_tables, named
from sheetapp.games.platemail.rules.dice import Edge
from sheetapp.storage.disk import read_document

RULES = house_tables()
PARCIFAL, SLORTIN, TOLL = (read_document(path, GAMES) for path in examples("platemail"))


def row(table, name):
    (found,) = named(getattr(RULES, table), name)
    return found


def held(table, name):
    """A sheet's copy of a row. Its id is the row's, so that a test can name it."""
    return replace(row(table, name), table_id=row(table, name).id)


def ticked(*names):
    """The edge that flips the ticks of these abilities, gifts and items."""
    kinds = {"abilities": "ability", "gifts": "gift", "items": "item"}
    rows = (
        (kind, r) for table, kind in kinds.items() for r in named(getattr(RULES, table), *names)
    )
    return Edge(frozenset(f"{kind} {r.id}" for kind, r in rows))


def hurts(*days):
    return tuple(Hurt(id=str(i), days=each) for i, each in enumerate(days))


def lefts(doc):
    return [derived.hits_left(c) for c in doc.sheets]


def cast_spell(doc, name, *faces, cl=1, on=(), caster="a"):
    """One turn of a casting, which must use up the faces."""
    dice = TypedDice(*faces)
    outcome = casting.cast(doc, caster, Cast(row("spells", name).id, cl, targets=tuple(on)), dice)
    assert not dice.left
    return outcome


def person(class_name="Hero", level=1, sheet_id="a", **fields):
    """Lists of rows are given by name."""
    for table in ("abilities", "gifts", "weapons", "armour", "items", "spells"):
        fields[table] = tuple(held(table, name) for name in fields.get(table, ()))
    sheet = Character(id=sheet_id, name=sheet_id.title(), level=level, **fields)
    return with_invented_ids(creation.with_class(RULES, sheet, held("classes", class_name)))


def monster(sheet_id, hit_dice=1, ac=3, modifier=0, pool=None, **fields):
    return Character(
        id=sheet_id,
        name=sheet_id.title(),
        role="npc",
        level=hit_dice,
        weapons=(Weapon(id="claws", name="Claws", skirmish=modifier, attack=modifier),),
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
