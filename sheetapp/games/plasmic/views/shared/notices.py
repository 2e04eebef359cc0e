"""A line that names something unfinished, beside the button that finishes it."""

from collections.abc import Callable, Iterable, Sequence

from msgspec import Struct
from PySide6.QtWidgets import QFrame

from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import row, set_shown


class Notice(Struct, frozen=True):
    """Its button, called `caption`, either does `run` or offers `items`."""

    text: str
    caption: str
    run: Callable[[], object] | None = None
    items: Callable[[], Iterable[MenuItem]] = tuple


class NoticeLine(QFrame):
    """Shows one notice at a time, so that it is always one line high. It hides with none."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "notice")
        self._notices: Sequence[Notice] = ()
        self._at = 0
        self._text = Elided(look="strong")
        self._button = Button("", self._run, "quiet")
        self._menu = MenuButton("", lambda: self._notices[self._at].items(), "quiet")
        self._next = Button("", self._turn, "quiet", "The next that waits", repeats=True)
        layout = row((self._text, 1), self._button, self._menu, self._next, gap=2, wraps=False)
        layout.setContentsMargins(9, 0, 2, 0)
        self.setLayout(layout)

    def show_notices(self, notices: Sequence[Notice]) -> None:
        """Stay with the notice that is on view, unless a new one has come."""
        known, texts = [each.text for each in self._notices], [each.text for each in notices]
        wanted = [*(text for text in texts if text not in known), *known[self._at :]]
        self._at = next((texts.index(text) for text in wanted if text in texts), 0)
        self._notices = notices
        set_shown(self, bool(notices))
        if notices:
            self._show()

    def _run(self) -> None:
        if run := self._notices[self._at].run:
            run()

    def _turn(self) -> None:
        self._at = (self._at + 1) % len(self._notices)
        self._show()

    def _show(self) -> None:
        notice = self._notices[self._at]
        self._text.setText(notice.text)
        for button, shown in ((self._button, bool(notice.run)), (self._menu, not notice.run)):
            button.setText(notice.caption)
            set_shown(button, shown)
        self._next.setText(f"{self._at + 1} of {len(self._notices)} ›")
        set_shown(self._next, len(self._notices) > 1)
