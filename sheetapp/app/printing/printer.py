"""Sending a PDF's pages to a printer."""

from PySide6.QtCore import QCoreApplication, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QProgressDialog, QWidget

from sheetapp.app.printing.preview import Pdf
from sheetapp.core.record import Refused
from sheetapp.core.text import plural

_DPI = 300


def print_pdf(parent: QWidget, pdf: bytes, printer: QPrinter) -> str:
    """Prints under a dialog that can stop it, and says what was done."""
    progress = progress_dialog(parent, "Printing…", 1)
    document, painter = Pdf(progress), QPainter()
    try:
        document.read(pdf)
        pages = _chosen_pages(printer, document.pageCount())
        if not pages:
            raise Refused("There are no pages in that range.")
        printer.setFullPage(True)
        if not painter.begin(printer):
            raise Refused("The printer could not be started.")
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.scale(printer.resolution() / 72, printer.resolution() / 72)
        progress.setMaximum(len(pages))
        for sent, page in enumerate(pages):
            progress.setValue(sent)
            QCoreApplication.processEvents()
            if progress.wasCanceled():
                printer.abort()
                return f"Printing was stopped after {plural(sent, 'page')}."
            if sent:
                printer.newPage()
            size = document.pagePointSize(page)
            painter.drawImage(_page_rect(size, printer), _on_white(document, page, size))
    finally:
        if painter.isActive():
            painter.end()
        progress.reset()
        progress.deleteLater()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refused("The printer reported an error.")
    return f"Sent {plural(len(pages), 'page')} to the printer."


def progress_dialog(parent: QWidget, text: str, steps: int) -> QProgressDialog:
    progress = QProgressDialog(text, "Cancel", 0, steps, parent)
    progress.setWindowTitle("Sheetapp")
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.show()
    return progress


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The pages, from 0, in the range, order and number of copies set in the dialog."""
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def _page_rect(size: QSizeF, printer: QPrinter) -> QRectF:
    """Where a page goes: in the middle of the paper, at its true size if that fits."""
    paper = printer.pageLayout().fullRect(QPageLayout.Unit.Point)
    fitted = size.scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio).boundedTo(size)
    place = QRectF(paper.topLeft(), fitted)
    place.moveCenter(paper.center())
    return place


def _on_white(document: QPdfDocument, page: int, size: QSizeF) -> QImage:
    drawn = document.render(page, (size * (_DPI / 72)).toSize())
    image = QImage(drawn.size(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, drawn)
    return image
