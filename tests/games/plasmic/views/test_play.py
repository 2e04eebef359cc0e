from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from sheetapp.core.record import replace
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import Effect, Option, Rules, Spell, Spending
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import being_cast, in_mind, open_spending
from sheetapp.ui.layout import Scrolled
from tests.app.files.file_helpers import answer_dialogs
from tests.app.printing.print_helpers import Tab
from tests.games.plasmic.builders import full, hosted, listing, table, wizard
from tests.player import settle
from tests.printing.pdf_reader import text_of


def alone(sheet):
    return table(replace(sheet, present=False))


def enter_result(player, outcome, margin):
    player.click("Table's result")
    player.click(outcome)
    player.type("Margin", margin)
    player.click("Enter the result")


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
    assert in_mind(player.sheet) == (0, 1, 2)
    player.press("Ctrl+Z")
    assert "4 of 4 spent" in player.text
    player.press("Ctrl+Shift+Z")
    player.click("End Weightlessness")
    assert not player.sheet.effects

    player.tab("print")
    Tab(player, qtbot).export(pdf := tmp_path / "ilse.pdf")
    assert "(2) a feather's" in text_of(pdf.read_bytes())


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


def test_a_full_mind_releases_a_spell_and_then_steals_catches_and_learns(player):
    player.open(alone(full()))
    player.use_real_dice()
    player.click("Steal")
    player.pick("Another spell", "Weightlessness")
    before = player.doc
    player.click("Steal it")
    assert "is full" in player.notice
    assert player.doc == before
    player.pick("Make room", "The Importunate Door")
    assert in_mind(player.sheet) == (0, 2)
    assert "The mind is full" not in player.text
    for _ in range(2):
        player.pick("This spell", "Release it*")
    player.pick("The other side's roll", "They rolled 3")
    assert player.odds.startswith("50% you steal it")
    player.click("Roll Flexibility 1")
    player.throw("4")

    player.click("Catch")
    player.pick("Another spell", "The Vermilion Reproach")
    player.click("2: a while")
    player.click("Roll Flexibility 1")
    player.throw("4", "4 1")

    player.click("Learn")
    player.pick("Add a text", "Utter Discernment")
    enter_result(player, "Lost", 2)
    assert player.sheet.spells[3:] == (
        hosted(),
        hosted("Vermilion"),
        hosted("Discernment", tag="unsettled", written=True),
    )
    player.click("Call a roll")
    player.click("Roll")
    player.throw("5")
    assert player.doc.journal[-1].say == "I rolled 5."


def test_a_draft_goes_to_the_gm_comes_back_finished_and_is_discovered(player, tmp_path):
    player.open(alone(wizard()))
    ilse = player.window.view.file.path
    player.click("Spellbook")
    player.click("+ Draft")
    assert QApplication.focusWidget().accessibleName() == "Spell name"
    player.type("Spell name", "Spell of Tea")
    player.type("Effect", "There is tea.")
    player.click("+ Category")
    player.type("Category 1", "Strength")
    player.pick("Send the spell", "Copy the listing")

    player.open(GAME.new_campaign("The GM's laptop"))
    player.tab("house")
    player.pick("Receive", "Paste a spell")
    player.click("+ Option")
    player.type_cell("Option list", 0, 0, "weak")
    player.use_real_dice()
    player.click("Roll Magnitude")
    player.throw("95")
    answer_dialogs(path := tmp_path / "Tea.spell.json")
    player.pick("Send the spell", "Save it as a file…")

    player.window.open_files.open(ilse)
    player.click("Spellbook")
    answer_dialogs(path)
    player.pick("Receive", "Open a spell file…")
    (spell,) = player.sheet.spells
    assert spell.listing.magnitude == 2
    assert spell.listing.categories[0].options == (Option(0, "weak"),)

    player.click("Discover")
    player.click("A year passes: roll")
    player.throw("5 2", "4 1")
    player.click("Six more months")
    assert "18 months spent" in player.text
    player.click("Six more months")
    assert player.sheet.spells == (Spell(spell.listing, "mind", written=True),)


