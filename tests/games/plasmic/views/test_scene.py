import pytest

from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Effect, Spell, Spending, Theft
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import being_cast, in_mind
from tests.app.campaign.builders import add
from tests.app.fitting import is_in_view, resize, scrolls
from tests.games.plasmic.builders import (
    DOOR,
    LIGHT,
    enter_result,
    full,
    hosted,
    listing,
    spell,
    table,
    wizard,
)
from tests.keyboard import keys


def test_a_scene_survives_a_restart_and_a_change_of_cast_in_mid_casting(player):
    draft = Spell(replace(listing("Sun"), magnitude=None))
    rivals = wizard(id="hux", role="npc"), full(id="ulmo", role="npc")
    player.open(table(wizard(hosted(), hosted("Cousin"), draft), *rivals))
    enter_result(player, "I flinch", 1)
    player.click("Spend at random")
    assert player.find("3 of 3 spent")
    player.pick("Time passes", "A few minutes pass")
    add(player, "3 random\n")
    player.restart()

    player.click_cell("Cast", 0)
    player.click("The spell: It leaves*")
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
    player.click("Cast")
    player.pick("This spell", "Ilse*")
    assert player.doc.sheet("ilse").spells[-1] == hosted("Porter")
    assert [len(in_mind(player.doc.sheet(each))) for each in ("hux", "ulmo")] == [0, 2]

    player.click("The next that waits")
    player.click("Finish it")
    player.click("3")
    player.window.view.go_back()
    player.click("End scene")
    lost, _, finished, _ = player.doc.sheet("ilse").spells
    assert (lost.place, finished.listing.magnitude) == ("gone", 3)


def test_a_quick_npc_is_given_a_spell_and_casts_it_in_the_scene(player):
    player.open(table(wizard(), wizard(id="hux")))
    add(player, "Bob\n")
    player.type_cell("Cast", 2, 1, 3)
    player.click("Empty slot 1")
    keys("Weightlessness\n")
    player.click("Roll Discipline 3")
    assert being_cast(player.doc.sheets[2]).id == LIGHT


def test_the_gm_completes_a_theft_and_spends_a_flinch_that_came_from_a_player(player):
    left = hosted("Door", casting=Spending("you flinched", 3, left_to_gm=True))
    thief = wizard(left, thefts=(Theft(),), present=False)
    player.open(table(thief, wizard(hosted(just_cast=True), id="hux", role="npc")))
    player.pick("Whose was it?", "Weightlessness, from Hux (just cast)")
    assert [len(in_mind(sheet)) for sheet in player.doc.sheets] == [2, 0]
    player.click("Spend it")
    player.click("Stays: until you shut it*")
    player.click("Cast it")
    player.window.view.go_back()
    assert [effect.spell_id for effect in player.doc.sheet("ilse").effects] == [DOOR]
    assert "motivity for the GM" not in player.text


def test_a_thief_in_the_scene_is_not_shown_the_listing(player):
    player.open(table(wizard(), wizard(hosted(just_cast=True), id="hux", role="npc")))
    player.click("Steal")
    assert player.find("Spell to steal").currentText() == "Weightlessness, from Hux"
    assert listing().effect not in player.text


def test_what_waits_takes_one_line_and_a_flinch_is_spent_in_the_panel(player):
    left = hosted("Door", casting=Spending("you flinched", 3, left_to_gm=True))
    rival = wizard(spell(place="loose"), id="hux", role="npc", effects=(Effect("Rain"),))
    player.open(table(rival, wizard(hosted(), left)))
    player.click("The next that waits")
    player.click("Spend it")
    player.press("Ctrl+R")
    assert player.last_roll.action == "The Importunate Door has its way with Ilse"
    player.pick("Time passes", "End Rain*")
    assert not player.doc.sheet("hux").effects
    assert player.find("Who takes it?")


def test_from_the_cast_a_digit_chooses_the_spell_that_has_that_number(player):
    player.open(table(wizard(hosted(slot=4), hosted("Door", slot=2)), wizard(id="hux")))
    player.click_cell("Cast", 0)
    player.press("4")
    player.press("Ctrl+R")
    assert being_cast(player.doc.sheet("ilse")).id == LIGHT


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)], ids=str)
def test_with_nine_in_the_scene_every_spell_is_spent_without_scrolling(player, size):
    others = [wizard(id=f"rival {n}", role="npc") for n in range(8)]
    player.open(table(wizard(), *others))
    for each in shipped():
        cast = hosted(each.name, tag="unsettled", casting=Spending("it flinched", 3))
        player.session.edit(player.doc.put(wizard(cast)), "Swap")
        resize(player, size)
        assert not scrolls(player.find("Selected")), each.name
        assert is_in_view(player.find("Prices")), each.name


def test_by_the_keys_a_rival_races_for_the_spell_that_was_cast_last(player):
    earlier = wizard(hosted("Door", just_cast=True))
    player.open(table(earlier, wizard(hosted(), id="hux"), wizard(id="ulmo", role="npc")))
    player.use_real_dice()
    player.click_cell("Cast", 1)
    for faces in (["2 5"], ["3"], []):
        player.press("Ctrl+R")
        player.throw(*faces)
    for key in ("Escape", "Down", "0", "Ctrl+R"):
        player.press(key)
    player.throw("6 1", "5 2")
    assert player.last_roll.action == "Ulmo steals Weightlessness from Hux"
