"""Wizards and spells to test with."""

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.core.rows import with_invented_ids
from sheetapp.games.plasmic.model import Listing, Pick, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.mind import with_spell

NO_DICE = TypedDice()


def listing(word="Weightless"):
    return next(each for each in shipped() if word in each.name)


def spell(word="Weightless", place="listed", **fields):
    return Spell(listing(word), place, id=listing(word).id, **fields)


def hosted(word="Weightless", **fields):
    return spell(word, "mind", **fields)


def own(name="Tea", place="listed", magnitude=None, **terms):
    """A spell that was begun on the sheet."""
    return with_invented_ids((Spell(Listing(name, magnitude=magnitude, **terms), place),))[0]


def wizard(*spells, id="ilse", **fields):
    stats = {"determination": 2, "flexibility": 2, "discipline": 2, "present": True}
    return with_invented_ids(Wizard(id=id, name=id.title(), spells=spells, **stats | fields))


def table(*wizards):
    return Plasmic(kind="campaign" if wizards[1:] else "character", sheets=wizards)


def alone(sheet):
    return table(replace(sheet, present=False))


def full(**fields):
    return wizard(hosted("Porter"), hosted("Door"), hosted("Shadow"), flexibility=1, **fields)


def picks(of, *texts):
    return tuple(
        Pick(category.id, option.id)
        for category in of.categories
        for option in category.options
        if option.text in texts
    )


def choosing(doc, *texts, **choices):
    """The document with these options picked in the first casting on its first sheet."""
    caster = doc.sheets[0]
    cast = next(each for each in caster.spells if each.casting)
    spending = replace(cast.casting, picks=picks(cast.listing, *texts), **choices)
    return doc.put(with_spell(caster, replace(cast, casting=spending)))


def first(doc):
    return doc.sheets[0].spells[0]


def places(sheet):
    return {each.title: each.place for each in sheet.spells}


LIGHT = listing().id
DOOR = listing("Door").id
PORTER = listing("Porter").id


def enter_result(player, outcome, margin):
    player.pick("Settled by", "Table's result")
    player.click(outcome)
    player.type("Margin", margin)
    player.click("Enter the result")
