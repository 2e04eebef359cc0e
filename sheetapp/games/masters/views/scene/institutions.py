"""The Republic's institutions, as cards over the scene."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.core.text import plural
from sheetapp.games.masters.model import Institution, Masters
from sheetapp.games.masters.rules import edits, institutions
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import choice_field, number_field, text_field
from sheetapp.ui.controls.meters import Meter
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, add, box, column, discard, row, shown_when, stacked
from sheetapp.ui.theme import px

ACROSS = 4


class Institutions(QWidget):
    """A card for each, an editor for one of them, and the offer of those that are missing."""

    def __init__(self, file: FileRef[Masters]) -> None:
        super().__init__()
        self._file = file
        self._cards: list[QWidget] = []
        self._editor: QWidget | None = None
        self._grid = QGridLayout()
        self._grid.setSpacing(10)
        self._editing = column()
        self.setLayout(column(self._grid, self._editing, self._offer(), gap=10))
        file.view(lambda doc: len(doc.institutions)).watch(self, self._lay_out)

    def add(self) -> None:
        if self._establish([""]):
            self._edit(len(self._cards) - 1)

    def _establish(self, atrocities: list[str]) -> bool:
        session = self._file.session
        return session.act(lambda doc: institutions.establish(doc, atrocities, session.rng))

    def _offer(self) -> QWidget:
        missing = self._file.view(institutions.unopposed)
        text = missing.view(
            lambda left: f"No institution stands against {plural(len(left), 'calling')} yet."
        )

        def each() -> Iterator[MenuItem]:
            return ((text, partial(self._establish, [text])) for text in missing.get())

        parts = row(
            (Label(text, wrap=True), 1),
            MenuButton("Add one", each, name="Add an institution for a calling"),
            Button("Add one for each", lambda: self._establish(missing.get()), "primary"),
        )
        return shown_when(missing, box(parts, "notice"))

    def _lay_out(self, count: int) -> None:
        self._close()
        for card in self._cards:
            self._grid.removeWidget(card)
            discard(card)
        self._cards = [self._card(i) for i in range(count)]
        lines = -(-count // ACROSS)
        across = max(3, -(-count // max(1, lines)))
        for i, card in enumerate(self._cards):
            self._grid.addWidget(card, *divmod(i, across))
        for i in range(ACROSS):
            self._grid.setColumnStretch(i, int(i < across))

    def _at(self, i: int) -> Ref[Institution]:
        return self._file.at(lambda doc: doc.institutions[i])

    def _card(self, i: int) -> QWidget:
        item, act = self._at(i), self._file.session.act

        def options() -> Iterator[MenuItem]:
            its_id = item.get().id
            yield "Edit", partial(self._edit, i)
            yield (
                "Calling fulfilled: halve it",
                lambda: act(lambda d: institutions.halve(d, its_id)),
            )
            yield "Delete", lambda: act(lambda doc: institutions.abolish(doc, its_id))

        power = item.view(lambda each: (each.power, each.full_power))
        rest = power.view(lambda p: f"/ {p[1]} power" if p[0] else f"/ {p[1]} · broken")
        menu = MenuButton("", options, "quiet", f"Institution {i + 1}")
        menu.setFixedSize(px(24), px(20))
        card = Card()
        add(card.head, (Elided(item.view(lambda each: each.title), "strong"), 1), menu)
        now = Label(power.view(lambda p: str(p[0])), "title")
        add(card.body, row(now, (Elided(rest, "muted"), 1)), Meter(power, "Power"))
        card.body.setSpacing(0)
        return card

    def _edit(self, i: int) -> None:
        self._close()
        item = self._at(i)
        name = text_field(item.at(lambda each: each.name), "Institution", "Such as Banned plays")
        full = item.via(lambda each: each.full_power, edits.with_full_power)
        callings = self._file.view(_callings)
        fields = row(
            (stacked("Institution", name), 1),
            stacked("Full power", number_field(full, "Full power", most=9999)),
            stacked("Now", number_field(item.at(lambda each: each.power), "Power now", most=9999)),
            (
                stacked("Opposes", choice_field(item.at(lambda e: e.opposes), "Opposes", callings)),
                1,
            ),
            column(STRETCH, Button("Done", self._close, "primary")),
            gap=10,
        )
        self._editor = box(fields, "notice")
        self._editing.addWidget(self._editor)
        self._editor.show()
        name.setFocus()

    def _close(self) -> None:
        if self._editor:
            self._editing.removeWidget(self._editor)
            discard(self._editor)
        self._editor = None


def _callings(doc: Masters) -> dict[str, str]:
    known = [*(each.opposes for each in doc.institutions), *institutions.unopposed(doc)]
    return {text: text or "No calling" for text in ("", *known)}
