import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.document import Package
from sheetapp.games.plasticine.model.power import Limitation, Modifier, Part, Power
from sheetapp.games.plasticine.rules import attacks, scene, turns
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.dice import Pool
from tests.games.plasticine.builders import attack, file, hero, offered, part, power, rated


def test_an_attack_hits_and_wounds_in_one_entry_with_its_source():
    doc = file(hero(powers=offered("Sword")), hero("b", powers=offered("Armour")))
    doc, entry = attack(doc, 4, 4, 4, 3, 4, 4, 3, 3, 4, targets=("b",))
    assert entry.title == "a hits with Sword: effect 10"
    assert "10 − 2 resistance = 8. b: Body 30 → 22." in entry.lines
    assert doc.sheet("b").adjustments[0].source == "Sword (a)"
    assert len(entry.throws) == 3


def test_a_tie_misses_and_no_effect_is_rolled():
    doc = file(hero(powers=offered("Sword")))
    assert "misses" in attack(doc, 4, 4, 4, defense="called", number=12).entry.title


def test_position_and_sight_change_the_two_rolls():
    doc = file(hero(powers=offered("Sword"), fate_points=1))
    declared = Attack(0, behind=True, blind=True, unseen=True, fate=True)
    assert attacks.accuracy(doc, doc.sheets[0], declared) == Pool(21, -6)
    assert attacks.defense(doc.rules, hero(), declared) == Pool(9, -6)
    assert attacks.defense(doc.rules, hero(), declared._replace(willing=True)) == 0


def test_an_open_attack_keeps_its_fate_for_the_effect():
    doc = file(hero(powers=offered("Sword"), fate_points=1))
    doc, entry = attack(doc, *[3] * 6, defense="open", fate=True)
    assert entry.say == "Sword: ACC 18. Does it beat your DEF?"
    with pytest.raises(Refused, match="Say first"):
        attack(doc)
    assert attacks.settle_attack(doc, "a", False, TypedDice()).doc.sheets[0].open_attack is None
    entry = attacks.settle_attack(doc, "a", True, TypedDice(*[2] * 6)).entry
    assert entry.say == "Reduce Body by 12."


def test_an_area_rolls_each_defense_and_one_effect():
    doc = file(hero(powers=(power(part("reduce", 3, area=3)),)), *map(hero, "bcd"))
    doc, _ = attack(doc, 4, 4, 4, 1, 1, 1, 6, 6, 6, 2, 2, 2, 5, targets=("b", "c", "d"))
    assert [body(each) for each in doc.sheets] == [30, 25, 30, 25]


def test_a_drain_improves_its_user_and_another_resistance_skips_armour():
    strange = Part("reduce", 3, "Body", (Modifier("other resistance", name="PER"),))
    doc = file(
        hero(powers=(power(strange, part("improve", 3, "DEF")),)),
        hero("b", powers=offered("Armour")),
    )
    doc, _ = attack(doc, 4, 4, 4, 5, 2, targets=("b",), willing=True)
    assert (body(doc.sheet("b")), rated(doc, "DEF"), rated(doc, "DEF", "b")) == (25, 11, 9)


def test_a_constant_power_goes_on_without_an_attack():
    doc = file(hero(powers=(power(part("reduce", 3, constant=1)),)), hero("b"))
    assert body(attack(doc, 6, targets=("b",), ongoing=True).doc.sheet("b")) == 24


@pytest.mark.parametrize("free", [False, True], ids=["bought", "in the package"])
def test_uses_run_out_and_a_cooldown_takes_other_actions(free):
    limits = (Limitation("Twice", "1", uses=2), Limitation("Slow", "1", cooldown=2))
    blink = (Power("Blink", parts=(part("move", 10),), limitations=limits),)
    doc = file(
        hero(has_package=True, powers=() if free else blink), package=Package(powers=blink * free)
    )
    for _ in range(2):
        doc = attacks.use_power(doc, "a", 0).doc
        for _ in range(2):
            with pytest.raises(Refused):
                attacks.use_power(doc, "a", 0)
            doc = turns.take_action(doc, "a").doc
    with pytest.raises(Refused, match="no uses left"):
        attacks.use_power(doc, "a", 0)
    entry = attacks.use_power(scene.new_session(doc, ["a"]).doc, "a", 0).entry
    assert entry.lines[-1] == "Blink: 1 of 2 uses left, cooling for 2."


def test_a_called_def_is_the_targets_alone_and_others_in_the_area_roll():
    doc = file(hero(powers=(power(part("reduce", 3, area=3)),)), hero("b"), hero("c"))
    attack = Attack(0, ("b", "c"), "called", 15)
    doc = attacks.roll_attack(doc, "a", attack, TypedDice(4, 4, 4, 1, 1, 1, 5)).doc
    assert [body(sheet) for sheet in doc.sheets] == [30, 30, 25]
