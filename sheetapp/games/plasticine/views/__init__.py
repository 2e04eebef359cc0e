"""The pages of Plasticine."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.views.shared.art import paint_thrown
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.pages.views import Views

if TYPE_CHECKING:
    from sheetapp.core.tables.columns import Column
    from sheetapp.ui.pages.scene import SceneFrame


def _build(sheet: SheetRef[Plasticine, Character]) -> QWidget:
    from sheetapp.games.plasticine.views.build.page import page

    return page(sheet)


def _play(sheet: SheetRef[Plasticine, Character]) -> QWidget:
    from sheetapp.games.plasticine.views.play.page import page

    return page(sheet)


def _scene(file: FileRef[Plasticine]) -> "SceneFrame[Plasticine, Character]":
    from sheetapp.games.plasticine.views.scene.page import page

    return page(file)


def _house(file: FileRef[Plasticine]) -> QWidget:
    from sheetapp.games.plasticine.views.house import page

    return page(file)


def _columns(file: FileRef[Plasticine]) -> "Sequence[Column[Character]]":
    from sheetapp.games.plasticine.views.columns import columns

    return columns(file)


def _story(sheet: Character) -> Iterable[tuple[str, str]]:
    from sheetapp.games.plasticine.views.columns import story

    return story(sheet)


VIEWS = Views(_build, _play, _scene, _house, _columns, _story, paint_face=paint_thrown)
