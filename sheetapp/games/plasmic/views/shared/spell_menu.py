"""The menu of one spell in the mind."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Tag
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.views.shared.sending import WizardRef, send_items
from sheetapp.ui.controls.buttons import MenuItem


def spell_menu(parent: QWidget, wizard: WizardRef, index: int | None) -> Iterator[MenuItem]:
    if index is None:
        return
    ref = wizard.at(lambda w: w.spells[index])
    spell = ref.get()
    yield spell.title
    yield "Release it, to make room", partial(wizard.act, mind.release, index)
    yield "A rival has stolen it", partial(wizard.act, mind.lose, index)
    yield from send_items(parent, wizard.session, spell.listing)
    yield "Set by hand"
    for tag in get_args(Tag):
        if tag != spell.tag:
            text = "No tag" if tag == "none" else tag.capitalize()
            yield text, partial(ref.at(lambda s: s.tag).set, tag, "Set a tag")
    if spell.casting:
        yield "Not being cast", partial(ref.at(lambda s: s.casting).set, None, "Call off a casting")
