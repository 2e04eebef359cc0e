"""The strip over the page that says what is wrong with a file, until it is mended."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QWidget

from sheetapp.app.files.open_files import Notice, OpenFiles
from sheetapp.storage.tracked_file import FileMissing
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label, TextLook
from sheetapp.ui.layout import box, column, discard, row, set_shown

_MAX_STRIPS = 3


class _Strip(NamedTuple):
    text: str
    look: TextLook
    buttons: dict[str, Callable[[], object]]


class SaveBanner(QWidget):
    def __init__(self, open_files: OpenFiles) -> None:
        super().__init__()
        self.setAccessibleName("File notices")
        self._open_files = open_files
        self._notices: list[Notice] = []
        self._shown: dict[str, QWidget] = {}
        self._column = column()
        self._column.setContentsMargins(14, 8, 14, 0)
        self.setLayout(self._column)
        open_files.changed.connect(self._show)
        open_files.noticed.connect(self._add)
        open_files.switched.connect(self._drop_passing_notices)
        self.hide()

    def _add(self, notice: Notice) -> None:
        if notice in self._notices:
            return
        self._notices = [notice, *(n for n in self._notices if n.text != notice.text)][:_MAX_STRIPS]
        if old := self._shown.pop(notice.text, None):
            discard(old)
        self._show()

    def _drop_passing_notices(self) -> None:
        self._notices = [notice for notice in self._notices if notice.lasting]
        self._show()

    def _dismiss(self, notice: Notice, run: bool = False) -> None:
        self._notices.remove(notice)
        self._show()
        if run and notice.run:
            notice.run()

    def _strips(self) -> Iterator[_Strip]:
        open_files = self._open_files
        for file in sorted(open_files.files, key=lambda file: file is not open_files.current):
            name = file.path.name
            elsewhere: dict[str, Callable[[], object]] = {
                "Save As…": partial(open_files.save_as, file)
            }
            if file.error:
                text = f"{name} is not saved. {file.error} Your work is still here."
                yield _Strip(text, "error", elsewhere)
            elif file.disk_error and file is open_files.current:
                if isinstance(file.disk_error, FileMissing):
                    again = "Put it back"
                    text = f"{name} is missing. {file.disk_error.cause} Your work is still here."
                else:
                    again = "Save beside it"
                    text = (
                        f"{name} was changed elsewhere, and cannot be read. "
                        f"{file.disk_error.cause} "
                        "It is left as it is, and this is its last good version."
                    )
                close = partial(open_files.close, file)
                yield _Strip(text, "error", {again: file.save_again, **elsewhere, "Close": close})
        for notice in self._notices:
            offer = {notice.offer: partial(self._dismiss, notice, True)} if notice.offer else {}
            yield _Strip(notice.text, "", {**offer, "✕": partial(self._dismiss, notice)})

    def _show(self) -> None:
        strips = {strip.text: strip for strip in list(self._strips())[:_MAX_STRIPS]}
        for text in self._shown.keys() - strips.keys():
            discard(self._shown.pop(text))
        for text, strip in strips.items():
            if text not in self._shown:
                self._shown[text] = self._make(strip)
        set_shown(self, bool(strips))

    def _make(self, strip: _Strip) -> QWidget:
        label = Label(strip.text[:700], strip.look, wrap=True)
        buttons = (
            Button(text, run, "quiet", "Dismiss notice") if text == "✕" else Button(text, run)
            for text, run in strip.buttons.items()
        )
        made = box(row((label, 1), *buttons), "notice")
        self._column.insertWidget(0, made)
        QAccessible.updateAccessibility(QAccessibleEvent(label, QAccessible.Event.Alert))
        return made
