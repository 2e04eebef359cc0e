"""The pieces of a game's roll, which the frames of Play and of the scene lay out."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

ROOM, SHARE = 110, 40


class RollParts(NamedTuple):
    """`RollController.parts` makes these.

    `kinds` is the row that picks the action. `choices` may grow and shrink as they like: they
    get `room` pixels where the window allows, and scroll beyond what they get. `questions` is
    what waits for an answer, and shows at the foot of Last roll. `bar` must keep its height.
    On a wide Play page the choices take this `share` of 100, and Last roll the rest.
    """

    choices: QWidget
    odds: QWidget
    bar: QWidget
    kinds: QWidget | None = None
    questions: QWidget | None = None
    room: int = ROOM
    share: int = SHARE
