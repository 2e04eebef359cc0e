from tests.app.files.file_helpers import (
    answer_dialogs,
    file_menu,
    library,
    names,
    write,
)
from tests.storage.builders import character


def test_a_deleted_file_comes_back_after_a_restart_with_its_last_change(player, home):
    player.open(character())
    write(player, "just typed")
    player.type("Journal note", "half a no")
    file_menu(player, "Delete")
    assert (names(home / "library"), library(player), player.window.view) == ([], [], None)
    player.restart()
    file_menu(player, "Deleted files…")
    player.click("Bring back")
    assert (player.sheet.notes, player.doc.draft("Journal note")) == ("just typed", "half a no")
    occasions = [each.occasion for each in player.window.view.file.history.versions()]
    assert occasions == ["opened", "deleted", "opened"]


def test_deleting_for_good_removes_the_history_too(player, home):
    player.open(character())
    file_menu(player, "Delete")
    file_menu(player, "Deleted files…")
    for answer, left in (("Cancel", 1), ("Delete for good", 0)):
        answer_dialogs(answer)
        player.click("Delete for good…")
        assert len(names(home / "history")) == left
    player.click("Close")
    player.click("Bring back")
    assert "deleted for good" in player.notice
