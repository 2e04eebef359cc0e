"""Every page of every game fits a window beside a video call, and a large screen."""

import pytest
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QDialog

from sheetapp.app.files.banner import SaveBanner
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from sheetapp.ui.pages.rest_dialog import RestDialog
from tests.app.fitting import is_in_view, misfits, place_of, resize
from tests.app.walking import pages, visible

SIZES = [(560, 680), (683, 768), (1280, 720), (1920, 1080)]


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_nothing_is_clipped_and_no_page_scrolls_sideways(player, doc, text_size):
    player.window.preferences.set("text_size", text_size)
    player.open(doc)
    found = []
    for page in pages(player):
        for size in SIZES:
            resize(player, size)
            found += [f"{page} at {size}: {each}" for each in misfits(player.window.view)]
    assert not found, "\n".join(found)


def open_dialogs(player):
    """Opens each shared dialog in turn."""
    window = player.window
    actions = {each.text().replace("&", ""): each for each in window.findChildren(QAction)}
    for command in ("History…", "Deleted files…", "Rules summary", "Awards and time…"):
        actions[command].trigger()
        yield command
    RestDialog(window, print)
    yield "Rest"
    player.tab("house")
    QGuiApplication.clipboard().setText("Quality\tElement\nSly\tAir\nOdd\tMud")
    player.pick("Spreadsheet*", "Paste*")
    yield "Preview"


@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_the_start_page_print_and_the_dialogs_fit_a_narrow_window(player, text_size):
    player.window.preferences.set("text_size", text_size)
    resize(player, SIZES[0])
    assert not misfits(player.window)
    player.open(read_document(examples("masters")[-1], GAMES))
    for name in open_dialogs(player):
        resize(player, SIZES[0])
        (dialog,) = visible(player.window, QDialog)
        assert dialog.width() <= SIZES[0][0] and dialog.height() <= SIZES[0][1], name
        assert not misfits(dialog), name
        dialog.reject()
    player.tab("print")
    assert not misfits(player.window) and is_in_view(player.find("Export PDF…"))


def test_a_wide_build_page_goes_on_in_columns_and_play_keeps_together(player):
    player.open(read_document(examples("masters")[0], GAMES))
    resize(player, (3840, 2160))
    assert not misfits(player.window) and player.find("Action").width() < 1600
    player.tab("build")
    resize(player, (1920, 1080))
    assert place_of(player.find("Dice")).left() > place_of(player.find("Callings")).right()


@pytest.mark.parametrize("example", [0, -1], ids=["play", "scene"])
def test_a_banner_or_a_notice_moves_nothing(player, example):
    player.open(read_document(examples("masters")[example], GAMES))
    resize(player, SIZES[2])
    controls = [player.find(name) for name in ("Roll", "Obstacles", "Last roll")]
    before = [place_of(each) for each in controls]
    banner = player.window.findChild(SaveBanner)
    banner.setMinimumHeight(60)
    banner.show()
    player.session.refused.emit("That cannot be done.")
    resize(player, SIZES[2])
    assert [place_of(each) for each in controls] == before
