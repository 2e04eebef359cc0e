"""The pages of Platemail."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.pages.views import Views

if TYPE_CHECKING:
    from sheetapp.core.tables.columns import Column
    from sheetapp.ui.pages.scene import SceneFrame


def _build(sheet: SheetRef[Platemail, Character]) -> QWidget:
    from sheetapp.games.platemail.views.build.page import page

    return page(sheet)


def _play(sheet: SheetRef[Platemail, Character]) -> QWidget:
    from sheetapp.games.platemail.views.play.page import page

    return page(sheet)


def _scene(file: FileRef[Platemail]) -> "SceneFrame[Platemail, Character]":
    from sheetapp.games.platemail.views.scene.page import page

    return page(file)


def _house(file: FileRef[Platemail]) -> QWidget:
    from sheetapp.games.platemail.views.house import page

    return page(file)


def _columns(file: FileRef[Platemail]) -> "Sequence[Column[Character]]":
    from sheetapp.games.platemail.views.columns import columns

    return columns(file)


def _story(sheet: Character) -> Iterable[tuple[str, str]]:
    from sheetapp.games.platemail.views.columns import story

    return story(sheet)


def _placing() -> "Sequence[Column[Character]]":
    from sheetapp.games.platemail.views.columns import SIDE

    return [SIDE]


VIEWS = Views(_build, _play, _scene, _house, _columns, _story, placing=_placing)
