from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.model.character import Hurt
from sheetapp.games.platemail.model.tables import Consequence, Rules
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, consequence_modifier, take_hits
from tests.games.platemail.builders import RULES, monster, person


def test_consequences_worsen_as_hits_run_out():
    c = take_hits(RULES, person(level=4), 4, Blow(), TypedDice(4, 4, 5, 4)).sheet
    assert [each.text for each in c.hurts] == ["Pushed back", "Disarmed", "Winded", "A bad wound"]
    assert (c.penalty_dice, derived.out_of_action(c)) == (1, "down")


def test_weapon_and_armour_modify_consequences_except_for_npcs_in_a_skirmish():
    knight = person(level=6, armour=["Plate"])
    npc = replace(knight, role="npc", important=True)
    blows = [(knight, Blow(3, skirmish=True)), (npc, Blow(3)), (npc, Blow(3, skirmish=True))]
    assert [consequence_modifier(*each) for each in blows] == [1, 1, 0]


def test_a_lesser_npc_loses_a_die_and_rolls_consequences_only_in_a_duel():
    ogre = take_hits(RULES, monster("ogre", 4), 2, Blow(), TypedDice()).sheet
    assert (derived.hits_left(ogre), derived.combat_dice(ogre), derived.level_dice(ogre)) == (
        2,
        2,
        2,
    )
    ogre = take_hits(RULES, monster("ogre", 4), 1, Blow(duel=True), TypedDice(5)).sheet
    assert (ogre.conditions, ogre.penalty_dice) == (("stunned",), 0)


def test_a_typed_in_consequences_table_is_played_by():
    table = (Consequence(name="Ouch", roll=2), Consequence(name="Lost ear", roll=11, days=9))
    rules = Rules(consequences=table, consequence_dice=2)
    assert take_hits(rules, person(level=3), 1, Blow(), TypedDice(6, 4, 6)).sheet.hurts == (
        Hurt("Lost ear", 9),
    )
    assert len(take_hits(Rules(), person(level=3), 9, Blow(), TypedDice()).sheet.hurts) == 3
