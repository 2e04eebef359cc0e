from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Spell, Spending, Theft
from sheetapp.games.plasmic.rules.derived import being_cast, in_mind
from tests.app.campaign.builders import add
from tests.games.plasmic.builders import (
    DOOR,
    LIGHT,
    enter_result,
    full,
    hosted,
    listing,
    table,
    wizard,
)


def test_a_scene_survives_a_restart_and_a_change_of_cast_in_mid_casting(player):
    draft = Spell(replace(listing("Sun"), magnitude=None))
    rivals = wizard(id="hux", role="npc"), full(id="ulmo", role="npc")
    player.open(table(wizard(hosted(), hosted("Cousin"), draft), *rivals))
    enter_result(player, "I flinch", 1)
    player.click("Spend at random")
    assert "3 of 3 spent" in player.text
    player.pick("More for the scene", "A few minutes pass")
    add(player, "3 random\n")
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
    player.click("End scene")
    lost, _, finished, _ = player.doc.sheet("ilse").spells
    assert (lost.place, finished.listing.magnitude) == ("gone", 3)


def test_a_quick_npc_is_given_a_spell_and_casts_it_in_the_scene(player):
    player.open(table(wizard(), wizard(id="hux")))
    add(player, "Bob\n")
    player.type_cell("Cast", 2, 1, 3)
    player.pick("Give a spell", "Weightlessness")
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
    player.click("Cast it", nth=-1)
    assert [effect.spell_id for effect in player.doc.sheet("ilse").effects] == [DOOR]
    assert "motivity for the GM" not in player.text


def test_a_thief_in_the_scene_is_not_shown_the_listing(player):
    player.open(table(wizard(), wizard(hosted(just_cast=True), id="hux", role="npc")))
    player.click("Steal")
    assert player.find("Spell to steal").currentText() == "Weightlessness, from Hux"
    assert listing().effect not in player.text
