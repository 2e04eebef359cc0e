"""Each action's entry has a short result, and names whom it was aimed at."""

import pytest

from sheetapp.games.plasticine.rules import attacks, defense, rounds
from tests.games.plasticine.builders import (
    attack,
    campaign,
    fighter,
    file,
    hero,
    limit,
    offered,
    part,
    power,
    thrown,
)

HIT, MISS = (6, 6, 6, 1, 1, 1), (1, 1, 1, 6, 6, 6)
SWORD = power(part("reduce", 9), name="Sword")


@pytest.mark.parametrize(
    ("target", "faces", "result"),
    [
        (hero("Bo"), MISS, "Miss"),
        (hero("Bo"), (*HIT, 3, 3, 4), "10 damage"),
        (hero("Bo", powers=offered("Armour")), (*HIT, 3, 3, 4), "8 damage"),
        (hero("Bo", wounds=25), (*HIT, 3, 3, 4), "Knocked out"),
        (hero("Bo", powers=(power(part("resist", 5)),)), (*HIT, 1, 1, 1), "Hit, but no damage"),
    ],
)
def test_the_result_is_what_the_target_lost(target, faces, result):
    entry = attack(file(hero(powers=(SWORD,)), target), *faces, targets=("Bo",)).entry
    assert (entry.action, entry.result) == ("a attacks Bo with Sword", result)
    assert "Bo with Sword" in entry.title
    assert ("Bo: Body" in entry.lines[0]) == (result != "Miss")


@pytest.mark.parametrize(("hit", "title"), [(True, "a hits Ogre"), (False, "a misses Ogre")])
def test_someone_on_another_laptop_is_named_until_the_attack_is_settled(hit, title):
    doc, asked = attack(file(hero(powers=(SWORD,))), 4, 4, 4, defense="open", whom="Ogre")
    assert (asked.title, asked.result) == ("a attacks Ogre with Sword: ACC 12", "ACC 12")
    faces = (1, 2, 3) if hit else ()
    entry = thrown(lambda dice: attacks.settle_attack(doc, "a", hit, dice), *faces).entry
    assert entry.title.startswith(title)


def test_a_failed_skill_roll_names_the_target():
    kick = power(part("reduce", 9), name="Kick", limitations=(limit(rule="skill roll"),))
    entry = attack(file(hero(powers=(kick,)), hero("Bo")), 1, 1, 1, targets=("Bo",)).entry
    assert (entry.action, entry.result) == ("a tries Kick on Bo", "Skill roll fails")


def test_an_attack_on_several_has_a_step_for_each():
    doc = file(hero(powers=(power(part("reduce", 3, area=3)),)), hero("Bo"), hero("Cy"))
    steps = ("Bo: DEF 3, hit, Body 25", "Cy: DEF 18, missed")
    own = attack(doc, 4, 4, 4, 1, 1, 1, 6, 6, 6, 5, targets=("Bo", "Cy")).entry
    called = thrown(lambda d: defense.take_attack(doc, ["Bo", "Cy"], 12, 5, d), 1, 1, 1, 6, 6, 6)
    for entry in (own, called.entry):
        assert (entry.result, entry.steps) == ("1 of 2 hit, effect 5", steps)


def test_a_round_is_one_entry_with_the_highest_roll_first():
    doc = campaign(*(fighter(name) for name in ("Al", "Bo", "Cy")))
    entry = thrown(lambda dice: rounds.roll_round(doc, dice), 1, 1, 1, 5, 5, 5, 6, 6, 6).entry
    assert (entry.result, entry.steps) == ("Round 1: 2 to act", ("Cy: 18", "Bo: 15", "Al: 3"))
