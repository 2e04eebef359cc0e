"""A character's helpers, each of which is a sheet of its own."""

from functools import partial, reduce

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column, choice_column, number_column, text_column
from sheetapp.games.plasticine.generate import new_helper
from sheetapp.games.plasticine.model.character import Character, HelperKind
from sheetapp.games.plasticine.rules import helpers
from sheetapp.games.plasticine.rules.creation import helper_price
from sheetapp.games.plasticine.text import HELPER_KINDS
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.layout import STRETCH, box, column, row, shown_when
from sheetapp.ui.tables.editable_table import EditableTable
from sheetapp.ui.tables.models import ListModel


class HelperList(QWidget):
    def __init__(self, owner: CharacterRef) -> None:
        super().__init__()
        self._owner = owner
        hired = owner.file.via(
            lambda doc: tuple(filter(owner.session.gate.sheet, helpers.bought(doc, owner.id))),
            lambda doc, sheets: reduce(helpers.with_helper, sheets, doc),
        )
        columns: list[Column[Character]] = [
            text_column("Helper", lambda h: h.name),
            choice_column("Kind", lambda h: h.helper_kind, HELPER_KINDS, 84),
            number_column("How many", lambda h: h.helper_count, 1, 9999, 88),
            Column("CP", lambda h: helper_price(owner.doc, h).working, 176),
        ]
        self._model = ListModel(self, hired, columns, key=lambda h: h.id)
        self._model.noun = "helper"
        self._model.new = lambda: new_helper(owner.get(), "npc", owner.session.rng)
        self._table = EditableTable("Helper list", self._model, fit=8)
        adders = [Button(f"+ {name}", partial(self._add, k)) for k, name in HELPER_KINDS.items()]
        self._tools = box(
            row(
                Button("Open its sheet", self._open, "quiet"),
                Button("Remove", self._remove, "quiet", "Remove helper"),
            )
        )
        listed = shown_when(hired.view(bool), self._table)
        self.setLayout(
            column(listed, row((row(*adders, STRETCH), 1), (row(STRETCH, self._tools), 1)))
        )
        self.setFocusProxy(adders[0])
        self._tools.hide()
        self._table.picked.connect(self._offer_tools)
        self._table.delete_wanted.connect(self._remove)
        prices = hired.view(lambda every: [helper_price(owner.doc, each) for each in every])
        prices.watch(self, lambda _: self._model.refresh())

    def _selected(self) -> list[str]:
        return [self._model.rows[i].id for i in self._table.selected()]

    def _offer_tools(self) -> None:
        self._tools.setVisible(bool(self._selected()))

    def _add(self, kind: HelperKind) -> None:
        session = self._owner.session
        helper = new_helper(self._owner.get(), kind, session.rng)
        if session.edit(session.doc.put(helper), "Add helper"):
            session.jump(helper.id, "build")

    def _open(self) -> None:
        for each in self._selected():
            self._owner.session.jump(each, "build")

    def _remove(self) -> None:
        session = self._owner.session
        session.edit(session.game.remove(session.doc, self._selected()), "Remove helper")
