"""Short ways to build powers, sheets and files."""

from sheetapp.games.plasticine.catalogue import catalogue
from sheetapp.games.plasticine.model import Character, Plasticine, Rules
from sheetapp.games.plasticine.power import Limitation, Modifier, Part, Power
from sheetapp.games.plasticine.traits import Attributes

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


def scene(*sheets, **fields):
    return Plasticine(kind="campaign", sheets=sheets, **fields)
