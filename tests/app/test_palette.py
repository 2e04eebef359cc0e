"""Ctrl+K."""

import pytest

from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.app.fitting import misfits, resize
from tests.games.masters.builders import master
from tests.player import settle


def ask(player, text, enter=False):
    player.press("Ctrl+K")
    player.type("Roll or find", text, enter)


def found(player):
    return [row.title for row in player.find("Found").rows.rows]


def is_open(player):
    focus = player.window.focusWidget()
    return bool(focus) and focus.accessibleName() == "Roll or find"


@pytest.fixture
def mines(player):
    player.open(read_document(examples("masters")[-1], GAMES))
    return player


def test_a_free_roll_goes_to_last_roll_and_can_be_made_again(player):
    player.open(master(4, 6))
    focus = player.window.focusWidget()
    ask(player, "2d6+100", enter=True)
    assert player.last_roll.action == "2d6 + 100" and 102 <= int(player.last_roll.result) <= 112
    assert player.window.focusWidget() is focus
    player.press("Ctrl+K")
    player.press("Return")
    assert [entry.action for entry in player.doc.journal] == ["2d6 + 100"] * 2


def test_a_free_roll_takes_real_dice_as_a_total(player):
    player.open(master(4, 6))
    player.use_real_dice()
    ask(player, "3d6-1", enter=True)
    player.throw("11")
    (face,) = player.last_roll.throws[0].faces
    assert (player.last_roll.result, face.value, face.note) == ("10", 11, "total of 3d6")


def test_a_bad_roll_says_why_and_stays_to_be_mended(player):
    player.open(master(4, 6))
    ask(player, "900d6", enter=True)
    assert is_open(player) and "500 at most" in player.text
    player.press("Esc")
    assert not is_open(player) and player.doc.journal == ()


def test_with_no_file_open_a_roll_says_so(player):
    ask(player, "d20", enter=True)
    assert "Open a character" in player.text


def test_it_opens_from_a_text_box_and_runs_actions_menu_entries_and_commands(player):
    player.open(master(4, 6))
    player.type("Text of the page", "keep this")
    player.press("Home")
    ask(player, "avoid", enter=True)
    assert player.find("Avoid").isChecked() and player.sheet.notes == "keep this"
    ask(player, "set right fire", enter=True)
    assert player.sheet.dice[0].state == "given up"
    ask(player, "dark", enter=True)
    assert player.window.preferences.scheme == "dark"


def test_it_goes_to_a_sheet_a_scene_a_note_and_a_file(mines):
    scene = mines.doc.scenes[-1]
    ask(mines, "drakon", enter=True)
    assert (mines.window.view.place.tab, mines.sheet.name) == ("play", "Overseer Drakon")
    ask(mines, f"{scene.name} scene", enter=True)
    assert mines.window.view.view.scene.name.text() == scene.name
    ask(mines, "campaign notes", enter=True)
    assert mines.window.view.place.tab == "notes"
    mines.open(master(4))
    ask(mines, "silver mines", enter=True)
    assert mines.doc.kind == "campaign"


def test_f9_closes_it_and_takes_the_secrets_out(mines):
    secrets = "Senator Lykon", mines.doc.scenes[-1].name, "Campaign notes", "History…"
    for secret in secrets:
        ask(mines, secret)
        assert secret in found(mines)
        mines.press("F9")
        assert not is_open(mines)
        ask(mines, secret)
        assert "Nothing matches." in mines.text
        mines.press("F9")


def test_every_page_offers_its_buttons_and_the_box_fits(player, doc):
    player.window.preferences.set("text_size", "largest")
    player.open(doc)
    resize(player, (560, 680))
    player.click("Roll or find anything")
    card = player.find("Roll or find").parent()
    assert len(found(player)) > 5
    for text in ("", "e", "20d6", "2d"):
        player.type("Roll or find", text)
        settle()
        assert not misfits(card) and player.window.rect().contains(card.geometry()), text
