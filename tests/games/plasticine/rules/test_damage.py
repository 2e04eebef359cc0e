import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.rules import checks, damage, derived, scene
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.derived import body
from tests.games.plasticine.builders import attack, file, hero, offered, part, power, rated


def test_an_effect_is_in_points_and_becomes_pips_at_the_base_price():
    skills = (Skill("Law", "background", 40),)
    doc = file(hero(pips=(9, 12, 9, 9), skills=skills, powers=offered("Sword", "Armour", "Flight")))
    for statistic in ("Body", "acc", "Sword", "Law", "Move"):
        doc = damage.take_effect(doc, "a", 10, statistic).doc
    sheet = doc.sheets[0]
    assert [each.change for each in sheet.adjustments] == [-8, -10, -2, -30, -50]
    assert (body(sheet), rated(doc, "ACC"), sheet.attributes.accuracy) == (22, 2, 12)
    assert [p.parts[0].amount for p in derived.powers(doc.rules, sheet)] == [7, 2, 0]
    assert derived.skills(doc.rules, sheet)[0].pips == 10


def test_act_is_three_points_a_pip_to_adjust_at_the_later_prices():
    assert (
        rated(damage.take_effect(file(hero(), later_prices=True), "a", 10, "ACT").doc, "ACT") == 6
    )


def test_resistance_counts_only_while_in_use():
    doc = file(hero(powers=offered("Water breathing")))
    assert body(damage.take_effect(doc, "a", 5).doc.sheets[0]) == 25
    doc = doc.put(derived.put_in_use(doc.rules, doc.sheets[0], 0))
    assert body(damage.take_effect(doc, "a", 5).doc.sheets[0]) == 26


def test_body_stays_between_nothing_and_thirty_and_the_unconscious_cannot_roll():
    doc = damage.take_effect(file(hero()), "a", 99).doc
    with pytest.raises(Refused, match="unconscious"):
        checks.roll_check(doc, "a", Check("PER"), TypedDice())
    assert body(damage.take_effect(doc, "a", 4, improves=True).doc.sheets[0]) == 4
    assert damage.take_effect(doc, "a", 99, improves=True).doc.sheets[0] == hero()


def test_adjustments_heal_a_pip_an_hour_unless_slowed():
    doc = file(hero(powers=(power(part("reduce", 3, "ACC", slow_healing=4)),)), hero("b"))
    doc, _ = attack(doc, 4, 4, 4, 5, targets=("b",), willing=True)
    doc = damage.take_effect(doc, "b", 5).doc
    for _ in range(2):
        doc = scene.rest(doc, ["b"], 2).doc
    assert (body(doc.sheet("b")), rated(doc, "ACC", "b")) == (29, 5)
    assert scene.new_session(doc, ["b"]).doc.sheet("b") == hero("b")
