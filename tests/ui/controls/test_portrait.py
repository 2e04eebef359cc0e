import struct

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QColorSpace, QImage
from PySide6.QtWidgets import QFileDialog, QPushButton

from sheetapp.ui.controls.portrait import STORED_SIDE, PortraitField


@pytest.fixture
def take(show, monkeypatch):
    field = show(lambda m: PortraitField(m.at(lambda s: s.portrait)))

    def choose(path):
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
        next(b for b in field.findChildren(QPushButton) if b.text() == "Portrait…").click()

    return choose


def test_a_photo_is_turned_upright_scaled_down_and_loses_its_metadata(take, session, tmp_path):
    path = tmp_path / "photo.jpg"
    image = QImage(2000, 1000, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    image.setText("Place", "Where I live")
    image.save(str(path))
    turned = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = path.read_bytes()
    path.write_bytes(
        data[:2] + b"\xff\xe1" + struct.pack(">H", len(turned) + 2) + turned + data[2:]
    )
    assert b"Where I live" in path.read_bytes()

    take(path)
    stored = session.doc.sheet("m").portrait
    assert QImage.fromData(stored).size().toTuple() == (STORED_SIDE // 2, STORED_SIDE)
    assert b"Exif" not in stored
    assert b"Where I live" not in stored


def test_a_sliver_of_a_picture_is_kept(take, session, tmp_path):
    image = QImage(9000, 1, QImage.Format.Format_ARGB32)
    image.fill(0)
    image.save(str(path := tmp_path / "sliver.png"))
    take(path)
    assert QImage.fromData(session.doc.sheet("m").portrait).size().toTuple() == (STORED_SIDE, 1)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"not a picture", "(PNG) that Sheetapp cannot read"), (b"P4 30000 30000\n\0", "too large")],
)
def test_a_broken_or_huge_picture_is_refused(take, session, tmp_path, data, cause):
    (path := tmp_path / "odd.png").write_bytes(data)
    take(path)
    assert cause in session.refusals[0]
    assert session.doc.sheet("m").portrait == b""


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff"])
@pytest.mark.parametrize("space", ["DisplayP3", "AdobeRgb", "SRgbLinear"])
def test_a_photos_colours_are_converted_to_srgb(take, session, tmp_path, suffix, space):
    image = QImage(900, 600, QImage.Format.Format_RGB32)
    image.fill(QColor(240, 70, 40))
    image.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    image.convertToColorSpace(QColorSpace(getattr(QColorSpace.NamedColorSpace, space)))
    assert image.pixelColor(0, 0).red() < 230
    image.save(str(path := tmp_path / f"photo.{suffix}"), quality=100)
    take(path)
    stored = QImage.fromData(session.doc.sheet("m").portrait)
    assert stored.pixelColor(9, 9).getRgb()[:3] == pytest.approx((240, 70, 40), abs=4)


def test_a_drawing_is_taken_at_full_size(take, session, tmp_path):
    (path := tmp_path / "icon.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="24" height="12"><circle r="9"/></svg>'
    )
    take(path)
    assert QImage.fromData(session.doc.sheet("m").portrait).size().toTuple() == (512, 256)
