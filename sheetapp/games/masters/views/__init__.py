"""The pages of The Masters."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.views.shared.die_button import paint_thrown
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.pages.views import Views

if TYPE_CHECKING:
    from sheetapp.core.tables.columns import Column
    from sheetapp.ui.pages.scene import SceneFrame


def _build(sheet: SheetRef[Masters, Master]) -> QWidget:
    from sheetapp.games.masters.views.build import page

    return page(sheet)


def _play(sheet: SheetRef[Masters, Master]) -> QWidget:
    from sheetapp.games.masters.views.play.page import page

    return page(sheet)


def _scene(file: FileRef[Masters]) -> "SceneFrame[Masters, Master]":
    from sheetapp.games.masters.views.scene.page import page

    return page(file)


def _house(file: FileRef[Masters]) -> QWidget:
    from sheetapp.games.masters.views.house import page

    return page(file)


def _columns(file: FileRef[Masters]) -> "Sequence[Column[Master]]":
    from sheetapp.games.masters.views.columns import columns

    return columns(file)


def _story(sheet: Master) -> Iterable[tuple[str, str]]:
    from sheetapp.games.masters.views.columns import story

    return story(sheet)


def _questions(sheet: SheetRef[Masters, Master]) -> QWidget:
    from sheetapp.games.masters.views.shared.damage import questions

    return questions(sheet)


VIEWS = Views(_build, _play, _scene, _house, _columns, _story, _questions, paint_thrown)
