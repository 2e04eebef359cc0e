import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.rules import saves, side_attack
from sheetapp.games.platemail.rules.scene import next_round
from tests.games.platemail.builders import alone, hurts, monster, person, scene, ticked

Save = saves.Save


def test_a_save_counts_only_what_is_ticked_and_holy_ground_only_about_magic():
    c = person("Wizard", 3, abilities=["Scholar", "Crafty"], gifts=["Brave"], holy_ground=True)
    plans = [Save(edge=ticked("Scholar")._replace(extra=1)), Save("magic"), Save("morale")]
    found = [saves.save_pool(c, plan) for plan in plans]
    assert [(pool.size, pool.modifier) for pool in found] == [(3, 2), (6, 0), (3, 1)]


@pytest.mark.parametrize(
    ("needed", "title", "line"),
    [(1, "A saves", "1 pass."), (2, "A fails the save", "1 pass of 2 needed.")],
)
def test_a_save_needs_its_passes(needed, title, line):
    entry = saves.roll_save(alone(person(level=2)), "a", Save(needed=needed), TypedDice(6, 5)).entry
    assert (entry.title, entry.lines) == (title, (f"2 dice against 6: {line}",))


def test_one_who_is_down_can_save_but_checks_no_morale():
    down = person(hurts=hurts(0))
    assert saves.save_pool(down, Save()).size == 1
    with pytest.raises(Refused, match="down"):
        saves.save_pool(down, Save("morale"))


def test_a_failed_morale_check_is_flight_until_one_is_passed():
    doc = saves.roll_save(alone(person()), "a", Save("morale"), TypedDice(5)).doc
    assert doc.sheets[0].conditions == ("fleeing",)
    assert not saves.check_morale(doc, ["a"], 0, TypedDice(6)).doc.sheets[0].conditions


def challenged(face=6):
    doc = scene(person(), monster("ogre", leader=True), monster("imp"), person(sheet_id="b"))
    return saves.roll_save(doc, "a", Save("single out", foe="ogre"), TypedDice(face)).doc


def test_a_leader_who_retreats_shakes_only_their_own_side():
    doc = saves.answer_challenge(challenged(), "ogre", False).doc
    assert [c.id for c in doc.sheets if c.morale_due] == ["imp"]
    doc = saves.check_morale(doc, ["imp"], 0, TypedDice(5)).doc
    assert not side_attack.throwers(doc, "Foes")
    with pytest.raises(Refused, match="Nobody has singled out"):
        saves.answer_challenge(challenged(5), "ogre", True)


def test_an_accepted_challenge_puts_both_in_the_duel_until_one_falls():
    doc = next_round(saves.answer_challenge(challenged(), "ogre", True).doc, TypedDice()).doc
    assert [c.id for c in doc.sheets if c.duelling] == ["a", "ogre"]
    doc = next_round(doc.put(replace(doc.sheet("ogre"), hurts=hurts(0))), TypedDice()).doc
    assert not [c for c in doc.sheets if c.duelling]
