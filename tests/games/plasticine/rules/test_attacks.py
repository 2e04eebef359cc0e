import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.model.character import Turn
from sheetapp.games.plasticine.model.power import Modifier, Part
from sheetapp.games.plasticine.rules import attacks, rounds, scene, turns
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.dice import Pool
from tests.games.plasticine.builders import (
    attack,
    bodies,
    campaign,
    fighter,
    file,
    hero,
    limit,
    offered,
    part,
    power,
    rated,
    thrown,
)


def test_an_attack_hits_and_wounds_in_one_entry():
    doc = file(hero(powers=offered("Sword")), hero("b", powers=offered("Armour")))
    doc, entry = attack(doc, 4, 4, 4, 3, 4, 4, 3, 3, 4, targets=("b",))
    assert (entry.title, bodies(doc)) == ("a hits b with Sword: effect 10", [30, 22])
    assert "10 − 2 resistance = 8. b: Body 30 → 22." in entry.lines
    assert len(entry.throws) == 3


def test_an_adjustment_does_not_name_the_attacker():
    doc = file(hero(powers=offered("Hold")), hero("b"))
    doc, _ = attack(doc, 4, 4, 4, 2, targets=("b",), willing=True)
    assert [each.source for each in doc.sheet("b").adjustments] == ["Hold"]


@pytest.mark.parametrize(
    ("number", "effect", "verdict"),
    [(11, (1, 1, 1), "a hit"), (12, (), "a tie misses"), (13, (), "a miss")],
)
def test_acc_must_beat_def(number, effect, verdict):
    doc = file(hero(powers=offered("Sword")))
    entry = attack(doc, 4, 4, 4, *effect, defense="called", number=number).entry
    assert entry.lines[1] == f"12 against {number}: {verdict}."


def test_position_and_sight_change_the_two_rolls():
    doc = file(hero(powers=offered("Sword"), fate_points=1))
    declared = Attack("Sword", behind=True, blind=True, unseen=True, fate=True)
    assert attacks.accuracy(doc, doc.sheets[0], declared) == Pool(21, -6)
    assert attacks.defense(doc, hero(), declared) == Pool(9, -6)
    assert attacks.defense(doc, None, declared) == Pool(10, -6)
    assert attacks.defense(doc, hero(), declared._replace(willing=True)) == 0
    assert attacks.defense(doc, hero(wounds=30), declared) == 0


def test_an_open_attack_keeps_its_fate_for_the_effect_and_follows_a_renaming():
    doc = file(hero(powers=offered("Sword"), fate_points=1))
    doc, entry = attack(doc, *[3] * 6, defense="open", fate=True)
    assert entry.say == "Sword: ACC 18. Does it beat your DEF?"
    sheet = doc.sheets[0]
    doc = doc.put(replace(sheet, powers=(replace(sheet.powers[0], name="Sabre"),)))
    with pytest.raises(Refused, match="Say first whether Sabre"):
        attack(doc)
    assert attacks.settle_attack(doc, "a", False, TypedDice()).doc.sheets[0].open_attack is None
    entry = attacks.settle_attack(
        doc.put(replace(sheet, powers=())), "a", True, TypedDice(*[2] * 6)
    ).entry
    assert (entry.title, entry.say) == ("a hits with Sword: effect 12", "Reduce Body by 12.")


@pytest.mark.parametrize(
    ("made", "say"),
    [
        (part("reduce", 3, range=10), "Power: ACC 12, effect 5."),
        (
            part("reduce", 3, "PER", slow_healing=4),
            "Power: ACC 12, effect 5. Reduce PER by 5, heals 4 times slower.",
        ),
    ],
)
def test_acc_and_effect_can_be_called_together(made, say):
    doc, entry = attack(file(hero(powers=(power(made),))), 4, 4, 4, 5, defense="theirs")
    assert (entry.say, doc.sheets[0].open_attack) == (say, None)


def test_a_drain_that_is_called_waits_to_hear_that_it_hit():
    doc = file(hero(powers=(power(part("improve", 6, "DEF"), part("reduce", 3)),)))
    doc, _ = attack(doc, 4, 4, 4, defense="theirs")
    doc, entry = attacks.settle_attack(doc, "a", True, TypedDice(5, 1, 1))
    assert (entry.say, rated(doc, "DEF")) == ("Reduce Body by 5. Improve DEF by 2.", 11)


