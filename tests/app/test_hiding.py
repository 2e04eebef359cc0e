"""F9 takes all that is the GM's off the screen."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QTableView

from sheetapp.app.files.open_files import Notice
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.campaign.public_view import players_sheets, public_view
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.games.masters.model import CallingLink, Institution
from sheetapp.games.masters.rules.advancement import fulfil
from sheetapp.ui.controls.inputs import Segments
from tests.app.campaign.builders import campaign, hero, refocus
from tests.app.files.file_helpers import file_menu
from tests.app.walking import on_screen, usable
from tests.keyboard import keys
from tests.player import settle
from tests.secrets import MARKER, campaign_with_secrets

MASTERS = GAMES["masters"]


def leaks():
    return sorted({line for line in on_screen().splitlines() if MARKER in line})


def places(doc):
    """Each tab that stays under F9, and the pages of the players."""
    return [
        ("public", ""),
        ("party", ""),
        *((t, s.id) for s in doc.party for t in ("build", "play")),
    ]


def with_other_npcs(game, doc):
    """Those present are marked, and as strong as can be, which no player's page may show."""
    theirs, rng = {sheet.id for sheet in players_sheets(doc)}, Random(4)
    npcs = [sheet for sheet in doc.cast if sheet.id not in theirs]
    made = (game.random_npc(doc, rng, strength="strong") for _ in npcs)
    pairs = zip(npcs, made, strict=True)
    return doc.put(*(replace(new, id=s.id, name=MARKER, present=True) for s, new in pairs))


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


@pytest.mark.parametrize("tab", ["scene", "roster", "notes", "house"])
def test_the_gms_tabs_give_way_to_the_public_view_and_come_back(player, tab):
    player.open(doc := campaign_with_secrets(MASTERS))
    view, page = player.window.view, go(player, tab, "")
    assert leaks()
    player.press("F9")
    view.open_tab(tab)
    player.session.jump("", tab)
    assert (view.place.tab, leaks()) == ("public", [])
    assert player.find("What the players see").view == public_view(MASTERS, doc)
    player.click("Show GM view")
    assert view.view is page


def test_no_page_shows_a_secret_in_words_or_in_paint(player, game):
    player.open(doc := campaign_with_secrets(game))
    other = campaign_with_secrets(game, "other words")
    for place in places(doc):
        go(player, *place)
        player.press("F9")
        page = go(player, *place)
        page.window().library.search.setFocus()
        picture = page.grab().toImage()
        player.session.swap(with_other_npcs(game, other) if place[1] else other)
        settle()
        assert page.grab().toImage() == picture, place
        player.session.swap(with_other_npcs(game, doc) if place[1] else doc)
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


@pytest.mark.parametrize("npc", ["spy", "guard"])
def test_an_npcs_page_goes_at_once_and_comes_back_only_with_the_gms_view(player, npc):
    player.open(campaign(MASTERS))
    view = player.window.view
    view.open_sheet(npc, "play")
    player.press("F9")
    player.session.jump(npc, "build")
    assert (view.place, leaks()) == (("public", ""), [])
    player.press("F9")
    assert view.place == ("play", npc)


def test_a_result_names_no_institution(player):
    doc = campaign(MASTERS)
    link = CallingLink(doc.party[0].id, doc.party[0].callings[0].id)
    player.open(replace(doc, institutions=(Institution(MARKER, opposes=(link,), id="i"),)))
    player.press("F9")
    player.session.jump(link.sheet, "play")
    assert player.session.act(lambda doc: fulfil(doc, link.sheet, link.calling))
    assert MARKER in repr(player.doc.journal[-1]) and leaks() == []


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
