import pytest

from sheetapp.games import GAMES
from sheetapp.storage.disk import write_document
from tests.app.files.file_helpers import (
    a_second_passes,
    answer_dialogs,
    file_menu,
    notes_in,
    write,
)
from tests.storage.builders import campaign, character, mode, posix
from tests.storage.tracking import notes

REPLACED, UNSAVED = "lacks your last changes", "could not be saved"


@pytest.fixture
def file(player):
    player.open(character())
    write(player, "tonight")
    assert player.window.view.file.flush()
    return player.window.view.file


def restart(player):
    player.restart()
    a_second_passes(player)


def test_changes_that_a_reload_took_are_offered_until_they_are_brought_back(player, file):
    write_document(path := file.path, character())
    a_second_passes(player)
    write(player, "afterwards")
    restart(player)
    assert REPLACED in player.text
    player.click("Bring them back")
    assert notes_in(path) == "tonight" and REPLACED not in player.text
    player.press("Ctrl+Z")
    assert player.sheet.notes == "afterwards"
    restart(player)
    assert REPLACED not in player.text


def test_a_file_out_of_view_makes_its_offer_too_even_once_closed(player, file):
    player.open(campaign())
    write_document(path := file.path, character())
    a_second_passes(player)
    assert f"{path.name} was replaced" in player.text
    restart(player)
    assert player.doc == campaign()
    player.click("Bring them back")
    assert (player.window.view.file.path, notes_in(path)) == (path, "tonight")


def test_a_file_replaced_while_the_app_was_shut_makes_its_offer_on_opening(player, file):
    path = file.path
    player.quit()
    write_document(path, character())
    player.start()
    player.window.view.file.wait()
    player.click("Open them as a copy")
    assert (player.sheet.notes, notes_in(path)) == ("tonight", character().sheets[0].notes)
    assert REPLACED not in player.text


def test_a_discarded_offer_ends_but_its_work_stays_in_the_history(player, file):
    write_document(file.path, character())
    a_second_passes(player)
    player.click("Discard")
    restart(player)
    assert REPLACED not in player.text
    assert notes(player.window.view.file.history, "replaced") == ["tonight"]


def test_an_offer_follows_a_renamed_file_and_ends_with_a_restore_from_history(player, file):
    write_document(file.path, character())
    a_second_passes(player)
    player.tab("build")
    player.type("Name", "Ilse")
    assert file.flush()
    a_second_passes(player)
    assert "Ilse.sheet.json was replaced" in player.text
    file_menu(player, "History…")
    player.click("Restore")
    assert (file.path.name, player.sheet.notes) == ("Zoë Ж.sheet.json", "tonight")
    assert REPLACED not in player.text and player.notice.startswith("Restored")


@pytest.mark.parametrize("on_view", [True, False])
def test_work_that_another_kind_of_file_replaced_comes_back_as_a_copy(player, file, on_view):
    path = file.path
    if not on_view:
        player.press("Ctrl+N")
    write_document(path, other := campaign(list(GAMES.values())[-1]))
    before = path.read_bytes()
    a_second_passes(player)
    player.click("Bring them back")
    assert player.doc.game != other.game
    assert (player.sheet.notes, path.read_bytes()) == ("tonight", before)


@posix
def test_rescued_work_is_offered_through_failed_tries_until_it_is_taken(player, file, home):
    with mode(home / "library", 0o555):
        write(player, "precious")
        assert not file.flush()
        a_second_passes(player)
        assert UNSAVED not in player.text
        answer_dialogs("Quit without saving")
        for _ in range(2):
            restart(player)
            player.click("Open them as a copy")
            assert "read-only" in player.notice and UNSAVED in player.text
        player.click("Bring them back")
        assert player.sheet.notes == "precious"
        answer_dialogs("Quit without saving")
        restart(player)
    write(player, "other work")
    restart(player)
    player.click("Open them as a copy")
    assert player.sheet.notes == "precious"
    restart(player)
    assert UNSAVED not in player.text


def test_rescued_work_is_offered_though_its_folder_has_gone(player, file, home):
    (home / "library").rename(home / "unplugged")
    write(player, "precious")
    answer_dialogs("Quit without saving")
    restart(player)
    player.click("Bring them back")
    assert notes_in(home / "library" / "Zoë Ж.sheet.json") == "precious"


@posix
def test_work_that_no_history_can_take_is_not_reloaded_away_or_closed(player, file, home):
    player.open(campaign())
    path = file.path
    with mode(file.history.folder, 0o555):
        write_document(path, character())
        a_second_passes(player)
        assert f"{path.name} was changed elsewhere, and is not reloaded" in player.text
        player.restart()
    assert notes_in(home / "library" / "Zoë Ж (conflicting copy).sheet.json") == "tonight"
    assert notes_in(path) == character().sheets[0].notes
