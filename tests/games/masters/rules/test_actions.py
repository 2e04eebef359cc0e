import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.core.rows import without_ids
from sheetapp.games.masters.model import REGRET_KINDS, Structure
from sheetapp.games.masters.rules import advancement, rest
from sheetapp.games.masters.rules.actions import attempt_action
from sheetapp.games.masters.rules.attacks import Target
from tests.games.masters.builders import (
    DRAKON,
    ME,
    changed,
    declared,
    master,
    mines,
    powers,
    roll,
    states,
    with_ally,
    with_states,
)


def test_a_strike_counts_raw_low_faces_and_kills_high_dice():
    doc, entry = roll(master(4, 6, 20), "strike", 2, 3, 15, obstacles=1)
    assert entry.title == "Strike: 10 damage"
    assert entry.say == "I strike for 10 damage."
    assert states(doc) == ["live", "dead", "dead"]


def test_what_a_defence_does_not_block_comes_off_conviction():
    doc, _ = roll(master(6, 12), "defend", 3, 7, obstacles=1, incoming=20, target=ME)
    assert doc.sheet("m").conviction == 12
    assert states(doc) == ["dead", "live"]


def test_defending_someone_elsewhere_costs_no_conviction():
    doc, entry = roll(master(6, 12), "defend", 3, 7, incoming=20)
    assert doc.sheet("m").conviction == 22
    assert entry.say == "I block 10, and you take 10."


@pytest.mark.parametrize(("faces", "left"), [((8, 7), 15), ((8, 8), 22)])
def test_avoiding_must_beat_the_damage_or_take_half_rounded_down(faces, left):
    doc, _ = roll(master(8, 8), "avoid", *faces, incoming=15)
    assert doc.sheet("m").conviction == left


def test_healing_adds_the_rolls_after_obstacles_and_kills_every_die():
    doc, _ = roll(master(20, 6, conviction=5, full=22), "heal", 12, 4, obstacles=1, target=ME)
    assert doc.sheet("m").conviction == 16
    assert states(doc) == ["dead", "dead"]


def test_healing_stops_at_full():
    doc, _ = roll(master(20, conviction=20, full=22), "heal", 19, target=ME)
    assert doc.sheet("m").conviction == 22


def test_speaking_leaves_out_the_dice_that_die():
    doc, entry = roll(master(12, 20), "speak", 2, 7, obstacles=1)
    assert entry.say == "Change your mind, or take 6 damage."
    assert states(doc) == ["dead", "live"]


@pytest.mark.parametrize("action", ["tools", "look"])
@pytest.mark.parametrize(("now", "result"), [(15, "success"), (16, "falls short")])
def test_a_task_must_beat_half_of_current_conviction(action, now, result):
    _, entry = roll(master(12, conviction=now, full=30), action, 8)
    assert entry.title.endswith(result)


def test_a_structure_is_kept_with_the_raw_sum():
    doc, _ = roll(master(6, 12), "build", 4, 9, obstacles=1, subject="A wall")
    assert without_ids(doc.sheet("m").structures) == (Structure("A wall", 13),)
    assert states(doc) == ["dead", "live"]


def test_bent_fire_adds_five_to_each_die_that_hits():
    doc, _ = roll(master(20, 4, 4, 8), "bend", 9, element="fire", to_strike=True)
    doc, entry = roll(doc, "strike", 1, 3, 6, dice=(1, 2, 3))
    assert entry.title == "Strike: 20 damage"
    assert roll(doc, "strike", 1, dice=(1,))[1].title == "Strike: 5 damage"


@pytest.mark.parametrize(
    ("element", "drowning", "damage"),
    [("air", True, 6), ("water", False, 6), ("water", True, 10), ("earth", False, 8)],
)
def test_each_element_has_its_bonus(element, drowning, damage):
    doc, _ = roll(master(20, 4), "bend", 9, element=element, to_strike=True)
    assert (
        roll(doc, "strike", 1, dice=(1,), drowning=drowning)[1].title == f"Strike: {damage} damage"
    )


def test_a_failed_bend_gives_no_bonus():
    doc, _ = roll(master(20, 4), "bend", 3, impure=True, to_strike=True)
    assert doc.sheet("m").bending is None


def test_bending_to_strike_with_every_die_is_refused():
    with pytest.raises(Refused, match="Keep a live die"):
        roll(master(20, 4), "bend", 9, 3, to_strike=True)


