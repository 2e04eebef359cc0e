import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games import GAMES
from sheetapp.games.elementals.model import Call
from sheetapp.games.elementals.rules import advancement, contest, creation, damage, edits
from sheetapp.games.elementals.rules.contest import Called, Caller, Contest, Modifier, Side, roll
from sheetapp.storage.codec import decode, encode
from tests.games.elementals.builders import (
    GIRL,
    HER,
    ITHOS,
    PLEA,
    creature,
    file,
    id_of,
    ids,
    values,
)

GUARD = creature("guard", {"Tough": 9, "Notice": 3}, role="npc", being="human")


def hurts(doc):
    return [sheet.full_points - sheet.condition[0] for sheet in doc.sheets]


def calling(total, harm):
    return replace(ITHOS, call=Call(total, harm))


def test_ithos_loses_six_against_nine_and_earns_three_xp_when_the_scene_ends():
    doc, entry = roll(file(ITHOS, GIRL), Contest(PLEA, HER), TypedDice(3, 4, 2, 4))
    assert entry.title == "Ithos loses to Girl, 6 against 9"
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
    hurt = edits.with_current(edits.with_current(ITHOS, id_of("Cute"), 1), id_of("Prideful"), 0)
    doc, entry = roll(file(hurt), Contest(PLEA._replace(circumstances=-4)), TypedDice(1, 1))
    assert entry.say == "I have −1."
    assert not doc.sheets[0].hindrances


def test_an_aspect_that_has_gone_adds_nothing():
    assert contest.modifier(ITHOS, Side("ithos", ids("Cute", "Gone"))) == 2


def test_a_tie_changes_nothing():
    doc = file(ITHOS)
    after, entry = roll(doc, Contest(Side("ithos"), Called(7), "loser"), TypedDice(3, 4))
    assert (after, entry.say) == (doc, "7 against 7: a tie.")


def test_a_guard_swings_and_the_elemental_dodges_14_to_5_so_nobody_is_hurt():
    doc, swing = file(ITHOS, GUARD), Contest(Side("guard"), Side("ithos", ids("Cute")), "them")
    after, entry = roll(doc, swing, TypedDice(2, 3, 6, 6))
    assert (after, entry.say) == (doc, "5 against 14: I lose. Nobody is hurt.")


@pytest.mark.parametrize(
    ("harm", "if_won", "if_lost"),
    [
        ("nobody", [0, 0], [0, 0]),
        ("me", [0, 0], [1, 0]),
        ("them", [0, 1], [0, 0]),
        ("loser", [0, 1], [1, 0]),
    ],
)
def test_only_a_loser_who_can_be_harmed_is(harm, if_won, if_lost):
    declared = Contest(Side("ithos"), Side("guard"), harm)
    for faces, expected in (((3, 4, 3, 3), if_won), ((3, 3, 3, 4), if_lost)):
        after, entry = roll(file(ITHOS, GUARD), declared, TypedDice(*faces))
        assert hurts(after) == expected
        assert ("Nobody is hurt" in entry.say) == (harm != "nobody" and not any(expected))


def test_harm_to_a_loser_elsewhere_is_called_out():
    doc = file(ITHOS)
    after, entry = roll(doc, Contest(Side("ithos"), Modifier(1), "them"), TypedDice(4, 4, 2, 3))
    assert (after, entry.say) == (doc, "8 against 6: I win. You take 2 damage.")


@pytest.mark.parametrize(
    ("spread", "tough", "to_place"), [(None, 6, 0), (True, 6, 0), (False, 9, 3)]
)
def test_an_npc_set_to_spread_does_so_for_damage_from_rolls(spread, tough, to_place):
    doc = file(ITHOS, replace(GUARD, spread=spread))
    after = roll(doc, Contest(Side("ithos"), Side("guard"), "them"), TypedDice(4, 4, 2, 3)).doc
    assert (values(after.sheets[1])["Tough"], after.sheets[1].to_place) == (tough, to_place)


def test_a_player_who_is_rolled_against_keeps_a_hindrance_too():
    doc = roll(file(ITHOS, GIRL), Contest(HER, PLEA), TypedDice(1, 1, 1, 1)).doc
    assert [sheet.hindrances for sheet in doc.sheets] == [("Prideful",), ()]


@pytest.mark.parametrize(
    ("girl", "reason"),
    [(replace(GIRL, damage=2), "2 damage to place"), (damage.with_blow(GIRL, 9)[0], "out of play")],
)
def test_both_sides_must_be_ready(girl, reason):
    for declared in (Contest(PLEA, HER), Contest(HER, Called(3))):
        with pytest.raises(Refused, match=reason):
            roll(file(ITHOS, girl), declared, TypedDice())


@pytest.mark.parametrize("against", [Side("ithos"), Caller("ithos")])
def test_nobody_rolls_against_themselves(against):
    with pytest.raises(Refused, match="someone else"):
        roll(file(calling(7, "nobody")), Contest(PLEA, against), TypedDice())


