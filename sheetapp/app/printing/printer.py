"""Sending a PDF's pages to a printer."""

import sys
from io import BytesIO

from PySide6.QtCore import QBuffer, QCoreApplication, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QProgressDialog, QWidget

from sheetapp.app.printing import spooler
from sheetapp.app.printing.preview import Pdf
from sheetapp.core.record import Refused
from sheetapp.core.text import plural

NO_FILE_NAME = "FILE:"  # what Windows' dialog gives for Print to file
_DPI = 300


def choose_printer(parent: QWidget, title: str, pages: QPdfDocument) -> QPrinter | None:
    """The printer as it was set in the system's dialog, or None if that was cancelled."""
    # With none, Windows' dialog does not open. The others' can still print to a file.
    if sys.platform == "win32" and not QPrinterInfo.availablePrinterNames():
        raise Refused("No printer is installed. Export the PDF, and print that elsewhere.")
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(pages.pagePointSize(0).toSize()))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages.pageCount())
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def chosen_pages(pdf: bytes, count: int, printer: QPrinter) -> bytes:
    """Of a PDF of `count` pages, those in the range and order that were set in the dialog."""
    ranges = printer.pageRanges()
    pages = [page for page in range(count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if not pages:
        raise Refused("There are no pages in that range.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if pages == list(range(count)):
        return pdf
    from pypdf import PdfReader, PdfWriter

    reader, writer, output = PdfReader(BytesIO(pdf)), PdfWriter(), BytesIO()
    for page in pages:
        writer.add_page(reader.pages[page])
    writer.write(output)
    return output.getvalue()


def print_pdf(parent: QWidget, pdf: bytes, printer: QPrinter) -> str:
    """Print all of a PDF's pages, and say what was done. Cancel sends nothing."""
    if spooler.takes_pdf():
        spooler.spool(pdf, printer)
    elif pictures := _pictures(parent, pdf):
        _paint(parent, pictures, printer)
    else:
        return "Printing was cancelled, and nothing was sent."
    return f"Sent to {printer.printerName() or 'the printer'}."


def progress_dialog(parent: QWidget, text: str, steps: int) -> QProgressDialog:
    progress = QProgressDialog(text, "Cancel", 0, steps, parent)
    progress.setWindowTitle("Sheetapp")
    progress.setWindowModality(Qt.WindowModality.WindowModal)
    progress.show()
    return progress


def _pictures(parent: QWidget, pdf: bytes) -> list[tuple[QSizeF, bytes]]:
    """Each page's size and PNG, or none if cancelled. A job that has begun cannot be taken back."""
    progress = progress_dialog(parent, "Preparing the pages…", 1)
    document, pictures = Pdf(progress), []
    try:
        document.read(pdf)
        progress.setMaximum(document.pageCount() + 1)
        for page in range(document.pageCount()):
            size, png = document.pagePointSize(page), QBuffer()
            _on_white(document, page, size).save(png, "PNG")  # type: ignore[call-overload]
            pictures.append((size, bytes(png.data().data())))
            progress.setValue(page + 1)
            QCoreApplication.processEvents()
            if progress.wasCanceled():
                return []
    finally:
        progress.reset()
        progress.deleteLater()
    return pictures


def _paint(parent: QWidget, pictures: list[tuple[QSizeF, bytes]], printer: QPrinter) -> None:
    pictures = pictures * (1 if printer.supportsMultipleCopies() else printer.copyCount())
    printer.setFullPage(True)
    painter = QPainter()
    if not painter.begin(printer):
        raise Refused("The printer could not be started.")
    progress = progress_dialog(parent, f"Sending {plural(len(pictures), 'page')}…", len(pictures))
    progress.setCancelButton(None)
    try:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        painter.scale(printer.resolution() / 72, printer.resolution() / 72)
        for sent, (size, png) in enumerate(pictures):
            progress.setValue(sent)
            if sent:
                printer.newPage()
            painter.drawImage(_page_rect(size, printer), QImage.fromData(png))
    finally:
        painter.end()
        progress.reset()
        progress.deleteLater()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refused("The printer reported an error.")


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
