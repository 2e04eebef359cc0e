from fractions import Fraction

import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.match_ups import MATCH_UPS, hits_dealt
from sheetapp.games.platemail.rules import derived, side_attack, volley
from tests.games.trials import assert_harm, example, named

DOC = example("platemail")


@pytest.mark.parametrize(
    ("attacker", "attackers", "target", "targets"),
    [("Parcifal", 1, "Goblin 1", 5), ("Goblin 1", 6, "Slortin", 1), ("Ogre", 2, "Leslie", 1)],
)
def test_a_sides_throw_lands_what_the_match_up_says(attacker, attackers, target, targets):
    ours, theirs = named(DOC, attacker), named(DOC, target)
    cast = [replace(ours, id=f"a{i}", side="A", present=True) for i in range(attackers)]
    cast += [replace(theirs, id=f"t{i}", side="T", present=True) for i in range(targets)]
    # Without Consequences, which the match-ups say that they leave out.
    doc = replace(DOC, sheets=tuple(cast), rules=replace(DOC.rules, consequences=()))

    def play(dice):
        after = side_attack.throw_for_side(doc, "A", 1, False, 0, dice).doc
        after = volley.place_all(after, dice).doc if after.volley else after
        left = sum(derived.hits_left(c) for c in after.sheets[attackers:])
        return targets * derived.hits_left(theirs) - left, not left

    assert_harm(hits_dealt(ours, attackers, theirs, targets), play, 400)


def test_six_goblins_against_a_wizard_worked_by_hand():
    """Each die needs a 4 against AC 3, and 42 of the 64 throws have three passes or more."""
    found = MATCH_UPS.between(DOC, named(DOC, "Slortin"), named(DOC, "Goblin 1"), 6)
    assert found.harms[1].fells == Fraction(42, 64)
    assert (found.theirs, found.grave) == ("takes 2.5: falls 66%", True)


def test_one_who_is_down_deals_nothing_and_a_horde_past_the_limit_is_refused():
    hero, ogre = named(DOC, "Parcifal"), named(DOC, "Ogre")
    assert hits_dealt(replace(hero, conditions=("dead",)), 1, ogre, 1).loses == 0
    with pytest.raises(Refused):
        hits_dealt(replace(ogre, overrides=replace(ogre.overrides, pool=40)), 51, hero, 1)
