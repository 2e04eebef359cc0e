import pytest

from sheetapp.core.record import replace
from sheetapp.games.masters.match_ups import MATCH_UPS, best_answer, conviction_lost, usual_attempt
from sheetapp.games.masters.rules import actions, attacks, creation
from sheetapp.games.masters.rules.attacks import Target
from tests.games.trials import assert_harm, example, named

DOC = example("masters")
THEON = named(DOC, "Theon")


@pytest.mark.parametrize("rolled", [True, False])
def test_a_strike_deals_what_the_match_up_says_even_before_conviction_is_rolled(rolled):
    guard = named(DOC, "Pit guard 1")
    guard = guard if rolled else replace(guard, conviction=0, full_conviction=0)
    strike = usual_attempt(THEON, "strike")._replace(target=Target(guard.id))

    def play(dice):
        doc = DOC if rolled else creation.roll_conviction(DOC.put(guard), guard.id, dice).doc
        left = actions.attempt_action(doc, THEON.id, strike, dice).doc.sheet(guard.id).conviction
        return doc.sheet(guard.id).conviction - left, not left

    assert_harm(conviction_lost(THEON, guard), play)


@pytest.mark.parametrize(
    ("damage", "conviction", "action"), [(20, 22, "defend"), (20, 5, "defend"), (50, 30, "avoid")]
)
def test_an_attack_that_is_answered_costs_what_the_match_up_says(damage, conviction, action):
    theon = replace(THEON, conviction=conviction)
    drakon = replace(named(DOC, "Overseer"), damage_override=damage)
    doc = attacks.attack(DOC.put(theon, drakon), drakon.id, [Target(theon.id)]).doc
    doc = doc.put(
        replace(doc.sheet(theon.id), attacks=(replace(doc.sheet(theon.id).attacks[0], id="a"),))
    )
    assert best_answer(theon, damage, conviction)[0] == action
    answer = usual_attempt(theon, action)._replace(
        incoming=damage, answers="a", target=Target(theon.id)
    )

    def play(dice):
        left = actions.attempt_action(doc, theon.id, answer, dice).doc.sheet(theon.id).conviction
        return conviction - left, not left

    assert_harm(conviction_lost(drakon, theon), play)


def test_small_dice_strike_large_ones_answer_and_the_exhausted_take_it_all():
    def sides(master, action):
        ids = usual_attempt(master, action).dice
        return [die.sides for die in master.dice if die.id in ids]

    assert (sides(THEON, "strike"), sides(THEON, "defend")) == ([4, 6], [8, 12, 20])
    assert sides(replace(THEON, dice=THEON.dice[3:]), "strike") == [12, 20]
    spent = replace(THEON, dice=tuple(replace(die, state="dead") for die in THEON.dice))
    drakon = named(DOC, "Overseer")
    assert conviction_lost(drakon, spent).loses == 20
    assert conviction_lost(spent, drakon).loses == 0


def test_what_is_taken_is_told_beside_the_whole_attack():
    assert MATCH_UPS.between(DOC, THEON, named(DOC, "Overseer"), 2).theirs == "takes 2.2 of 20 each"
