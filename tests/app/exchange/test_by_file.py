"""Copies and hand-backs, opened and dropped in real windows."""

import pytest

from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from tests.app.campaign.builders import drop, reviewing, saved
from tests.app.exchange.tables import arrival, change, hurt, until
from tests.app.files.file_helpers import answer_dialogs, file_menu
from tests.games.masters.builders import master

MASTERS = GAMES["masters"]


@pytest.fixture
def post(gm, player, tmp_path):
    """Theon has joined the campaign. `post(side)` shares him, and gives the file."""

    def post(side):
        answer_dialogs(path := tmp_path / f"{len(list(tmp_path.iterdir()))}.sheet.json")
        if side is gm:
            gm.tab("party")
            gm.pick("More", "Hand back as a file…")
        else:
            file_menu(player, "Share a copy…")
        return path

    player.open(replace(master(4, 6, conviction=35), journal=(Entry("Dear diary"),)))
    gm.open(MASTERS.new_campaign("Saturdays"))
    drop(gm, post(player))
    return post


def test_a_hand_back_updates_the_character_although_its_file_is_closed(gm, player, post):
    hurt(gm, 14)
    assert "1 change to hand back" in gm.text
    back = post(gm)
    hurt(player, 7)
    file_menu(player, "Close")
    player.window.open_files.open(back)
    assert (arrival(player), player.sheet.conviction) == ("From the GM: 14 damage", 14)
    assert (files_in_library(player), player.doc.journal[0].title) == (1, "Dear diary")
    drop(player, back)
    assert "taken in before" in player.notice and player.sheet.conviction == 14
    file_menu(gm, "Close")
    gm.window.open_files.open(post(player))
    assert (gm.doc.name, gm.sheet.conviction) == ("Saturdays", 14)
    until(lambda: "In step, " in gm.text)
    drop(player, post(gm))
    until(lambda: "the GM has this version" in player.text)


def test_a_hand_back_goes_into_a_library_that_lacks_the_character(gm, player, post):
    file_menu(player, "Delete")
    hurt(gm, 5)
    drop(player, post(gm))
    hurt(gm, 3)
    drop(player, post(gm))
    assert (files_in_library(player), player.sheet.conviction) == (1, 27)


def test_an_arrival_is_turned_down_and_a_clash_is_settled_from_the_table_tab(gm, player, post):
    hurt(gm, 14)
    drop(player, post(gm))
    player.click("Turn down")
    change(gm, "m", name="Theon the Bold")
    change(player, "m", name="Theon of Kos")
    drop(player, post(gm))
    player.click("Settle…")
    assert "Turned down" in player.text and "The GM's: Theon the Bold." in player.text
    reviewing("Update")
    drop(gm, post(player))
    assert gm.notice.startswith("Theon of Kos turned down: 14 damage")
    gm.click("Send mine again")
    drop(player, post(gm))
    assert (player.sheet.name, player.sheet.conviction) == ("Theon the Bold", 35)
    until(lambda: "You both changed" not in player.text + gm.text)


@pytest.mark.parametrize(("answer", "files"), [("Update", 1), ("Open by itself", 2), ("Cancel", 1)])
def test_another_file_of_a_known_character_opens_beside_it_only_if_asked(
    player, tmp_path, answer, files
):
    player.open(doc := master(4))
    said = reviewing(answer)
    drop(player, saved(tmp_path, doc.put(replace(doc.sheets[0], notes="Elsewhere."))))
    assert said == ["notes changed"] and files_in_library(player) == files
    assert player.sheet.notes == ("" if answer == "Cancel" else "Elsewhere.")


def test_nobody_is_handed_back_from_a_campaign_that_cannot_be_saved(gm, post):
    path = gm.window.view.file.path
    gm.window.view.file.flush()
    path.chmod(0o444)
    hurt(gm, 3)
    assert not post(gm).exists() and "must be saved" in gm.notice
    path.chmod(0o644)


@pytest.mark.parametrize("who", ["gm", "player"])
@pytest.mark.parametrize(
    ("start", "own", "theirs", "both", "undone"),
    [(35, 7, 14, 14, 21), (10, 6, 7, 0, 3), (35, 7, 7, 28, 28)],
    ids=["two blows", "past the floor", "one blow"],
)
def test_undo_takes_back_the_own_action_and_keeps_the_arrival(
    gm, player, post, who, start, own, theirs, both, undone
):
    change(player, "m", conviction=start)
    drop(gm, post(player))
    side, other = (gm, player) if who == "gm" else (player, gm)
    change(side, "m", notes="Typed first.")
    hurt(side, own)
    hurt(other, theirs)
    drop(side, post(other))
    stack, titles = side.session.undo_stack, [each.title for each in side.doc.journal]
    seen = [(side.sheet.conviction, side.sheet.notes)]
    for move in (stack.undo, stack.undo, stack.redo, stack.redo):
        move()
        seen.append((side.sheet.conviction, side.sheet.notes))
        assert titles[-1] in [each.title for each in side.doc.journal]
    typed = "Typed first."
    assert seen == [(both, typed), (undone, typed), (undone, ""), (undone, typed), (both, typed)]
    assert [each.title for each in side.doc.journal] == titles
    stack.undo()
    for sender, reader in ((side, other), (other, side)) * 2:
        drop(reader, post(sender))
    assert (gm.sheet.conviction, player.sheet.conviction) == (undone, undone)


def files_in_library(player):
    return len(player.window.library.model.listings)
