"""The menus of what a mind holds: a spell, or one that is won and still unread."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import Tag
from sheetapp.games.plasmic.rules import mind, thefts
from sheetapp.games.plasmic.views.shared.refs import WizardRef, spell_ref
from sheetapp.games.plasmic.views.shared.sending import send_items, source_items
from sheetapp.ui.controls.buttons import MenuItem


def spell_menu(parent: QWidget, wizard: WizardRef, spell_id: str) -> Iterator[MenuItem]:
    if not (spell := find_row(wizard.get().spells, spell_id)):
        return
    ref = spell_ref(wizard, spell_id)
    yield spell.title
    yield "Release it, to make room", partial(wizard.act, mind.release, spell_id)
    yield "A rival has stolen it", partial(wizard.act, mind.lose, spell_id)
    yield from send_items(parent, wizard.session, spell.listing_with_id)
    yield "Set by hand"
    for tag in get_args(Tag):
        if tag != spell.tag:
            text = "No tag" if tag == "none" else tag.capitalize()
            yield text, partial(ref.at(lambda s: s.tag).set, tag, "Set a tag")
    if spell.casting:
        yield "Not being cast", partial(ref.at(lambda s: s.casting).set, None, "Call off a casting")


def theft_menu(parent: QWidget, wizard: WizardRef, theft_id: str) -> Iterator[MenuItem]:
    """The ways to say which spell was won."""
    yield from source_items(parent, wizard, lambda new: wizard.act(thefts.read, theft_id, new))
    yield "If it cannot be hosted"
    yield "Give it up, and free its slot", partial(wizard.act, thefts.dismiss, theft_id)
