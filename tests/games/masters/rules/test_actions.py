import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.masters.model import Institution, Master, Structure
from sheetapp.games.masters.rules import advancement, bending, creation, damage, rest
from sheetapp.games.masters.rules.catalogue import suggestions
from sheetapp.games.masters.rules.derived import damage_dealt
from sheetapp.games.masters.text import status
from tests.games.masters.builders import master, roll, states


def test_a_strike_counts_raw_low_faces_and_kills_high_dice():
    doc, entry = roll(master(4, 6, 20), "strike", 2, 3, 15, obstacles=1)
    assert entry.title == "Strike: 10 damage"
    assert entry.say == "I strike for 10 damage."
    assert states(doc) == ["live", "dead", "dead"]


def test_what_a_defence_does_not_block_comes_off_conviction():
    doc, _ = roll(master(6, 12), "defend", 3, 7, obstacles=1, incoming=20, target="m")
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
    doc, _ = roll(master(20, 6, conviction=5, full=22), "heal", 12, 4, obstacles=1, target="m")
    assert doc.sheet("m").conviction == 16
    assert states(doc) == ["dead", "dead"]


def test_healing_stops_at_full():
    doc, _ = roll(master(20, conviction=20, full=22), "heal", 19, target="m")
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
    doc, _ = roll(master(6, 12), "build", 4, 9, obstacles=1, structure="A wall")
    assert doc.sheet("m").structures == (Structure("A wall", 13),)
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


def test_only_the_doublings_can_be_chosen_twice():
    doc, _ = roll(master(20, 12, 4), "bend", 9, 3, 2)
    with pytest.raises(Refused, match="twice"):
        bending.choose_measures(doc, "m", ["Give it a shape"] * 2)
    with pytest.raises(Refused, match="Choose 2"):
        bending.choose_measures(doc, "m", ["Give it a shape"])
    doc, entry = bending.choose_measures(doc, "m", ["Double its amount"] * 2)
    assert entry.lines == ("Double its amount, twice.",)
    assert doc.sheet("m").bending is None


def test_a_regret_is_an_obstacle_until_all_are_set_right():
    doc = master(6, 4, 4, 4)
    assert states(roll(doc, "build", 4, regret=True)[0])[0] == "dead"
    for i in range(3):
        doc, _ = advancement.set_right(doc, "m", i, i + 1)
    with pytest.raises(Refused, match="No regret"):
        roll(doc, "build", 4, regret=True)


def test_exhaustion_stops_actions_until_a_rest():
    doc, entry = roll(master(6), "heal", 5)
    assert "Theon is exhausted." in entry.lines
    with pytest.raises(Refused, match="exhausted"):
        roll(doc, "look", 5)
    doc, entry = rest.rest(doc, "m", [0])
    assert entry.title == "Theon rests for 1 hour"
    assert states(doc) == ["live"]


def test_a_master_with_no_conviction_retires():
    doc, _ = damage.hurt(master(6), "m", 30)
    assert status(doc.sheet("m")) == "retired"
    with pytest.raises(Refused, match="retired"):
        roll(doc, "look", 5)
    with pytest.raises(Refused, match="retired"):
        damage.heal(doc, "m", 5)


def test_setting_a_regret_right_works_once_and_may_cost_a_dead_die():
    doc, _ = roll(master(6, 8, conviction=3, full=12), "heal", 1)
    doc, _ = advancement.set_right(doc, "m", 0, 0)
    assert (doc.sheet("m").conviction, doc.sheet("m").full_conviction) == (12, 12)
    assert states(doc) == ["given up", "live"]
    with pytest.raises(Refused, match="already"):
        advancement.set_right(doc, "m", 0, 1)


@pytest.fixture
def mines():
    qualities = [q for q in suggestions().qualities if q.name in ("Armored", "Strong", "Brave")]
    drakon = Master(id="d", role="npc", qualities=tuple(qualities), champion_of="i")
    pits = Institution("i", "The pits", opposes="The pits.")
    doc = replace(master(12), kind="campaign", institutions=(pits,)).put(drakon)
    return creation.roll_conviction(doc, "d", TypedDice(3, 2, 11)).doc


def test_qualities_give_conviction_and_damage(mines):
    assert (mines.sheet("d").conviction, damage_dealt(mines.sheet("d"))) == (16, 20)


def test_an_institution_loses_what_its_champion_had_and_then_half(mines):
    assert damage.hurt(mines, "d", 25).doc.institutions[0].power == 500
    doc, _ = damage.hurt(mines, "d", 25, witnessed=True)
    assert doc.institutions[0].power == 484
    doc, _ = advancement.fulfil(doc, "m", 0)
    assert doc.institutions[0].power == 242
    assert [calling.fulfilled for calling in doc.sheet("m").callings] == [True, False, False]


@pytest.mark.parametrize(("yields", "left"), [(True, 16), (False, 7)])
def test_a_listener_in_the_file_yields_or_takes_the_damage(mines, yields, left):
    doc, _ = roll(mines, "speak", 9, target="d")
    doc, _ = damage.answer_speech(doc, "d", yields, witnessed=False)
    assert (doc.sheet("d").conviction, doc.sheet("d").speech_heard) == (left, 0)
