from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine import attacks, budget, checks, effects, statistics, turns
from sheetapp.games.plasticine.attacks import Attack
from sheetapp.games.plasticine.catalogue import catalogue
from sheetapp.games.plasticine.checks import Check
from sheetapp.games.plasticine.dice import Pool, roll
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model import EVERYDAY_HUMAN, Package
from sheetapp.games.plasticine.power import Limitation, Modifier, Part, Power, Style
from sheetapp.games.plasticine.statistics import body
from sheetapp.games.plasticine.traits import Attributes, Extra, Problem, Skill
from tests.games.plasticine.table import file, hero, offered, part, power


def attack(doc, *faces, **declared):
    dice = TypedDice(*faces)
    outcome = attacks.roll_attack(doc, "a", Attack(**{"power": 0} | declared), dice)
    assert not dice.left
    return outcome


def pips(doc, attribute, who="a"):
    return statistics.rating(doc.rules, doc.sheet(who), attribute).pips


def hints(doc):
    return [hint.text for hint in GAME.hints(doc, doc.sheets[0])]


@pytest.mark.parametrize(
    ("wild", "total"), [((6, 6, 3), 25), ((1, 4), 6), ((1, 1), 0), ((6, 1), 17), ((1, 6), 4)]
)
def test_the_wild_die_rolls_on_subtracts_or_loses_all(wild, total):
    dice = TypedDice(4, 5, *wild)
    assert roll(Pool(10, wild=True), "", dice).total == total
    assert not dice.left


def test_one_or_two_pips_are_a_flat_number_and_totals_stop_at_zero():
    assert roll(Pool(2, wild=True), "", TypedDice()).total == 2
    assert roll(Pool(3, -6), "ACC", TypedDice(2)).line == "ACC 1d6 −6: 2 − 6 stops at 0."


def test_fate_doubles_the_pips_and_is_spent():
    doc = file(hero(pips=(9, 9, 9, 11), fate_points=1))
    check = Check("PER", fate=True)
    assert checks.pool_of(doc.rules, doc.sheets[0], check).text == "7d6+1"
    doc, _ = checks.roll_check(doc, "a", check, TypedDice(*[2] * 7))
    with pytest.raises(Refused, match="no fate point"):
        checks.roll_check(doc, "a", check, TypedDice(*[2] * 7))


def test_fate_is_refused_where_the_campaign_has_none():
    with pytest.raises(Refused):
        turns.roll_act(file(hero(fate_points=1), fate_points=False), "a", TypedDice(), fate=True)


def test_skills_are_summed_with_specificity_and_situation():
    doc = file(hero(skills=(Skill("A", pips=5), Skill("B", pips=99), Skill("C", pips=5))))
    check = Check(skills=(0, 2), number=11, specificity=-1, situation=2)
    entry = checks.roll_check(doc, "a", check, TypedDice(3, 3, 3)).entry
    assert entry.title == "a rolls 11 for A + C: success"


@pytest.mark.parametrize(
    ("check", "verdict"),
    [
        (Check("PER", number=9), "success"),
        (Check("PER", against="called", number=9), "failure"),
        (Check("PER", against="called", number=9, defending=True), "success"),
        (Check("DEF", against="called", number=9), "not hit"),
        (Check("DEF", against="called", number=4, blind=True), ": hit"),
    ],
)
def test_a_tie_meets_a_difficulty_and_otherwise_goes_to_the_defender(check, verdict):
    entry = checks.roll_check(file(hero()), "a", check, TypedDice(3, 3, 3)).entry
    assert entry.title.endswith(verdict)


