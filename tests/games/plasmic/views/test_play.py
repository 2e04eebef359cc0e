import pytest
from PySide6.QtGui import QGuiApplication

from sheetapp.core.record import replace
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Effect, Listing, Rules, Spending
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import in_mind, open_spending, room_used
from sheetapp.games.plasmic.views.shared.board import OfferTile
from sheetapp.ui.keys import ROLL, controls_for
from tests.app.fitting import is_in_view, misfits, place_of, resize, scrolls
from tests.app.printing.print_helpers import Tab
from tests.app.walking import visible
from tests.games.plasmic.builders import (
    DOOR,
    alone,
    enter_result,
    full,
    hosted,
    listing,
    own,
    places,
    spell,
    table,
    wizard,
)
from tests.printing.pdf_reader import text_of


def test_from_new_through_a_casting_and_a_restart_to_a_pdf(player, tmp_path, qtbot):
    player.click("New character: Plasmic Spellcasting")
    player.type("Name", "Ilse")
    for stat, points in (("Determination", 3), ("Flexibility", 1), ("Discipline", 2)):
        player.type(stat, points)
    for row in (0, 2, 3, 4):
        player.click_cell("Catalogue", row)
        player.click("Take into mind")
    player.click("Put it back")
    player.click("Start playing")

    assert player.odds.startswith("69% it flinches. 31% you flinch")
    player.click("Type my dice")
    player.press("Ctrl+R")
    player.throw("2 5")
    assert player.odds.startswith("67% it flinches. 17% you flinch. 17% a tie")
    player.restart()
    player.click("Go on with 5")
    player.throw("3")
    player.click("Duration: a minute*")
    player.click("Weight: a passing breeze*")
    assert player.find("5 of 4 spent").accessibleDescription() == "1 too many"
    player.restart()
    assert player.find("5 of 4 spent")
    player.click("Weight: a feather*")
    assert player.find("4 of 4 spent")
    assert player.find("The spell: It stays*").isChecked()
    player.click("Cast it")
    assert room_used(player.sheet) == 3
    player.press("Ctrl+Z")
    assert player.find("4 of 4 spent")
    player.press("Ctrl+Shift+Z")
    player.click("End Weightlessness")
    assert not player.sheet.effects

    player.tab("print")
    Tab(player, qtbot).export(pdf := tmp_path / "ilse.pdf")
    assert "2 a feather's" in text_of(pdf.read_bytes())


def test_losing_a_spell_takes_a_second_deliberate_step(player):
    player.open(alone(full()))
    player.press("2")
    enter_result(player, "I flinch", 1)
    player.click("The spell: It leaves*")
    before = player.doc
    player.click("Cast it, and lose it")
    assert "would leave the mind" in player.notice
    assert player.doc == before
    player.click("Let it go")
    player.click("Cast it, and lose it")
    assert player.sheet.spells[1].place == "loose"
    player.click("The Importunate Door is gone")
    assert player.sheet.spells[1].place == "gone"


def test_backing_down_after_a_poor_roll_keeps_the_spell(player):
    player.open(alone(full()))
    player.use_real_dice()
    player.click("Roll Discipline 2")
    player.throw("1 1")
    player.click("Back down")
    assert player.sheet.spells[0] == hosted("Porter", just_cast=True)


def test_house_rules_change_the_dice_and_which_way_is_offered(player):
    player.open(alone(full()))
    player.tab("house")
    player.type("Sides of a die", 8)
    player.click("Offer these before*")
    assert player.doc.rules == Rules(house_dice=False, sides=8)
    player.tab("play")
    assert player.find("Enter the result").isEnabled()
    player.pick("Settled by", "House dice")
    player.use_real_dice()
    player.click("Roll Discipline 2")
    assert player.notice.endswith("Roll 2d8.")


@pytest.mark.parametrize("size", [(1280, 720), (560, 680)], ids=str)
def test_every_catalogue_spell_is_read_and_spent_without_scrolling(player, size):
    player.open(alone(wizard()))
    player.tab("play")
    resize(player, size)
    for each in shipped():
        for stage in (None, Spending("you flinched", 3)):
            cast = hosted(each.name, tag="unsettled", casting=stage)
            player.session.edit(alone(wizard(cast)), "Swap")
            resize(player, size)
            assert not scrolls(player.find("Action")), (each.name, stage)
            assert is_in_view(player.find("Prices")), (each.name, stage)
            assert size[0] < 1000 or each.wrinkle in player.text, (each.name, stage)


