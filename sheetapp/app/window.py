"""The one window: the library, the open file and its journal."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QUndoGroup
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from sheetapp.app.exchange.hub import Exchanges
from sheetapp.app.file_view import FileView, Place
from sheetapp.app.files.banner import FILE_NOTICE, SaveBanner
from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.app.game_views import views_of
from sheetapp.app.hiding import Hiding, is_hidden_file
from sheetapp.app.library.model import LibraryModel
from sheetapp.app.notice_bar import NoticeBar
from sheetapp.core.game import Info
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.games import INFOS
from sheetapp.state.preferences import Preferences
from sheetapp.storage.disk import is_picture_file, real_path
from sheetapp.storage.folders import folders
from sheetapp.ui import theme
from sheetapp.ui.controls.dice import use_face_painter
from sheetapp.ui.controls.drops import dragged_paths
from sheetapp.ui.controls.last_roll import LastRoll
from sheetapp.ui.direction import follow_document
from sheetapp.ui.double_clicks import DoubleClickGuard
from sheetapp.ui.first_frame import FirstFrame, awaits_first_frame
from sheetapp.ui.focus import focus_next, park_lost_focus
from sheetapp.ui.layout import box, column, discard
from sheetapp.ui.settling import prepare_to_show, settle_layouts
from sheetapp.ui.side_pane import SidePane

with late_imports():
    from sheetapp.app.library.pane import LibraryPane
    from sheetapp.app.start_page import start_page

_FIRST_GAME = next(iter(INFOS.values()))
_SMALLEST = (480, 480)

if TYPE_CHECKING:
    from sheetapp.app.campaign.players_screen import PlayersScreen


class Window(QMainWindow):
    """`app.main.new_window` makes one with its menus."""

    palette_wanted = Signal()
    state_changed = Signal()  # something that the menus show or depend on

    def __init__(self) -> None:
        preferences = Preferences(folders().settings / "settings.ini")
        theme.choose_theme(preferences, _FIRST_GAME)  # or the menu bar would keep the system's font
        super().__init__()
        self.first_frame = FirstFrame(self)
        self.preferences = preferences
        self.open_files = OpenFiles(self, self.preferences)
        self.undo_group = QUndoGroup(self)
        self.view: FileView | None = None
        self.players_screen: PlayersScreen | None = None
        self._places: dict[Path, Place] = {}
        self._start_page: QWidget | None = None
        self._scale = 0.0

        self._middle = QStackedWidget()
        middle = box(column((self._middle, 1), SaveBanner(self.open_files), gap=0))
        middle.setObjectName("middle")
        self.library_model = LibraryModel(self, self.open_files)
        self.library_pane = SidePane(
            self.preferences, "library", middle, lambda: self.library, "left", 196, room=780
        )
        self.library_pane.changed.connect(self.state_changed)
        self.setCentralWidget(self.library_pane)
        self.setMinimumSize(*_SMALLEST)
        self.notice_bar = NoticeBar(self._middle)
        self.setAcceptDrops(True)
        Hiding(self, self.open_files, self.notice_bar)
        self._exchanges = Exchanges(
            self.open_files, self.library_model, self._middle, self.notice_bar
        )
        self._double_clicks = DoubleClickGuard(self)

        self.first_frame.painted.connect(self._fill_panes)
        self.first_frame.painted.connect(self._remember_place)
        self.open_files.switched.connect(self._show_current)
        self.open_files.changed.connect(self._follow_place)
        self.open_files.picture_given.connect(self._take_portrait)
        self.open_files.failed.connect(self._report_failure)
        self.preferences.changed.connect(self._restyle)
        self.undo_group.indexChanged.connect(self.state_changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._restyle)

    @cached_property
    def library(self) -> LibraryPane:
        pane = LibraryPane(self.open_files, self.library_model, lambda: self.open_files.show(None))
        pane.setParent(self.library_pane.pane)
        return pane

    def start(self, paths: list[Path]) -> None:
        """Show the window with these files, or as it was left."""
        store = self.preferences.store
        self.resize(1280, 720)
        if isinstance(geometry := store.value("geometry"), QByteArray):
            self.restoreGeometry(geometry)
        elif self.screen().availableGeometry().height() < 760:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()  # first, so that the page is laid out at its real size
        # The style sheet waits for the file's game, unless a dialog comes first.
        QTimer.singleShot(0, self, self._apply_theme)
        last = Path(str(store.value("file", "")))
        self._places[last] = Place(str(store.value("tab", "")), str(store.value("sheet", "")))
        for path in paths or ([last] if last.is_file() else []):
            self.open_files.open(path)
        if self.view is None:
            self._show_current(keep_notice=True)
        self._double_clicks.watch_windows()

    def find_in_library(self) -> None:
        self.library_pane.reveal()
        self.library.search.setFocus()

    def show_players_screen(self) -> None:
        """Open it for the campaign on view, or turn the open one to that campaign."""
        from sheetapp.app.campaign.players_screen import PlayersScreen

        if self.players_screen:
            self.players_screen.follow(self.open_files.current)
        elif file := self.open_files.current:
            self.players_screen = PlayersScreen(self, self.open_files, file)
            self.players_screen.closed.connect(self._forget_players_screen)
        self.state_changed.emit()

    def _fill_panes(self) -> None:
        self.library_model.watch_folder()
        self.library_pane.arrange()
        if self.view:
            self.view.journal.arrange()

    def _forget_players_screen(self) -> None:
        self.players_screen = None
        self.state_changed.emit()

    def show_rules(self) -> None:
        from sheetapp.app.rules_summary import RulesSummary

        summary = self.findChild(RulesSummary) or RulesSummary(self)
        summary.show_game(self._info().id)

    def remember_state(self) -> None:
        """Remember the file, the page and the window's shape, for the next launch."""
        self._remember_place()
        self.preferences.store.setValue("geometry", self.saveGeometry())
        self.preferences.store.sync()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.open_files.close_all())
        self.remember_state()

    def focusNextPrevChild(self, next: bool) -> bool:
        if frame := park_lost_focus():
            QTimer.singleShot(0, frame, lambda: self._return_focus(frame))
            return True
        return focus_next(self.centralWidget(), next) or super().focusNextPrevChild(next)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dragged_paths(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [real_path(path) for path in dragged_paths(event)]
        # Later, since a dialog opened here would hold up the program that the files came from.
        QTimer.singleShot(0, self, lambda: self._take_dropped(paths))

    def _take_dropped(self, paths: list[Path]) -> None:
        """A picture is a portrait, characters join a campaign's party, and the rest open."""
        pictures = list(filter(is_picture_file, paths))
        paths = [path for path in paths if path not in pictures]
        if len(pictures) > 1:
            self.notice_bar.refuse("A portrait is one picture, so drop just one.")
            return
        joining = []
        if self.view and self.view.session.doc.kind == "campaign":
            from sheetapp.app.campaign.party import take_in_files

            if joining := list(filter(self._exchanges.is_for_a_campaign, paths)):
                self.view.open_tab("party")
                take_in_files(self, self.view.session, joining)
        for path in (*paths, *pictures):
            if path not in joining:
                self.open_files.open(path)

    def _take_portrait(self, path: Path) -> None:
        if self.view:
            self.view.take_portrait(path)

    def _info(self) -> Info:
        file = self.open_files.current
        return file.session.game.info if file else _FIRST_GAME

    def _show_current(self, keep_notice: bool = False) -> None:
        """Only the file on view has widgets. Its session, with the undo steps, outlives them."""
        if not keep_notice:
            self.notice_bar.dismiss()
        if self.view:
            self._places[self.view.file.path] = self.view.place
            for signal, slot in self._connections(self.view.file):
                signal.disconnect(slot)
        for old in (self.view, self._start_page):
            if old:
                discard(old)
        self.library_pane.put_away()
        self.view = self._start_page = None
        self._apply_theme()
        settle_layouts()
        self._scale = theme.current().scale

        if (file := self.open_files.current) and is_hidden_file(file):
            self.open_files.show(None)
            self.notice_bar.tell("That file is an NPC's. F9 shows the GM's view.")
            return
        self.notice_bar.through_gate = file.session.gate.text if file else str
        use_face_painter(views_of(file.session.doc.game).paint_face if file else None)
        follow_document((lambda: file.session.doc) if file else None)
        if file:
            self.view = FileView(self._middle, file)
            prepare_to_show(self.view)
            self._show_in_middle(self.view)
            self.view.start(self._places.get(file.path))
            self.view.moved.connect(self.notice_bar.dismiss)
            self.view.moved.connect(self._follow_place)
            self.view.heading.library_wanted.connect(self.library_pane.toggle)
            self.view.heading.palette_wanted.connect(self.palette_wanted)
            self.view.journal.changed.connect(self.state_changed)
            for signal, slot in self._connections(file):
                signal.connect(slot)
            self.undo_group.addStack(file.session.undo_stack)
            self.undo_group.setActiveStack(file.session.undo_stack)
        else:
            self.undo_group.setActiveStack(None)  # type: ignore[arg-type]
            self._start_page = start_page(self.open_files, self.library_pane.toggle)
            self._show_in_middle(self._start_page)
        self._focus_page()
        self.notice_bar.raise_()
        self.library_pane.arrange()
        self.state_changed.emit()
        self._retitle()
        self._follow_place()

    def _show_in_middle(self, widget: QWidget) -> None:
        widget.resize(self._middle.size())
        self._middle.setCurrentIndex(self._middle.addWidget(widget))

    def _focus_page(self) -> None:
        if first := self.view.first_focus() if self.view else self._start_page:
            first.setFocus()

    def _return_focus(self, frame: QWidget) -> None:
        """Send the keys home, unless the action that hid their control has found them a place."""
        if self.view and self.focusWidget() is frame:
            self.view.focus_home()

    def _connections(self, file: OpenFile) -> list[tuple[Any, Any]]:
        session = file.session
        return [
            (session.changed, self._dismiss_notice),
            (session.changed, self._retitle),
            (session.acted, self._show_result),
            (session.screen_wanted, self.show_players_screen),
            (session.told, self.notice_bar.tell),
            (session.refused, self.notice_bar.refuse),
            (session.dice_wanted, self.notice_bar.ask),
        ]

    def _dismiss_notice(self) -> None:
        """End a notice or a request for dice at the user's own next change."""
        if self.view and not self.view.session.is_arriving:
            self.notice_bar.dismiss()

    def _follow_place(self) -> None:
        if not awaits_first_frame(self):
            self._remember_place()

    def _remember_place(self) -> None:
        """Qt waits for the disk after any setting is set, even to what it was."""
        store, view = self.preferences.store, self.view
        place = (str(view.file.path), *view.place) if view else ("", "", "")
        for key, value in zip(("file", "tab", "sheet"), place, strict=True):
            if store.value(key) != value:
                store.setValue(key, value)

    def _report_failure(self, text: str) -> None:
        self.notice_bar.refuse(FILE_NOTICE if self.preferences.gm_hidden else text)

    def _apply_theme(self) -> None:
        theme.apply_theme(self, self.preferences, self._info())

    def _restyle(self) -> None:
        self._apply_theme()
        if theme.current().scale != self._scale:
            self._show_current()
        self.state_changed.emit()

    def _retitle(self) -> None:
        title = f"{self.view.session.doc.title[:80]} – " if self.view else ""
        self.setWindowTitle(f"{title}Sheetapp".replace("[*]", "[*][*]"))  # Qt's changed mark

    def _show_result(self, entry: Entry) -> None:
        """Give a result as a notice, unless Last roll or the journal shows it."""
        if (view := self.view) is None or any(p.shows(entry) for p in view.findChildren(LastRoll)):
            return
        hidden = view.session.doc.kind == "campaign" and self.preferences.gm_hidden
        if hidden or not view.journal.is_shown:
            details = () if hidden else (*entry.lines, entry.say)
            self.notice_bar.tell("\n".join(filter(None, (entry.title, *details))))
