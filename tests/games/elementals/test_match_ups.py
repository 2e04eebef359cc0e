from fractions import Fraction

import pytest

from sheetapp.games.elementals.match_ups import MATCH_UPS, at_their_best, damage_dealt
from sheetapp.games.elementals.rules import contest, damage
from tests.games.trials import assert_harm, example, named

DOC = example("elementals")


@pytest.mark.parametrize(
    ("attacker", "target", "wounds"),
    [("Guard", "Ithos", 0), ("Guard", "Ithos", 8), ("Ithos", "Admiral", 0)],
)
def test_an_attack_deals_what_the_match_up_says(attacker, target, wounds):
    doc = DOC.put(damage.with_blow(named(DOC, target), wounds)[0])
    doc = damage.spread_damage(doc, named(doc, target).id).doc if wounds else doc
    ours, theirs = named(doc, attacker), named(doc, target)
    attack = contest.Contest(at_their_best(ours), at_their_best(theirs), "them")

    def play(dice):
        after = contest.roll(doc, attack, dice).doc.sheet(theirs.id)
        return theirs.condition[0] - after.condition[0], after.out

    assert_harm(damage_dealt(doc, ours, theirs, Fraction(1)), play)


def test_a_group_takes_as_much_from_each_and_lasts_longer():
    pair = named(DOC, "Ithos"), named(DOC, "Guard")
    one, three = (MATCH_UPS.between(DOC, *pair, count) for count in (1, 3))
    assert "from each" in three.theirs and "from each" not in one.theirs
    assert [b.share / a.share for a, b in zip(one.harms, three.harms, strict=True)] == [
        Fraction(1, 3),
        3,
    ]
