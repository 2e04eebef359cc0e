"""The Print tab: options, the real pages, Export PDF and Print."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from sheetapp.app.printing.options import OptionsPanel
from sheetapp.app.printing.preview import Preview
from sheetapp.app.printing.printer import (
    NO_FILE_NAME,
    choose_printer,
    chosen_pages,
    print_pdf,
    progress_dialog,
)
from sheetapp.app.printing.typesetter import Typesetter
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.core.text import plural
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import carries_character, title_of
from sheetapp.printing.pdf import Printed, write_pdf
from sheetapp.state.ref import FileRef
from sheetapp.storage.disk import FileError
from sheetapp.storage.file_names import legal_stem
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.dialogs import choose
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Card, Scrolled, box, column, row, wants

_BUSY_TEXT = "Setting the pages…"


def page(file: FileRef[Any]) -> QWidget:
    return PrintPage(file)


class _Bar(QProgressBar):
    """It only moves to and fro until it is told how many steps there are."""

    def __init__(self) -> None:
        super().__init__()
        self.setRange(0, 0)
        self.setTextVisible(False)
        self.setAccessibleName(_BUSY_TEXT)

    def advance(self, done: int, steps: int) -> None:
        self.setRange(0, steps)
        self.setValue(done)


class PrintPage(QWidget):
    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._session = file.session
        self._request: tuple[AnyDocument, Options] | None = None
        self.printed: Printed | None = None  # the pages on view, unless newer ones are on the way
        self._typesetter = Typesetter(self)
        self._options = OptionsPanel(file)
        self._preview = Preview()
        self._status = Label(look="muted", wrap=True)
        self._warnings = Label(look="error", wrap=True)
        self._retry_button = Button("Set the pages again", self._refresh)
        self._bar = bar = _Bar()
        self._progress = box(row((bar, 1), Button("Cancel", self._cancel)))
        self._refresh_timer = QTimer(self)
        self._refresh_timer.setSingleShot(True)
        self._refresh_timer.setInterval(60)

        actions = Card(
            "",
            row(
                Button("Export PDF…", self.export_pdf, "primary"),
                Button("Print…", self.print_pages),
            ),
            self._status,
            self._progress,
            self._retry_button,
            self._warnings,
        )
        options = Scrolled(column(Card("Options", self._options), STRETCH))
        side = box(column((options, 1), actions, gap=10))
        zoom = Segments("Zoom", {0.0: "Fit", 1.0: "100%", 1.5: "150%"})
        zoom.edited.connect(self._preview.zoom)
        shown = column((self._preview, 1), row(STRETCH, zoom))
        self.setLayout(row((wants(250, side), 1), (wants(360, box(shown)), 99), gap=10))
        self._show_status(_BUSY_TEXT)

        self._refresh_timer.timeout.connect(self._refresh)
        self._typesetter.done.connect(self._show_pages)
        self._typesetter.advanced.connect(bar.advance)
        self._options.changed.connect(self._refresh)
        self._hiding = self._options.hiding
        self._session.preferences.changed.connect(self._follow_hiding)
        file.watch(self, lambda _: self._refresh_timer.start())

    def choose_sheet(self, sheet_id: str) -> None:
        """Of a campaign, print only this sheet and its helpers."""
        self._options.choose_sheet(sheet_id)

    def export_pdf(self) -> None:
        name = f"{legal_stem(self._title())}.pdf"
        self._refresh()
        paths = choose(self, self._session, "Export PDF", save_as=name)
        if paths and (printed := self._wait_for_pages()):
            self._write(paths[0], printed)

    def print_pages(self) -> None:
        try:
            self._print()
        except Refused as refusal:
            self._session.refused.emit(str(refusal))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_timer.start()

    def _print(self) -> None:
        if not self._wait_for_pages():
            return
        name, pages = legal_stem(self._title()), self._preview.pages
        printer = choose_printer(self, name, pages)
        if not printer or not (printed := self._wait_for_pages()):
            return
        printed = printed._replace(pdf=chosen_pages(printed.pdf, pages.pageCount(), printer))
        if not (target := printer.outputFileName()):
            self._session.told.emit(print_pdf(self, printed.pdf, printer))
        elif target != NO_FILE_NAME:
            self._write(Path(target), printed)
        elif paths := choose(self, self._session, "Print to file", save_as=f"{name}.pdf"):
            self._write(paths[0], printed)

    def _write(self, path: Path, printed: Printed) -> None:
        try:
            write_pdf(path, printed.pdf)
        except FileError as error:
            self._session.refused.emit(f"The PDF was not exported. {error}")
            return
        self._session.told.emit("\n".join((f"Exported {path.name}", *printed.warnings)))

    def _title(self) -> str:
        self._options.refresh()
        options = self._options.value()
        title = title_of(self._session.game, self._session.doc, options)
        plain = options.layout in ("sheets", "tables", "rules") or options.state == "blank"
        return title if plain else f"{title[:40]} {options.layout}"

    def _wait_for_pages(self) -> Printed | None:
        """The pages as the file and the options now are, or None if that fails or is cancelled."""
        self._refresh()
        if self._typesetter.busy:
            progress = progress_dialog(self, _BUSY_TEXT, 0)
            progress.setBar(bar := _Bar())
            bar.advance(self._bar.value(), self._bar.maximum())
            self._typesetter.advanced.connect(bar.advance)
            self._typesetter.done.connect(progress.accept)
            finished = progress.exec()
            progress.deleteLater()
            if not finished:
                self._cancel()
                return None
        if self.printed is None:
            self._session.refused.emit(self._status.text())
        return self.printed

    def _refresh(self) -> None:
        self._refresh_timer.stop()
        wanted = (self._session.gate.doc, self._options.value())
        if wanted != self._request:
            self._request, self.printed = wanted, None
            self._bar.advance(0, 0)
            self._typesetter.start(*wanted)
            if self._typesetter.busy:
                self._show_status(_BUSY_TEXT)

    def _show_pages(self, answer: Printed | str) -> None:
        if isinstance(answer, str):
            self._clear_pages(answer)
            return
        assert self._request
        self.printed = answer
        self._preview.show_pdf(answer.pdf)
        status = f"{plural(self._preview.pages.pageCount(), 'page')}."
        if carries_character(*self._request):
            status += " Sheetapp can open the PDF as a character."
        self._show_status(status)

    def _cancel(self) -> None:
        self._clear_pages("Cancelled.")

    def _clear_pages(self, reason: str) -> None:
        self._typesetter.cancel()
        self._request = self.printed = None
        self._preview.pages.close()
        self._show_status(reason)

    def _follow_hiding(self) -> None:
        if self._hiding != self._options.hiding:
            self._hiding = self._options.hiding
            self._clear_pages("")
            self._options.refresh()
            if self.isVisible():
                self._refresh()

    def _show_status(self, status: str) -> None:
        warnings = self.printed.warnings if self.printed else ()
        self._status.setText(status)
        self._warnings.setText("\n".join(warnings))
        self._warnings.setVisible(bool(warnings))
        self._progress.setVisible(status == _BUSY_TEXT)
        self._retry_button.setVisible(status != _BUSY_TEXT and not self.printed)
