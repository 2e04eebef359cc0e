"""What can be done with a whole scene, from the list and from its own page."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal

from sheetapp.core.campaign import preparing, running
from sheetapp.core.document import Outcome
from sheetapp.core.game import AnyGame
from sheetapp.core.record import Refused
from sheetapp.core.rows import find_row, new_id
from sheetapp.core.scene import Scene
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import MenuItem

_Start = Callable[[AnyGame, Any, str, Random], Outcome[Any]]


class SceneActions(QObject):
    wanted = Signal(str)  # the id of a scene to show, or nothing for the running one
    made = Signal(str)  # the id of a new scene, to name
    started = Signal(bool)  # whether from its beginning

    def __init__(self, parent: QObject, session: Session[Any]) -> None:
        super().__init__(parent)
        self._session = session

    def new(self) -> None:
        session, scene = self._session, Scene(id=new_id(self._session.rng))
        if session.edit(preparing.with_scene(session.doc, scene), "Add a scene"):
            self.made.emit(scene.id)

    def start(self, scene_id: str, rule: _Start = running.start) -> bool:
        session = self._session
        scene = find_row(session.doc.scenes, scene_id)
        if started := session.act(lambda doc: rule(session.game, doc, scene_id, session.rng)):
            self.wanted.emit("")
            self.started.emit(not (scene and scene.saved_turn))
        return started

    def set_aside(self) -> None:
        session = self._session
        session.act(lambda doc: running.set_aside(session.game, doc, session.rng))

    def duplicate(self, scene_id: str) -> None:
        session, copy_id = self._session, new_id(self._session.rng)
        doc = preparing.duplicated(session.doc, scene_id, copy_id, session.rng)
        if session.edit(doc, "Duplicate the scene"):
            self.made.emit(copy_id)

    def move(self, scene_id: str, to_id: str, merge: object = None) -> None:
        session = self._session
        session.edit(preparing.moved(session.doc, scene_id, to_id), "Move the scene", merge)

    def step(self, scene_id: str, by: int) -> None:
        if neighbour := self._neighbour(scene_id, by):
            self.move(scene_id, neighbour)

    def delete(self, scene_id: str) -> None:
        session = self._session
        try:
            title = preparing.scene_with_id(session.doc, scene_id).title
            session.store(preparing.without_scene(session.game, session.doc, scene_id), "Delete")
        except Refused as refusal:
            session.refused.emit(str(refusal))
        else:
            session.told.emit(f"{title} deleted. Edit → Undo takes that back.")

    def items(self, scene_id: str) -> Iterator[MenuItem]:
        if not (scene := find_row(self._session.doc.scenes, scene_id)):
            return
        yield "Duplicate", partial(self.duplicate, scene_id)
        for text, by in (("Move up", -1), ("Move down", 1)):
            if self._neighbour(scene_id, by):
                yield text, partial(self.step, scene_id, by)
        yield "Print…", partial(self._session.jump, "", "print", scene_id)
        if scene.status != "running":
            yield "Delete", partial(self.delete, scene_id)

    def _neighbour(self, scene_id: str, by: int) -> str:
        ids = [scene.id for scene in self._session.doc.scenes if scene.status == "prepared"]
        place = ids.index(scene_id) + by if scene_id in ids else -1
        return ids[place] if 0 <= place < len(ids) else ""