def test_an_effect_is_in_points_and_becomes_pips_at_the_base_price():
    skills = (Skill("Law", "background", 40),)
    doc = file(hero(pips=(9, 12, 9, 9), skills=skills, powers=offered("Sword", "Armour", "Flight")))
    for statistic in ("Body", "acc", "Sword", "Law", "Move"):
        doc = effects.take_effect(doc, "a", 10, statistic).doc
    sheet = doc.sheets[0]
    assert [each.change for each in sheet.adjustments] == [-8, -10, -2, -30, -50]
    assert (body(sheet), pips(doc, "ACC"), sheet.attributes.accuracy) == (22, 2, 12)
    assert [p.parts[0].amount for p in statistics.powers(doc.rules, sheet)] == [7, 2, 0]
    assert statistics.skills(doc.rules, sheet)[0].pips == 10


def test_act_is_three_points_a_pip_to_adjust_at_the_later_prices():
    assert (
        pips(effects.take_effect(file(hero(), later_prices=True), "a", 10, "ACT").doc, "ACT") == 6
    )


def test_resistance_counts_only_while_in_use():
    doc = file(hero(powers=offered("Water breathing")))
    assert body(effects.take_effect(doc, "a", 5).doc.sheets[0]) == 25
    doc = doc.put(statistics.taken_up(doc.rules, doc.sheets[0], 0))
    assert body(effects.take_effect(doc, "a", 5).doc.sheets[0]) == 26


def test_body_stays_between_nothing_and_thirty_and_the_unconscious_cannot_roll():
    doc = effects.take_effect(file(hero()), "a", 99).doc
    with pytest.raises(Refused, match="unconscious"):
        checks.roll_check(doc, "a", Check("PER"), TypedDice())
    assert body(effects.take_effect(doc, "a", 4, improves=True).doc.sheets[0]) == 4
    assert effects.take_effect(doc, "a", 99, improves=True).doc.sheets[0] == hero()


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
    assert (body(doc.sheet("b")), pips(doc, "DEF"), pips(doc, "DEF", "b")) == (25, 11, 9)


def test_a_constant_power_goes_on_without_an_attack():
    doc = file(hero(powers=(power(part("reduce", 3, constant=1)),)), hero("b"))
    assert body(attack(doc, 6, targets=("b",), ongoing=True).doc.sheet("b")) == 24


def test_adjustments_heal_a_pip_an_hour_unless_slowed():
    doc = file(hero(powers=(power(part("reduce", 3, "ACC", slow_healing=4)),)), hero("b"))
    doc, _ = attack(doc, 4, 4, 4, 5, targets=("b",), willing=True)
    doc = effects.take_effect(doc, "b", 5).doc
    for _ in range(2):
        doc = effects.rest(doc, ["b"], 2).doc
    assert (body(doc.sheet("b")), pips(doc, "ACC", "b")) == (29, 5)
    assert effects.new_session(doc, ["b"]).doc.sheet("b") == hero("b")


def test_one_style_pool_counts_at_a_time_and_attacking_takes_it_up():
    doc = file(hero(powers=offered("Sword specialist", "Bow specialist", "Knife")))
    assert [pips(doc, a) for a in ("ACC", "DEF", "ACT")] == [15, 15, 9]
    assert attacks.accuracy(doc, doc.sheets[0], Attack(2)).pips == 9
    doc, _ = attack(doc, *[1] * 6, power=1, defense="called")
    assert [pips(doc, a) for a in ("ACC", "DEF", "ACT")] == [18, 9, 12]


def test_a_split_never_gives_more_than_its_pool():
    assert statistics.reshared(Style("", 6, 6, 0), "ACT", 9, 12) == Style("", 0, 3, 9)
    assert statistics.reshared(Style("", 6, 6, 0), "DEF", 99, 12) == Style("", 0, 12, 0)
    small = replace(offered("Sword specialist")[0], parts=(part("pool", 8),))
    assert [statistics.bonus(small, a) for a in ("ACC", "DEF")] == [6, 2]


def test_a_limited_extra_counts_while_in_use():
    assert pips(file(hero(extras=(Extra("ACC", 3, in_use=True), Extra("ACC", 6)))), "ACC") == 12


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
    entry = attacks.use_power(effects.new_session(doc, ["a"]).doc, "a", 0).entry
    assert entry.lines[-1] == "Blink: 1 of 2 uses left, cooling for 2."


