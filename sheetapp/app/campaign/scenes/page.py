"""The Scenes page, which shows one scene at a time and folds the list away when short of room."""

from functools import partial
from operator import not_
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from sheetapp.app.campaign.scenes.actions import SceneActions
from sheetapp.app.campaign.scenes.running import RunningScene
from sheetapp.app.campaign.scenes.scene_list import WIDTH, SceneList, drop_down
from sheetapp.core.campaign import running
from sheetapp.core.rows import find_row
from sheetapp.state.ref import FileRef, Page
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.layout import box, column, discard, row, set_shown, shown_when
from sheetapp.ui.theme import px

_ROOM_TO_FIGHT, _ROOM_TO_PREPARE = 860, 600
_GAP = 10


def page(file: FileRef[Any]) -> QWidget:
    return ScenesPage(file)


class ScenesPage(QWidget):
    """Each part is a `Page` of its own, so that one out of view does no work.

    `session.jump("", "scene", scene_id)` shows a scene.
    """

    folded = Signal(bool)  # whether the list is a drop-down

    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        session = self._session = file.session
        self._page, self._shown, self._has_scene = file.page, "", False
        actions = self._actions = SceneActions(self, session)
        self._list = Page(session, lambda own: SceneList(own, actions, lambda: self._shown))
        self._running = Page(session, lambda own: RunningScene(own, actions, self._lead(own)))
        self._prepared: Page | None = None
        self._scenes = column((self._running, 1))
        self.setLayout(row(self._list, (self._scenes, 1), gap=_GAP, wraps=False))
        self.setFocusProxy(self._running.view)
        actions.wanted.connect(self.show_scene)
        actions.made.connect(self._name_scene)
        file.page.field_wanted.connect(self.show_scene)
        file.page.changed.connect(self._follow)
        file.view(running.has_scene).watch(self, self._follow_scene)

    @property
    def scene(self) -> Any:
        """The page of the scene on view."""
        return (self._prepared or self._running).view

    def show_scene(self, scene_id: str) -> None:
        """Show a scene. With no id, or with one that cannot be shown, it is the running one."""
        scene_id = scene_id if self._is_prepared(scene_id) else ""
        if scene_id == self._shown:
            return
        focus, old = QApplication.focusWidget(), self._prepared
        had_keys = bool(focus and self.isAncestorOf(focus))
        self._shown, self._prepared = scene_id, None
        if scene_id:
            self._prepared = Page(self._session, partial(self._prepared_scene, scene_id))
            self._prepared.setContentsMargins(0, 0, 10, 0)
            self._scenes.addWidget(self._prepared, 1)
        if old:
            self._scenes.removeWidget(old)
            discard(old)
        self._running.setVisible(not scene_id)
        self._page.wide = bool(scene_id)
        self._page.room_wanted.emit()
        self._fold()
        if self._prepared:
            self._prepared.show()
        self.setFocusProxy(self.scene)
        if isinstance(scenes := self._list.view, SceneList):
            scenes.refresh()
        if had_keys and not (
            scene_id and self._list.isVisible() and self._list.isAncestorOf(focus)
        ):
            self.scene.setFocus()

    def minimumSizeHint(self) -> QSize:
        """Without the list, which folds away before the page must grow."""
        return (self._prepared or self._running).minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fold()

    def _prepared_scene(self, scene_id: str, file: FileRef[Any]) -> QWidget:
        from sheetapp.app.campaign.scenes.prepared import PreparedScene

        return PreparedScene(file, scene_id, self._actions, self._lead(file))

    def _lead(self, file: FileRef[Any]) -> QWidget:
        """What stands in for the folded list. Until a scene is prepared, that is its + Scene."""
        prepared = file.view(lambda doc: any(each.status != "running" for each in doc.scenes))
        first = shown_when(prepared.view(not_), Button("+ Scene", self._actions.new))
        lead = box(row(first, shown_when(prepared, self._list_button()), wraps=False))
        self.folded.connect(lead.setVisible)
        return lead

    def _list_button(self) -> Button:
        button = Button("List", name="All scenes")
        button.setProperty("menu", "true")
        button.setMenu(QMenu(button))  # for its arrow alone
        button.pressed.disconnect()
        button.pressed.connect(lambda: self._drop_list(button))
        return button

    def _drop_list(self, button: Button) -> None:
        button.setDown(False)
        button.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)  # a pop-up hides its leaving
        drop_down(button, self._page, self._actions, self._shown)

    def _name_scene(self, scene_id: str) -> None:
        self.show_scene(scene_id)
        self.scene.name.setFocus()
        self.scene.name.selectAll()

    def _is_prepared(self, scene_id: str) -> bool:
        scene = find_row(self._session.doc.scenes, scene_id)
        return scene is not None and scene.status != "running"

    def _follow(self) -> None:
        if self._shown and not self._is_prepared(self._shown):
            self.show_scene("")

    def _follow_scene(self, has_scene: bool) -> None:
        self._has_scene = has_scene
        self._fold()

    def _fold(self) -> None:
        fighting = self._has_scene and not self._shown
        needed = px(WIDTH + (_ROOM_TO_FIGHT if fighting else _ROOM_TO_PREPARE)) + _GAP
        roomy = self.width() >= needed
        set_shown(self._list, roomy)
        self.folded.emit(not roomy)
