"""Short ways to build powers, sheets and files."""

from sheetapp.core.dice import TypedDice
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Limitation, Modifier, Part, Power
from sheetapp.games.plasticine.model.traits import Attributes
from sheetapp.games.plasticine.rules import attacks, derived
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.storage.disk import read_document

NO_STATISTIC = ("move", "push", "detect", "signal", "pool")


def part(kind, amount, statistic="Body", **modifiers):
    made = tuple(Modifier(name.replace("_", " "), str(n)) for name, n in modifiers.items())
    return Part(kind, amount, "" if kind in NO_STATISTIC else statistic, made)


def limits(*values):
    return tuple(Limitation("Limit", str(value)) for value in values)


def power(*parts, limited=(), name="Power", **fields):
    return Power(name, parts=parts, limitations=limits(*limited), **fields)


def offered(*names):
    return tuple(each for name in names for each in catalogue().offer(name))


def hero(name="a", pips=(9, 9, 9, 9), **fields):
    """Its id is its name. It has no base package unless asked."""
    fields.setdefault("has_package", False)
    return Character(id=name, name=name, attributes=Attributes(*pips), **fields)


def file(*sheets, **rules):
    return Plasticine(sheets=sheets, rules=Rules(**rules))


def campaign(*sheets, **fields):
    return Plasticine(kind="campaign", sheets=sheets, **fields)


def attack(doc, *faces, **declared):
    dice = TypedDice(*faces)
    outcome = attacks.roll_attack(doc, "a", Attack(**{"power": 0} | declared), dice)
    assert not dice.left
    return outcome


def rated(doc, attribute, who="a"):
    return derived.rating(doc.rules, doc.sheet(who), attribute).pips


def hint_texts(doc):
    return [hint.text for hint in GAME.hints(doc, doc.sheets[0])]


def example(name):
    return read_document(next(p for p in examples("plasticine") if p.name.startswith(name)), GAMES)
