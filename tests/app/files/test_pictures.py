"""A picture that is given to the app, in any way, is a portrait or is named as a picture."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QScrollArea

from sheetapp.cli.main import main
from sheetapp.core.record import replace
from tests.app.campaign.builders import drop
from tests.app.files.file_helpers import answer_dialogs, file_menu
from tests.player import settle
from tests.storage.builders import campaign, character

HEIC = b"\0\0\0\x18ftypheic\0\0\0\0mif1heic\xff\xfe"


def picture(path, kind="JPEG"):
    image = QImage(40, 20, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    assert image.save(str(path), kind)
    return path


def open_from_menu(player, path):
    answer_dialogs(path)
    file_menu(player, "Open…")


each_way = pytest.mark.parametrize("give", [drop, open_from_menu])


@each_way
def test_what_qt_can_read_is_taken_whatever_its_name(player, tmp_path, give):
    player.open(character())
    kinds = {
        "a.jfif": "JPEG",
        "b.TIF": "TIFF",
        "download": "WEBP",
        "c.heic": "JPEG",
        "d.json": "PNG",
    }
    for name, kind in kinds.items():
        give(player, picture(tmp_path / name, kind))
        assert QImage.fromData(player.sheet.portrait).size().toTuple() == (40, 20), name
        player.session.undo_stack.undo()


@each_way
@pytest.mark.parametrize("name", ["IMG_1.HEIC", "IMG_1.jpg"])
def test_what_it_cannot_read_is_named_with_what_to_do(player, tmp_path, give, name):
    player.open(character())
    (path := tmp_path / name).write_bytes(HEIC)
    give(player, path)
    assert "picture (HEIC)" in player.notice and "as a JPEG" in player.notice
    assert player.doc == character()


@each_way
def test_with_no_sheet_on_view_it_says_where_a_portrait_goes(player, tmp_path, give):
    path = picture(tmp_path / "a.tiff", "TIFF")
    give(player, path)
    assert "picture (TIFF)" in player.notice and "Build or Play" in player.notice
    player.open(campaign())
    give(player, path)
    assert "Build or Play" in player.notice and player.doc == campaign()


def test_of_several_pictures_none_is_taken(player, tmp_path):
    player.open(character())
    drop(player, picture(tmp_path / "a.jpg"), picture(tmp_path / "b.jpg"))
    assert "one picture" in player.notice and player.doc == character()


@pytest.mark.parametrize(("name", "kind"), [("Name", QLineEdit), ("Notes", QPlainTextEdit)])
@pytest.mark.filterwarnings("ignore:.*QDrag.*deprecated")  # Qt 6.11 has no other form
def test_one_dropped_on_a_text_box_is_a_portrait_and_types_nothing(player, tmp_path, name, kind):
    player.open(character())
    player.tab("build")
    box, data = player.find(name, kind), QMimeData()
    for area in player.window.view.view.findChildren(QScrollArea):
        area.ensureWidgetVisible(box)
    data.setUrls([QUrl.fromLocalFile(str(picture(tmp_path / "a.jpg")))])
    data.setText(data.urls()[0].toString())  # as file managers do
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    place = box.mapTo(player.window, QPoint(20, box.height() // 2))
    for event in (QDragEnterEvent, QDragMoveEvent):
        QApplication.sendEvent(player.window.windowHandle(), event(place, *how))
    QApplication.sendEvent(player.window.windowHandle(), QDropEvent(QPointF(place), *how))
    settle()
    assert replace(player.sheet, portrait=b"") == character().sheets[0] != player.sheet


def test_a_command_names_it_as_a_picture(tmp_path, capsys):
    (path := tmp_path / "photo").write_bytes(HEIC)
    assert main(["check", str(path)]) == 2
    assert "This is a picture (HEIC)" in capsys.readouterr().err
