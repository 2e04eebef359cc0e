import json

import pytest

from sheetapp.app.files.banner import SaveBanner
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import read_document, write_document
from tests.app.files.file_helpers import PATIENCE, a_second_passes, library, names, notes_in, write
from tests.player import Player, settle
from tests.storage.builders import campaign, character, each_kind, noted


@pytest.fixture
def file(player):
    player.open(character())
    write(player, "ours")
    assert player.window.view.file.flush()
    return player.window.view.file


def test_an_outside_change_is_reloaded_and_ends_the_undo_steps(player, file, qtbot):
    file.path.write_bytes(encode(noted(player.doc, "them")))
    qtbot.waitUntil(lambda: player.sheet.notes == "them", timeout=PATIENCE)
    assert "reloaded" in player.notice and not player.session.undo_stack.canUndo()
    assert file.state == "saved"


def test_what_an_editor_saves_from_a_stale_buffer_leaves_our_work_in_the_history(player, file):
    write_document(file.path, noted(character(), "stale"))
    a_second_passes(player)
    newest = file.history.versions()[-1]
    assert (newest.occasion, newest.document(GAMES).sheets[0].notes) == ("lost", "ours")


def test_a_file_that_is_only_touched_or_reformatted_keeps_its_undo_steps(player, file):
    file.path.write_text(json.dumps(json.loads(file.path.read_bytes())))
    a_second_passes(player)
    player.press("Ctrl+Z")
    assert file.flush() and names(file.path.parent) == ["Zoë Ж.sheet.json"]
    assert read_document(file.path, GAMES) == character()


@each_kind
def test_when_both_sides_change_both_are_kept(player, make):
    player.open(doc := make())
    file = player.window.view.file
    path = file.path
    write(player, "ours")
    write_document(path, noted(doc, "them"))
    assert file.flush()
    assert (notes_in(path), notes_in(file.path)) == ("them", "ours")
    assert "(conflicting copy)" in file.path.name and "both are kept" in player.text
    player.click("Open the other")
    assert player.doc == noted(doc, "them")


@pytest.mark.parametrize("theirs", [b'{"format": 1, "ga', b'{"format": 99, "game": "x"}'])
def test_a_file_made_unreadable_outside_is_never_written(player, file, theirs):
    (path := file.path).write_bytes(theirs)
    for _ in range(2):
        a_second_passes(player)
        assert "cannot be read" in player.text and player.sheet.notes == "ours"
    write(player, "more")
    assert file.flush()
    assert (path.read_bytes(), notes_in(file.path)) == (theirs, "more")


def test_an_editor_that_moves_the_file_away_and_writes_it_slowly_is_waited_for(player, file):
    path, data = file.path, encode(noted(player.doc, "ours, and more"))
    path.rename(f"{path}~")
    a_second_passes(player)
    assert file.state == "file missing"
    for part, state in ((data[:99], "file unreadable"), (data, "saved")):
        path.write_bytes(part)
        a_second_passes(player)
        assert file.state == state
    assert player.sheet.notes == "ours, and more"
    assert not player.window.findChild(SaveBanner).isVisible()


def test_an_open_file_that_is_renamed_outside_is_followed_and_keeps_that_name(player, file):
    renamed = file.path.rename(file.path.with_name("Mine.json"))
    player.session.edit(player.doc.put(replace(player.sheet, name="Ilse")), "Name")
    assert file.flush()
    assert (names(renamed.parent), read_document(renamed, GAMES).title) == (["Mine.json"], "Ilse")
    assert file.history.versions()


def test_a_file_removed_outside_comes_back_only_when_asked_or_changed(player, file):
    file.path.unlink()
    a_second_passes(player)
    assert "is missing" in player.text and not file.path.exists()
    player.click("Put it back")
    assert notes_in(file.path) == "ours" and "is missing" not in player.text
    file.path.unlink()
    write(player, "more")
    assert file.flush() and notes_in(file.path) == "more"


def test_a_file_out_of_view_that_is_removed_outside_leaves_the_library(player, file):
    player.open(campaign())
    file.path.unlink()
    a_second_passes(player)
    assert [title for title, _ in library(player)] == ["Campaigns", "The Mines"]


def test_a_file_replaced_by_another_kind_of_file_is_opened_afresh(player, file):
    write_document(file.path, other := campaign(list(GAMES.values())[-1]))
    a_second_passes(player)
    assert (player.doc, player.session.game.info.id) == (other, other.game)


def test_two_windows_take_turns_and_follow_a_new_name(player, file):
    second = Player(file.path)
    for turn, (one, other) in enumerate([(player, second), (second, player)] * 2):
        write(one, f"turn {turn}")
        assert one.window.view.file.flush()
        a_second_passes(other)
        assert other.sheet.notes == f"turn {turn}"
    player.session.edit(player.doc.put(replace(player.sheet, name="Ilse")), "Name")
    assert file.flush()
    a_second_passes(second)
    settle()
    assert (second.window.view.file.path, second.sheet.name) == (file.path, "Ilse")
    second.quit()
    assert names(file.path.parent) == ["Ilse.sheet.json"]