@pytest.mark.parametrize(
    ("harm", "reply", "hurt", "said"),
    [
        ("loser", 9, 3, "I take 3"),
        ("me", 7, 1, "I take 1"),
        ("them", 9, 0, "Nobody is hurt"),
        ("them", 4, 0, "You take 2"),
        ("loser", 6, 0, "a tie"),
    ],
)
def test_a_call_is_saved_and_its_harm_follows_from_the_reply(harm, reply, hurt, said):
    doc = roll(file(ITHOS), Contest(PLEA, None, harm), TypedDice(3, 4)).doc
    doc = decode(encode(doc), GAMES)
    assert doc.sheets[0].call == Call(6, harm)
    doc, entry = contest.reply(doc, "ithos", reply)
    assert (hurts(doc), doc.sheets[0].call, said in entry.say) == ([hurt], None, True)
    with pytest.raises(Refused, match="no call"):
        contest.reply(doc, "ithos", reply)


def test_a_call_with_harm_at_stake_is_not_rolled_again_until_it_is_dropped():
    doc = file(calling(3, "me"))
    with pytest.raises(Refused, match="has called 3"):
        roll(doc, Contest(PLEA), TypedDice(6, 6))
    assert roll(doc, Contest(PLEA, Called(2)), TypedDice(6, 6)).doc.sheets[0].call == Call(3, "me")
    assert contest.drop_call(doc, "ithos").doc == file(ITHOS)


def test_a_harmless_call_gives_way_to_the_next():
    doc = roll(file(calling(3, "nobody")), Contest(Side("ithos")), TypedDice(6, 6)).doc
    assert doc.sheets[0].call == Call(12)


@pytest.mark.parametrize(
    ("harm", "faces", "expected"),
    [
        ("them", (2, 3), [0, 3]),
        ("them", (5, 5), [0, 0]),
        ("me", (5, 5), [2, 0]),
        ("me", (1, 1), [0, 0]),
    ],
)
def test_answering_a_call_in_the_same_file_keeps_its_stakes_and_closes_it(harm, faces, expected):
    answer = Contest(Side("guard"), Caller("ithos"), "loser")
    doc = roll(file(calling(8, harm), GUARD), answer, TypedDice(*faces)).doc
    assert (hurts(doc), doc.sheets[0].call) == (expected, None)
    with pytest.raises(Refused, match="no call"):
        roll(doc, answer, TypedDice())


@pytest.mark.parametrize("against", [Called(9), Caller("ithos")])
def test_several_answer_one_call_each_with_the_chosen_aspects_that_it_has(against):
    fallen = damage.with_blow(replace(GUARD, id="fallen"), 12)[0]
    doc = file(calling(9, "them"), GUARD, GIRL, fallen)
    declared = Contest(Side("guard", ids("Notice")), against, "me")
    rolling = contest.answering(doc, declared, ["guard", "girl", "fallen"])
    doc, entry = contest.roll_each(doc, declared, rolling, TypedDice(2, 3, 2, 3))
    assert (hurts(doc), len(entry.throws)) == ([0, 1, 4, 12], 2)


def test_a_caller_does_not_answer_and_only_a_called_total_is_answered_together():
    doc, both = file(calling(9, "them"), GUARD), ["ithos", "guard"]
    assert contest.answering(doc, Contest(Side("guard"), Caller("ithos")), both) == ["guard"]
    assert contest.answering(doc, Contest(Side("guard"), Modifier(0)), both) == []


def test_one_sheets_vice_is_not_anothers_when_they_answer_together():
    doc = file(*(creation.with_personal(creature(each), "vice", each) for each in "ab"))
    declared = Contest(Side("a", hinders=(doc.sheets[0].aspects[0].id,)), Called(2))
    doc = contest.roll_each(doc, declared, "ab", TypedDice(3, 3, 3, 3)).doc
    assert [sheet.hindrances for sheet in doc.sheets] == [("a",), ()]


@pytest.mark.parametrize(
    ("faces", "verdict", "lit"),
    [
        ((3, 4, 3, 3), "wins", [1, 0]),
        ((3, 3, 3, 3), "ties", [0, 0]),
        ((3, 3, 3, 4), "loses", [0, 1]),
    ],
)
def test_only_a_winners_dice_stand_out(faces, verdict, lit):
    _, entry = roll(file(ITHOS), Contest(Side("ithos"), Modifier(0)), TypedDice(*faces))
    assert entry.title.startswith(f"Ithos {verdict}")
    assert [throw.faces[0].tone == "good" for throw in entry.throws] == lit


@pytest.mark.parametrize(("ids", "result"), [("a", "Wins, 6 to 2"), ("ab", "2 of 2 win")])
def test_answers_are_counted_from_two(ids, result):
    doc, declared = file(*map(creature, "ab")), Contest(Side("a"), Called(2))
    assert contest.roll_each(doc, declared, ids, TypedDice(3, 3, 3, 3)).entry.result == result
