"""The start page: the games, and the ways into each."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.app.files.open_files import OpenFiles
from sheetapp.app.heading import library_button
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Info
from sheetapp.core.resources import examples
from sheetapp.games import GAMES, INFOS
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.dice import paint_die
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Card, Scrolled, column, row
from sheetapp.ui.reflow import Flow, Grid
from sheetapp.ui.theme import current, px, theme_for


def start_page(open_files: OpenFiles, toggle_library: Callable[[], object]) -> QWidget:
    words = column(
        Label("Choose a game", "title"),
        Label("Everything saves itself as you go, and stays on this computer.", "muted", True),
        gap=0,
    )
    heading = row(library_button(toggle_library), (words, 1), gap=8, wraps=False)
    cards = [_game_card(open_files, info) for info in INFOS.values()]
    layout = column(heading, Grid(*cards, least=540, gap=10), STRETCH, gap=10)
    layout.setContentsMargins(14, 4, 14, 10)
    page = Scrolled(layout)
    page.setFocusProxy(cards[0].findChildren(Button)[0])
    return page


def _game_card(open_files: OpenFiles, info: Info) -> Card:
    def offer_examples() -> Iterator[MenuItem]:
        for path in examples(info.id):
            name, kind, _ = path.name.rsplit(".", 2)
            text = f"{name} (campaign)" if kind == "campaign" else name
            yield text, partial(open_files.open_copy, path)

    def button(text: str, make: Callable[[], AnyDocument]) -> Button:
        return Button(text, lambda: open_files.add(make()), name=f"{text}: {info.title}")

    buttons = Flow(
        button("New character", lambda: GAMES[info.id].new_character(Random())),
        button("New campaign", lambda: GAMES[info.id].new_campaign()),
        MenuButton("Open an example", offer_examples, name=f"Open an example: {info.title}"),
    )
    words = column(
        Label(info.title, "subtitle", wrap=True), Label(info.blurb, "muted", wrap=True), gap=0
    )
    beside = column(words, STRETCH, buttons)
    return Card("", row(_Emblem(info), (beside, 1), gap=14, wraps=False))


class _Emblem(QWidget):
    def __init__(self, info: Info) -> None:
        super().__init__()
        self._info = info
        self.setFixedSize(QSize(px(64), px(64)))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme_for(self._info, current().dark).colours
        sides = (4, 6, 8, 12, 20)[(self._info.order - 1) % 5]
        place = self.rect().toRectF().adjusted(4, 4, -4, -4)
        with QPainter(self) as painter:
            paint_die(painter, place, sides, "", colours.on_accent, colours.accent)
