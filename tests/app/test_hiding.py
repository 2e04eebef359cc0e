"""F9 takes all that is the GM's off the screen."""

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QTableView

from sheetapp.app.files.open_files import Notice
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.ui.controls.inputs import Segments
from tests.app.campaign.builders import campaign, cells, hero, refocus, reviewing
from tests.app.files.file_helpers import file_menu
from tests.app.walking import on_screen, usable
from tests.keyboard import keys
from tests.player import settle
from tests.secrets import MARKER, campaign_with_secrets

MASTERS = GAMES["masters"]


def leaks():
    return sorted({line for line in on_screen().splitlines() if MARKER in line})


def places(doc):
    """Each tab of the campaign, and the pages of a player and of the spy's guard."""
    guard = next(sheet for sheet in doc.sheets if sheet.owner == "spy")
    tabs = [(tab, "") for tab in ("scene", "roster", "party", "house")]
    return tabs + [(tab, s.id) for s in (doc.party[0], guard) for tab in ("build", "play")]


def go(player, tab, sheet_id):
    view = player.window.view
    view.open_sheet(sheet_id, tab) if sheet_id else view.open_tab(tab)
    settle()
    return view.view


def states(page):
    """Selects each sheet of a table, and presses each button of each row of choices."""
    yield
    for table in usable(page, QTableView):
        for sheet in list(table.rows.rows) if hasattr(table, "ids") else ():
            table.select(sheet.id)
            yield
    pressed = set()
    for _ in range(2):  # one choice may bring up others
        for choices in usable(page, Segments):
            for button in usable(choices, type(next(iter(choices.buttons.values())))):
                if (name := (choices.accessibleName(), button.text())) not in pressed:
                    pressed.add(name)
                    button.click()
                    yield


def test_no_page_shows_a_secret_in_words_or_in_paint(player, game):
    player.open(doc := campaign_with_secrets(game))
    other = campaign_with_secrets(game, "other words")
    for place in places(doc):
        page = go(player, *place)
        assert leaks(), place
        player.press("F9")
        page.window().library.search.setFocus()
        picture = page.grab().toImage()
        player.session.swap(other)
        settle()
        assert page.grab().toImage() == picture, place
        player.session.swap(doc)
        for _ in states(page):
            assert leaks() == [], place
        player.session.swap(doc)
        player.press("F9")


def test_pages_that_are_made_while_hidden_show_no_secret_and_editing_them_loses_none(player, game):
    player.press("F9")
    player.open(doc := campaign_with_secrets(game))
    path = player.window.view.file.path
    planted = path.read_text(encoding="utf-8").count(MARKER)
    for place in places(doc):
        page = go(player, *place)
        assert leaks() == [], place
        for box in usable(page, QLineEdit):
            player.retype(box, "2")
        assert leaks() == [], place
    assert player.doc.sheets != doc.sheets and player.window.view.file.flush()
    assert player.window.view.file.path.read_text(encoding="utf-8").count(MARKER) >= planted


@pytest.mark.parametrize("tab", ["build", "play"])
def test_the_page_of_an_npc_outside_the_scene_goes_at_once_and_cannot_come_back(player, game, tab):
    player.open(campaign(game))
    view = player.window.view
    view.open_sheet("spy", tab)
    view.open_sheet("guard", tab)
    player.press("F9")
    player.click("Back")
    assert view.place == ("scene", "")
    player.press("F9")
    view.open_sheet("spy", tab)
    player.press("F9")
    assert (view.place, leaks()) == (("scene", ""), [])
    player.session.jump("spy", tab)
    assert view.place == ("scene", "")


def test_the_page_of_an_npc_goes_when_an_undo_takes_it_out_of_the_scene(player):
    player.open(doc := campaign(MASTERS))
    player.session.edit(doc.put(replace(doc.sheet("spy"), present=True)), "Enter")
    player.press("F9")
    player.session.jump("spy", "play")
    assert leaks()
    player.press("Ctrl+Z")
    assert leaks() == []


