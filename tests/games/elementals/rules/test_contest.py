from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals.odds import odds
from sheetapp.games.elementals.rules import advancement, damage, edits
from sheetapp.games.elementals.rules.contest import Called, Contest, Modifier, Side, roll
from tests.games.elementals.builders import creature, file

ITHOS = creature("ithos", {"Cute": 2, "Prideful": 3})
GIRL = creature("girl", {"Empathetic": 1, "Hyperactive": 4}, role="npc", being="human")
PLEA = Side("ithos", helps=(0,), hinders=(1,))
HER = Side("girl", helps=(1,), hinders=(0,))


def chances(doc, contest):
    return {each.label: each.chance for each in odds(doc, contest).headlines}


def test_ithos_loses_six_against_nine_and_earns_three_xp_when_the_scene_ends():
    doc, entry = roll(file(ITHOS, GIRL), Contest(PLEA, HER), TypedDice(3, 4, 2, 4))
    assert entry.title == "Ithos loses, 6 against 9"
    assert doc.sheet("ithos").xp == 0
    assert doc.sheet("girl") == GIRL
    doc, entry = advancement.end_scene(doc, "ithos", got_goal=False)
    assert (doc.sheet("ithos").xp, doc.sheet("ithos").xp_earned, entry.points) == (3, 3, 3)
    assert not doc.sheet("ithos").hindrances


def test_a_hindrance_pays_once_a_scene():
    doc = file(ITHOS)
    for _ in range(3):
        doc = roll(doc, Contest(PLEA, Called(2)), TypedDice(6, 6)).doc
    assert advancement.end_scene(doc, "ithos", got_goal=True).entry.points == 2


def test_aspects_roll_at_their_current_value_and_a_hindrance_at_zero_pays_nothing():
    hurt = edits.with_current(edits.with_current(ITHOS, 0, 1), 1, 0)
    doc, entry = roll(file(hurt), Contest(PLEA._replace(circumstances=-4)), TypedDice(1, 1))
    assert entry.say == "I have −1."
    assert not doc.sheets[0].hindrances


def test_a_tie_changes_nothing():
    doc = file(ITHOS)
    after, entry = roll(doc, Contest(Side("ithos"), Called(7), harm=True), TypedDice(3, 4))
    assert (after, entry.say) == (doc, "7 against 7: a tie.")


def test_harm_reaches_a_loser_in_the_same_file_and_is_called_to_one_elsewhere():
    doc = file(ITHOS, GIRL)
    after = roll(doc, Contest(Side("ithos"), Side("girl"), True), TypedDice(4, 4, 2, 3)).doc
    assert [sheet.to_place for sheet in after.sheets] == [0, 3]
    after, entry = roll(doc, Contest(Side("ithos"), Modifier(1), True), TypedDice(4, 4, 2, 3))
    assert (after, entry.say) == (doc, "8 against 6: I win. You take 2 damage.")


def test_a_player_who_is_rolled_against_keeps_a_hindrance_too():
    doc = roll(file(ITHOS, GIRL), Contest(HER, PLEA), TypedDice(1, 1, 1, 1)).doc
    assert [sheet.hindrances for sheet in doc.sheets] == [("Prideful",), ()]


@pytest.mark.parametrize(
    ("girl", "reason"),
    [(replace(GIRL, damage=2), "2 damage to place"), (damage.with_blow(GIRL, 9)[0], "out of play")],
)
def test_both_sides_must_be_ready(girl, reason):
    doc = file(ITHOS, girl)
    for contest in (Contest(PLEA, HER), Contest(HER, Called(3))):
        assert reason in odds(doc, contest).note
        with pytest.raises(Refused, match=reason):
            roll(doc, contest, TypedDice())


def test_the_odds_of_minus_one_against_plus_three_and_of_even_sides():
    doc = file(ITHOS)
    assert f"{float(chances(doc, Contest(PLEA, Modifier(3)))['win']):.2%}" == "9.72%"
    assert f"{float(chances(doc, Contest(Side('ithos'), Modifier(0)))['tie']):.2%}" == "11.27%"


@pytest.mark.parametrize("against", [Called(6), Called(999), Modifier(-2), HER, Side("girl")])
def test_the_odds_are_those_of_the_rule_over_every_face(against):
    doc, contest = file(ITHOS, GIRL), Contest(PLEA, against, harm=True)
    throws = list(product(range(1, 7), repeat=2 if isinstance(against, Called) else 4))
    results, damage, out = Counter(), Counter(), Counter()
    share = Fraction(1, len(throws))
    for faces in throws:
        after, entry = roll(doc, contest, TypedDice(*faces))
        result = entry.title.split()[1].removesuffix("s,")
        results[result] += share
        damage[result, entry.say.split()[-2] if result != "tie" else "0"] += share
        out.update(
            {who: share for who, s in zip(("you", "they"), after.sheets, strict=True) if s.out}
        )
    shown = odds(doc, contest)
    result_of = {"good": "win", "plain": "tie", "bad": "lose"}
    assert Counter(chances(doc, contest)) == results
    assert {(result_of[bar.tone], bar.label): bar.chance for bar in shown.bars} == damage
    assert {each.label: each.chance for each in shown.lesser} == out


def test_calling_first_shows_the_spread_of_the_total():
    bars = odds(file(ITHOS), Contest(PLEA)).bars
    assert [bar.label for bar in bars] == [str(total) for total in range(1, 12)]
    assert bars[5].chance == Fraction(1, 6)