def test_a_bad_paste_changes_nothing_and_a_namesake_is_asked_about(player):
    noted = replace(listing("Door"), temperament="Mine creaks.")
    player.open(doc := alone(wizard(Spell(noted, "mind"))))
    player.click("Spellbook")
    QGuiApplication.clipboard().setText("See you on Thursday")
    player.pick("Receive", "Paste a spell")
    assert "not a spell" in player.notice
    assert player.doc == doc

    QGuiApplication.clipboard().setText(
        spell_file.to_text(replace(noted, magnitude=3, temperament=""))
    )
    answer_dialogs("Replace it")
    player.pick("Receive", "Paste a spell")
    assert player.sheet.spells == (Spell(replace(noted, magnitude=3), "mind"),)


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


def test_a_scene_survives_a_restart_and_a_change_of_cast_in_mid_casting(player):
    draft = Spell(replace(listing("Sun"), magnitude=None))
    rivals = wizard(id="hux", role="npc"), full(id="ulmo", role="npc")
    player.open(table(wizard(hosted(), hosted("Cousin"), draft), *rivals))
    enter_result(player, "I flinch", 1)
    player.click("Spend at random")
    assert "3 of 3 spent" in player.text
    player.pick("Everyone", "End scene")
    assert "still casting" in player.notice
    player.pick("Add random NPCs", "3 random NPCs")
    player.restart()

    player.click_cell("Cast", 0)
    player.click("The spell: let it leave*")
    player.click("Let it go")
    player.click("Cast it, and lose it")
    player.pick("Who takes it?", "Ulmo*")
    assert "is full" in player.notice
    player.pick("Who takes it?", "Hux*")
    assert player.doc.sheet("hux").spells == (hosted(),)
    player.press("Ctrl+Z")
    assert player.doc.sheet("ilse").spells[0].place == "loose"
    assert not player.doc.sheet("hux").spells

    player.click_cell("Cast", 2)
    enter_result(player, "It flinches", 1)
    player.click("Cast it")
    player.click_cell("Cast", 1)
    player.click("Steal")
    player.pick("Spell to steal", "The Officious Porter, from Ulmo")
    player.use_real_dice()
    player.click("Roll Flexibility 2")
    player.throw("6 1", "5")
    player.click("Move")
    player.pick("Into the mind of", "Ilse*")
    player.click("Move it")
    assert player.doc.sheet("ilse").spells[-1] == hosted("Porter")
    assert [len(in_mind(player.doc.sheet(each))) for each in ("hux", "ulmo")] == [0, 2]

    player.pick("Drafts", "The Adjournment of the Sun, for Ilse")
    player.click("3")
    player.click("Done")
    player.pick("Everyone", "End scene")
    lost, _, finished, _ = player.doc.sheet("ilse").spells
    assert (lost.place, finished.listing.magnitude) == ("gone", 3)


def test_a_quick_npc_is_given_a_spell_and_casts_it_in_the_scene(player):
    player.open(table(wizard(), wizard(id="hux")))
    player.click("+ Quick NPC")
    player.type_cell("Cast", 2, 1, 3)
    player.pick("Give a spell", "Weightlessness")
    player.click("Roll Discipline 3")
    assert being_cast(player.doc.sheets[2]) == 0


def test_every_catalogue_spell_is_read_and_spent_without_scrolling(player):
    player.open(alone(wizard()))
    page = player.window.view.view
    for each in shipped():
        for stage in (None, Spending("you flinched", 3)):
            spell = Spell(each, "mind", "unsettled", casting=stage)
            player.session.edit(alone(wizard(spell, effects=(Effect("Door", "open"),))), "Swap")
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


def test_the_hidden_view_shows_no_draft_of_an_npc_off_stage(player):
    draft = Spell(replace(listing("Door"), name="Doom", magnitude=None))
    player.open(table(wizard(), wizard(draft, id="villain", role="npc", present=False)))
    player.pick("Drafts", "Doom, for Villain")
    editor = player.find("Finishing a draft")
    player.press("F9")
    assert not editor.isVisible()
    menu = player.find("Drafts").menu()
    menu.aboutToShow.emit()
    assert menu.actions() == []
