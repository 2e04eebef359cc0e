import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from sheetapp.core.record import replace
from sheetapp.games import GAMES, INFOS
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import read_document, write_document
from tests.app.files.file_helpers import (
    PATIENCE,
    a_second_passes,
    library,
    notes_in,
    write,
)
from tests.storage.builders import FIRST, campaign, character, each_kind, noted

GAME = INFOS[FIRST].title


@pytest.fixture
def folder(home):
    (folder := home / "library").mkdir(parents=True, exist_ok=True)
    for name in ("Guard 10", "Éowyn", "Guard 2"):
        write_document(folder / f"{name}.sheet.json", character(name=name))
    write_document(folder / "mines.campaign.json", campaign())
    return folder


def titles(player):
    return [title for title, detail in library(player) if detail]


def click_row(player, title):
    player.click_cell("Library", [each for each, _ in library(player)].index(title))


def test_the_library_lists_characters_campaigns_and_what_cannot_be_opened(player, folder, qtbot):
    (folder / "bad.sheet.json").write_text('{"format": 1,')
    (folder / "wide.JSON").write_text(encode(character(name="Ada")).decode(), encoding="utf-16")
    for other in ("notes.txt", "._wide.json"):
        (folder / other).write_text("not ours")
    qtbot.waitUntil(lambda: len(titles(player)) == 6, timeout=PATIENCE)
    assert library(player) == [
        ("Characters", ""),
        *((name, GAME) for name in ("Ada", "Éowyn", "Guard 2", "Guard 10")),
        ("Campaigns", ""),
        ("The Mines", f"{GAME} · 3 NPCs"),
        ("Cannot be opened", ""),
        ("bad.sheet.json", "This file is cut short, at line 1, column 14."),
    ]
    click_row(player, "bad.sheet.json")
    assert "bad.sheet.json: This file is cut short" in player.notice
    click_row(player, "The Mines")
    assert player.doc == campaign()


def test_listing_loads_no_game(folder):
    script = """
import pathlib, sys
from sheetapp.games import GAMES
from sheetapp.storage.library_index import LibraryIndex
library = LibraryIndex(pathlib.Path(sys.argv[1]), GAMES)
list(library.scan(set()))
print(len(library.listings), [name for name in sys.modules if name.endswith(".model")])
"""
    assert subprocess.check_output([sys.executable, "-c", script, folder]).strip() == b"4 []"


def test_the_library_follows_files_added_changed_renamed_and_removed(player, folder, qtmodeltester):
    qtmodeltester.check(player.find("Library").model())
    a_second_passes(player)
    (folder / "Guard 2.sheet.json").unlink()
    (folder / "Éowyn.sheet.json").rename(folder / "rider.json")
    write_document(folder / "mines.campaign.json", campaign(npcs=1))
    write_document(folder / "new.json", character(name="Ada"))
    a_second_passes(player)
    assert titles(player) == ["Ada", "Éowyn", "Guard 10", "The Mines"]
    assert library(player)[-1] == ("The Mines", f"{GAME} · 1 NPC")
    click_row(player, "Éowyn")
    assert player.window.view.file.path.name == "rider.json"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_odd_file_names_and_links_open_and_save(player, folder, tmp_path):
    write_document(far := tmp_path / "far.json", character(name="Far"))
    (folder / "link.json").symlink_to(far)
    paths = {"Far": far}
    for i, name in enumerate((b"Zo\xeb", b"<b>a&b\n[*] %s #?", b"x" * 250)):
        paths[f"Odd {i}"] = folder / os.fsdecode(name + b".json")
        write_document(paths[f"Odd {i}"], character(name=f"Odd {i}"))
    a_second_passes(player)
    for title, path in paths.items():
        click_row(player, title)
        write(player, "found")
        player.press("Ctrl+W")
        assert notes_in(path) == "found" and titles(player).count(title) == 1


def test_search_and_open_by_keyboard(player, folder):
    a_second_passes(player)
    player.press("Ctrl+F")
    player.type("Search the library", "EOW", enter=True)
    assert (titles(player), player.doc.title) == (["Éowyn"], "Éowyn")
    player.type("Search the library", "dragon")
    assert "Nothing matches." in player.text
    for key in ("Esc", "Down", "Down", "Down", "Down", "Return"):
        player.press(key)
    assert player.doc.title == "The Mines"


def test_the_context_menu_duplicates_a_character_under_a_new_id(player, folder):
    a_second_passes(player)
    player.press("Ctrl+F")
    player.press("Down")
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(1, 1), QPoint(1, 1))
    QApplication.sendEvent(player.find("Library"), event)
    player.choose(QApplication.activePopupWidget(), "Duplicate")
    original = read_document(folder / "Éowyn.sheet.json", GAMES).sheets[0]
    assert player.sheet.id != original.id
    assert player.sheet == replace(original, id=player.sheet.id, name="Éowyn (copy)")


def test_namesakes_are_told_apart(player):
    for _ in range(2):
        player.open(character())
    assert library(player)[1:] == [("Zoë Ж", GAME), ("Zoë Ж", f"(2) · {GAME}")]


@each_kind
def test_a_damaged_file_is_left_alone_and_offers_its_last_good_version(player, make):
    player.open(doc := make())
    path = player.window.view.file.path
    write(player, "the last words")
    player.press("Ctrl+W")
    path.write_bytes(damaged := path.read_bytes().replace(b'"notes"', b'"nodes"'))
    a_second_passes(player)
    click_row(player, doc.title)
    assert (path.name, "Sheetapp has no field “nodes”.") in library(player)
    player.click("Open that as a copy")
    assert (player.doc, path.read_bytes()) == (noted(doc, "the last words"), damaged)


def test_the_delete_key_can_be_taken_back_from_the_banner(player, folder):
    before = {path: path.read_bytes() for path in folder.iterdir()}
    a_second_passes(player)
    for key in ("Ctrl+F", "Down", "Del"):
        player.press(key)
    assert "Éowyn" not in titles(player)
    player.click("Bring back")
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
