"""Preparing scenes and changing between them, in the real window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView

from sheetapp.core.campaign import running
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.ui.tables.models import Role
from tests.app.campaign.builders import add, campaign, cells, column_of, refocus, reviewing
from tests.app.walking import on_screen
from tests.core.campaign.scene_builders import names, with_ambush
from tests.games.trials import example
from tests.keyboard import keys
from tests.player import LEFT, settle
from tests.secrets import MARKER, campaign_with_secrets

PLATEMAIL = GAMES["platemail"]


@pytest.fixture
def gm(player):
    player.window.resize(1900, 1000)
    player.open(with_ambush(PLATEMAIL))
    return player


def listed(player):
    return [row.title for row in player.find("List of scenes").rows.rows]


def in_list(player, title, start=False):
    """The list's viewport, and the place of a scene's name or of its ▶."""
    view = player.find("List of scenes")
    index = view.rows.index(listed(player).index(title), 0)
    return view.viewport(), (view.start_button if start else view.visualRect)(index).center()


def click_scene(player, title, start=False):
    viewport, place = in_list(player, title, start)
    QTest.mouseClick(viewport, LEFT, pos=place)
    settle()


def members(player):
    return list(
        zip(*(cells(player, "Members", each) for each in ("How many", "Name")), strict=True)
    )


def match_ups(player):
    player.find("Match-ups").work.finish()
    model = player.find("Match-ups table", QTableView).model()
    columns = range(model.columnCount())
    return [
        [model.index(i, j).data(Role.AccessibleTextRole) for j in columns]
        for i in range(model.rowCount())
    ]


@pytest.mark.parametrize("game_id", ["masters", "plasticine", "platemail"])
def test_a_captain_and_six_bowmen_take_few_keys_and_one_click_starts_them(player, game_id):
    player.window.resize(1900, 1000)
    player.open(campaign(GAMES[game_id]))
    player.click("+ Scene")
    keys("Reeds")
    assert keys("\ncaptain\n6 bowmen\n") == 18
    assert members(player) == [("1", "Captain"), ("6", "Bowman")]
    assert cells(player, "Members", "From") == ["Bestiary"] * 2
    click_scene(player, "Reeds", start=True)
    assert names(player.doc.cast) == [
        "Ilse",
        "Mule",
        "Captain",
        *(f"Bowman {n}" for n in range(1, 7)),
    ]
    assert listed(player) == ["Running", "Reeds", "Set aside", "Improvised scene"]
    assert player.find("Cast").hasFocus()


def test_an_evening_through_a_restart_undoes_to_its_start(gm):
    doc = gm.doc
    gm.click("Next scene")
    assert gm.find("Read aloud").toPlainText() == "Reeds."
    gm.click("Players see this")
    gm.pick("Reveal", "Reveal Lurker 2")
    gm.pick("More for the scene", "Keep after the scene")
    gm.click("Next round")
    click_scene(gm, "Market", start=True)
    assert (gm.doc.round, names(gm.doc.cast)) == (1, ["Ilse", "Mule"])
    gm.click("Next scene")
    assert (gm.doc.round, gm.doc.running_scene.revealed) == (2, True)
    assert names(running.hidden(gm.doc)) == ["Lurker 1"]
    gm.click("End scene")
    assert "4 copies" in gm.notice
    assert names(gm.doc.roster) == [*names(doc.roster), "Lurker 2"]
    assert listed(gm) == ["Running", "Between scenes", "Played", "Ambush", "Market"]
    end, steps = gm.doc, gm.session.undo_stack
    steps.setIndex(0)
    assert gm.doc == doc
    steps.setIndex(steps.count())
    gm.restart()
    assert gm.doc == end


def test_members_are_changed_while_another_scene_runs(gm):
    click_scene(gm, "Market", start=True)
    cast = gm.doc.cast
    click_scene(gm, "Ambush")
    gm.click_cell("Members", 1, 1)
    keys("++-")
    gm.type_cell("Members", 1, column_of(gm, "Members", "AC"), 11)
    gm.click_cell("Members", 1, 1)
    gm.type("GM notes", "Cowards")
    gm.pick("More for the selected", "Move up")
    gm.click_cell("Members", 1, 1)
    gm.pick("More for the selected", "Use a copy instead")
    gm.click_cell("Members", 2, 1)
    keys("<Del>")
    add(gm, "Eel\t5\n")
    assert members(gm) == [("4", "Ruffian"), ("1", "Guard"), ("1", "Eel")]
    ruffian, guard, eel = (gm.doc.sheet(each.sheet) for each in gm.doc.scenes[0].members)
    assert (ruffian.overrides.ac, ruffian.gm_notes, guard.pattern, eel.level) == (
        11,
        "Cowards",
        True,
        5,
    )
    assert gm.doc.cast == cast and "Lurker" not in names(gm.doc.sheets)
    keys("wolf\n")
    gm.click_cell("Members", 0, 1)
    keys("<Ctrl+Shift+D>")
    assert members(gm)[3:] == [("1", "Wolf"), ("4", "Ruffian")]
    gm.tab("roster")
    assert cells(gm, "Roster", "Name") == ["Ilse", "Mule", "Guard", "SECRET Spy"]
    assert "3 NPCs" in gm.text


def test_scenes_are_duplicated_dragged_moved_by_key_and_deleted(gm):
    click_scene(gm, "Ambush")
    gm.pick("More for the scene", "Duplicate")
    keys("Again")
    viewport, place = in_list(gm, "Market")
    steps = gm.session.undo_stack.count()
    QTest.mousePress(viewport, LEFT, pos=place)
    for title in ("Again", "Ambush"):
        QTest.mouseMove(viewport, place := in_list(gm, title)[1])
    QTest.mouseRelease(viewport, LEFT, pos=place)
    assert names(gm.doc.scenes) == ["Market", "Ambush", "Again"]
    assert gm.session.undo_stack.count() == steps + 1
    keys("<Alt+Down>")
    assert names(gm.doc.scenes) == ["Ambush", "Market", "Again"]
    keys("<Down><Del>")
    assert names(gm.doc.scenes) == ["Ambush", "Market"] and "Undo" in gm.notice
    assert gm.find("Cast")


def test_the_list_is_a_drop_down_when_a_fight_needs_the_room(gm):
    gm.window.resize(1280, 720)
    click_scene(gm, "Ambush", start=True)
    with pytest.raises(AssertionError):
        gm.find("List of scenes")
    gm.click("All scenes")
    click_scene(gm, "Market")
    refocus(gm)
    assert not QApplication.activePopupWidget()
    assert gm.find("Scene name").text() == "Market" and gm.find("List of scenes")


def test_a_first_scene_is_one_click_away_where_the_list_is_folded(player):
    player.open(GAMES["platemail"].new_campaign("New"))
    player.window.resize(700, 720)
    player.tab("scene")
    player.click("+ Scene")
    keys("Ford")
    assert [scene.name for scene in player.doc.scenes] == ["Ford"]
    assert player.find("All scenes")


def test_typing_a_name_or_a_note_stores_an_improvised_scene(player, game):
    player.open(campaign(game))
    player.click("Text and notes")
    player.type("Scene notes", "The guard lies.")
    player.type("Scene name", "At the gate")
    (scene,) = player.doc.scenes
    assert (scene.name, scene.gm_notes, scene.status) == (
        "At the gate",
        "The guard lies.",
        "running",
    )
    assert player.session.undo_stack.count() == 2


def test_deleting_someone_that_a_scene_uses_says_so_and_can_be_undone(gm):
    doc = gm.doc
    gm.tab("roster")
    gm.find("Roster", QTableView).select("guard")
    lines = reviewing("Delete")
    gm.pick("More for the selected", "Delete")
    assert lines == ["The scene “Ambush” loses Guard."] and len(gm.doc.scenes[0].members) == 2
    gm.session.undo_stack.undo()
    assert gm.doc == doc


def test_match_ups_follow_the_count_and_the_partys_state(player):
    doc = example("platemail")
    slortin = doc.party[1]
    player.open(doc.put(replace(slortin, conditions=("stunned",))))
    player.session.jump("", "scene", doc.scenes[1].id)
    before = match_ups(player)
    assert before[1][0].startswith("Slortin") and before[1][2].startswith("deals 0,")
    assert "At these rates" in player.text
    player.pick("The party's state", "Party rested")
    player.type_cell("Members", 1, 0, 1)
    after = match_ups(player)
    assert after[1][2] == "deals 0.3: fells 33%, takes 0.7" and after[0][1] == before[0][1]


def test_every_game_has_match_ups_for_each_example_scene(player, game):
    player.open(doc := example(game.info.id))
    for scene in doc.scenes[1:]:
        player.session.jump("", "scene", scene.id)
        table = match_ups(player)
        party = [each for hero in doc.party for each in doc.family(hero.id)]
        assert [len(row) for row in table] == [1 + len(scene.members)] * len(party)
        assert not any("no odds" in cell or "…" in cell for row in table for cell in row)


def test_an_npc_of_another_campaign_is_found_by_keys_typed_ahead_of_the_search(player, game):
    player.open(campaign(game))
    player.open(game.new_campaign("Sundays"))
    add(player, "2 secret spy\n")
    assert [(s.name, s.gm_notes, s.tags) for s in player.doc.sheets] == [
        (f"SECRET Spy {n}", "SECRET of spy", ("SECRET",)) for n in (1, 2)
    ]


def test_the_suggestions_are_chosen_by_arrow_and_a_refusal_keeps_the_text(gm):
    click_scene(gm, "Market")
    add(gm, "999 giant\n")
    assert "200" in gm.notice and gm.find("Add to this scene").text() == "999 giant"
    keys("<Esc><Esc>giant<Down>\n")
    assert members(gm) == [("1", "Giant spider")]


def test_npcs_are_copied_whole_to_another_campaign_of_their_game_and_to_no_other(player):
    doc = campaign(PLATEMAIL)
    player.open(doc.put(replace(doc.sheet("mule"), owner="guard")))
    player.find("Cast", QTableView).select("guard")
    keys("<Ctrl+C>")
    player.open(PLATEMAIL.new_campaign("Sundays"))
    player.find("Roster", QTableView).setFocus()
    keys("<Ctrl+V><Ctrl+V>")
    guard, mule, *more = player.doc.sheets
    assert (guard.gm_notes, mule.owner, names(more)) == (
        "SECRET of guard",
        guard.id,
        ["Guard 2", "Mule"],
    )
    player.open(GAMES["masters"].new_campaign())
    add(player, "<Ctrl+V>")
    assert "Platemail" in player.notice and not player.doc.sheets


def test_lines_and_rows_are_pasted_into_the_add_box(gm):
    click_scene(gm, "Market")
    QApplication.clipboard().setText("Captain\r\n\r\n6 bowman\r\n")
    add(gm, "<Ctrl+V>")
    QApplication.clipboard().setText("Name\tAC\tHow many\nEel\t2\t3\n")
    keys("<Ctrl+V>")
    gm.click("Paste 1 row")
    assert members(gm) == [("1", "Captain"), ("6", "Bowman"), ("3", "Eel")]
    assert cells(gm, "Members", "AC")[-1] == "2"


@pytest.mark.parametrize("opened", ["", "suggestions", "drop-down", "words"])
def test_f9_leaves_nothing_of_the_scenes_but_the_running_ones_name(player, game, opened):
    player.open(doc := campaign_with_secrets(game))
    if opened in ("", "suggestions"):
        player.session.jump("", "scene", doc.scenes[1].id)
        add(player, MARKER if opened else "")
    else:
        player.click("All scenes" if opened == "drop-down" else "Text and notes")
    assert MARKER in on_screen()
    player.window.preferences.set("gm_hidden", True)
    assert MARKER not in on_screen() and doc.running_scene.name in on_screen()


def test_a_scene_is_printed_from_its_menu(gm):
    click_scene(gm, "Ambush")
    gm.pick("More for the scene", "Print…")
    assert gm.find("Whose").currentText() == "Scene: Ambush"
