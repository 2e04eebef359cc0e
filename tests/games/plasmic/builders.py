"""Wizards and spells to test with."""

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import being_cast
from sheetapp.games.plasmic.rules.mind import with_spell


def listing(word):
    return next(each for each in shipped() if word in each.name)


def hosted(word="Weightless", **fields):
    return Spell(listing(word), "mind", **fields)


def wizard(*spells, id="ilse", **fields):
    stats = {"determination": 2, "flexibility": 2, "discipline": 2, "present": True}
    return Wizard(id=id, name=id.title(), spells=spells, **stats | fields)


def table(*wizards):
    return Plasmic(kind="campaign" if wizards[1:] else "character", sheets=wizards)


def full(**fields):
    return wizard(hosted("Porter"), hosted("Door"), hosted("Shadow"), flexibility=1, **fields)


def choosing(doc, sheet_id="ilse", **choices):
    """The document with these choices made in the spending that is under way."""
    caster = doc.sheet(sheet_id)
    spell = caster.spells[being_cast(caster)]
    spell = replace(spell, casting=replace(spell.casting, **choices))
    return doc.put(with_spell(caster, being_cast(caster), spell))
