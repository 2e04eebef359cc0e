import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import Turn
from sheetapp.games.plasticine.rules import checks, scene, turns
from sheetapp.games.plasticine.rules.checks import Check
from tests.games.plasticine.builders import check, file, hero, limit, part, power, skill


def test_fate_doubles_the_pips_and_is_spent():
    doc = file(hero(pips=(9, 9, 9, 11), fate_points=1))
    assert checks.pool_of(doc, doc.sheets[0], Check("PER", fate=True)).text == "7d6+1"
    doc, _ = check(doc, *[2] * 7, attribute="PER", fate=True)
    with pytest.raises(Refused, match="no fate point"):
        check(doc, *[2] * 7, attribute="PER", fate=True)


def test_fate_is_refused_where_the_campaign_has_none():
    with pytest.raises(Refused, match="no fate point"):
        turns.roll_act(file(hero(fate_points=1), fate_points=False), "a", TypedDice(), fate=True)


def test_skills_are_summed_with_specificity_and_situation():
    doc = file(hero(skills=(skill("A", 5), skill("B", 99), skill("C", 5))))
    declared = {"skills": ("skill:A", "skill:C"), "specificity": -1, "situation": 2}
    assert check(doc, 3, 3, 3, number=11, **declared).entry.title == "a rolls 11 for A + C: success"


@pytest.mark.parametrize(
    ("declared", "verdict", "tie"),
    [
        ({"attribute": "PER", "number": 9}, "success", False),
        ({"attribute": "PER", "number": 10}, "failure", False),
        ({"attribute": "PER", "against": "called", "number": 8}, "success", False),
        ({"attribute": "PER", "against": "called", "number": 9}, "failure", True),
        (
            {"attribute": "PER", "against": "called", "number": 9, "defending": True},
            "success",
            True,
        ),
        ({"attribute": "DEF", "number": 9}, "success", False),
        ({"attribute": "DEF", "against": "called", "number": 9}, "not hit", True),
        ({"attribute": "DEF", "against": "called", "number": 4, "blind": True}, "hit", False),
    ],
)
def test_a_tie_meets_a_difficulty_and_otherwise_goes_to_the_defender(declared, verdict, tie):
    entry = check(file(hero()), 3, 3, 3, **declared).entry
    assert (entry.title.partition(": ")[2], "A tie" in entry.lines[1]) == (verdict, tie)


def test_the_other_sides_dice_are_rolled_and_a_roll_against_nothing_has_no_verdict():
    doc = file(hero())
    assert (
        check(doc, 3, 3, 3, 4, 4, attribute="PER", against="dice", number=6).entry.say
        == "PER: 9 against 8, success."
    )
    assert check(doc, 3, 3, 3, attribute="PER", against="nothing").entry.say == "PER: 9."


@pytest.mark.parametrize(
    ("totals", "band"),
    [
        ((0,), ""),
        ((1, 5), "Very easy"),
        ((6, 10), "Easy"),
        ((11, 15), "Moderate"),
        ((16, 20), "Difficult"),
        ((21, 30), "Very difficult"),
        ((31, 99), "Heroic"),
    ],
)
def test_the_bands_of_difficulty(totals, band):
    assert set(map(checks.band, totals)) == {band}


def test_a_sense_is_no_action_unless_a_limitation_says_so():
    slow = power(part("detect", 3), name="Slow", limitations=(limit(rule="takes the action"),))
    doc = file(hero(powers=(power(part("detect", 3)), slow), turn=Turn(roll=13)))
    assert check(doc, 4, power="Power").doc.sheets[0].turn.ready
    assert not check(doc, 4, power="Slow").doc.sheets[0].turn.ready


def test_a_skills_own_uses_run_out():
    doc = file(hero(skills=(skill("Luck", 3, limitations=(limit(uses=1),)),)))
    doc, _ = check(doc, 4, skills=("skill:Luck",))
    with pytest.raises(Refused, match="Luck has no uses left"):
        check(doc, 4, skills=("skill:Luck",))
    assert check(scene.new_session(doc, ["a"]).doc, 4, skills=("skill:Luck",)).doc == doc
