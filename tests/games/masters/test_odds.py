import re
from collections import Counter
from fractions import Fraction
from itertools import product

import icepool
import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.games.masters.odds import odds, plan_action, spread
from sheetapp.games.masters.rules.derived import is_exhausted, is_out
from sheetapp.games.masters.rules.wording import ACTION_RULES
from tests.games.masters.builders import DRAKON, ME, changed, declared, master, mines, roll, states


def headlines(doc, attempt):
    return {each.label: each.chance for each in odds(doc, doc.sheet("m"), attempt).headlines}


def test_defending_twenty_at_conviction_twelve():
    doc = master(4, 8, 20, 6, conviction=12)
    assert headlines(doc, declared("defend", 3, incoming=20, target=ME)) == {
        "block it all": Fraction("0.4"),
        "you retire": Fraction("0.08125"),
    }


def test_tools_at_conviction_sixteen():
    doc = master(6, 12, conviction=16)
    assert headlines(doc, declared("tools", 2))["success"] == Fraction("0.625")


def test_four_fire_dice_strike_for_fifteen():
    results = spread(master(4, 4, 4, 4).sheet("m"), declared("strike", 4))
    assert round(100 * (results[15] + results[20]), 2) == Fraction("73.83")


@pytest.mark.parametrize("obstacles", [0, 2])
@pytest.mark.parametrize("sides", [(4, 20), (4, 6, 8)])
@pytest.mark.parametrize("action", ACTION_RULES)
def test_the_odds_agree_with_the_rule_over_every_face(action, sides, obstacles):
    doc = master(*sides, conviction=5, full=14)
    target = ME if action in ("defend", "heal") else None
    choices = {"obstacles": obstacles, "incoming": 12, "target": target}
    throws = list(product(*(range(1, each + 1) for each in sides)))
    seen, results, deaths = Counter(), Counter(), Counter()
    for faces in throws:
        after, entry = roll(doc, action, *faces, **choices)
        sheet = after.sheet("m")
        result = int(next(iter(re.findall(r"\d+", entry.title)), 0))
        results[result] += 1
        deaths.update(f"d{n}" for n, s in zip(sides, states(after), strict=True) if s == "dead")
        happened = {
            "exhausted": is_exhausted(sheet),
            "you retire": is_out(sheet),
            "success": entry.title.endswith("success"),
            "back to full": sheet.conviction == 14,
            "withstands 10 or more": result >= 10,
            **dict.fromkeys(("block it all", "take none"), sheet.conviction == 5),
            **dict.fromkeys(("any damage", "any healing", "it bends"), result > 0),
        }
        seen.update(label for label, yes in happened.items() if yes)

    shown = odds(doc, doc.sheet("m"), declared(action, len(sides), **choices))
    assert len(shown.headlines) >= 2
    for figures, counts in ((shown.headlines, seen), (shown.lesser, deaths)):
        for label, chance, _ in figures:
            assert chance == Fraction(counts[label], len(throws)), label
    if action in ("strike", "build", "speak", "bend"):
        bars = {int(bar.label): bar.chance * len(throws) for bar in shown.bars}
        assert bars == results


def by_the_book(action, sides, obstacles):
    """What one die adds to the result, and whether it dies, as icepool dice."""
    die = icepool.d(sides)
    less = die - obstacles
    return {
        "strike": (5 * (die <= 3), die + obstacles >= 4),
        "build": (die, less <= 3),
        "defend": (die, less <= 3),
        "avoid": (die, less <= 3),
        "heal": (less.map(lambda n: n if n > 3 else 0), die > 0),
        "speak": (less.map(lambda n: n if n > 1 else 0), less <= 1),
        "tools": (die, less <= 1),
        "look": (die, less <= 1),
        "bend": (1 * (less >= 3), die > 0),
    }[action]


@pytest.mark.parametrize("obstacles", [0, 1, 3])
@pytest.mark.parametrize("action", ACTION_RULES)
def test_icepool_agrees_on_a_whole_hand(action, obstacles):
    sides = (4, 6, 8, 12, 20)
    doc = master(*sides)
    worths, deaths = zip(*(by_the_book(action, each, obstacles) for each in sides), strict=True)
    total = sum(worths)
    shown = odds(doc, doc.sheet("m"), declared(action, 5, obstacles=obstacles))
    assert {int(bar.label): bar.chance for bar in shown.bars} == {
        result: total.probability(result) for result in total
    }
    assert [each.chance for each in shown.lesser] == [each.probability(True) for each in deaths]
    assert shown.headlines[-1].chance == sum(deaths).probability(5)


@pytest.mark.parametrize(
    ("doc", "attempt", "label", "chance"),
    [
        (
            changed(mines(4), "d", conviction=5),
            declared("strike", 1, target=DRAKON),
            "enough to break",
            "3/4",
        ),
        (
            changed(mines(4), "d", conviction=6),
            declared("strike", 1, target=DRAKON),
            "enough to break",
            "0",
        ),
        (mines(4), declared("strike", 1, target=DRAKON), "any damage", "3/4"),
        (mines(4), declared("defend", 1, incoming=18, target=DRAKON), "they fall", "1/2"),
        (master(4), declared("defend", 1, incoming=3), "block it all", "1/2"),
        (master(4), declared("heal", 1), "any healing", "1/4"),
        (master(4, conviction=2), declared("avoid", 1, incoming=4), "you retire", "1"),
        (master(4), declared("avoid", 1, incoming=1), "take none", "1"),
    ],
)
def test_each_headline_at_its_threshold(doc, attempt, label, chance):
    assert headlines(doc, attempt)[label] == Fraction(chance)


def test_someone_unhurt_cannot_be_healed_back_to_full():
    assert "back to full" not in headlines(master(4), declared("heal", 1, target=ME))


def test_the_first_roll_of_a_master_is_conviction():
    doc = master(4, 6, conviction=0)
    plan = plan_action(doc, doc.sheet("m"), declared("strike", 0))
    total = icepool.d4 + icepool.d6
    assert [bar.chance for bar in plan.odds().bars] == list(total.probabilities())
    assert plan.run(doc, TypedDice(2, 5)).doc.sheet("m").conviction == 7
