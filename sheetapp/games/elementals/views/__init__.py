"""The pages of Tested on Elementals."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.pages.views import Views

if TYPE_CHECKING:
    from sheetapp.core.tables.columns import Column
    from sheetapp.ui.pages.scene import SceneFrame


def _build(sheet: SheetRef[Elementals, Creature]) -> QWidget:
    from sheetapp.games.elementals.views.build.page import page

    return page(sheet)


def _play(sheet: SheetRef[Elementals, Creature]) -> QWidget:
    from sheetapp.games.elementals.views.play.page import page

    return page(sheet)


def _scene(file: FileRef[Elementals]) -> "SceneFrame[Elementals, Creature]":
    from sheetapp.games.elementals.views.scene import page

    return page(file)


def _house(file: FileRef[Elementals]) -> QWidget:
    from sheetapp.games.elementals.views.house import page

    return page(file)


def _columns(file: FileRef[Elementals]) -> "Sequence[Column[Creature]]":
    from sheetapp.games.elementals.views.columns import columns

    return columns(file)


VIEWS = Views(_build, _play, _scene, _house, _columns)
