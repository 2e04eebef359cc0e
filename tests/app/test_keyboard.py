"""Playing with no mouse."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from sheetapp.core.resources import examples
from tests.games.masters.builders import master
from tests.player import settle


def example(player, game_id, kind="sheet"):
    path = next(each for each in examples(game_id) if each.name.endswith(f"{kind}.json"))
    player.window.open_files.open_copy(path)
    settle()


def keys(player, *pressed):
    """Press these, and say what has the focus then."""
    for each in pressed:
        player.press(each)
    focus = QApplication.focusWidget()
    assert not focus.visibleRegion().isEmpty()
    return focus.accessibleName() or focus.text()


def throw(player, face):
    while pending := player.window.notice_bar._pending:
        player.throw(" ".join([str(face)] * len(pending.need.sides)))


def test_a_few_keys_lead_from_the_start_page_to_a_finished_character(player, game):
    assert keys(player, *["F6"] * (game.info.order - 1)) == f"New character: {game.info.title}"
    assert keys(player, "Return", "Z", "Ctrl+Shift+R") == "Start playing"
    assert player.sheet.name.lower() == "z"
    keys(player, "Return")
    assert player.window.view.place.tab == "play"
    assert QApplication.focusWidget().accessibleDescription() == "Ctrl+R"


def test_a_held_enter_does_not_press_the_next_button_too(player):
    example(player, "platemail")
    plain = Qt.KeyboardModifier.NoModifier
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, plain, "", True)
    QApplication.sendEvent(QApplication.focusWidget(), held)
    assert not player.doc.journal
    keys(player, "Return")
    assert len(player.doc.journal) == 1


@pytest.mark.parametrize("kind", ["sheet", "campaign"])
def test_ctrl_d_reaches_the_damage_even_from_a_text_box(player, game, kind):
    example(player, game.info.id, kind)
    before = len(player.doc.journal)
    player.type("Search the journal", "x")
    keys(player, "Home", "Ctrl+D")
    assert player.find("Search the journal", QLineEdit).text() == "x"
    if game.info.id == "plasmic":
        assert player.notice == "There is no damage to take here."
    else:
        assert keys(player, "Tab") == "Hurt"
        keys(player, "Ctrl+D", "1", "Return")
        assert len(player.doc.journal) == before + 1


def test_a_scene_starts_in_the_cast_and_escape_goes_back_to_it(player, game):
    example(player, game.info.id, "campaign")
    assert keys(player) == "Cast"
    assert keys(player, "Tab") in ("Open in Build", "Set a condition")
    assert keys(player, "Escape") == "Cast"


def test_f6_goes_by_cards_and_the_page_scrolls_to_the_focus(player):
    example(player, "plasticine")
    assert keys(player, "Ctrl+PgUp") == "Name"
    assert keys(player, "F6", "F6") == "Problem list"
    assert keys(player, "Tab", "Tab", "Shift+F6") == "Problem list"
    assert keys(player, "Shift+F6") == "Background"
    player.find("Total CP*").setFocus()
    assert keys(player, "Shift+Tab") == "Notes"


def test_tab_passes_over_an_empty_list(player):
    example(player, "masters")
    keys(player, "Ctrl+PgUp", "Ctrl+Shift+R")
    assert keys(player, "Tab") == "Surprise me"
    player.tab("play")
    player.find("Search the journal").setFocus()
    assert keys(player, "Tab") == "Journal note"


def test_a_badge_shows_the_focus(player):
    example(player, "platemail")
    badge = player.find("Trait: Agile")
    before = badge.grab().toImage()
    badge.setFocus()
    assert badge.grab().toImage() != before


def test_a_new_calling_can_be_typed_at_once(player):
    example(player, "masters")
    player.tab("build")
    player.click("+ Calling")
    keys(player, "7")
    assert player.sheet.callings[-1].atrocity == "7"


def test_the_arrows_go_round_a_row_of_choices(player):
    player.open(master(4))
    assert keys(player, "Shift+F6", "Left") == "Bend"
    assert keys(player, "Right") == "Strike"


def test_ctrl_r_enters_the_tables_result_and_then_casts(player):
    example(player, "plasmic")
    player.pick("Settled by", "Table's result")
    keys(player, "Ctrl+R")
    assert any(spell.casting for spell in player.sheet.spells)
    keys(player, "Ctrl+R")
    assert not any(spell.casting for spell in player.sheet.spells)
    assert " casts " in player.doc.journal[-1].title


def test_the_question_after_an_attack_takes_the_focus_and_gives_it_back(player):
    example(player, "plasticine")
    assert keys(player, "Ctrl+R") == "It hits"
    assert keys(player, "Tab", "Return").startswith("Roll ACC")
    assert not player.sheet.open_attack


def test_rest_is_beside_the_gauge_in_each_game_that_has_it(player):
    for game_id in ("masters", "plasticine", "platemail"):
        example(player, game_id)
        before = keys(player, "Ctrl+D", "Shift+Tab")
        keys(player, "Ctrl+D")
        assert "Rest" in (before, *(keys(player, "Tab") for _ in range(8)))


@pytest.mark.parametrize(
    ("game_id", "button", "then"),
    [
        ("elementals", "Turn to Bonbon", "Cast"),
        ("plasticine", "Done", "Cast"),
        ("platemail", "Next round", "Next round"),
    ],
)
def test_ctrl_g_and_enter_pass_the_turn(player, game_id, button, then):
    example(player, game_id, "campaign")
    before = len(player.doc.journal)
    assert keys(player, "Ctrl+G") == button
    assert keys(player, "Return") == then
    assert len(player.doc.journal) == before + 1


def test_a_target_is_kept_from_turn_to_turn_until_it_falls(player):
    def target_of(row):
        player.click_cell("Cast", row, 1)
        return player.find("Target", QComboBox).currentText()

    example(player, "plasticine", "campaign")
    assert target_of(1) == "Vera Kade"
    player.pick("Target", "Tomas Quill")
    assert target_of(3) == "Vera Kade"
    assert target_of(1) == "Tomas Quill"
    player.click_cell("Cast", 2, 1)
    keys(player, "9", "9", "Return")
    assert target_of(1) == "Vera Kade"


def test_a_sides_hits_are_placed_by_keys(player):
    example(player, "platemail", "campaign")
    keys(player, "Ctrl+T", "Down")
    player.find("Toll gang: 8 dice").setFocus()
    keys(player, "Return")
    throw(player, 5)
    assert keys(player) == "Hit Slortin the V…"
    waiting = len(player.doc.volley.strikes)
    keys(player, "Ctrl+R")
    throw(player, 1)
    assert len(player.doc.volley.strikes) < waiting
