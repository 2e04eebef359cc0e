"""The real pages, on screen."""

from PySide6.QtCore import QBuffer, QByteArray, QEvent, QIODevice, QMargins, QObject
from PySide6.QtGui import QColor, QPalette
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QApplication, QFrame

from sheetapp.ui.theme import colours


class Pdf(QPdfDocument):
    """A PDF held in memory."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._buffer = QBuffer(self)

    def read(self, pdf: bytes) -> None:
        self.close()
        self._buffer.close()
        self._buffer.setData(QByteArray(pdf))
        self._buffer.open(QIODevice.OpenModeFlag.ReadOnly)
        self.load(self._buffer)


class Preview(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        # PySide6 6.11.3 crashes if the document is deleted as the view's child.
        self.pages = Pdf(QApplication.instance() or self)
        self.destroyed.connect(self.pages.deleteLater)
        self.setAccessibleName("Preview")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setDocumentMargins(QMargins(10, 10, 10, 10))
        self.setPageSpacing(10)
        self.setDocument(self.pages)

    def show_pdf(self, pdf: bytes) -> None:
        """Show other pages, scrolled to the same place."""
        place = self.verticalScrollBar().value()
        self.pages.read(pdf)
        self.verticalScrollBar().setValue(place)

    def zoom(self, factor: float) -> None:
        """Set the zoom, where 0 fits the width."""
        self.setZoomFactor(factor or 1)
        self.setZoomMode(QPdfView.ZoomMode.Custom if factor else QPdfView.ZoomMode.FitToWidth)

    def viewportEvent(self, event: QEvent) -> bool:
        # QPdfView fills the room around its pages with the palette's dark colour.
        wanted, palette = QColor(colours().line), self.palette()
        if event.type() == QEvent.Type.Paint and palette.dark().color() != wanted:
            palette.setColor(QPalette.ColorRole.Dark, wanted)
            self.setPalette(palette)
        return super().viewportEvent(event)
