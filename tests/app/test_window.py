from PySide6.QtGui import QImage
from PySide6.QtWidgets import QAbstractItemView

from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.storage.disk import write_document
from sheetapp.ui import theme
from tests.app.campaign.builders import drop
from tests.games.masters.builders import master
from tests.keyboard import keys
from tests.player import settle


def journal_titles(player):
    return [row.entry.title for row in player.find("Journal", QAbstractItemView).model().rows]


def test_an_example_opens_as_a_copy_in_the_library(player, home):
    player.pick("Open an example: The Masters", "Theon of Kos")
    assert player.window.view.file.path == home / "library" / "Theon of Kos.sheet.json"
    assert player.window.view.place.tab == "play"


def test_the_window_comes_back_as_it_was_left(player):
    player.open(master(4, 6))
    for key in ("Ctrl+J", "Ctrl+PgUp", "Ctrl+T", "Ctrl+="):
        player.press(key)
    player.window.preferences.set("scheme", "dark")
    player.restart()
    assert player.window.view.place.tab == "build"
    player.tab("play")
    assert not player.window.view.journal.is_shown
    assert player.window.preferences.typed_dice
    assert (theme.current().dark, theme.current().scale) == (True, 1.2)


def test_undo_in_a_text_box_is_the_documents_undo(player):
    player.open(master(4, 6))
    player.type("Damage or healing", 2, enter=True)
    player.tab("build")
    player.type("Name", "Kleon")
    player.press("Ctrl+Z")
    assert player.find("Name").text() == "Theon"
    player.press("Ctrl+Z")
    assert player.sheet.conviction == 22
    player.press("Ctrl+Shift+Z")
    assert player.sheet.conviction == 20


def test_each_file_keeps_its_undo_steps_and_its_half_typed_text(player):
    player.open(master(4, 6))
    first = player.window.view.file.path
    player.type("Journal note", "and a no")
    player.tab("build")
    player.type("Notes", "half a thou")
    player.tab("play")
    player.open(master(8))
    player.window.open_files.open(first)
    assert (player.sheet.notes, player.find("Journal note").text()) == ("half a thou", "and a no")
    player.press("Ctrl+Z")
    assert (player.sheet.notes, player.find("Journal note").text()) == ("", "and a no")


def test_half_a_journal_note_is_on_disk_within_a_second_and_waits_for_enter(player, qtbot):
    player.open(master(4, 6))
    path = player.window.view.file.path
    player.type("Journal note", "half a no")
    qtbot.waitUntil(lambda: b"half a no" in path.read_bytes())
    player.restart()
    player.find("Journal note").setFocus()
    keys("<End>te\n")
    assert (journal_titles(player), player.doc.drafts) == (["half a note"], ())


def test_the_journal_is_searched_to_its_start_and_scrolls_on(player):
    entries = tuple(Entry(f"Entry {i}", ("a goat",) * (i == 3)) for i in range(100))
    player.open(replace(master(4), journal=entries))
    assert journal_titles(player)[:2] == ["Entry 99", "Entry 98"]
    view = player.find("Journal", QAbstractItemView)
    for _ in range(4):
        view.scrollToBottom()
        settle()
    assert journal_titles(player)[-1] == "Entry 0"
    player.type("Search the journal", "GOAT")
    assert journal_titles(player) == ["Entry 3"]


def test_a_result_that_no_panel_shows_is_a_notice(player):
    player.open(master(4, 6))
    player.press("Ctrl+J")
    player.type("Damage or healing", 5, enter=True)
    assert player.notice == ""
    player.tab("build")
    player.pick("Roll again", "Roll a new*")
    assert player.notice.startswith("Conviction rolled")


def test_escape_gives_up_a_typed_roll(player):
    player.open(before := master(4, 6))
    player.use_real_dice()
    player.press("1")
    player.press("Ctrl+R")
    assert player.notice == "Theon: Strike. Roll d4."
    player.press("Esc")
    assert (player.notice, player.doc) == ("", before)


def test_a_dropped_file_opens_where_it_lies(player, tmp_path):
    write_document(path := tmp_path / "elsewhere.json", master(4))
    drop(player, path)
    assert player.window.view.file.path == path


def test_a_dropped_picture_becomes_the_portrait(player, tmp_path):
    player.open(master(4))
    player.window.grab().save(str(path := tmp_path / "Me.PNG"))
    drop(player, path)
    assert QImage.fromData(player.sheet.portrait).width() == 512


def test_a_new_character_can_be_named_at_once_and_tab_stops_on_the_open_tab(player, game):
    player.click(f"New character: {game.info.title}")
    player.press("Z")
    assert player.sheet.name.lower() == "z"
    player.tab("play")
    player.find("Library", QAbstractItemView).setFocus()
    player.press("Tab")
    assert player.window.focusWidget().text() == "Play"


def test_tab_goes_into_a_file_that_has_just_been_opened(player):
    player.open(master(4))
    player.press("Tab")
    assert player.window.view.view.isAncestorOf(player.window.focusWidget())
