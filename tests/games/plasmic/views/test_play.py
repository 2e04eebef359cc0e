from PySide6.QtGui import QGuiApplication

from sheetapp.core.record import replace
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Effect, Listing, Rules, Spending
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import in_mind, open_spending, room_used
from sheetapp.ui.layout import Scrolled
from tests.app.printing.print_helpers import Tab
from tests.games.plasmic.builders import (
    alone,
    enter_result,
    full,
    hosted,
    listing,
    own,
    places,
    table,
    wizard,
)
from tests.player import settle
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
    assert "1 too many" in player.text
    player.restart()
    assert "5 of 4 spent" in player.text
    player.click("Weight: a feather*")
    assert "4 of 4 spent" in player.text
    assert "✓ It stays." in player.text
    player.click("Cast it")
    assert room_used(player.sheet) == 3
    player.press("Ctrl+Z")
    assert "4 of 4 spent" in player.text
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
    player.click("The spell: let it leave*")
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
    player.click("House dice")
    player.use_real_dice()
    player.click("Roll Discipline 2")
    assert player.notice.endswith("Roll 2d8.")


def test_every_catalogue_spell_is_read_and_spent_without_scrolling(player):
    player.open(alone(wizard()))
    page = player.window.view.view
    for each in shipped():
        for stage in (None, Spending("you flinched", 3)):
            cast = hosted(each.name, tag="unsettled", casting=stage)
            player.session.edit(alone(wizard(cast, effects=(Effect("Door", "open"),))), "Swap")
            settle()
            assert page.verticalScrollBar().maximum() == 0, (each.name, stage)


def test_a_casting_by_the_keyboard_alone(player):
    player.open(alone(wizard(hosted("Door"), hosted())))
    player.tab("play")
    player.use_real_dice()
    player.press("2")
    for faces in ("2 5", "3"):
        player.press("Ctrl+R")
        player.throw(faces)
    for key in ("Down", "Right", "Space", "Down", "Down", "Up", "Right", "Space", "Down", "Down"):
        player.press(key)
    assert "3 of 4 spent" in player.text
    player.press("Return")
    assert player.doc.journal[-1].lines[:2] == (
        "Duration: a minute (1).",
        "Weight: a marble's (1).",
    )


def test_enter_in_the_margin_gives_the_tables_result(player):
    player.open(alone(full()))
    player.click("Table's result")
    player.type("Margin", 3, enter=True)
    assert open_spending(player.sheet) == Spending("it flinched", 5)


def test_a_hosted_spell_shows_only_the_resettling_that_its_tag_allows(player):
    player.open(alone(wizard(hosted(tag="unsettled"), hosted("Door", tag="accommodating"))))
    player.tab("play")
    assert player.find("to keep it, 2 motivity; to clear unsettled too, 3 motivity")
    player.press("2")
    assert player.find("to keep it, 0 motivity")


def test_no_action_scrolls_sideways_in_large_text(player):
    player.window.preferences.set("text_size", "large")
    player.open(table(full(), wizard(id="hux")))
    for _ in ("Scene", "Play"):
        for action in ("Steal", "Catch", "Learn", "Discover", "Call a roll", "Cast"):
            player.click(action)
            areas = player.window.view.findChildren(Scrolled)
            assert {a.horizontalScrollBar().maximum() for a in areas if a.isVisible()} == {0}, (
                action
            )
        player.open(alone(full()))


def test_a_full_mind_releases_a_spell_and_then_steals_catches_and_learns(player):
    player.open(alone(full()))
    player.use_real_dice()
    player.click("Steal")
    player.click("Steal it")
    assert "is full" in player.notice
    player.pick("Make room", "The Importunate Door")
    assert "The mind is full" not in player.text
    for _ in range(2):
        player.pick("This spell", "Release it*")
    player.pick("The other side's roll", "They rolled 3")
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
    player.pick("Add a text", "Utter Discernment")
    enter_result(player, "Lost", 2)
    assert in_mind(player.sheet) == (
        hosted(),
        hosted("Vermilion"),
        hosted("Discernment", tag="unsettled", written=True),
    )
    player.click("Call a roll")
    player.click("Roll")
    player.throw("5")
    assert player.doc.journal[-1].say == "I rolled 5."


def test_a_thief_rolls_first_and_finishes_after_a_restart(player):
    player.open(alone(wizard(hosted())))
    player.tab("play")
    player.use_real_dice()
    player.click("Steal")
    player.type("Its name", "Tea")
    player.pick("The other side's roll", "They roll after me")
    player.click("Roll Flexibility 2")
    player.throw("5 1")
    player.pick("The other side's roll", "They rolled 4")
    assert player.odds.startswith("100% you steal it")
    player.restart()
    player.pick("The other side's roll", "They rolled 4")
    player.click("Finish with 5")
    assert (player.sheet.race_roll, player.sheet.thefts[0].name) == (None, "Tea")


def test_a_text_can_be_of_the_wizards_own_listing_or_the_tables(player):
    rules = Rules(spells=(Listing("Soup", magnitude=1, id="soup"),))
    player.open(replace(alone(wizard(own(magnitude=1))), rules=rules))
    player.tab("play")
    player.click("Learn")
    for name in ("Tea", "Soup"):
        player.pick("Add a text", name)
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
    assert "1 of 4 spent" in player.text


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
