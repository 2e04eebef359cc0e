"""Drives the Print tab and its dialogs."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog


class PlainPrintDialog(QDialog):
    """Stands in for the system's own dialog, which no test can answer."""

    def __init__(self, printer, parent):
        super().__init__(parent)
        self.printer = lambda: printer

    def setMinMax(self, first, last):
        assert first <= last


PrintDialog = QPrintDialog if sys.platform == "linux" else PlainPrintDialog


class Tab:
    def __init__(self, player, qtbot):
        self.player, self.qtbot = player, qtbot

    def open(self, doc):
        self.player.open(doc)
        self.player.tab("print")

    @property
    def pages(self):
        return self.player.find("Preview", QPdfView).document()

    @property
    def shown(self):
        """The text of the preview at this moment."""
        texts = (self.pages.getAllText(i).text() for i in range(self.pages.pageCount()))
        return " ".join(" ".join(texts).split())

    def wait(self):
        self.qtbot.waitUntil(
            lambda: self.player.window.view.view.printed is not None, timeout=180000
        )
        return self.shown

    def answer(self, kind, reply):
        """Reply to the next dialog of this kind."""
        timer = QTimer(self.player.window)

        def look():
            dialog = QApplication.activeModalWidget()
            if isinstance(dialog, kind):
                timer.stop()
                reply(dialog)

        timer.timeout.connect(look)
        timer.start(0)

    def export(self, path):
        def save(dialog):
            dialog.focusWidget().setText(str(path))
            dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
            dialog.accept()

        self.answer(QFileDialog, save)
        self.player.press("Ctrl+E")

    def print_to(self, path="", first=0, last=0, copies=1):
        """Accept the print dialog, with no file's name for a printer."""

        def accept(dialog):
            printer = dialog.printer()
            printer.setOutputFileName(str(path))
            printer.setCopyCount(copies)
            if first:
                printer.setPrintRange(QPrinter.PrintRange.PageRange)
                printer.setFromTo(first, last)
            dialog.done(QDialog.DialogCode.Accepted)

        self.answer(PrintDialog, accept)
        self.player.click("Print…")
