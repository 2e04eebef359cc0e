"""A sheet's picture: taking one in, and showing it."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused
from sheetapp.state.ref import Ref
from sheetapp.storage.disk import FileError, read_bytes
from sheetapp.storage.pictures import PICTURE_SUFFIXES, picture_format
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.layout import STRETCH, column, row, shown_when
from sheetapp.ui.theme import colours, px

with late_imports():
    from PySide6.QtCore import QBuffer, QIODevice
    from PySide6.QtGui import QColorSpace, QImage, QImageReader
    from PySide6.QtWidgets import QFileDialog

MAX_PIXELS = 60_000_000
STORED_SIDE = 512


def read_portrait(path: Path) -> bytes:
    """The picture as a small upright sRGB JPEG. Drawing it afresh leaves its metadata behind."""
    try:
        data = read_bytes(path)
    except FileError as error:
        raise Refused(f"{path.name}: {error.cause}") from error
    try:
        picture = _decoded(data, MAX_PIXELS)
    except Refused as refusal:
        raise Refused(f"{path.name} {refusal}") from refusal
    if picture.isNull():
        if name := picture_format(path, data[:32]):
            raise Refused(
                f"{path.name} is a picture ({name}) that Sheetapp cannot read. "
                "Export it from a photo app as a JPEG or a PNG, and use that."
            )
        raise Refused(f"{path.name} is not a picture. A portrait can be a JPEG or a PNG.")
    size = picture.size()
    if max(size.width(), size.height()) > STORED_SIDE:
        size.scale(STORED_SIDE, STORED_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    clean = QImage(size.expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    clean.fill(Qt.GlobalColor.white)
    smooth = Qt.TransformationMode.SmoothTransformation
    with QPainter(clean) as painter:
        painter.drawImage(clean.rect(), _in_srgb(picture.scaled(clean.size(), mode=smooth)))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    clean.save(buffer, "JPEG", 88)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def take_portrait(ref: Ref[bytes], path: Path) -> None:
    try:
        ref.set(read_portrait(path), "Change portrait")
    except Refused as refusal:
        ref.session.refused.emit(str(refusal))


class Portrait(QWidget):
    """A rounded square, filled from the middle of the picture."""

    def __init__(self, ref: Ref[bytes], side: int) -> None:
        super().__init__()
        self.setAccessibleName("Portrait")
        self.setFixedSize(px(side), px(side))
        ref.watch(self, self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = QPainterPath()
        frame.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, 8)
        hints = QPainter.RenderHint
        with QPainter(self) as painter:
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            if self._image.isNull():
                self._paint_nobody(painter, frame)
                return
            width, height = self._image.width(), self._image.height()
            side = min(width, height)
            painter.setClipPath(frame)
            middle = QRectF((width - side) / 2, (height - side) / 3, side, side)
            painter.drawImage(QRectF(self.rect()), self._image, middle)

    def _paint_nobody(self, painter: QPainter, frame: QPainterPath) -> None:
        side = self.width()
        painter.fillPath(frame, QColor(colours().window))
        painter.setClipPath(frame)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().edge))
        painter.drawEllipse(QRectF(side * 0.33, side * 0.2, side * 0.34, side * 0.36))
        painter.drawEllipse(QRectF(side * 0.16, side * 0.62, side * 0.68, side * 0.7))

    def _show(self, data: bytes) -> None:
        self._image = QImage()
        if data:
            with suppress(Refused):
                self._image = _in_srgb(_decoded(data, 4096**2))
        self.update()


class PortraitField(QWidget):
    def __init__(self, ref: Ref[bytes]) -> None:
        super().__init__()
        self._ref = ref
        remove = Button(
            "Remove", lambda: ref.set(b"", "Remove portrait"), "quiet", "Remove portrait"
        )
        buttons = column(Button("Portrait…", self._choose), shown_when(ref, remove), STRETCH, gap=2)
        self.setLayout(row(Portrait(ref, 56), buttons))

    def _choose(self) -> None:
        kinds = f"Pictures (*{' *'.join(PICTURE_SUFFIXES)});;All files (*)"
        if name := QFileDialog.getOpenFileName(self, "Choose a portrait", "", kinds)[0]:
            take_portrait(self._ref, Path(name))


def _decoded(data: bytes, max_pixels: int) -> QImage:
    """The picture upright, or a null one."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    try:
        reader.setAutoTransform(True)
        size = reader.size()
        if reader.format().data() == b"svg":  # a drawing's own size may be that of an icon
            size.scale(STORED_SIDE, STORED_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
            reader.setScaledSize(size)
        if size.width() * size.height() > max_pixels:
            raise Refused(f"is too large: a portrait has {max_pixels:,} pixels at most.")
        return reader.read()
    finally:
        del reader  # the TIFF reader crashes if it outlives its buffer


def _in_srgb(picture: QImage) -> QImage:
    """The picture in the colours that a screen and a PDF assume. Phones take Display P3."""
    if not picture.colorSpace().isValid():
        return picture
    srgb = QColorSpace(QColorSpace.NamedColorSpace.SRgb)
    return picture.convertedToColorSpace(srgb, QImage.Format.Format_ARGB32)  # type: ignore[call-arg]
