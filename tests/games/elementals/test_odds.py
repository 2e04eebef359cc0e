from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import d6

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.elementals.model import Call
from sheetapp.games.elementals.odds import margins, odds, plan
from sheetapp.games.elementals.rules.contest import Called, Caller, Contest, Modifier, Side, roll
from tests.games.elementals.builders import GIRL, HER, ITHOS, PLEA, file

DOC = file(ITHOS, replace(GIRL, call=Call(4, "loser")))


def chances(declared):
    return {each.label: each.chance for each in odds(DOC, declared).headlines}


def test_the_odds_of_minus_one_against_plus_three_and_of_even_sides():
    assert f"{float(chances(Contest(PLEA, Modifier(3)))['win']):.2%}" == "9.72%"
    assert f"{float(chances(Contest(Side('ithos'), Modifier(0)))['tie']):.2%}" == "11.27%"


@pytest.mark.parametrize(
    ("against", "theirs"),
    [
        (None, 0),
        (Called(9), 9),
        (Caller("girl"), 4),
        (Modifier(-3), 2 @ d6 - 3),
        (HER, 2 @ d6 - 1 + 4),
    ],
)
def test_icepool_agrees_on_every_margin(against, theirs):
    expected = 2 @ d6 + 2 - 3 + 5 - theirs
    found = margins(DOC, Contest(PLEA._replace(circumstances=5), against))
    assert dict(found.items()) == {each: expected.probability(each) for each in expected.outcomes()}


@pytest.mark.parametrize(
    ("against", "harm"),
    [
        (Called(6), "loser"),
        (Called(999), "me"),
        (Caller("girl"), "nobody"),
        (Modifier(-2), "nobody"),
        (HER, "them"),
        (Side("girl"), "loser"),
    ],
)
def test_the_odds_are_those_of_the_rule_over_every_face(against, harm):
    declared = Contest(PLEA, against, harm)
    throws = list(product(range(1, 7), repeat=2 if isinstance(against, Called | Caller) else 4))
    results, differences, out = Counter(), Counter(), Counter()
    share = Fraction(1, len(throws))
    for faces in throws:
        after, entry = roll(DOC, declared, TypedDice(*faces))
        mine, _, theirs = entry.title.rpartition(", ")[2].split()
        results[result := entry.shown.words.removeprefix("a ").removesuffix("s")] += share
        differences[result, str(abs(int(mine) - int(theirs)))] += share
        sides = zip(("you", "they"), after.sheets, strict=True)
        out.update({who: share for who, sheet in sides if sheet.out})
    shown = odds(DOC, declared)
    result_of = {"good": "win", "plain": "tie", "bad": "lose"}
    assert Counter(chances(declared)) == results
    assert {(result_of[bar.tone], bar.label): bar.chance for bar in shown.bars} == differences
    assert {each.label: each.chance for each in shown.lesser} == out


@pytest.mark.parametrize(
    ("harm", "axis"),
    [("me", "← damage taken · win by →"), ("them", "← lose by · damage dealt →")],
)
def test_the_chart_says_damage_only_on_a_side_that_can_be_harmed(harm, axis):
    assert odds(DOC, Contest(PLEA, HER, harm)).axis == axis


def test_calling_first_shows_the_spread_of_the_total():
    bars = odds(DOC, Contest(PLEA)).bars
    assert [bar.label for bar in bars] == [str(total) for total in range(1, 12)]


def test_the_roll_button_says_what_is_rolled_or_for_how_many():
    declared = Contest(PLEA, Called(7))
    assert plan(DOC, declared, ["ithos"]).caption == "Roll 2d6 −1"
    assert plan(DOC, declared, ["ithos", "girl"]).caption == "Roll for 2"
