"""Asking for the element of a quality that was typed and is not in any list."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.model import Element
from sheetapp.games.masters.rules.qualities import add_quality
from sheetapp.games.masters.text import ELEMENT_NAMES
from sheetapp.games.masters.views.shared.refs import MasterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, shown_when
from sheetapp.ui.reflow import Flow


def new_quality(npc: MasterRef) -> QWidget:
    session = npc.session
    name = npc.view(lambda m: next(iter(m.new_qualities), ""))

    def choose(element: Element) -> None:
        roll = not session.preferences.typed_dice
        session.act(lambda doc: add_quality(doc, name.get(), element, roll))

    def drop() -> None:
        names = npc.at(lambda m: m.new_qualities)
        names.set(names.get()[1:], "Drop a quality")

    buttons = [Button(text, partial(choose, element)) for element, text in ELEMENT_NAMES.items()]
    ask = Label(
        name.view(lambda text: f"“{text}” is a new quality. Which element is it?"), "strong", True
    )
    notice = box(column(ask, Flow(*buttons, Button("Drop it", drop, "quiet"))), "notice")
    notice.setFocusProxy(buttons[0])
    return shown_when(name, notice)