def test_the_prices_and_roll_stay_in_place_through_a_casting(player):
    def places():
        resize(player, (1280, 720))
        roll = controls_for(player.window.view.view, ROLL)[0]
        return place_of(player.find("Prices")), place_of(roll).topLeft()

    player.open(alone(full()))
    player.use_real_dice()
    before = places()
    for faces in (["2 5"], ["3"], []):
        player.press("Ctrl+R")
        player.throw(*faces)
        assert places() == before
    assert [entry.result for entry in player.doc.journal] == [
        "Rolled 5",
        "It flinches: 4",
        "Cast, and kept",
    ]


def test_belongings_are_written_on_play_and_linked_to_a_spell_by_its_name(player):
    player.open(alone(full()))
    for name in ("Rope", "A hat"):
        player.click("+ Item")
        player.retype(player.window.focusWidget(), name)
    player.type("The spell in item 2", "the importunate door")
    player.click("Remove item 1")
    assert [(item.name, item.spell_id) for item in player.sheet.items] == [("A hat", DOOR)]


def test_a_spells_menu_leads_to_its_listing_and_to_a_free_key(player, qtbot):
    player.open(alone(full()))
    player.pick("This spell", "Release it*")
    player.press("3")
    player.pick("This spell", "Give it key 1")
    assert player.find("Empty slot 3")
    player.pick("This spell", "Edit it*")
    qtbot.waitUntil(lambda: player.window.focusWidget().accessibleName() == "Spell name")
    assert player.window.focusWidget().text() == "The Emancipated Shadow"


def test_a_casting_by_the_keyboard_alone(player):
    player.open(alone(wizard(hosted("Door"), hosted())))
    player.tab("play")
    player.use_real_dice()
    player.press("2")
    for faces in ("2 5", "3"):
        player.press("Ctrl+R")
        player.throw(faces)
    for key in ("Down", "Space", "Right", "Down", "Down", "Up", "Space", *["Down"] * 4):
        player.press(key)
    assert player.find("3 of 4 spent")
    player.press("Return")
    assert player.doc.journal[-1].lines[:2] == (
        "Duration: a minute (1).",
        "Weight: a marble's (1).",
    )


def test_enter_in_the_margin_gives_the_tables_result(player):
    player.open(alone(full()))
    player.pick("Settled by", "Table's result")
    player.type("Margin", 3, enter=True)
    assert open_spending(player.sheet) == Spending("it flinched", 5)


def test_a_hosted_spell_shows_only_the_resettling_that_its_tag_allows(player):
    player.open(alone(wizard(hosted(tag="unsettled"), hosted("Door", tag="accommodating"))))
    player.tab("play")
    for key, prices in (("1", [0, 2, 3]), ("2", [0, 0])):
        player.press(key)
        enter_result(player, "It flinches", 1)
        tiles = visible(player.window, OfferTile)
        assert [t.offer.price for t in tiles if "The spell" in t.accessibleName()] == prices
        player.press("Ctrl+Z")


def test_no_action_is_clipped_in_the_largest_text_of_the_smallest_window(player):
    player.window.preferences.set("text_size", "largest")
    ilse = wizard(hosted(tag="unsettled"), spell("Door", written=True))
    for doc in (table(ilse, wizard(hosted("Porter", just_cast=True), id="hux")), alone(ilse)):
        player.open(doc)
        player.window.view.open_tab("scene" if doc.sheets[1:] else "play")
        for action in ("Steal", "Catch", "Learn", "Discover", "Call a roll", "Cast", ""):
            player.click(action) if action else enter_result(player, "I flinch", 1)
            resize(player, (560, 680))
            assert not misfits(player.window.view), action


