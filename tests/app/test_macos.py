"""What macOS needs, as far as another system can show it."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from sheetapp.app.menus import window_commands
from sheetapp.core.resources import examples
from sheetapp.storage.disk import real_path, write_document
from sheetapp.storage.file_names import folded_name
from tests.storage.builders import character


@pytest.fixture
def mac_menus(monkeypatch):
    monkeypatch.setattr(window_commands, "sys", SimpleNamespace(platform="darwin"))


@pytest.fixture
def any_case(monkeypatch):
    """Makes the disk find a name in any letter case, as a Mac's does."""
    listdir = os.listdir

    def on_disk(path):
        if not isinstance(path, str | Path) or not (path := Path(path)).name:
            return path
        folder = on_disk(path.parent)
        alike = (name for name in listdir(folder) if folded_name(name) == folded_name(path.name))
        return folder / next(alike, path.name)

    def ignoring_case(call):
        return lambda path, **options: call(on_disk(path), **options)

    for name in ("stat", "lstat", "listdir") if sys.platform == "linux" else ():
        monkeypatch.setattr(os, name, ignoring_case(getattr(os, name)))


def choose(player, text):
    (action,) = (each for each in player.window.findChildren(QAction) if each.text() == text)
    action.trigger()


def test_the_edit_menu_works_on_a_box(mac_menus, player):
    search = player.window.library.search
    search.setText("Ash")
    search.setFocus()
    for text in ("Select All", "Cut", "Paste", "Paste"):
        choose(player, text)
    assert search.text() == "AshAsh"


def test_a_table_keeps_its_own_copy_by_key_and_by_menu(mac_menus, player):
    player.window.open_files.open(examples("masters")[-1])
    player.tab("roster")
    player.click_cell("Roster", 0, 0)
    copied = []
    for copy in (lambda: player.press("Ctrl+C"), lambda: choose(player, "Copy")):
        QApplication.clipboard().clear()
        copy()
        copied.append(QApplication.clipboard().text())
    assert copied[0] == copied[1]
    assert copied[0].startswith("Name\t")


def test_a_file_opens_once_in_any_letter_case(player, tmp_path, any_case):
    path, files = tmp_path / "Party" / "Ash.json", player.window.open_files
    path.parent.mkdir()
    write_document(path, character())
    file = files.open(tmp_path / "PARTY" / "ash.JSON")
    assert str(file.path) == str(path)
    assert files.open(path) is file
    file.wait()
    assert files.open(path.rename(path.with_name("ASH.json"))) is file
    assert str(real_path(tmp_path / "party" / "New.json")) == str(path.with_name("New.json"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a disk that tells cases apart")
def test_names_that_the_disk_tells_apart_stay_apart(tmp_path):
    (tmp_path / "ASH").touch()
    assert real_path(tmp_path / "ash").name == "ash"
    (tmp_path / "ash").touch()
    assert [real_path(tmp_path / name).name for name in ("ash", "ASH")] == ["ash", "ASH"]
