from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.plasmic.model import Challenge, Rules, Spell
from sheetapp.games.plasmic.odds import cast_odds, contest_odds, kept
from sheetapp.games.plasmic.rules import advancement, casting, stealing
from sheetapp.games.plasmic.rules.dice import Method
from tests.games.plasmic.builders import listing, table, wizard

SIDES = 4  # few enough faces to try them all, and enough for a margin of 3
RATINGS = list(product(range(4), (1, 2)))


def setting(rating, magnitude, **spell):
    known = Spell(replace(listing("Door"), magnitude=magnitude), **spell)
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


@pytest.mark.parametrize(("rating", "against"), RATINGS)
@pytest.mark.parametrize("test", ["steal", "catch", "learn", "discover"])
def test_each_contests_odds_match_its_rule_over_every_face(test, rating, against):
    doc, target = setting(rating, against, written=True), stealing.Target("ilse", 0)
    odds = contest_odds(test, kept(SIDES, rating), kept(SIDES, against))
    best, *_, worst = labels = [each.label for each in odds.headlines]
    choices = {"learn": (0,), "discover": (0, True)}.get(test, (target, against))

    def outcome(faces):
        after = getattr(advancement if test in ("learn", "discover") else stealing, test)(
            doc, "ilse", *choices, Method(), TypedDice(*faces)
        ).doc
        spell = after.sheets[0].spells[0]
        if test == "learn":
            return spell.tag.replace("none", "no tag")
        if spell.research and spell.research.margin is not None:
            return labels[1]
        return best if spell.place == "mind" else worst

    assert shares((rating or 2) + against, outcome) == headlines(odds)


@pytest.mark.parametrize(("rating", "magnitude"), RATINGS)
def test_the_spread_of_motivity_matches_the_challenge_over_every_face(rating, magnitude):
    doc = setting(rating, magnitude, place="mind")

    def outcome(faces):
        dice = TypedDice(*faces, 1, 1, 1)
        after = casting.go_on(casting.challenge(doc, "ilse", 0, dice).doc, "ilse", None, dice).doc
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