def test_a_regret_is_an_obstacle_until_all_are_set_right():
    doc = master(6, 4, 4, 4)
    assert states(roll(doc, "build", 4, regret=True)[0])[0] == "dead"
    for i in range(3):
        doc, _ = advancement.set_right(doc, "m", REGRET_KINDS[i], str(i + 1))
    with pytest.raises(Refused, match="No regret"):
        roll(doc, "build", 4, regret=True)


def test_exhaustion_stops_actions_until_a_rest():
    doc, entry = roll(master(6), "heal", 5)
    assert "Theon is exhausted." in entry.lines
    with pytest.raises(Refused, match="exhausted"):
        roll(doc, "look", 5)
    doc, entry = rest.rest_for_die(doc, "m", "0")
    assert entry.title == "Theon rests for 1 hour"
    assert states(doc) == ["live"]


@pytest.mark.parametrize(("face", "damage"), [(3, 5), (4, 0)])
def test_a_die_strikes_on_three_or_less(face, damage):
    assert roll(master(6), "strike", face).entry.title == f"Strike: {damage} damage"


@pytest.mark.parametrize(
    ("action", "face", "result"),
    [
        ("heal", 4, "0 conviction"),
        ("heal", 5, "4 conviction"),
        ("speak", 2, "unheard"),
        ("speak", 3, "2 at stake"),
        ("bend", 3, "it does not yield"),
        ("bend", 4, "1 measure"),
    ],
)
def test_a_die_counts_from_its_threshold_after_obstacles(action, face, result):
    assert roll(master(6), action, face, obstacles=1).entry.title == f"{action.title()}: {result}"


def test_the_title_of_a_heal_is_what_was_regained():
    _, entry = roll(master(20, conviction=20, full=22), "heal", 19, target=ME)
    assert entry.title == "Heal: 2 conviction"


@pytest.mark.parametrize("action", ["tools", "look"])
def test_the_journal_has_the_task(action):
    _, entry = roll(master(12, 12), action, 6, 6, subject=" Pick the lock ")
    assert entry.lines[:2] == ("Pick the lock", "6 + 6 = 12, over half of 22.")


def test_only_a_campaign_says_whose_dice_they_are():
    labels = [roll(doc, "look", 5).entry.throws[0].label for doc in (master(6), mines(6))]
    assert labels == ["", "Theon"]


@pytest.mark.parametrize(
    ("doc", "dice", "reason"),
    [
        (master(6, conviction=0), 1, "roll your conviction"),
        (master(6, conviction=0, full=9), 1, "has retired"),
        (changed(master(6, conviction=0, full=9), "m", role="npc"), 1, "is broken"),
        (master(6), 0, "Choose the dice"),
        (with_states(master(6, 6), "dead", "live"), 1, "Only live dice"),
    ],
)
def test_an_action_that_the_rules_forbid_is_refused_with_the_reason(doc, dice, reason):
    with pytest.raises(Refused, match=reason):
        attempt_action(doc, "m", declared("look", dice), TypedDice(5))


@pytest.mark.parametrize("action", ["strike", "speak", "defend"])
def test_no_die_is_risked_on_someone_whose_conviction_is_unrolled(action):
    doc = changed(mines(6), "d", conviction=0, full_conviction=0)
    with pytest.raises(Refused, match="Roll the conviction of Drakon"):
        roll(doc, action, 2, target=DRAKON)


def test_no_die_is_spent_on_healing_the_retired():
    with pytest.raises(Refused, match="retired"):
        roll(with_ally(master(6), conviction=0), "heal", 5, target=Target("z"))


@pytest.mark.parametrize(("role", "power"), [("player", 495), ("npc", 500)])
def test_only_a_players_strike_costs_an_institution(role, power):
    doc, _ = roll(changed(mines(4), "m", role=role), "strike", 1, target=DRAKON, witnessed=True)
    assert (doc.sheet("d").conviction, powers(doc)) == (11, [power])


def test_one_die_is_shown_without_a_sum():
    assert roll(master(6), "build", 4).entry.lines[0] == "A structure: 4."


@pytest.mark.parametrize(
    ("action", "choices", "marked"),
    [("strike", {}, [True, False]), ("bend", {"element": "water", "obstacles": 1}, [False, True])],
)
def test_only_the_dice_that_count_are_marked(action, choices, marked):
    _, entry = roll(master(20, 20), action, 3, 4, **choices)
    assert [face.note.startswith("+") for face in entry.throws[0].faces] == marked
