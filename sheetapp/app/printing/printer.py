"""Sending a PDF's pages to a printer."""

from collections.abc import Generator

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from sheetapp.core.record import Refused

_DPI = 300


def chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The pages, from 0, in the range, order and number of copies set in the dialog."""
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    return pages * (1 if printer.supportsMultipleCopies() else printer.copyCount())


def send(document: QPdfDocument, pages: list[int], printer: QPrinter) -> Generator[int]:
    """Prints a page at each step, at its true size if the paper allows. Close it to stop."""
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise Refused("The printer could not be started.")
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        paper = printer.pageLayout().fullRect(QPageLayout.Unit.Point)
        painter.scale(printer.resolution() / 72, printer.resolution() / 72)
        for sent, page in enumerate(pages):
            if sent:
                printer.newPage()
            size = document.pagePointSize(page)
            fitted = size.scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio).boundedTo(size)
            place = QRectF(paper.topLeft(), fitted)
            place.moveCenter(paper.center())
            painter.drawImage(place, _on_white(document, page, size))
            yield sent + 1
    except GeneratorExit:
        printer.abort()
        raise
    finally:
        painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refused("The printer reported an error.")


def _on_white(document: QPdfDocument, page: int, size: QSizeF) -> QImage:
    drawn = document.render(page, (size * (_DPI / 72)).toSize())
    image = QImage(drawn.size(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.drawImage(0, 0, drawn)
    return image
