"""The pages that a game declares, as `VIEWS` in its `views` package."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Generic

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from sheetapp.core.document import D, S
from sheetapp.state.ref import FileRef, SheetRef
from sheetapp.ui.controls.dice import FacePainter

if TYPE_CHECKING:
    from sheetapp.core.tables.columns import Column
    from sheetapp.ui.pages.scene import SceneFrame


class Views(Struct, Generic[D, S], frozen=True):
    """Each function imports its page when it is called, so that a launch loads only one.

    `columns` are the roster's. `story` gives labelled lines for a card on the Party page.
    `questions` shows, under a sheet that is selected in the roster, what it has yet to answer.
    `paint_face` paints a thrown die in Last roll and the journal.
    `placing` are more columns for a prepared scene's members.
    """

    build: Callable[[SheetRef[D, S]], QWidget]
    play: Callable[[SheetRef[D, S]], QWidget]
    scene: Callable[[FileRef[D]], "SceneFrame[D, S]"]
    house: Callable[[FileRef[D]], QWidget]
    columns: Callable[[FileRef[D]], "Sequence[Column[S]]"]
    story: Callable[[S], Iterable[tuple[str, str]]] = lambda _: ()
    questions: Callable[[SheetRef[D, S]], QWidget] | None = None
    paint_face: FacePainter | None = None
    placing: Callable[[], "Sequence[Column[S]]"] = tuple
