"""One open file: its heading, its tabs and their pages."""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSpinBox, QStackedWidget, QWidget

from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.heading import Heading
from sheetapp.app.pages import make_journal, make_page
from sheetapp.core.journal import SCENE_PAGE
from sheetapp.core.late import late_imports
from sheetapp.state.ref import FileRef, Page
from sheetapp.ui.first_frame import awaits_first_frame
from sheetapp.ui.focus import is_typing_box, tab_stops
from sheetapp.ui.keys import ROLL, first_control_for
from sheetapp.ui.layout import Scrolled, column, discard
from sheetapp.ui.settling import prepare_to_show, settle_layouts
from sheetapp.ui.side_pane import SidePane

with late_imports():
    from sheetapp.ui.controls.portrait import take_portrait

TABS = {
    "scene": "Scenes",
    "public": "Scene",
    "roster": "Roster",
    "party": "Party",
    "build": "Build",
    "play": "Play",
    "notes": "Notes",
    "table": "Table",
    "house": "House rules",
    "print": "Print",
}
_CAMPAIGN_TABS = ("scene", "roster", "party", "notes", "house", "print")
_PUBLIC_TABS = ("public", "party", "print")  # while the GM's view is hidden
_SHEET_TABS = ("build", "play")
_WIDE_TABS = ("build", "print", "public")  # which the journal takes no room from


class Place(NamedTuple):
    """A tab. Build and Play belong to a sheet; the others to the file."""

    tab: str
    sheet_id: str = ""