def test_the_base_package_is_free_and_kept_apart():
    doc = file(
        hero(pips=(3, 0, 0, 0), has_package=True, problems=(Problem("P", "social", True, True),))
    )
    points = budget.budget(doc, doc.sheets[0])
    assert (pips(doc, "ACT"), pips(doc, "PER"), points.total, points.unspent) == (9, 6, 65, 62)
    assert budget.package_worth(doc.rules, EVERYDAY_HUMAN) == 34


def test_awards_and_later_purchases_reach_the_journal_but_renaming_does_not():
    doc = file(hero(skills=(Skill("Old", pips=3),)))
    assert not budget.unrecorded(doc, doc.sheets[0])
    doc, entry = budget.award(doc, "a", 5)
    assert entry.points == 5
    sheet = replace(doc.sheets[0], skills=(Skill("New", pips=3),))
    assert not budget.unrecorded(doc, sheet)
    sheet = replace(sheet, attributes=Attributes(10, 9, 9, 9), powers=offered("Flight"))
    doc, entry = budget.record_purchases(doc.put(sheet), "a")
    assert (entry.points, entry.lines[:2]) == (-4, ("ACT: +1 CP.", "Flight: +3 CP."))
    with pytest.raises(Refused):
        budget.record_purchases(doc, "a")


def test_passing_a_campaigns_limits_is_a_hint():
    big = replace(offered("Bow")[0], variant=True)
    sheet = hero(
        pips=(13, 9, 9, 9),
        background="Here.",
        problems=(Problem("P", common=True, severe=True),) * 2,
        skills=(Skill("Law", pips=10),),
        powers=(*offered("Sword"), big),
    )
    helper = hero("h", owner="a", powers=offered("Bow"))
    assert hints(file(sheet, helper, attribute_cap=12, skill_cap=9, raw_strength_cap=60)) == [
        "Problems give 30 CP; the most is 20",
        "ACT is 4d6+1; the cap is 4d6",
        "Law is 3d6+1; the cap is 3d6",
        "Bow is worth 90 CP, more than its main power's 30",
        "Bow has a raw strength of 180; the cap is 60",
        "h is worth 126 CP, more than its owner's 80",
        "28 CP too many are spent",
    ]


def test_an_npc_has_no_budget():
    assert not hints(file(hero(role="npc", powers=offered("Ranged attack")), raw_strength_cap=5))


@given(st.integers(0, 2**32), st.sampled_from(catalogue().tiers), st.booleans())
def test_a_surprise_is_legal_at_every_power_level(seed, tier, later):
    doc = file(
        starting_points=tier.points,
        least_from_problems=tier.least_from_problems,
        most_from_problems=tier.most_from_problems,
        later_prices=later,
    )
    doc = doc.put(GAME.surprise(doc, GAME.new_sheet(doc, "a"), Random(seed)))
    assert not hints(doc)
    assert doc.sheets[0].powers


def test_a_surprise_keeps_what_was_chosen_and_the_caps():
    doc = file(attribute_cap=10, skill_cap=6, raw_strength_cap=20)
    chosen = hero(pips=(1, 0, 0, 0), has_package=True, skills=(Skill("Law"),))
    for seed in range(20):
        sheet = GAME.surprise(doc, chosen, Random(seed))
        assert (sheet.name, sheet.attributes.action, sheet.skills) == ("a", 1, chosen.skills)
        assert not [text for text in hints(doc.put(sheet)) if "cap" in text or "too many" in text]


def test_a_called_def_is_the_targets_alone_and_others_in_the_area_roll():
    doc = file(hero(powers=(power(part("reduce", 3, area=3)),)), hero("b"), hero("c"))
    attack = Attack(0, ("b", "c"), "called", 15)
    doc = attacks.roll_attack(doc, "a", attack, TypedDice(4, 4, 4, 1, 1, 1, 5)).doc
    assert [body(sheet) for sheet in doc.sheets] == [30, 30, 25]