def test_an_area_rolls_each_defense_and_one_effect():
    doc = file(hero(powers=(power(part("reduce", 3, area=3)),)), *map(hero, "bcd"))
    doc, _ = attack(doc, 4, 4, 4, 1, 1, 1, 6, 6, 6, 2, 2, 2, 5, targets=("b", "c", "d"))
    assert bodies(doc) == [30, 25, 30, 25]


def test_a_called_def_is_the_targets_alone_and_others_in_the_area_roll():
    doc = file(hero(powers=(power(part("reduce", 3, area=3)),)), hero("b"), hero("c"))
    doc, _ = attack(doc, 4, 4, 4, 1, 1, 1, 5, targets=("b", "c"), defense="called", number=15)
    assert bodies(doc) == [30, 30, 25]


def test_a_drain_improves_its_user_and_another_resistance_skips_armour():
    strange = Part("reduce", 3, "Body", (Modifier("other resistance", name="PER"),))
    doc = file(
        hero(powers=(power(strange, part("improve", 3, "DEF")),)),
        hero("b", powers=offered("Armour")),
    )
    doc, _ = attack(doc, 4, 4, 4, 5, 2, targets=("b",), willing=True)
    assert (bodies(doc), rated(doc, "DEF"), rated(doc, "DEF", "b")) == ([30, 25], 11, 9)


def test_only_a_constant_power_goes_on_without_an_attack():
    doc = file(hero(powers=(power(part("reduce", 3, constant=1)), *offered("Sword"))), hero("b"))
    assert bodies(attack(doc, 6, targets=("b",), ongoing=True).doc) == [30, 24]
    with pytest.raises(Refused, match="constant"):
        attack(doc, 6, power="Sword", targets=("b",), ongoing=True)


@pytest.mark.parametrize(("target", "after"), [("a", [27, 20]), ("b", [20, 27])])
def test_improving_the_willing_needs_no_attack_roll(target, after):
    healer = hero(pips=(9, 0, 9, 9), wounds=10, powers=(power(part("improve", 6)),))
    doc, entry = attack(file(healer, hero("b", wounds=10)), 3, 4, targets=(target,))
    assert (bodies(doc), len(entry.throws)) == (after, 1)


@pytest.mark.parametrize(
    ("rule", "allowed", "refused"), [("self only", "a", "b"), ("not oneself", "b", "a")]
)
def test_a_limit_on_who_gains_is_kept(rule, allowed, refused):
    boost = power(part("improve", 3, "DEF"), limitations=(limit(rule=rule),))
    doc = file(hero(powers=(boost,)), hero("b"))
    assert rated(attack(doc, 4, targets=(allowed,)).doc, "DEF", allowed) == 13
    with pytest.raises(Refused, match="its user"):
        attack(doc, 4, targets=(allowed, refused))


def counter(doc, *faces):
    return attack(doc, *faces, power="Counter", targets=("a",)).doc


def test_blocks_gain_takes_no_action_serves_the_next_act_roll_and_does_not_stack():
    doc = file(hero(pips=(12, 9, 9, 9), powers=offered("Block"), turn=Turn(roll=5)))
    doc = counter(doc, 3, 3, 3)
    assert rated(doc, "ACT") == 21
    with pytest.raises(Refused, match="already"):
        counter(doc, 6, 6, 6)
    doc, _ = thrown(lambda dice: turns.roll_act(doc, "a", dice), *[1] * 7)
    assert (rated(doc, "ACT"), rated(counter(doc, 1, 1, 1), "ACT")) == (12, 15)


def test_blocks_gain_goes_with_a_called_act_and_with_the_fight():
    doc = campaign(fighter("a", role="player", powers=offered("Block")), players_call=True)
    doc = counter(rounds.roll_round(doc, TypedDice()).doc, 3, 3, 3)
    assert rated(scene.end_scene(doc, ["a"]).doc, "ACT") == 9
    doc = rounds.call_act(doc, "a", 7).doc
    assert rated(doc, "ACT") == 9
    assert rated(rounds.call_act(counter(doc, 1, 1, 1), "a", 8).doc, "ACT") == 12


def test_another_gain_after_a_miss_takes_an_action_and_heals_as_usual():
    boost = power(part("improve", 3, "ACC"), limitations=(limit(rule="after a miss"),))
    doc, _ = attack(file(hero(powers=(boost,), turn=Turn(roll=13))), 4, targets=("a",))
    assert (doc.sheets[0].turn.done, doc.sheets[0].adjustments[0].next_roll) == (True, False)
