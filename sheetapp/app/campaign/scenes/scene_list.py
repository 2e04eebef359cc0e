"""The list of scenes: running, set aside, prepared and played."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from PySide6.QtCore import QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPolygon
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from sheetapp.app.campaign.scenes.actions import SceneActions
from sheetapp.core.campaign import running
from sheetapp.core.campaign.preparing import counted
from sheetapp.core.document import AnyDocument
from sheetapp.core.scene import Scene
from sheetapp.state.ref import FileRef, Page
from sheetapp.ui.controls.buttons import Button, fill_menu
from sheetapp.ui.layout import column
from sheetapp.ui.tables.row_list import Row, RowList
from sheetapp.ui.theme import colours, px

WIDTH = 196
RUNNING = "\0running"  # the key of its row, since an improvised scene has no id
_START_WIDTH = 28
_STEPS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class SceneList(QFrame):
    """`shown` gives the id of the scene on view, or nothing for the running one."""

    def __init__(self, file: FileRef[Any], actions: SceneActions, shown: Callable[[], str]) -> None:
        super().__init__()
        self.setObjectName("scene_list")
        self._file, self._shown = file, shown
        self._rows: dict[str, tuple[Scene, Row[str]]] = {}
        self._titles: dict[str, str] = {}
        self.list = _List(actions)
        self.setFocusProxy(self.list)
        layout = column((self.list, 1), Button("+ Scene", actions.new), gap=8)
        layout.setContentsMargins(8, 6, 8, 8)
        self.setLayout(layout)
        self.setFixedWidth(px(WIDTH))
        file.view(lambda doc: doc.sheets).watch(self, self._follow_names)
        file.view(lambda doc: (_running_row(doc), doc.scenes)).watch(self, lambda _: self.refresh())

    def refresh(self) -> None:
        doc, shown = self._file.session.doc, self._shown() or RUNNING
        groups: dict[str, list[Row[str]]] = {"aside": [], "prepared": [], "played": []}
        known, self._rows = self._rows, {}
        played = sorted((s for s in doc.scenes if s.status == "played"), key=lambda s: -s.session)
        for scene in (*(s for s in doc.scenes if s.status in ("aside", "prepared")), *played):
            old = known.get(scene.id)
            made = old if old and old[0] is scene else (scene, _row(scene, self._titles))
            self._rows[scene.id] = made
            groups[scene.status].append(made[1])
        rows: list[Row[str]] = [Row(None, "Running"), _running_row(doc)]
        for heading, group in zip(
            ("Set aside", "Prepared", "Played"), groups.values(), strict=True
        ):
            rows += [Row(None, heading), *group] if group else []
        self.list.startable = {row.key for row in (*groups["aside"], *groups["prepared"])}
        self.list.movable = {row.key for row in groups["prepared"]}
        self.list.rows.show_rows([r._replace(shown=True) if r.key == shown else r for r in rows])

    def _follow_names(self, sheets: tuple[Any, ...]) -> None:
        if (titles := {sheet.id: sheet.title for sheet in sheets}) != self._titles:
            self._titles, self._rows = titles, {}
            self.refresh()


def drop_down(under: QWidget, page: Page, actions: SceneActions, shown: str) -> None:
    """Open the list as a pop-up, for a page that has no room for it."""
    holder = QFrame(under, Qt.WindowType.Popup)
    holder.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    scenes = SceneList(FileRef(page), actions, lambda: shown)
    scenes.setProperty("floating", "true")
    scenes.setFixedWidth(px(1.4 * WIDTH))
    holder.setLayout(column(scenes))
    rows = sum(scenes.list.sizeHintForRow(i) for i in range(min(16, scenes.list.rows.rowCount())))
    holder.resize(scenes.width(), min(rows + px(64), under.window().height() - px(120)))
    holder.move(under.mapToGlobal(under.rect().bottomLeft()))
    actions.wanted.connect(holder.close)
    actions.made.connect(holder.close)
    holder.show()
    scenes.list.choose(shown or RUNNING)
    scenes.list.setFocus()


class _List(RowList[str]):
    """A click or Enter shows a scene. Its ▶ or Space starts it. A drag or Alt+Up moves it."""

    def __init__(self, actions: SceneActions) -> None:
        super().__init__("List of scenes")
        self.startable: set[str | None] = set()
        self.movable: set[str | None] = set()
        self._actions = actions
        self._held: str | None = None
        self._drag: object = None
        self.entered_key.connect(self._show)
        self.delete_wanted.connect(self._delete)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)

    def start_button(self, index: QModelIndex) -> QRect:
        place = self.visualRect(index)
        return place.adjusted(place.width() - px(_START_WIDTH), 0, 0, -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, moving = self.chosen(), event.modifiers() & Qt.KeyboardModifier.AltModifier
        if key and moving and event.key() in _STEPS:
            self._actions.step(key, _STEPS[Qt.Key(event.key())])
        elif key and key in self.startable and event.key() == Qt.Key.Key_Space:
            self._actions.start(key)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        left = event.button() == Qt.MouseButton.LeftButton
        self._held = self.key_at(self.indexAt(event.position().toPoint())) if left else None
        self._drag = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        over = self.key_at(self.indexAt(event.position().toPoint()))
        if self._held and over and over != self._held and self.movable >= {over, self._held}:
            self._drag = self._drag or object()
            self._actions.move(self._held, over, self._drag)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has done all there is to do."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        point, held, self._held = event.position().toPoint(), self._held, None
        index = self.indexAt(point)
        if held and held == self.key_at(index) and not self._drag:
            starts = held in self.startable and self.start_button(index).contains(point)
            self._actions.start(held) if starts else self._show(held)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().accent))
            for index in self._on_view(event.rect()):
                if self.key_at(index) in self.startable:
                    middle, size = self.start_button(index).center(), px(5)
                    corners = ((-size, -size - 1), (size, 0), (-size, size + 1))
                    painter.drawPolygon(QPolygon([middle + QPoint(*each) for each in corners]))

    def _on_view(self, area: QRect) -> Iterator[QModelIndex]:
        index = self.indexAt(QPoint(1, area.top()))
        while index.isValid() and self.visualRect(index).top() <= area.bottom():
            yield index
            index = index.siblingAtRow(index.row() + 1)

    def _show(self, key: str) -> None:
        self._actions.wanted.emit("" if key == RUNNING else key)

    def _delete(self, key: str) -> None:
        if key != RUNNING:
            self._actions.delete(key)

    def _show_menu(self, point: QPoint) -> None:
        index = self.indexAt(point) if self.viewport().underMouse() else self.currentIndex()
        if items := list(self._actions.items(self.key_at(index) or "")):
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            fill_menu(menu, items)
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).center()))


def _running_row(doc: AnyDocument) -> Row[str]:
    scene, hidden = doc.running_scene, len(running.hidden(doc))
    title = (
        scene.title if scene else "Improvised scene" if running.has_scene(doc) else "Between scenes"
    )
    detail = f"{len(doc.cast)} present{f', {hidden} hidden' if hidden else ''}"
    return Row(RUNNING, title, detail, title)


def _row(scene: Scene, titles: Mapping[str, str]) -> Row[str]:
    if scene.status == "played":
        return Row(scene.id, scene.title, f"Session {scene.session}", scene.title)
    if scene.saved_turn:
        detail, verb = f"{len(scene.saved_turn.present)} present", "resumes"
    else:
        members = (counted(each.count, titles.get(each.sheet, "")) for each in scene.members)
        detail, verb = ", ".join(members) or "Notes only", "starts"
    tip = f"{scene.title}\n{detail}\n▶ or Space {verb} it, and sets aside what is running."
    return Row(scene.id, scene.title, detail, tip, margin=_START_WIDTH - 6)
