"""Short ways to build powers, sheets and files, and to read them."""

from sheetapp.core.dice import TypedDice
from sheetapp.core.document import Outcome
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import with_invented_ids
from sheetapp.games import GAMES
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Limitation, Modifier, Part, Power
from sheetapp.games.plasticine.model.traits import Attributes, Skill
from sheetapp.games.plasticine.rules import actions, attacks, checks, damage, derived
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.storage.disk import read_document

NO_STATISTIC = ("move", "push", "detect", "signal", "pool")


def part(kind, amount, statistic="Body", **modifiers):
    made = tuple(Modifier(name.replace("_", " "), str(n)) for name, n in modifiers.items())
    return Part(kind, amount, "" if kind in NO_STATISTIC else statistic, made)


def limit(**fields):
    return Limitation("Limit", "0.5", **fields)


def valued(*values):
    return tuple(Limitation("Limit", str(value)) for value in values)


def power(*parts, limited=(), name="Power", **fields):
    """Its id is its name. `limited` are the values of its limitations."""
    fields.setdefault("limitations", valued(*limited))
    return Power(name, parts=parts, id=name, **fields)


def skill(path, pips=6, kind="unopposed", limitations=()):
    """Its id is its path, so rules know it as `skill:PATH`."""
    return Skill(path, kind, pips, limitations, id=path)


def offered(*names):
    """Powers of the catalogue, with their names as their ids."""
    return tuple(replace(each, id=each.name) for name in names for each in catalogue().offer(name))


def hero(name="a", pips=(9, 9, 9, 9), **fields):
    """Its id is its name. It has no base package unless asked."""
    fields.setdefault("has_package", False)
    return with_invented_ids(Character(id=name, name=name, attributes=Attributes(*pips), **fields))


def fighter(name, act=9, role="npc", **fields):
    return hero(name, (act, 9, 9, 9), role=role, present=True, **fields)


def file(*sheets, **rules):
    return Plasticine(sheets=sheets, rules=with_invented_ids(Rules(**rules)))


def campaign(*sheets, **fields):
    return Plasticine(kind="campaign", sheets=sheets, **fields)


def example(name):
    return read_document(next(p for p in examples("plasticine") if p.name.startswith(name)), GAMES)


def thrown(rule, *faces):
    """Run a rule of dice with exactly these faces."""
    dice = TypedDice(*faces)
    doc, entry = rule(dice)
    assert not dice.left
    return Outcome(with_invented_ids(doc), entry)


def attack(doc, *faces, **declared):
    """An attack by "a", with its first power unless another is named."""
    declared.setdefault("power", derived.powers(doc, doc.sheet("a"))[0].id)
    return thrown(lambda dice: attacks.roll_attack(doc, "a", Attack(**declared), dice), *faces)


def use(doc, power_id, *faces, who="a", **declared):
    return thrown(lambda dice: actions.use_power(doc, who, power_id, dice, **declared), *faces)


def check(doc, *faces, **declared):
    return thrown(lambda dice: checks.roll_check(doc, "a", Check(**declared), dice), *faces)


def hurt(doc, amount, statistic="Body", who="a", **effect):
    outcome = damage.take_effect(doc, [who], amount, Effect(statistic, **effect))
    return with_invented_ids(outcome.doc)


def rated(doc, attribute, who="a"):
    return derived.rating(doc, doc.sheet(who), attribute).pips


def bodies(doc):
    return [derived.body(sheet) for sheet in doc.sheets]


def hint_texts(doc):
    return [hint.text for hint in GAME.hints(doc, doc.sheets[0])]
