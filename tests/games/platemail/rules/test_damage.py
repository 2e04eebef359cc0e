import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.character import Hurt, Reply
from sheetapp.games.platemail.model.tables import Consequence, Rules
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import (
    Blow,
    consequence_modifier,
    deal_hits,
    take_hits,
    usual_combat,
)
from tests.games.platemail.builders import RULES, monster, person, scene

DUEL = Blow("duel")


def test_consequences_worsen_as_hits_run_out():
    c = take_hits(RULES, person(level=4), 4, DUEL, TypedDice(4, 4, 5, 4)).sheet
    assert [each.text for each in c.hurts] == ["Pushed back", "Disarmed", "Winded", "A bad wound"]
    assert (c.penalty_dice, derived.out_of_action(c)) == (1, "down")


@pytest.mark.parametrize(
    ("combat", "player", "npc"),
    [("skirmish", 1, 0), ("duel", 1, 1), ("joust", 1, 1), ("heroic", 1, 1), ("magic", 3, 3)],
)
def test_weapon_and_armour_are_ignored_only_for_npcs_in_a_skirmish(combat, player, npc):
    knight = person(level=6, armour=["Plate"])
    both = knight, replace(knight, role="npc", important=True)
    assert [consequence_modifier(c, Blow(combat, 3)) for c in both] == [player, npc]


def test_a_lesser_npc_loses_a_die_and_rolls_consequences_only_in_a_duel():
    ogre, lines, _ = take_hits(RULES, monster("ogre", 4), 2, Blow("heroic"), TypedDice())
    assert (derived.combat_dice(ogre), derived.level_dice(ogre), lines[1]) == (2, 2, "Pool now 2.")
    ogre = take_hits(RULES, monster("ogre", 4), 1, DUEL, TypedDice(5)).sheet
    assert (ogre.conditions, ogre.penalty_dice) == (("stunned",), 0)


def test_a_lesser_npc_at_no_hits_is_slain_and_an_important_one_is_down():
    doc, entry = deal_hits(scene(monster("orc")), "orc", 3, Blow("skirmish"), TypedDice())
    assert (entry.title, entry.lines[1:]) == ("Orc takes 1 hit", ("Orc is slain.",))
    assert derived.status(replace(doc.sheets[0], important=True)) == "down"
    with pytest.raises(Refused, match="slain already"):
        deal_hits(doc, "orc", 1, DUEL, TypedDice())


def test_typed_hits_start_from_the_kind_of_combat_last_fought():
    doc = scene(monster("ogre", 9), monster("b", duelling=True))
    found = []
    for combat in ("joust", "magic", "heroic"):
        doc = deal_hits(doc, "ogre", 1, Blow(combat), TypedDice()).doc
        found.append([usual_combat(doc, c) for c in doc.sheets])
    assert found == [["joust", "duel"], ["joust", "duel"], ["heroic", "duel"]]


def test_only_skirmish_hits_leave_a_last_throw():
    c = scene(monster("ogre", 4)).sheets[0]
    after = [take_hits(RULES, c, 1, Blow(k), TypedDice()).sheet for k in ("skirmish", "joust")]
    assert [each.reply for each in after] == [Reply(4), None]


@pytest.mark.parametrize(
    ("damage", "faces", "text"),
    [(0, (6, 5), "Knocked down"), (0, (6, 6), "A gash"), (1, (6,), "A gash"), (0, (5,), "Stunned")],
)
def test_a_six_is_rolled_again_only_while_a_worse_row_is_in_reach(damage, faces, text):
    dice = TypedDice(*faces)
    c = take_hits(RULES, person(level=9), 1, Blow("duel", damage), dice).sheet
    assert (c.hurts[0].text, dice.left) == (text, ())


def test_a_consequence_is_described_without_saying_its_name_twice():
    lines = [take_hits(RULES, person(level=3), 1, DUEL, TypedDice(n)).lines[1] for n in (4, 5)]
    assert lines == ["Consequence 4: Disarmed.", "Consequence 5: Winded (1 penalty die)."]


def test_a_typed_in_consequences_table_is_played_by():
    table = (Consequence(name="Ouch", roll=2), Consequence(name="Lost ear", roll=11, days=9))
    rules = Rules(consequences=table, consequence_dice=2)
    c = take_hits(rules, person(level=3), 1, DUEL, TypedDice(6, 4, 6)).sheet
    assert c.hurts == (Hurt(text="Lost ear", days=9),)
    assert len(take_hits(Rules(), person(level=3), 9, DUEL, TypedDice()).sheet.hurts) == 3
