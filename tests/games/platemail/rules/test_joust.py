import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.model.character import Split, Tilt
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import Edge
from sheetapp.games.platemail.rules.joust import rider, roll_joust, settle_joust
from tests.games.platemail.builders import RULES, alone, person, scene


def test_both_riders_can_fall_or_be_hurt_at_once():
    doc = alone(person(level=4, weapons=["War lance"], split=Split(1, "injure")))
    doc = roll_joust(doc, "a", "", 7, Edge(), TypedDice(5, 5, 4, 6)).doc
    assert doc.sheets[0].tilt == Tilt("injure", 2, 1, 2)
    doc, entry = settle_joust(doc, "a", Tilt("injure", 3, 1), TypedDice(1, 1))
    assert entry.title == "Joust: The foe takes 1 hit. A takes 2 hits"
    assert (derived.hits_left(doc.sheets[0]), doc.sheets[0].tilt) == (2, None)


@pytest.mark.parametrize(
    ("goal", "attack", "result", "conditions"),
    [
        ("unhorse", 1, "A is unhurt", ()),
        ("unhorse", 2, "A is unhorsed", ("knocked down",)),
        ("break a lance", 2, "A lance breaks on A", ()),
        ("injure", 1, "A is unhurt", ()),
    ],
)
def test_an_attack_needs_more_passes_than_the_defence(goal, attack, result, conditions):
    doc = alone(person(tilt=Tilt("unhorse", 0, 1)))
    doc, entry = settle_joust(doc, "a", Tilt(goal, attack, 0), TypedDice())
    assert (entry.title.split(". ")[1], doc.sheets[0].conditions) == (result, conditions)


@pytest.mark.parametrize(
    ("goal", "modifier", "damage"), [("injure", 2, True), ("unhorse", 0, False)]
)
def test_the_lance_and_the_charge_count_only_to_injure(goal, modifier, damage):
    c = person(weapons=["War lance"], split=Split(0, goal))
    assert rider(RULES, c, 7).attack.modifier == modifier
    assert (
        "Damage +2" in roll_joust(alone(c), "a", "", 7, Edge(), TypedDice(2)).entry.say
    ) == damage


def test_a_stunned_foe_only_defends():
    doc = scene(person(), person(level=3, sheet_id="b", conditions=("stunned",), split=Split(1)))
    doc, entry = roll_joust(doc, "a", "b", 0, Edge(), TypedDice(2, 2))
    assert [each.label for each in entry.throws] == ["A, to unhorse", "B, in defence"]
    assert (doc.sheet("b").conditions, doc.last_fought) == ((), "joust")


@pytest.mark.parametrize(("mine", "theirs", "both"), [(2, 2, True), (1, 2, False), (2, 1, False)])
def test_both_are_unhorsed_only_if_both_beat_the_defence(mine, theirs, both):
    doc = alone(person(tilt=Tilt("unhorse", mine, 1)))
    _, entry = settle_joust(doc, "a", Tilt("unhorse", theirs, 1), TypedDice())
    assert (entry.result == "Both are unhorsed") == both


def test_a_lance_that_only_equals_the_defence_does_nothing():
    before = person(level=3, tilt=Tilt("unhorse", 0, 1))
    doc, entry = settle_joust(alone(before), "a", Tilt("injure", 1, 0), TypedDice())
    assert doc.sheets[0] == replace(before, tilt=None)
    assert entry.lines[-1].endswith("A is unhurt.")