def test_a_full_mind_releases_a_spell_and_then_steals_catches_and_learns(player):
    player.open(alone(full()))
    player.use_real_dice()
    player.click("Steal")
    player.click("Roll")
    assert "is full" in player.notice
    player.pick("Make room", "The Importunate Door")
    assert "The mind is full" not in player.text
    player.click("Cast")
    for _ in range(2):
        player.pick("This spell", "Release it*")
    player.click("Steal")
    player.pick("Settled by", "They rolled 3")
    assert player.odds.startswith("50% you steal it")
    assert "Their Flexibility" not in player.text
    player.click("Roll Flexibility 1")
    player.throw("4")
    player.restart()
    assert player.find("A spell won, unread")
    assert len(player.sheet.spells) == 3

    player.click("Catch")
    QGuiApplication.clipboard().setText(spell_file.to_text(listing()))
    player.pick("Read it", "Paste a spell")
    player.click("2: a while")
    player.click("Roll Flexibility 1")
    player.throw("4", "4 1")
    player.pick("Read it", "The Vermilion Reproach")

    player.click("Learn")
    player.pick("+ Text", "Utter Discernment")
    enter_result(player, "Lost", 2)
    assert in_mind(player.sheet) == (
        hosted(),
        hosted("Vermilion"),
        hosted("Discernment", tag="unsettled", written=True),
    )
    player.click("Call a roll")
    player.click("Roll Flexibility 1")
    player.throw("5")
    assert player.doc.journal[-1].say == "I rolled 5."


def test_a_thief_rolls_first_and_finishes_after_a_restart(player):
    player.open(alone(wizard(hosted())))
    player.tab("play")
    player.use_real_dice()
    player.click("Steal")
    player.type("Its name", "Tea")
    player.pick("Settled by", "They roll next")
    player.click("Roll Flexibility 2")
    player.throw("5 1")
    player.pick("Settled by", "They rolled 4")
    assert player.odds.startswith("100% you steal it")
    player.restart()
    player.pick("Settled by", "They rolled 4")
    player.click("Finish with 5")
    assert (player.sheet.race_roll, player.sheet.thefts[0].name) == (None, "Tea")


def test_a_text_can_be_of_the_wizards_own_listing_or_the_tables(player):
    rules = Rules(spells=(Listing("Soup", magnitude=1, id="soup"),))
    player.open(replace(alone(wizard(own(magnitude=1))), rules=rules))
    player.tab("play")
    player.click("Learn")
    for name in ("Tea", "Soup"):
        player.pick("+ Text", name)
        enter_result(player, "Won", 1)
    assert places(player.sheet) == {"Tea": "mind", "Soup": "mind"}


def test_a_flinch_is_left_to_the_gm_and_the_player_casts_on(player):
    player.open(alone(full()))
    enter_result(player, "I flinch", 2)
    player.click("Leave it to the GM")
    player.press("2")
    player.click("I back down")
    player.click("Enter the result")
    assert player.sheet.spells[1].just_cast
    player.click("The Officious Porter, Magnitude 1, with the GM")
    player.click("Spend it here instead")
    assert player.find("1 of 4 spent")


def test_casting_shows_the_tag_that_applies_and_a_spell_keeps_its_key(player):
    door = listing("Door")
    player.open(alone(wizard(hosted(), hosted("Door", tag="unsettled"))))
    player.tab("play")
    player.pick("This spell", "A rival has stolen it")
    player.press("2")
    for _ in ("reading", "spending"):
        assert door.when_unsettled in player.text
        assert door.when_accommodating not in player.text
        if not open_spending(player.sheet):
            enter_result(player, "It flinches", 1)
    assert player.find("Empty slot 1")


def test_time_passes_on_a_players_own_laptop(player):
    effects = Effect("Rain", hours_left=0), Effect("Sleep", hours_left=1)
    player.open(alone(wizard(hosted(), effects=effects)))
    player.tab("play")
    player.pick("Time passes", "A few minutes")
    assert [effect.spell for effect in player.sheet.effects] == ["Sleep"]
    player.pick("Time passes", "A rest…")
    player.click("Rest")
    assert not player.sheet.effects


def test_a_name_heard_serves_one_race(player):
    player.open(alone(wizard(hosted())))
    player.tab("play")
    player.click("Steal")
    for name, outcome in (("Tea", "Lost"), ("", "Won"), ("Soup", "Won")):
        if name:
            player.type("Its name", name)
        enter_result(player, outcome, 1)
    assert [theft.name for theft in player.sheet.thefts] == ["", "Soup"]


def test_the_mind_is_one_tab_stop_and_the_arrow_keys_go_along_it(player):
    player.open(alone(full()))
    player.find("The Officious Porter*").setFocus()
    for key in ("Left", "Space", "Tab"):
        player.press(key)
    assert player.find("The Emancipated Shadow*").isChecked()
    assert player.window.focusWidget().text() == "Cast"