class FileView(QWidget):
    """It is put in its window before `start`, so that a page is styled and laid out only once."""

    moved = Signal()

    def __init__(self, parent: QWidget, file: OpenFile) -> None:
        super().__init__(parent)
        self.file = file
        self.session = file.session
        self._pages: dict[Place, Page] = {}
        self._trail: list[Place] = []
        self._put_away: Place | None = None  # by F9
        self._stack = QStackedWidget()
        self.place = self._first_place()
        self._heading_page = Page(self.session, self._make_heading)
        self._heading_page.setContentsMargins(14, 0, 14, 0)
        self._stack.setContentsMargins(14, 0, 4, 10)
        journal = partial(make_journal, self.session)
        self.journal = SidePane(
            self.session.preferences, "journal", self._stack, journal, "right", 236
        )
        self._show_tabs()
        self.heading.journal_wanted.connect(self.journal.toggle)
        layout = column(self._heading_page, (self.journal, 1), gap=6)
        layout.setContentsMargins(0, 4, 0, 0)
        self.setLayout(layout)
        self.session.changed.connect(self._follow)
        self.session.gate.changed.connect(self._follow_gate)
        self.session.sheet_wanted.connect(self.open_sheet)
        file.state_changed.connect(self._show_heading)
        file.state_changed.connect(self._show_tabs)  # a first exchange adds the Table tab

    def start(self, place: Place | None) -> None:
        """Show the first page: the one at `place`, if it is still there."""
        valid = place and place.tab in self.tabs(place) and self._can_show(place)
        self.go(place if place and valid else self.place)

    @property
    def view(self) -> QWidget:
        """What the current page shows."""
        return self._pages[self.place].view

    def first_focus(self) -> QWidget:
        """Where the keys start: on Roll, the cast or the name, or else on the first control."""
        return self._home_control() or self.view.focusProxy() or next(tab_stops(self.view), self)

    def focus_home(self) -> None:
        """Put the keys on Roll or in the cast, on the pages that have those."""
        if control := self._home_control():
            control.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Leave a box on Play with Escape, and a number box with Enter too."""
        focus, key = self.focusWidget(), event.key()
        entered = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focus, QSpinBox)
        escaped = key == Qt.Key.Key_Escape and is_typing_box(focus)
        if self.place.tab == "play" and (entered or escaped):
            self.focus_home()
        else:
            super().keyPressEvent(event)

    def tabs(self, place: Place) -> list[str]:
        doc = self.session.doc
        if doc.kind == "campaign":
            own = _PUBLIC_TABS if self.session.gate.closed else _CAMPAIGN_TABS
            return list(_SHEET_TABS if place.sheet_id else own)
        if place.sheet_id not in ("", doc.sheets[0].id):
            return list(_SHEET_TABS)
        wanted = {"table": doc.exchange.links, "house": self.session.game.has_house_rules}
        return [*_SHEET_TABS, "notes", *(tab for tab, shown in wanted.items() if shown), "print"]

    def open_tab(self, tab: str) -> None:
        doc = self.session.doc
        if tab in _SHEET_TABS:
            self.go(Place(tab, self.place.sheet_id or doc.sheets[0].id))
        elif self._can_show(Place(tab)):
            self._trail.clear()
            self.go(Place(tab))

    def open_sheet(self, sheet_id: str, tab: str, field: str = "") -> None:
        if not self._can_show(Place(tab, sheet_id)):
            return
        if sheet_id != self.place.sheet_id:
            self._trail.append(self.place)
        self.go(Place(tab, sheet_id))
        if field:
            self._pages[self.place].field_wanted.emit(field)

    def go_back(self) -> None:
        while self._trail and not self._can_show(self._trail[-1]):
            self._trail.pop()
        self.go(self._trail.pop() if self._trail else self._first_place())

    def go(self, place: Place) -> None:
        if place not in self._pages:
            make = partial(make_page, place.tab, place.sheet_id)
            self._pages[place] = page = Page(self.session, make, awaits_first_frame(self))
            if not page.findChild(Scrolled, "steady"):
                page.setContentsMargins(0, 0, 10, 0)
            page.room_wanted.connect(self._make_room)
        focus = self.focusWidget()
        follows = place != self.place and not (focus and self.heading.tabs.isAncestorOf(focus))
        self.place = place
        self.session.page = SCENE_PAGE if place.tab == "scene" else place.sheet_id
        self._show_tabs()
        self._make_room()
        self._show_heading()
        self._heading_page.changed.emit()
        if self._stack.indexOf(page := self._pages[place]) < 0:
            page.setGeometry(self._stack.contentsRect())
            page.setParent(self._stack)
            prepare_to_show(page)
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        settle_layouts()  # or its first frame could be cramped
        # A campaign has too many sheets to keep the pages of all that were visited.
        wanted = {"", place.sheet_id, *(each.sheet_id for each in self._trail)}
        for old in [each for each in self._pages if each.sheet_id not in wanted]:
            discard(self._pages.pop(old))
        if follows and self.isVisible():
            self.first_focus().setFocus()
        self.moved.emit()

    def take_portrait(self, path: Path) -> None:
        if sheet := self._sheet():
            file: FileRef[Any] = FileRef(self._heading_page)
            take_portrait(file.sheet(sheet.id).at(lambda s: s.portrait), path)
        else:
            self.session.refused.emit("For a portrait, open someone's Build or Play page first.")

    def _home_control(self) -> QWidget | None:
        if self.place.tab == "play":
            return first_control_for(self.view, ROLL)
        return self.view.focusProxy() if self.place.tab == "scene" else None

    def _make_room(self) -> None:
        self.journal.give_way(self.place.tab in _WIDE_TABS or self._pages[self.place].wide)

    def _make_heading(self, file: FileRef[Any]) -> QWidget:
        picture = file.view(lambda _: sheet.portrait if (sheet := self._sheet()) else b"")
        self.heading = heading = Heading(TABS, picture)
        heading.tab_wanted.connect(self.open_tab)
        heading.back_wanted.connect(self.go_back)
        return heading

    def _sheet(self) -> Any:
        doc = self.session.doc
        if self.place.sheet_id or doc.kind == "campaign":
            return doc.find(self.place.sheet_id) if self.place.sheet_id else None
        return doc.sheets[0]

    def _first_place(self) -> Place:
        doc = self.session.doc
        if doc.kind == "campaign" and self.session.gate.closed:
            return Place("public")
        if doc.kind == "campaign":
            return Place("scene" if doc.sheets or doc.scenes else "roster")
        return Place("play" if doc.sheets[0].name else "build", doc.sheets[0].id)

    def _can_show(self, place: Place) -> bool:
        if place.tab not in _SHEET_TABS:
            return not place.sheet_id and place.tab in self.tabs(place)
        return self.session.gate.doc.find(place.sheet_id) is not None

    def _follow_gate(self) -> None:
        """Leave a page that is the GM's, and go back to it when the GM's view returns."""
        back, self._put_away = self._put_away, None
        if not self._can_show(self.place):
            self._put_away = self.place if self.session.gate.closed else None
            self.go(back if back and self._can_show(back) else self._first_place())
        self._show_tabs()

    def _show_tabs(self) -> None:
        tabs = self.tabs(self.place)
        self.heading.show_tabs(tabs, self.place.tab, inner="print" not in tabs)

    def _follow(self) -> None:
        if not self._can_show(self.place):
            self.go_back()
        self._show_heading()

    def _show_heading(self) -> None:
        doc, sheet = self.session.doc, self._sheet()
        inner = "print" not in self.tabs(self.place)
        within = doc.title if inner else "campaign" if doc.kind == "campaign" else ""
        self.heading.title.setText(sheet.title if sheet else doc.title)
        about = (self.session.game.info.title, within, self.file.state, self.file.standing)
        self.heading.about.setText(" · ".join(filter(None, about)))
