import pytest

from sheetapp.core.campaign import roster
from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import Turn
from sheetapp.games.plasticine.rules import rounds, scene, turns
from tests.games.plasticine.builders import campaign, fighter, file, hero, offered, use


def acting(doc):
    return [sheet.id for sheet in rounds.to_act(doc)]


def test_each_failure_adds_one_and_success_resets_the_bonus():
    doc, seen = file(hero()), []
    for _ in range(4):
        doc = turns.roll_act(doc, "a", TypedDice(3, 4, 4)).doc
        seen.append((doc.sheets[0].turn.roll, doc.sheets[0].turn.ready))
        doc = turns.take_action(doc, "a").doc if seen[-1][1] else doc
    assert seen == [(11, False), (12, False), (13, True), (11, False)]


def test_a_held_action_outlasts_a_failed_round_and_is_used_once():
    doc = turns.roll_act(file(hero(powers=offered("Flight"))), "a", TypedDice(6, 6, 6)).doc
    doc = turns.roll_act(turns.hold(doc, "a").doc, "a", TypedDice(1, 1, 1)).doc
    doc = use(doc, "Flight").doc
    with pytest.raises(Refused, match="no action"):
        use(doc, "Flight")
    assert use(doc, "Flight", out_of_turn=True).doc == doc
    assert scene.end_fight(doc, "a").doc.sheets[0].turn == Turn()


def test_a_round_goes_highest_first_and_a_tie_to_more_pips():
    doc = campaign(fighter("a"), fighter("b", 10), fighter("c"), fighter("d"))
    doc = rounds.roll_round(doc, TypedDice(5, 5, 4, 5, 4, 4, 6, 6, 6, 4, 4, 4)).doc
    assert acting(doc) == ["c", "b", "a"]
    assert turns.status(doc, doc.sheet("d")) == "waits, +1"


def test_empty_rounds_are_skipped_with_their_bonuses_and_the_unconscious_do_not_roll():
    doc = campaign(fighter("a", 2), fighter("b", 0), fighter("c", wounds=30))
    doc, entry = rounds.roll_round(doc, TypedDice())
    assert (doc.round, acting(doc), doc.sheet("b").turn.next_bonus) == (12, ["a"], 12)
    assert entry.lines[0] == "Nobody acts in rounds 1 to 11."


def test_players_call_their_rolls_before_the_next_round():
    doc = campaign(fighter("a", role="player"), fighter("b"), players_call=True)
    doc = rounds.roll_round(doc, TypedDice(5, 5, 5)).doc
    with pytest.raises(Refused, match="still needs ACT for a"):
        rounds.roll_round(doc, TypedDice())
    doc = rounds.call_act(doc, "a", 1).doc
    assert acting(rounds.call_act(doc, "a", 17).doc) == ["a", "b"]
    doc, entry = rounds.roll_round(doc, TypedDice(1, 1, 1))
    assert (entry.lines[0], doc.round) == ("Unused: the action of b.", 2)
    assert turns.turn_of(doc, doc.sheet("a")).bonus == 1


def test_nobody_is_skipped_or_acts_twice_when_the_cast_changes_mid_round():
    doc = campaign(fighter("a"), fighter("b"), fighter("c"), hero("new", role="npc"))
    doc = rounds.roll_round(doc, TypedDice(6, 6, 6, 5, 5, 5, 5, 4, 4)).doc
    doc = turns.take_action(doc, "a").doc
    doc = roster.set_present(GAME, doc, ["a", "b"], False)
    assert acting(doc) == ["c"]
    doc = roster.set_present(GAME, doc, ["a", "b", "new"], True)
    doc = rounds.roll_missing(doc, TypedDice(5, 5, 4)).doc
    assert acting(doc) == ["b", "new", "c"]
    with pytest.raises(Refused, match="has rolled"):
        turns.roll_act(doc, "a", TypedDice(6, 6, 6))


def test_an_action_that_was_won_is_not_rolled_away():
    doc = turns.roll_act(file(hero()), "a", TypedDice(6, 6, 6)).doc
    with pytest.raises(Refused, match="has an action, on 18"):
        turns.roll_act(doc, "a", TypedDice(1, 1, 1))


@pytest.mark.parametrize(
    ("act", "line"),
    [(13, None), (12, "Nobody acts in round 1."), (11, "Nobody acts in rounds 1 to 2.")],
)
def test_the_rounds_that_were_skipped_are_named(act, line):
    doc, entry = rounds.roll_round(campaign(fighter("a")), TypedDice(*(4, 4, act - 8) * (14 - act)))
    assert [each for each in entry.lines if "Nobody" in each] == ([line] if line else [])
    assert (doc.round, rounds.acting_now(doc)) == (14 - act, ["a"])


def test_nobody_acts_while_a_player_has_yet_to_call():
    doc = campaign(fighter("a", role="player"), fighter("b"), players_call=True)
    doc = rounds.roll_round(doc, TypedDice(5, 5, 5)).doc
    assert rounds.acting_now(doc) == []
    assert [rounds.acting_now(rounds.call_act(doc, "a", n).doc) for n in (0, 99_999)] == [
        ["b"],
        ["a"],
    ]
    for total in (-1, 100_000):
        with pytest.raises(Refused, match="Type the total"):
            rounds.call_act(doc, "a", total)
