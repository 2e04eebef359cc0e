from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Challenge, Rules
from sheetapp.games.plasmic.odds import cast_odds, contest_odds, kept, lone_odds
from sheetapp.games.plasmic.rules import advancement, casting, stealing
from sheetapp.games.plasmic.rules.derived import room_used
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.stealing import Unseen
from tests.games.plasmic.builders import DOOR, first, listing, spell, table, wizard

SIDES = 4  # few enough faces to try them all, and enough for a margin of 3
RATINGS = list(product(range(4), (1, 2)))


def setting(rating, magnitude, **fields):
    known = replace(spell("Door", **fields), listing=replace(listing("Door"), magnitude=magnitude))
    caster = wizard(known, determination=rating, flexibility=rating, discipline=rating)
    return replace(table(replace(caster, capacity_override=3)), rules=Rules(sides=SIDES))


def shares(dice, outcome):
    faces = product(range(1, SIDES + 1), repeat=dice)
    counts = Counter(filter(None, (outcome(each) for each in faces)))
    return {key: Fraction(count, counts.total()) for key, count in counts.items()}


def headlines(odds):
    return {each.label: each.chance for each in odds.headlines if each.chance}


def test_two_against_one_wins_by_three_in_27_of_100_and_loses_in_25():
    well, _, lost = contest_odds("learn", kept(6, 2), kept(6, 1)).headlines
    assert (f"{float(well.chance):.2%}", f"{float(lost.chance):.2%}") == ("26.85%", "25.46%")


@pytest.mark.parametrize(("rating", "magnitude"), RATINGS)
def test_the_spread_of_motivity_matches_the_challenge_over_every_face(rating, magnitude):
    doc = setting(rating, magnitude, place="mind")

    def outcome(faces):
        dice = TypedDice(*faces, 1, 1, 1)
        after = casting.go_on(
            casting.challenge(doc, "ilse", DOOR, dice).doc, "ilse", DOOR, None, dice
        ).doc
        stage = after.sheets[0].spells[0].casting
        if isinstance(stage, Challenge):
            return None
        return str(stage.motivity), "good" if stage.ending == "it flinched" else "bad"

    bars = cast_odds(kept(SIDES, rating), kept(SIDES, magnitude), rolled=False).bars
    assert shares((rating or 2) + magnitude, outcome) == {(b.label, b.tone): b.chance for b in bars}


def test_after_the_casters_roll_the_odds_are_those_of_going_on():
    assert headlines(cast_odds(kept(6, 2, known=4), kept(6, 2), rolled=True)) == {
        "it flinches": Fraction(9, 36),
        "a tie: start again": Fraction(7, 36),
        "you flinch": Fraction(20, 36),
    }


def test_motivity_tops_out_at_seven():
    assert max(int(bar.label) for bar in cast_odds(kept(6, 3), kept(6, 1), False).bars) == 7


@pytest.mark.parametrize(("rating", "against"), RATINGS)
@pytest.mark.parametrize("test", ["steal", "catch", "learn", "discover"])
def test_each_contests_odds_match_its_rule_over_every_face(test, rating, against):
    doc = setting(rating, against, written=True)
    odds = contest_odds(test, kept(SIDES, rating), kept(SIDES, against))
    best, *_, worst = labels = [each.label for each in odds.headlines]
    rule, *choices = {
        "steal": (stealing.steal, Unseen(flexibility=against)),
        "catch": (stealing.catch, Unseen(), against),
        "learn": (advancement.learn, DOOR),
        "discover": (advancement.discover, DOOR, True),
    }[test]

    def outcome(faces):
        after = rule(doc, "ilse", *choices, Method(), TypedDice(*faces)).doc
        if test == "learn":
            return first(after).tag.replace("none", "no tag")
        if first(after).research and first(after).research.margin is not None:
            return labels[1]
        return best if room_used(after.sheets[0]) else worst

    assert shares((rating or 2) + against, outcome) == headlines(odds)


def icepool_side(sides, rating):
    die = icepool.d(sides)
    return die.highest(rating) if rating else die.lowest(2)


@pytest.mark.parametrize("sides", [2, 6, 20])
@pytest.mark.parametrize(("rating", "against"), [(0, 1), (1, 0), (2, 3), (3, 1), (9, 2)])
def test_icepool_gives_the_same_odds(sides, rating, against):
    margin = icepool_side(sides, rating) - icepool_side(sides, against)
    ours = kept(sides, rating), kept(sides, against)
    low = margin.probability("<", 0)
    high = margin.probability(">=", 3)
    wanted = {
        "steal": [margin.probability(">", 0), margin.probability("<=", 0)],
        "catch": [1 - low, low],
        "learn": [high, 1 - high - low, low],
        "discover": [high, 1 - high - low, low],
    }
    for test, chances in wanted.items():
        assert [each.chance for each in contest_odds(test, *ours).headlines] == chances
    flinch = margin.reroll([0], depth="inf")
    assert [(int(bar.label), bar.chance) for bar in cast_odds(*ours, rolled=False).bars] == [
        (abs(n) + 2, flinch.probability(n)) for n in flinch.outcomes()
    ]


@pytest.mark.parametrize(("roll", "axis"), [(1, "The spell's motivity"), (6, "Your motivity")])
def test_the_chart_says_whose_motivity_it_shows(roll, axis):
    assert cast_odds(kept(6, 1, roll), kept(6, 1), rolled=True).axis == axis


def test_a_lone_roll_shows_the_chance_of_the_upper_half():
    assert headlines(lone_odds(kept(6, 2))) == {"4 or more": Fraction(3, 4)}
