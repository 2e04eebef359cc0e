"""The pages of Plasmic Spellcasting."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from sheetapp.core.journal import Face
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.pages.views import Views

if TYPE_CHECKING:
    from sheetapp.core.tables.columns import Column
    from sheetapp.ui.pages.scene import SceneFrame


def _build(sheet: SheetRef[Plasmic, Wizard]) -> QWidget:
    from sheetapp.games.plasmic.views.build.page import page

    return page(sheet)


def _play(sheet: SheetRef[Plasmic, Wizard]) -> QWidget:
    from sheetapp.games.plasmic.views.play.page import page

    return page(sheet)


def _scene(file: FileRef[Plasmic]) -> "SceneFrame[Plasmic, Wizard]":
    from sheetapp.games.plasmic.views.scene.page import page

    return page(file)


def _house(file: FileRef[Plasmic]) -> QWidget:
    from sheetapp.games.plasmic.views.house import page

    return page(file)


def _columns(file: FileRef[Plasmic]) -> "Sequence[Column[Wizard]]":
    from sheetapp.games.plasmic.views.columns import columns

    return columns(file)


def _story(sheet: Wizard) -> Iterable[tuple[str, str]]:
    from sheetapp.games.plasmic.views.columns import story

    return story(sheet)


def _paint_face(painter: QPainter, place: QRectF, face: Face) -> None:
    from sheetapp.games.plasmic.views.shared.faces import paint_thrown

    paint_thrown(painter, place, face)


VIEWS = Views(_build, _play, _scene, _house, _columns, _story, paint_face=_paint_face)
