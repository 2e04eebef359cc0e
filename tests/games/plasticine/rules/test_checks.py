import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.rules import checks, turns
from sheetapp.games.plasticine.rules.checks import Check
from tests.games.plasticine.builders import file, hero


def test_fate_doubles_the_pips_and_is_spent():
    doc = file(hero(pips=(9, 9, 9, 11), fate_points=1))
    check = Check("PER", fate=True)
    assert checks.pool_of(doc.rules, doc.sheets[0], check).text == "7d6+1"
    doc, _ = checks.roll_check(doc, "a", check, TypedDice(*[2] * 7))
    with pytest.raises(Refused, match="no fate point"):
        checks.roll_check(doc, "a", check, TypedDice(*[2] * 7))


def test_fate_is_refused_where_the_campaign_has_none():
    with pytest.raises(Refused):
        turns.roll_act(file(hero(fate_points=1), fate_points=False), "a", TypedDice(), fate=True)


def test_skills_are_summed_with_specificity_and_situation():
    doc = file(hero(skills=(Skill("A", pips=5), Skill("B", pips=99), Skill("C", pips=5))))
    check = Check(skills=(0, 2), number=11, specificity=-1, situation=2)
    entry = checks.roll_check(doc, "a", check, TypedDice(3, 3, 3)).entry
    assert entry.title == "a rolls 11 for A + C: success"


@pytest.mark.parametrize(
    ("check", "verdict"),
    [
        (Check("PER", number=9), "success"),
        (Check("PER", against="called", number=9), "failure"),
        (Check("PER", against="called", number=9, defending=True), "success"),
        (Check("DEF", against="called", number=9), "not hit"),
        (Check("DEF", against="called", number=4, blind=True), ": hit"),
    ],
)
def test_a_tie_meets_a_difficulty_and_otherwise_goes_to_the_defender(check, verdict):
    entry = checks.roll_check(file(hero()), "a", check, TypedDice(3, 3, 3)).entry
    assert entry.title.endswith(verdict)
