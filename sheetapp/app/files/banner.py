"""The strip over the page that says what is wrong with a file, until it is mended."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from sheetapp.app.files.offers import Offer, Offers
from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import Notice, OpenFiles
from sheetapp.core.late import late_imports
from sheetapp.storage.disk import FileMissing
from sheetapp.storage.tracked_file import NotReloaded
from sheetapp.ui.alerts import alert
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Label, TextLook
from sheetapp.ui.layout import box, column, discard, row, set_shown
from sheetapp.ui.reflow import Flow

with late_imports():
    from sheetapp.app.files.dates import when

_MAX_STRIPS = 3
FILE_NOTICE = "A file needs attention. F9 shows the GM's view, and what is wrong."

_Buttons = Mapping[str, Callable[[], object]]


class _Strip(Struct, frozen=True):
    text: str
    look: TextLook
    buttons: _Buttons


class SaveBanner(QWidget):
    def __init__(self, open_files: OpenFiles) -> None:
        super().__init__()
        self.setAccessibleName("File notices")
        self._open_files = open_files
        self._notices: list[Notice] = []
        self._offers = Offers(self, open_files)
        self._shown: dict[str, QWidget] = {}
        self._column = column()
        self._column.setContentsMargins(14, 8, 14, 0)
        self.setLayout(self._column)
        self._offers.changed.connect(self._show_offers)
        open_files.changed.connect(self._show)
        open_files.preferences.hiding_changed.connect(self._show)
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
            if strip := self._file_strip(file):
                yield strip
        for notice in self._notices:
            offer = {notice.offer: partial(self._dismiss, notice, True)} if notice.offer else {}
            yield _Strip(notice.text, "", {**offer, "✕": partial(self._dismiss, notice)})
        newest = {offer.path: offer for offer in reversed(self._offers.offers)}
        yield from (
            self._offer_strip(each) for each in self._offers.offers if each in newest.values()
        )

    def _file_strip(self, file: OpenFile) -> _Strip | None:
        name, error = file.path.name, file.disk_error
        save_as = partial(self._open_files.save_as, file)
        if file.error:
            text = f"{name} is not saved. {file.error} Your work is still here."
            return _Strip(text, "error", {"Save As…": save_as})
        if not error or not (file is self._open_files.current or file.only_in_memory):
            return None
        again = "Save beside it"
        if isinstance(error, FileMissing):
            again, text = "Put it back", f"is missing. {error.cause} Your work is still here."
        elif isinstance(error, NotReloaded):
            text = f"was changed elsewhere, and is not reloaded. {error.cause}"
        else:
            text = (
                f"was changed elsewhere, and cannot be read. {error.cause} "
                "It is left as it is, and this is its last good version."
            )
        close = partial(self._open_files.close, file)
        buttons: _Buttons = {again: file.save_again, "Save As…": save_as, "Close": close}
        return _Strip(f"{name} {text}", "error", buttons)

    def _offer_strip(self, offer: Offer) -> _Strip:
        name, moment = offer.path.name, when(offer.version.time)
        if offer.version.was_on_disk:
            text = f"{name} was replaced by a copy that lacks your last changes, kept {moment}."
        else:
            text = f"Changes to {name} could not be saved {moment}."
        buttons = {
            "Bring them back": partial(self._offers.bring_back, offer),
            "Open them as a copy": partial(self._offers.open_as_copy, offer),
            "Discard": partial(self._offers.discard, offer),
        }
        return _Strip(text, "", buttons)

    def _show_offers(self) -> None:
        """Make the strips afresh, since two offers can have the same words."""
        while self._shown:
            discard(self._shown.popitem()[1])
        self._show()

    def _show(self) -> None:
        strips = {strip.text: strip for strip in list(self._strips())[:_MAX_STRIPS]}
        if strips and self._open_files.preferences.gm_hidden:  # any of them may name a file
            strips = {FILE_NOTICE: _Strip(FILE_NOTICE, "error", {})}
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
        many = len(strip.buttons) > 2  # beside them, a narrow window has no room for the words
        made = box(column(label, Flow(*buttons)) if many else row((label, 1), *buttons), "notice")
        self._column.insert(0, made)
        alert(label)
        return made
