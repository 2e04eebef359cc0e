"""The panel under a scene's cast: whoever is selected, beside the scene's last roll."""

from collections.abc import Callable
from typing import Any, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from sheetapp.core.document import AnyDocument
from sheetapp.core.journal import SCENE_PAGE
from sheetapp.state.ref import FileRef, Page, SheetRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.controls.fields import notes_field
from sheetapp.ui.controls.last_roll import LastRoll
from sheetapp.ui.controls.roll_parts import RollParts
from sheetapp.ui.focus import focus_on
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Card, Part, add, box, column, discard, row
from sheetapp.ui.pages.cast import CastTable
from sheetapp.ui.pages.declaring import Declaring
from sheetapp.ui.pages.npc_buttons import move, sheet_heading
from sheetapp.ui.pages.secrets import Secret
from sheetapp.ui.tables.sheets import only_gm_notes_differ
from sheetapp.ui.theme import px

_NARROW, _ROOMY = 620, 760
_WRAPPED = 70  # the height that choices gain in a panel that is not roomy
_MOST_ROWS, _MOST_ROWS_NARROW = 12, 3  # of the cast, for which the panel gives way
_LEAST_PANEL, _STACKED_RESULT, _NOTES = 240, 118, 50


class SheetPanel(QWidget):
    """What a game shows of a selected sheet: its `state`, such as the damage box, over its roll.

    The odds and Roll stay at the foot, and the rest scrolls if it must. `aside` is one small
    control for the heading, which costs no height.
    """

    def __init__(self, *state: Part, roll: RollParts, aside: QWidget | None = None) -> None:
        super().__init__()
        self.roll, self.aside = roll, aside
        kinds = [roll.kinds] if roll.kinds else []
        self.setLayout(column(Declaring(roll, *state, *kinds)))


class SelectedPanel(Card):
    """Keeps its height and its Last roll, whoever is selected in `table`."""

    def __init__(
        self,
        file: FileRef[Any],
        make: Callable[[SheetRef[Any, Any]], SheetPanel],
        table: CastTable[Any],
        height: int,
    ) -> None:
        super().__init__()
        self._file, self._make, self._table, self._height = file, make, table, height
        self._page: _PanelPage | None = None
        self._sheet_id = ""
        self._placed: list[QWidget] = []
        self.setAccessibleName("Selected")
        self._result = LastRoll(file.page, SCENE_PAGE)
        self._own, self._notes = column(gap=4), column()
        self._right = column((self._result, 1), self._notes)
        self._halves = column((box(self._own), 11), (box(self._right), 9))
        add(self.body, (self._halves, 1))
        self.body.setContentsMargins(12, 8, 8, 8)

    def follow_selection(self) -> None:
        ids = self._table.ids()
        if self._page and self._sheet_id in ids:
            self._page.select(ids)
            return
        if any(each.isAncestorOf(QApplication.focusWidget()) for each in self._placed):
            self._table.setFocus()
        while self._placed:
            discard(self._placed.pop())
        self._page = None
        # While rows go, the selection can pass over one whose sheet has gone already.
        if ids and self._file.get().find(ids[0]):
            self._show(self._file.sheet(ids[0]), ids)

    def fit(self, width: int, height: int) -> None:
        """Take what the cast's rows leave of this height, whoever is selected."""
        beside, ways = width >= px(_NARROW), QBoxLayout.Direction
        wanted = max(px(self._height), min(height * 3 // 5, px(500)))
        wanted += 0 if width >= px(_ROOMY) else px(_WRAPPED if beside else _STACKED_RESULT)
        least = px(_LEAST_PANEL) + (0 if beside else px(_STACKED_RESULT))
        rows = self._table.height_for(_MOST_ROWS if beside else _MOST_ROWS_NARROW)
        taken = max(least, min(wanted, height - rows))
        self.setFixedHeight(taken + (0 if beside else px(_NOTES)))  # which may be out of view
        self._halves.setDirection(ways.LeftToRight if beside else ways.TopToBottom)
        self._halves.setSpacing(12 if beside else 6)
        self._halves.setStretch(0, 11 if beside else 14)

    def start_damage(self, digit: str) -> None:
        for damage in self.findChildren(Damage):
            if damage.isVisible():
                focus_on(damage)
                damage.start(digit)
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the damage box, Up and Down go on to the next in the cast. Escape goes back."""
        if event.key() == Qt.Key.Key_Escape:
            focus_on(self._table)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._table.setFocus()
            QApplication.sendEvent(self._table, event)
        else:
            super().keyPressEvent(event)

    def _show(self, sheet: SheetRef[Any, Any], ids: list[str]) -> None:
        session, self._sheet_id = sheet.session, sheet.id

        def leave() -> None:
            move(session, self._table.ids(), present=False)

        self._page = page = _PanelPage(session, lambda file: self._make(file.sheet(sheet.id)))
        panel = cast(SheetPanel, page.view)
        page.select(ids)
        ways = [*sheet_heading(sheet), Button("Leave", leave, "quiet", "Leave the scene")]
        if panel.aside:
            ways.insert(2, panel.aside)  # after the name and its stretch
        head = box(row(*ways, gap=0, wraps=False))
        field = notes_field(sheet.at(lambda s: s.gm_notes), "GM notes", "Never handed out.", 1)
        field.setFixedHeight(px(32) + 12)
        notes = Secret(session, row(Label("GM ONLY", "heading"), (field, 1), gap=8, wraps=False))
        add(self._own, head, (page, 1))
        add(self._notes, notes)
        self._placed = [head, page, notes]
        if panel.roll.questions:
            self._placed.append(asked := box(column(panel.roll.questions)))
            self._result.ask(asked)
        for each in self._placed:
            each.show()


class _PanelPage(Page):
    """Holds the game's panel, whose odds need no working out again while a note is typed."""

    _seen: AnyDocument | None = None

    def select(self, sheet_ids: list[str]) -> None:
        if sheet_ids != self.selected_ids:
            self.selected_ids = sheet_ids
            self._refresh()

    def _pass_on(self) -> None:
        before, self._seen = self._seen, self.session.doc
        if not before or not only_gm_notes_differ(before, self._seen):
            super()._pass_on()