def test_the_hidden_view_cannot_be_searched_or_listed(player, game):
    player.open(campaign(game))
    player.tab("roster")
    player.type("Search the roster", MARKER)
    assert len(cells(player, "Roster", "Name")) == 4
    player.click("Hide GM view")
    assert (cells(player, "Roster", "Name"), leaks()) == (["Ilse", "Mule", "Guard"], [])
    player.type("Search the roster", "secret")
    assert cells(player, "Roster", "Name") == []


def test_an_unsent_note_does_not_show_over_a_players_sheet(player):
    player.open(hero(MASTERS))
    theirs = player.window.view.file.path
    player.open(campaign(MASTERS))
    player.type("Journal note", f"{MARKER} traitor")
    player.press("F9")
    player.window.open_files.open(theirs)
    assert (player.doc.kind, player.notice, leaks()) == ("character", "", [])


def test_a_notice_goes_and_a_later_one_names_no_secret(player):
    player.open(campaign(MASTERS))
    player.session.refused.emit(text := "Guard serves SECRET Spy: SECRET plot.")
    assert player.notice == text
    player.press("F9")
    assert player.notice == ""
    player.session.refused.emit(text)
    assert player.notice == "Guard serves …: …."


def test_neither_the_preview_of_damage_nor_its_result_names_an_institution(player):
    player.open(doc := campaign_with_secrets(MASTERS))
    champion = next(sheet for sheet in doc.cast if sheet.champion_of)
    player.find("Cast", QTableView).select(champion.id)
    keys("3")
    assert any("→" in line for line in leaks())
    keys("<F9>")
    assert leaks() == []
    keys("\n")
    assert player.notice and leaks() == []
    before, after = (each.institution(champion.champion_of).power for each in (doc, player.doc))
    assert after == before - 3


def test_the_question_before_deleting_names_no_secret(player):
    doc = campaign(MASTERS)
    player.open(doc.put(replace(doc.sheet("guard"), owner="spy")))
    player.press("F9")
    player.tab("roster")
    player.find("Roster", QTableView).select("guard")
    lines = reviewing("Cancel")
    player.pick("More for the selected", "Delete")
    assert lines == ["… loses Guard."]


def test_f9_works_in_a_menu_and_in_a_dialog_and_closes_them(player):
    player.open(campaign(MASTERS))
    menu = player.find("More for the scene").menu()
    menu.popup(player.window.pos())
    keys("<F9>")
    assert not menu.isVisible() and player.session.gate.closed
    refocus(player)
    keys("<F9>")
    file_menu(player, "History…")
    QApplication.activeModalWidget().activateWindow()
    settle()
    keys("<F9>")
    assert player.session.gate.closed
    assert not any(dialog.isVisible() for dialog in player.window.findChildren(QDialog))
    refocus(player)
    keys("<Ctrl+Shift+H>")
    assert not QApplication.activeModalWidget()


def test_the_library_lists_only_players_and_the_campaign_in_play(player, home):
    doc = campaign(MASTERS)
    player.open(replace(doc, name=f"{MARKER} sequel"))
    player.open(hero(MASTERS))
    (home / "library" / f"{MARKER}.sheet.json").write_text("{")
    player.open(doc)
    player.open(character_copy(doc, "spy"))
    spy = player.window.view.file
    player.type("Search the library", MARKER)
    player.press("F9")
    rows = player.find("Library").rows.rows
    assert [row.title for row in rows if row.key] == ["Ilse", "Saturdays"]
    assert (player.window.view, leaks(), "NPC" in on_screen()) == (None, [], False)
    player.window.open_files.open(spy.path)
    assert (player.window.view, leaks()) == (None, [])
    player.press("F9")
    assert player.window.view.file is spy


def test_trouble_with_a_file_is_told_without_its_name(player, tmp_path):
    player.open(replace(campaign(MASTERS), name=f"{MARKER} sequel"))
    player.window.open_files.delete(player.window.view.file.path)
    player.open(hero(MASTERS))
    player.window.open_files.noticed.emit(Notice(f"{MARKER}.json is in conflict."))
    assert leaks()
    player.press("F9")
    assert leaks() == [] and "F9" in player.text
    player.window.open_files.open(tmp_path / f"{MARKER}.json")
    assert leaks() == [] and "F9" in player.notice
    player.press("F9")
    assert f"{MARKER}.json is in conflict." in leaks()
