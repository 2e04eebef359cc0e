"""The Republic's institutions, a line each, over the scene."""

from collections.abc import Iterable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.text import plural
from sheetapp.games.masters.model import CallingLink, Institution, Masters
from sheetapp.games.masters.rules import institutions
from sheetapp.games.masters.text import calling_text
from sheetapp.games.masters.views.scene.institution_editor import (
    institution_editor,
    institution_ref,
)
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.meters import Meter
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import Card, add, box, column, discard, row, shown_when
from sheetapp.ui.reflow import Grid
from sheetapp.ui.theme import px


class Institutions(QWidget):
    """The lines, an editor for one of them, and the offer of what the party's callings need."""

    def __init__(self, file: FileRef[Masters]) -> None:
        super().__init__()
        self._file = file
        self._lines: list[QWidget] = []
        self._editor: QWidget | None = None
        self._grid = Grid(least=160, gap=10)
        self._editing = column()
        ids = file.view(lambda doc: [each.id for each in doc.institutions])
        card = Card("", self._grid, self._editing)
        card.set_compact(True)
        card.setAccessibleName("Institutions")
        self.setLayout(column(shown_when(ids, card), self._offer(), self._halving(), gap=10))
        ids.watch(self, self._make_lines)

    def add(self) -> None:
        rows = self._file.at(lambda doc: doc.institutions)
        if rows.set((*rows.get(), Institution()), "Add an institution"):
            self._edit(rows.get()[-1].id)

    def _offer(self) -> QWidget:
        file, session = self._file, self._file.session
        missing = file.view(institutions.unopposed)
        text = missing.view(
            lambda left: f"No institution stands against {plural(len(left), 'calling')} yet."
        )

        def establish(links: Iterable[CallingLink]) -> None:
            session.act(lambda doc: institutions.establish(doc, links, session.rng))

        def each() -> Iterator[MenuItem]:
            for link in missing.get():
                yield calling_text(file.get(), link), partial(establish, [link])

        parts = row(
            (Label(text, wrap=True), 1),
            MenuButton("Add one", each, name="Add an institution for a calling"),
            Button("Add one for each", lambda: establish(missing.get()), "primary"),
        )
        return shown_when(missing, box(parts, "notice"))

    def _halving(self) -> QWidget:
        due = self._file.view(institutions.halvings_due)
        text = due.view(
            lambda links: f"{plural(len(links), 'calling has', 'callings have')} been fulfilled."
        )
        halve = Button("Halve what opposed it", lambda: self._halve(due.get()), "primary")
        return shown_when(due, box(row((Label(text, wrap=True), 1), halve), "notice"))

    def _halve(self, links: list[CallingLink]) -> None:
        self._file.session.act(lambda doc: institutions.halve_for_callings(doc, links))

    def _make_lines(self, ids: list[str]) -> None:
        self._close()
        for line in self._lines:
            self._grid.removeWidget(line)
            discard(line)
        self._lines = [self._line(each, number) for number, each in enumerate(ids, 1)]
        add(self._grid, *self._lines)

    def _line(self, institution_id: str, number: int) -> QWidget:
        item = institution_ref(self._file, institution_id)
        power = item.view(lambda each: (each.power, each.full_power))
        menu = MenuButton("", partial(self._options, item), "quiet", f"Institution {number}")
        menu.setFixedSize(px(24), px(20))
        name = Elided(item.view(lambda each: each.title))
        now = Label(item.view(lambda each: str(each.power or "broken")), "strong")
        meter = Meter(power, "Power")
        meter.setFixedWidth(px(30))
        return box(row((name, 1), now, meter, menu, gap=4, wraps=False))

    def _options(self, item: Ref[Institution]) -> Iterator[MenuItem]:
        doc, act, institution = self._file.get(), self._file.session.act, item.get()
        yield "Edit", partial(self._edit, institution.id)
        yield "Delete", lambda: act(lambda doc: institutions.abolish(doc, institution.id))
        yield "A calling is fulfilled: halve it"
        waiting = [
            link
            for link in institution.opposes
            if not link.halved and institutions.linked_calling(doc, link)
        ]
        for link in waiting:
            yield calling_text(doc, link), partial(self._halve, [link])
        if not waiting:
            halve = partial(institutions.halve, institution_id=institution.id)
            yield "A calling that is not in this file", partial(act, halve)

    def _edit(self, institution_id: str) -> None:
        self._close()
        self._editor = institution_editor(self._file, institution_id, self._close)
        self._editing.addWidget(self._editor)
        self._editor.show()
        self._editor.setFocus()

    def _close(self) -> None:
        if self._editor:
            self._editing.removeWidget(self._editor)
            discard(self._editor)
        self._editor = None
