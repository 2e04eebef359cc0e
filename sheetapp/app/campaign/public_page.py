"""What a campaign shows in place of its scenes while the GM's view is hidden."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign.public_view import public_view
from sheetapp.state.ref import FileRef
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row
from sheetapp.ui.pages.secrets import HideButton
from sheetapp.ui.public.board import PublicBoard

_ABOUT = "This is all that the players see. Their own sheets are under Party."


def page(file: FileRef[Any]) -> QWidget:
    session = file.session
    board = PublicBoard(session.game.info)
    board.corner = 10
    file.watch(board, lambda doc: board.show_view(public_view(session.game, doc)))
    foot = row((Label(_ABOUT, "muted", wrap=True), 1), HideButton(session))
    return box(column((board, 1), foot, gap=8))
