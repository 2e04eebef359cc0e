"""The pieces of a game's roll, which the frames of Play and of the scene lay out."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from sheetapp.ui.controls.odds import OddsPanel

ROOM = 110


class RollParts(NamedTuple):
    """`RollController.parts` makes these.

    `kinds` is the row that picks the action. `choices` may grow and shrink as they like: they
    get `room` pixels where the window allows, and scroll beyond what they get. `questions` is
    what waits for an answer, and shows at the foot of Last roll. `bar` must keep its height.
    """

    choices: QWidget
    odds: OddsPanel
    bar: QWidget
    kinds: QWidget | None = None
    questions: QWidget | None = None
    room: int = ROOM
