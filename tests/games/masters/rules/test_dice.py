import pytest

from sheetapp.games.masters.rules.dice import Attempt
from sheetapp.games.masters.rules.wording import death_rule
from tests.games.masters.builders import master, roll, states


@pytest.mark.parametrize("obstacles", [0, 2])
@pytest.mark.parametrize(
    ("action", "last_to_die"),
    [("build", 3), ("defend", 3), ("avoid", 3), ("speak", 1), ("tools", 1), ("look", 1)],
)
def test_obstacles_raise_the_face_on_which_a_die_dies(action, last_to_die, obstacles):
    face = last_to_die + obstacles
    doc, entry = roll(master(20, 20), action, face, face + 1, obstacles=obstacles)
    assert states(doc) == ["dead", "live"]
    assert [each.note for each in entry.throws[0].faces] == ["dies", ""]


@pytest.mark.parametrize(("obstacles", "first_to_die"), [(0, 4), (2, 2)])
def test_obstacles_lower_the_face_on_which_a_striking_die_dies(obstacles, first_to_die):
    doc, _ = roll(master(6, 6), "strike", first_to_die - 1, first_to_die, obstacles=obstacles)
    assert states(doc) == ["live", "dead"]


@pytest.mark.parametrize("action", ["heal", "bend"])
def test_every_die_that_heals_or_bends_dies(action):
    assert states(roll(master(20, 20), action, 1, 20).doc) == ["dead", "dead"]


@pytest.mark.parametrize(("action", "against"), [("bend", 4), ("strike", 3)])
def test_a_regret_is_one_obstacle_and_impurity_is_one_only_in_a_bend(action, against):
    assert Attempt(action, (), obstacles=2, regret=True, impure=True).against == against


@pytest.mark.parametrize(
    ("action", "obstacles", "words"),
    [
        ("strike", 0, "A die dies on 4 or more."),
        ("strike", 2, "A die dies on 2 or more."),
        ("strike", 3, "Every die rolled dies."),
        ("build", 1, "A die dies on 4 or less."),
        ("speak", 0, "A die dies on 1."),
        ("speak", 1, "A die dies on 2 or less."),
        ("heal", 0, "Every die rolled dies."),
    ],
)
def test_the_rule_for_dying_is_told_in_faces(action, obstacles, words):
    assert death_rule(Attempt(action, (), obstacles)) == words


def test_the_journal_counts_the_obstacles():
    _, entry = roll(master(6), "build", 6, obstacles=1, regret=True)
    assert entry.lines[-1] == "2 obstacles, a regret included. No die dies."
