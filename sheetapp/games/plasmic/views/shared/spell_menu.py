"""The menus of what a mind holds: a spell, one that is won and still unread, or nothing."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import Tag
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.slots import slots, with_key
from sheetapp.games.plasmic.text import room_in_mind
from sheetapp.games.plasmic.views.shared.refs import WizardRef, spell_ref
from sheetapp.ui.controls.buttons import MenuItem

KEYS = 9


def spell_menu(parent: QWidget, wizard: WizardRef, spell_id: str) -> Iterator[MenuItem]:
    from sheetapp.games.plasmic.views.shared.sending import send_items

    sheet = wizard.get()
    if not (spell := find_row(sheet.spells, spell_id)):
        return
    ref = spell_ref(wizard, spell_id)
    yield "Release it, to make room", partial(wizard.act, mind.release, spell_id)
    yield "A rival has stolen it", partial(wizard.act, mind.lose, spell_id)
    if others := list(takers(wizard, spell_id)):
        yield "Move it into the mind of"
        yield from others
    yield "Its listing"
    yield "Edit it, or note its temperament", partial(edit_listing, wizard, spell_id)
    yield from send_items(parent, wizard.session, spell.listing_with_id)
    yield "Set by hand"
    for tag in get_args(Tag):
        if tag != spell.tag:
            text = "No tag" if tag == "none" else tag.capitalize()
            yield text, partial(ref.at(lambda s: s.tag).set, tag, "Set a tag")
    if spell.casting:
        yield "Not being cast", partial(ref.at(lambda s: s.casting).set, None, "Call off a casting")
    number = wizard.via(lambda _: 0, lambda each, new: with_key(each, spell_id, new))
    if None in (keyed := slots(sheet)[:KEYS]):
        free = keyed.index(None) + 1
        yield f"Give it key {free}", partial(number.set, free, "Change a spell's key")


def takers(owner: WizardRef, spell_id: str) -> Iterator[MenuItem]:
    """Everyone else in the scene, with how full their minds are. Each is given the spell."""
    for other in owner.shown.cast:
        if other.id != owner.id:
            text = f"{other.title}, {room_in_mind(other)[0]}"
            yield text, partial(owner.act, mind.move, spell_id, other.id)


def edit_listing(wizard: WizardRef, spell_id: str) -> None:
    wizard.session.jump(wizard.id, "build", spell_id)


def theft_menu(parent: QWidget, wizard: WizardRef, theft_id: str) -> Iterator[MenuItem]:
    """The ways to say which spell was won."""
    from sheetapp.games.plasmic.rules import thefts
    from sheetapp.games.plasmic.views.shared.sending import source_items

    yield from source_items(parent, wizard, lambda new: wizard.act(thefts.read, theft_id, new))
    yield "If it cannot be hosted"
    yield "Give it up, and free its slot", partial(wizard.act, thefts.dismiss, theft_id)


def gift_menu(parent: QWidget, wizard: WizardRef) -> Iterator[MenuItem]:
    """The spells that the GM can put in a mind."""
    from sheetapp.games.plasmic.views.shared.sending import source_items

    return source_items(parent, wizard, lambda new: wizard.act(mind.grant, new))
