"""The frame of a running scene: those present, over a panel for the one who is selected."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from typing import Any, Generic

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sheetapp.core.campaign import preparing, roster, running
from sheetapp.core.document import AnyDocument, D, S
from sheetapp.core.tables.columns import Column
from sheetapp.state.ref import FileRef, Page, SheetRef
from sheetapp.ui.controls.buttons import Button, MenuItem, fill_menu
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.controls.fields import notes_field
from sheetapp.ui.focus import focus_on
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Card, Part, Scrolled, add, box, column, discard, row
from sheetapp.ui.pages import party_tools
from sheetapp.ui.pages.cast import CastModel, CastTable
from sheetapp.ui.pages.npc_buttons import NpcRows, move, sheet_heading
from sheetapp.ui.pages.secrets import Secret, gm_notes
from sheetapp.ui.tables.sheets import only_gm_notes_differ

_EMPTY = "Nobody is here yet. Start a prepared scene, or add someone in the box at the top."


class SceneFrame(QWidget, Generic[D, S]):
    """A game gives its `columns`, and the `panel` for a selected sheet.

    With `wide`, the panel has the whole width, and the GM's notes go under it, not beside it.
    """

    picked = Signal()  # the selection changed

    def __init__(
        self,
        file: FileRef[D],
        columns: Sequence[Column[S]],
        panel: Callable[[SheetRef[D, S]], QWidget],
        *,
        wide: bool = False,
    ) -> None:
        super().__init__()
        self._file, self._make, self._wide = file, panel, wide
        self._panel: _Selected | None = None
        self._acting: list[str] = []
        self.confirm_end: Callable[[Callable[[], object]], object] = lambda end: end()
        self._everyone: list[MenuItem] = []
        self.model = CastModel(self, file, columns)
        self.table = CastTable(self.model)
        self._npc_rows = NpcRows(self.table, present=True)
        self._empty = empty = Label(_EMPTY, "muted", wrap=True)
        empty.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._top, self._tools, self._below = column(gap=10), column(), column()
        card = Card("", self._tools, (self.table, 1), (empty, 2))
        self._scrolled = Scrolled(column(self._top, (card, 1), self._below, gap=10))
        self.setLayout(column(self._scrolled))
        self.table.picked.connect(self._show_panel)
        self.table.picked.connect(self.picked)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.digit_typed.connect(self._start_damage)
        self.setFocusProxy(self.table)
        file.page.changed.connect(self._follow)

    def top(self, *parts: Part) -> None:
        """The game's own cards, over the cast."""
        add(self._top, *parts)

    def tools(self, *parts: Part) -> None:
        """A row of the game's own controls, just over the cast."""
        add(self._tools, row(*parts))

    def everyone(self, text: str, run: Callable[[], object]) -> None:
        """Add an entry to the scene's menu, after Awards and time."""
        self._everyone.append((text, run))

    def selected(self) -> list[str]:
        """The ids of the selected sheets, from the top down."""
        return self.table.ids()

    def select(self, sheet_id: str) -> None:
        self.table.select(sheet_id)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def options(self) -> Iterator[MenuItem]:
        """What can be done with those who are selected, and with everyone."""
        session, cast = self._file.session, self._file.get().cast
        if chosen := list(self._for_selected()):
            yield roster.names(self.table.selected_rows())
            yield from chosen
        yield "Everyone"
        if (joined := running.with_party(session.game, session.doc)) is not session.doc:
            yield "Bring in the party", lambda: session.edit(joined, "Enter the scene")
        yield f"{party_tools.TITLE}…", lambda: party_tools.PartyToolsDialog(self, session)
        yield from self._everyone
        yield "Everyone leaves", lambda: self._leave([sheet.id for sheet in cast])

    def _for_selected(self) -> Iterator[MenuItem]:
        session, chosen = self._file.session, self.table.selected_rows()
        if session.gate.closed:
            return
        if copies := [sheet.id for sheet in chosen if sheet.copy_for]:
            yield "Keep after the scene", partial(self._keep, copies)
        if npcs := [sheet.id for sheet in chosen if sheet.role == "npc"]:
            yield "Hide until revealed", partial(self._hide, npcs)
            yield "Duplicate", self._npc_rows.duplicate

    def _show_menu(self, point: QPoint) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        leave = "Leave the scene", lambda: self._leave(self.selected())
        fill_menu(menu, [*self._for_selected(), leave])
        menu.popup(self.table.viewport().mapToGlobal(point))

    def _keep(self, ids: list[str]) -> None:
        session = self._file.session
        if session.edit(reduce(preparing.in_roster, ids, session.doc), "Keep"):
            kept = roster.names(roster.sheets_by_id(session.doc, ids))
            session.told.emit(f"{kept} will stay in the roster.")

    def _hide(self, ids: list[str]) -> None:
        session = self._file.session
        doc = running.with_arrivals(session.game, session.doc, ids, session.rng, hide=True)
        session.edit(doc, "Hide")

    def _leave(self, ids: list[str]) -> None:
        move(self._file.session, ids, present=False)

    def _follow(self) -> None:
        """The selection goes to whoever's turn has come, and there is always one."""
        rows = self.model.rows
        acting = [sheet.id for sheet in rows if self.model.turn(sheet) == "now"]
        if acting and acting[0] not in self._acting:
            self.select(acting[0])
            if isinstance(focus := QApplication.focusWidget(), Button) and self.isAncestorOf(focus):
                self.table.setFocus()  # or one Enter too many would pass the turn again
        else:
            self.table.keep_one_selected()
        self._acting = acting
        self._empty.setVisible(not rows)
        self._show_panel()

    def _show_panel(self) -> None:
        ids = self.selected()
        if self._panel and self._panel.sheet_id in ids:
            self._panel.page.select(ids)
            return
        if self._panel:
            if self._panel.isAncestorOf(QApplication.focusWidget()):
                self.table.setFocus()
            self._below.removeWidget(self._panel)
            discard(self._panel)
        self._panel = None
        # While rows go, the selection can pass over one whose sheet has gone already.
        if ids and self._file.get().find(ids[0]):
            sheet = self._file.sheet(ids[0])
            leave = Button(
                "Leave", lambda: self._leave(self.selected()), "quiet", "Leave the scene"
            )
            own = _PanelPage(sheet.session, lambda file: self._make(file.sheet(sheet.id)))
            own.select(ids)
            self._panel = _Selected(sheet, own, leave, self.table, self._wide)
            self._below.addWidget(self._panel)
            self._panel.show()

    def _start_damage(self, digit: str) -> None:
        for damage in self._panel.findChildren(Damage) if self._panel else ():
            if damage.isVisible():
                damage.start(digit)
                self._scrolled.ensureWidgetVisible(damage)
                return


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


class _Selected(Card):
    def __init__(
        self, sheet: SheetRef[Any, Any], own: _PanelPage, leave: Button, table: QWidget, wide: bool
    ) -> None:
        super().__init__()
        self.sheet_id, self.page, self._table = sheet.id, own, table
        self.setAccessibleName("Selected")
        add(self.head, *sheet_heading(sheet), leave)
        if wide:
            field = notes_field(sheet.at(lambda s: s.gm_notes), "GM notes", "Never handed out.", 1)
            notes = row(Label("GM ONLY", "heading"), (field, 1), gap=8)
            add(self.body, own, Secret(sheet.session, notes))
        else:
            notes_box = box(column(gm_notes(sheet, 2), STRETCH))
            add(self.body, row((column(own, STRETCH), 5), (notes_box, 3), gap=16))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From the damage box, Up and Down go on to the next in the cast. Escape goes back."""
        if event.key() == Qt.Key.Key_Escape:
            focus_on(self._table)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._table.setFocus()
            QApplication.sendEvent(self._table, event)
        else:
            super().keyPressEvent(event)
