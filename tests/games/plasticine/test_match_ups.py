from random import Random

import pytest

from sheetapp.core.dice import RandomDice
from sheetapp.core.record import replace
from sheetapp.games.plasticine.match_ups import actions_a_round, best_attack, body_lost
from sheetapp.games.plasticine.rules import attacks, rounds
from sheetapp.games.plasticine.rules.derived import body
from tests.games.trials import assert_average, assert_harm, example, named

DOC = example("plasticine")


@pytest.mark.parametrize(
    ("attacker", "attackers", "target", "wounds", "wild"),
    [
        ("Vera", 1, "Dockhand 1", 20, False),
        ("Captain", 2, "Tomas", 18, True),  # who has armour
    ],
)
def test_attacks_take_what_the_match_up_says(attacker, attackers, target, wounds, wild):
    ours, theirs = named(DOC, attacker), replace(named(DOC, target), wounds=wounds)
    doc = replace(DOC, rules=replace(DOC.rules, wild_die=wild)).put(theirs)
    attack = attacks.Attack(best_attack(doc, ours, theirs)[0].id, (theirs.id,), out_of_turn=True)

    def play(dice):
        after = doc
        for _ in range(attackers):
            after = attacks.roll_attack(after.put(ours), ours.id, attack, dice).doc
        left = body(after.sheet(theirs.id))
        return body(theirs) - left, not left

    assert_harm(body_lost(doc, ours, attackers, theirs, 1), play, 400)


def test_a_slow_fighter_acts_as_often_as_the_match_up_says():
    hand, dice = replace(named(DOC, "Dockhand 1"), present=True), RandomDice(Random(16))
    doc, waits = DOC.put(hand), []
    for _ in range(300):
        before, doc = doc.round, rounds.roll_round(doc, dice).doc
        waits.append(doc.round - before)
    assert_average(1 / actions_a_round(DOC, hand), waits)


def test_the_best_power_is_chosen_and_one_with_none_takes_nothing():
    vera, hand = named(DOC, "Vera"), named(DOC, "Dockhand 1")
    assert best_attack(DOC, vera, hand)[0].title == "Kickboxing"
    unarmed = replace(hand, powers=(), has_package=False)
    assert body_lost(DOC.put(unarmed), unarmed, 1, vera, 1).loses == 0
