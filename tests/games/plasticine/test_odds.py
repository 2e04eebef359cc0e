from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import NeedDice, TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import Adjustment
from sheetapp.games.plasticine.odds import rolls
from sheetapp.games.plasticine.odds.spread import spread
from sheetapp.games.plasticine.rules import attacks, checks, damage, turns
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.rules.dice import Pool, roll
from tests.games.plasticine.builders import bodies, file, hero, limit, offered, part, power, skill

POOLS = st.builds(Pool, st.integers(0, 62), st.integers(-30, 30), st.booleans())


def every_face(rule, most=9):
    """The chance of each result of the real rule. None gathers throws of over `most` dice."""
    results, waiting = Counter(), [()]
    while waiting:
        faces = waiting.pop()
        try:
            results[rule(TypedDice(*faces))] += Fraction(1, 6 ** len(faces))
        except NeedDice as need:
            if len(faces) >= most:
                results[None] += Fraction(1, 6 ** len(faces))
            else:
                waiting += [faces + more for more in product(range(1, 7), repeat=len(need.sides))]
    return results


@pytest.mark.parametrize(
    ("pool", "against", "by", "shown"),
    [(Pool(10), 15, 0, 1620), (Pool(10, wild=True), 15, 0, 2323), (Pool(10), Pool(8), 1, 6948)],
)
def test_the_worked_odds(pool, against, by, shown):
    assert round(rolls.chance_to_beat(pool, against, by) * 10_000) == shown


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize(("pips", "modifier"), [(0, 0), (2, 3), (3, 0), (7, -6), (10, 2), (4, -20)])
def test_a_spread_matches_the_real_roll_on_every_face(pips, modifier, wild):
    pool = Pool(pips, modifier, wild)
    real = every_face(lambda dice: roll(pool, "", dice).total, most=pips // 3 + 8)
    assert spread(pool).chances(range(34)) == [real[total] for total in range(34)]


@pytest.mark.parametrize("defending", [False, True])
def test_opposed_wild_dice_match_the_real_rule(defending):
    doc = file(hero(pips=(0, 0, 0, 4)), wild_die=True)
    check = Check("PER", against="dice", number=5, defending=defending)
    real = every_face(
        lambda dice: "success" in checks.roll_check(doc, "a", check, dice).entry.title
    )
    chance = rolls.check_odds(doc, doc.sheets[0], check).headlines[0].chance
    assert real[True] < chance < real[True] + real[None] < real[True] + Fraction(1, 100_000)


def test_attack_odds_match_the_real_rule():
    target = hero("b", (0, 0, 4, 0), powers=offered("Armour"))
    doc = file(hero(pips=(0, 5, 0, 0), powers=(power(part("reduce", 3)),)), target)
    doc, attack = damage.take_effect(doc, ["b"], 29).doc, Attack("Power", ("b",))

    def rule(dice):
        after, entry = attacks.roll_attack(doc, "a", attack, dice)
        return "hits" in entry.title, body(after.sheet("b"))

    real = every_face(rule)
    assert {
        each.label: each.chance for each in rolls.attack_odds(doc, doc.sheets[0], attack).headlines
    } == {
        "to hit": 1 - real[False, 3],
        "past resistance": 1 - real[False, 3] - real[True, 3],
        "to knock out": real[True, 0],
    }


@pytest.mark.parametrize(
    ("defense", "wild"), [("dice", False), ("called", False), ("called", True)]
)
def test_an_area_attacks_odds_count_everyone_caught(defense, wild):
    blast = power(part("reduce", 1, area=3))
    sheets = (
        hero(pips=(0, 4, 0, 0), powers=(blast,)),
        hero("b", (0, 0, 3, 0)),
        hero("c", (0, 0, 5, 0)),
    )
    doc, attack = file(*sheets, wild_die=wild), Attack("Power", ("b", "c"), defense, 4)

    def wounded(dice):
        return sum(
            body(each) < 30 for each in attacks.roll_attack(doc, "a", attack, dice).doc.sheets
        )

    real, shown = every_face(wounded), rolls.attack_odds(doc, doc.sheets[0], attack)
    assert min(real[0], real[1], real[2]) > 100 * real[None]
    for n, bar in enumerate(shown.bars):
        assert real[n] <= bar.chance <= real[n] + real[None]
    assert [each.chance for each in shown.headlines] == [
        1 - shown.bars[0].chance,
        shown.bars[2].chance,
    ]


def test_the_chance_to_act_counts_the_growing_bonus():
    doc = turns.roll_act(file(hero(pips=(7, 0, 0, 0))), "a", TypedDice(1, 1)).doc

    def waits(dice):
        now = doc
        for rounds in (1, 2):
            now = turns.roll_act(now, "a", dice).doc
            if now.sheets[0].turn.ready:
                return rounds
        return 0

    real, shown = every_face(waits), rolls.act_odds(doc, doc.sheets[0])
    assert (shown.headlines[0].chance, shown.lesser[0].chance) == (real[1], real[1] + real[2])


@given(POOLS, POOLS)
def test_one_side_wins_or_the_other_holds_with_nothing_cut_off(one, other):
    assert rolls.chance_to_beat(one, other) + rolls.chance_to_beat(other, one, 0) == 1


@given(POOLS, st.lists(POOLS, min_size=1, max_size=4))
def test_the_average_number_beaten_is_the_sum_of_the_single_chances(one, others):
    counts = spread(one).beats([spread(each) for each in others])
    assert min(counts) >= 0
    assert sum(counts) == 1
    average = sum(n * chance for n, chance in enumerate(counts))
    assert average == sum(rolls.chance_to_beat(one, each) for each in others)


def test_a_long_shot_with_the_wild_die_is_never_nothing():
    assert rolls.chance_to_beat(Pool(3, wild=True), 601, 0) == Fraction(1, 6**100)
    assert rolls.chance_to_beat(Pool(3), 7, 0) == 0


def test_the_average_counts_the_endless_sixes():
    assert spread(Pool(9)).mean() == Fraction(21, 2)
    assert spread(Pool(3, wild=True)).mean() == Fraction(14, 6) + (6 + Fraction(21, 5)) / 6


def test_a_huge_pool_gives_a_note():
    doc = file(hero(pips=(0, 0, 0, 999)))
    with pytest.raises(Refused, match="up to 100 dice"):
        rolls.check_odds(doc, doc.sheets[0], Check("PER"))


@pytest.mark.parametrize("targets", [("b",), ("b", "c")])
def test_the_odds_count_a_linked_skill_roll(targets):
    tricky = limit(rule="skill roll", skill="skill:Magic", difficulty=3)
    mage = hero(
        pips=(0, 4, 0, 0),
        skills=(skill("Magic", 3),),
        powers=(power(part("reduce", 1), limitations=(tricky,)),),
    )
    doc, declared = (
        file(mage, *(hero(name, (0, 0, 3, 0)) for name in "bc")),
        Attack("Power", targets),
    )
    real = every_face(
        lambda dice: 90 - sum(bodies(attacks.roll_attack(doc, "a", declared, dice).doc))
    )
    shown = rolls.attack_odds(doc, mage, declared)
    assert shown.headlines[0].chance == 1 - real[0]
    if len(targets) == 2:
        assert [each.chance for each in shown.bars] == [real[0], real[1], real[2]]


def test_healing_shows_only_the_chance_that_its_skill_roll_works():
    doc = file(hero(powers=offered("Healing touch")))
    shown = rolls.attack_odds(doc, doc.sheets[0], Attack("Healing touch", ("a",)))
    assert [(each.label, each.chance) for each in shown.headlines] == [
        ("to work", Fraction(160, 216))
    ]


def test_blocks_gain_counts_in_the_odds_of_one_act_roll_only():
    doc = file(hero(pips=(6, 0, 0, 0), adjustments=(Adjustment("ACT", 3, next_roll=True),)))
    shown = rolls.act_odds(doc, doc.sheets[0])
    assert shown.headlines[0].chance == Fraction(56, 216)
    assert shown.lesser[0].chance == 1 - Fraction(160, 216) * Fraction(35, 36)
