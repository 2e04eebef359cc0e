from random import Random

import pytest

from sheetapp.core.campaign.hand_out import as_new_character, character_copy
from sheetapp.core.campaign.take_back import as_own
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Rules
from sheetapp.storage.disk import read_document
from tests.app.campaign.builders import campaign, drop, hero, reviewing, saved
from tests.app.files.file_helpers import answer_dialogs, file_menu

MASTERS = GAMES["masters"]


def newer(doc):
    """Ilse's own file, after she has written in it."""
    copy = character_copy(doc, doc.sheets[0].id)
    return copy.put(replace(copy.sheets[0], notes="Owes the ferryman."))


def test_a_player_shares_a_copy_and_the_gm_takes_it_in(player, game, tmp_path):
    player.open(vera := replace(hero(game, "Vera", 5), journal=(Entry("Dear diary"),)))
    answer_dialogs(path := tmp_path / "Vera.sheet.json")
    file_menu(player, "Share a copy…")
    assert as_own(read_document(path, GAMES)) == replace(vera, journal=())
    player.open(campaign(game))
    player.tab("party")
    answer_dialogs(path)
    player.click("Take in files…")
    assert player.doc.party[1] == vera.sheets[0]
    assert "Vera" in player.text and "✓ Fits the campaign's rules" in player.text


def test_a_draft_is_checked_against_the_campaign(player, tmp_path):
    draft = hero(MASTERS, "Vera", 5)
    player.open(campaign(MASTERS))
    drop(player, saved(tmp_path, draft.put(replace(draft.sheets[0], dice=()))))
    assert "Checked against the campaign: 1 hint." in player.notice
    assert "○ Choose 5 more dice" in player.text


def test_a_newer_copy_updates_the_character_and_the_gms_notes_survive(player, game, tmp_path):
    player.open(doc := campaign(game))
    drop(player, saved(tmp_path, newer(doc)))
    assert player.notice == "From Ilse: notes changed."
    assert player.doc.sheets == doc.put(replace(doc.sheets[0], notes="Owes the ferryman.")).sheets


@pytest.mark.parametrize(
    ("answer", "party"),
    [("Update", ["Vera"]), ("Keep both", ["Ilse", "Vera"]), ("Cancel", ["Ilse"])],
)
def test_a_copy_under_another_name_may_be_another_character(player, tmp_path, answer, party):
    player.open(doc := campaign(MASTERS))
    copy = newer(doc)
    said = reviewing(answer)
    drop(player, saved(tmp_path, copy.put(replace(copy.sheets[0], name="Vera"))))
    assert said == ["name “Vera”", "notes changed"]
    assert [sheet.name for sheet in player.doc.party] == party
    assert player.doc.sheets[1:4] == doc.sheets[1:]


@pytest.mark.parametrize(("answer", "party"), [("Update", 1), ("Keep both", 2)])
def test_a_namesake_who_was_made_apart_may_be_the_same(player, tmp_path, answer, party):
    player.open(doc := campaign(MASTERS))
    copy = as_new_character(newer(doc), Random(3))
    said = reviewing(answer)
    drop(player, saved(tmp_path, copy))
    assert said == ["notes changed"]
    assert (len(player.doc.party), len(player.doc.sheets)) == (party, 2 + 2 * party)
    assert player.doc.party[0].gm_notes == doc.party[0].gm_notes
    drop(player, saved(tmp_path, copy.put(replace(copy.sheets[0], notes="Later")), "later"))
    assert (len(player.doc.party), player.doc.party[-1].notes) == (party, "Later")


def test_each_file_that_cannot_be_taken_in_is_named_and_the_rest_are_taken(player, tmp_path):
    player.open(doc := campaign(MASTERS))
    (broken := tmp_path / "broken.json").write_text("{")
    drop(
        player,
        saved(tmp_path, hero(GAMES["elementals"]), "other"),
        saved(tmp_path, character_copy(doc, doc.sheets[0].id), "same"),
        broken,
        saved(tmp_path, hero(MASTERS, "Vera", 5)),
    )
    other, same, cut, good = player.notice.splitlines()
    assert other == "other.sheet.json: This file is for Tested on Elementals, not The Masters."
    assert same == "Ilse is up to date."
    assert cut.startswith("broken.json: This file is cut short")
    assert good == "Vera joins the party."
    assert player.doc.sheets[:-1] == doc.sheets


def test_a_sheet_is_played_inside_the_campaign_and_handed_back(player, tmp_path):
    player.open(doc := campaign(MASTERS))
    player.tab("party")
    player.click("Play")
    player.type("Damage or healing", 3, enter=True)
    player.click("Back")
    assert f"{doc.sheets[0].conviction - 3} / " in player.text
    answer_dialogs(tmp_path / "back")
    player.pick("More", "Hand back as a file…")
    ilse, mule = read_document(tmp_path / "back.sheet.json", GAMES).sheets
    assert (ilse.conviction, mule.owner) == (doc.sheets[0].conviction - 3, ilse.id)


def test_a_handout_never_replaces_a_file(player, tmp_path):
    source = saved(tmp_path, replace(hero(MASTERS), journal=(Entry("Dear diary"),)))
    before = source.read_bytes()
    player.window.open_files.open(source)
    answer_dialogs(source)
    file_menu(player, "Share a copy…")
    assert source.read_bytes() == before
    assert as_own(read_document(tmp_path / "in (2).sheet.json", GAMES)) == hero(MASTERS)
    assert "in (2).sheet.json" in player.notice


def test_players_who_open_one_starter_are_different_characters(player, game, tmp_path):
    player.open(game.new_campaign("Saturdays"))
    table = player.window.open_files.current
    player.tab("house")
    answer_dialogs(starter := tmp_path / "starter.sheet.json")
    player.click("Hand out a starter file…")
    blank, shared = starter.read_bytes(), []
    for name in ("Ann", "Bo"):
        player.window.open_files.open(starter)
        player.type("Name", name)
        shared.append(tmp_path / f"{name}.sheet.json")
        answer_dialogs(shared[-1])
        file_menu(player, "Share a copy…")
    player.window.open_files.show(table)
    drop(player, *shared, starter)
    assert [sheet.name for sheet in player.doc.party] == ["Ann", "Bo"]
    assert "This is a starter file." in player.notice
    assert starter.read_bytes() == blank


def test_house_rules_travel_in_a_starter_and_are_adopted_after_a_look(player, tmp_path):
    player.open(MASTERS.new_campaign("Saturdays"))
    player.tab("house")
    player.click("+ Quality")
    player.type_cell("Quality list", 0, 0, "Bronze")
    answer_dialogs(starter := tmp_path / "starter.sheet.json")
    player.click("Hand out a starter file…")
    player.open(campaign(MASTERS))
    player.tab("house")
    answer_dialogs(starter)
    said = reviewing("Adopt")
    player.click("Adopt from a file…")
    assert said[-1].startswith("Qualities › Bronze added: Element Self")
    assert [quality.name for quality in player.doc.rules.qualities] == ["Bronze"]
    reviewing("Reset")
    player.click("Reset to the defaults")
    assert player.doc.rules == Rules()
