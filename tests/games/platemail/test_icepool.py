"""The odds against icepool, with dice built from the book's words."""

from fractions import Fraction

import icepool
import pytest

from sheetapp.games.platemail.model.character import Casting, Split
from sheetapp.games.platemail.odds.casting import casting_odds
from sheetapp.games.platemail.odds.rolls import heroic_odds, joust_odds, morale_odds, pass_odds
from sheetapp.games.platemail.rules.dice import Pool
from sheetapp.games.platemail.rules.joust import rider
from tests.games.platemail.builders import RULES, person

# Each further 6 adds one. No target here needs a longer run of them than this.
SIXES = (icepool.d6 == 6).explode([True], depth=8)
D6 = icepool.d6.map({6: 6 + SIXES})


def passes(dice, modifier, target):
    return dice @ D6.map(lambda face: int(face != 1 and face + modifier >= target))


def pool(dice, modifier, target):
    return Pool(dice, (("", modifier),), target)


def chances(shown):
    return [each.chance for each in shown]


@pytest.mark.parametrize("pot", [[(6, 3, 5)], [(4, -1, 8)], [(3, 0, 7), (2, 2, 7), (1, 9, 7)]])
def test_passes(pot):
    theirs = sum(passes(*each) for each in pot)
    ours = pass_odds([pool(*each) for each in pot], "", 2)
    assert chances(ours.bars) == list(theirs.probabilities())
    assert chances(ours.headlines) == [theirs.probability(">=", 2)]


def test_glarbag_against_the_balrog():
    margin = passes(8, 1, 6) - passes(10, 3, 6)
    shown = heroic_odds(pool(8, 1, 6), pool(10, 3, 6))
    assert chances(shown.headlines) == [margin.probability(sign, 0) for sign in (">", "==", "<")]
    assert chances(shown.bars) == list(margin.probabilities())


def test_parcifal_against_leslie():
    parcifal = person(level=6, abilities=["Agile", "Steel Thews"], split=Split(3, "unhorse"))
    leslie = person(
        "Knight", 4, abilities=["Powerful"], weapons=["War lance"], split=Split(0, "injure")
    )
    win = passes(3, 2, 6).probability(">", 0)
    lose = (passes(4, 3, 8) - passes(3, 3, 6)).probability(">", 0)
    shown = joust_odds(rider(RULES, parcifal, 7), rider(RULES, leslie, 8))
    assert chances(shown.headlines) == [win, lose, win * (1 - lose)]


def test_morale():
    side = [(1, -1, 6), (2, 0, 6), (4, 1, 6)]
    fled = sum(passes(*each).map(lambda count: int(count == 0)) for each in side)
    assert chances(morale_odds([pool(*each) for each in side]).bars) == list(fled.probabilities())


@pytest.mark.parametrize(("level", "cl", "modifier"), [(1, 1, 0), (3, 3, 0), (2, 4, 1)])
def test_finishing_a_spell_unhurt(level, cl, modifier):
    die = D6.map(
        lambda face: icepool.vectorize(int(face != 1 and face + modifier >= 6), int(face == 1))
    )

    def turn(got, ones):
        if got >= cl or ones > level:
            return got, ones
        return (level @ die).map(lambda more, bad: (got + more, ones + bad), star=True)

    end = icepool.Die([(0, 0)]).map(turn, star=True, repeat="inf")
    unhurt = end.map(lambda _, ones: ones <= level, star=True).probability(True)
    caster = person("Wizard", level)
    shown = casting_odds(RULES, caster, Casting(spell="", cl=cl), pool(level, modifier, 6))
    assert shown.headlines[0].chance == Fraction(unhurt)
