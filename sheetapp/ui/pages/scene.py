"""The frame of a running scene: those present, over a panel for the one who is selected."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from typing import Generic

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sheetapp.core.campaign import preparing, roster, running
from sheetapp.core.document import D, S
from sheetapp.core.tables.columns import Column
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.controls.buttons import Button, MenuItem, fill_menu
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Card, Part, Scrolled, add, box, column, row
from sheetapp.ui.pages import party_tools
from sheetapp.ui.pages.cast import CastModel, CastTable
from sheetapp.ui.pages.npc_buttons import NpcRows, move
from sheetapp.ui.pages.selected import SelectedPanel, SheetPanel
from sheetapp.ui.steady import height_to_foot

_EMPTY = "Nobody is here yet. Start a prepared scene, or add someone in the box at the top."
_MARGINS = 34  # around the cast


class SceneFrame(QWidget, Generic[D, S]):
    """A game gives its `columns`, and the `panel` for a selected sheet.

    The panel gets `panel_height` where the window allows.
    """

    picked = Signal()  # the selection changed

    def __init__(
        self,
        file: FileRef[D],
        columns: Sequence[Column[S]],
        panel: Callable[[SheetRef[D, S]], SheetPanel],
        *,
        panel_height: int = 330,
    ) -> None:
        super().__init__()
        self._file = file
        self._acting: list[tuple[int, str]] = []  # each with the round
        self.confirm_end: Callable[[Callable[[], object]], object] = lambda end: end()
        self._everyone: list[MenuItem] = []
        self.model = CastModel(self, file, columns)
        self.table = CastTable(self.model)
        self._npc_rows = NpcRows(self.table, present=True)
        self._empty = empty = Label(_EMPTY, "muted", wrap=True)
        empty.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self._top, self._tools = column(gap=8), column()
        self._panel = SelectedPanel(file, panel, self.table, panel_height)
        card = Card("", self._tools, (self.table, 1), (empty, 2))
        card.body.setContentsMargins(10, 4, 10, 6)
        self._parts = box(column(self._top, (card, 1), self._panel, gap=8))
        self.setLayout(column(Scrolled(column(self._parts), steady=True)))
        self.table.picked.connect(self._panel.follow_selection)
        self.table.picked.connect(self.picked)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.table.customContextMenuRequested.connect(self._show_menu)
        self.table.digit_typed.connect(self._panel.start_damage)
        self.model.rowsInserted.connect(self._fit_panel)
        self.model.rowsRemoved.connect(self._fit_panel)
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_panel()

    def _fit_panel(self) -> None:
        """Only for a new size or a new cast, so that a notice over the cast moves no panel."""
        width = self.width() - 10
        over = max(0, self._top.heightForWidth(width), self._top.minimumSize().height())
        over += max(0, self._tools.heightForWidth(width - 22))
        self._panel.fit(width, height_to_foot(self) - over - _MARGINS)
        self._parts.setMinimumHeight(height_to_foot(self))  # a banner then scrolls it

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
        self._fit_panel()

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
        chosen = self.table.selected_rows()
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
        rows, this_round = self.model.rows, self.model.round()
        acting = [(this_round, sheet.id) for sheet in rows if self.model.turn(sheet) == "now"]
        if acting and acting[0] not in self._acting:
            self.select(acting[0][1])
            if isinstance(focus := QApplication.focusWidget(), Button) and self.isAncestorOf(focus):
                self.table.setFocus()  # or one Enter too many would pass the turn again
        else:
            self.table.keep_one_selected()
        self._acting = acting
        self._empty.setVisible(not rows)
        self._panel.follow_selection()
