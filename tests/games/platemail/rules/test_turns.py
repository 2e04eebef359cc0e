from sheetapp.core.campaign import passing_time
from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Blows, Casting
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.catalogue import from_monster
from sheetapp.games.platemail.rules.conditions import CONDITIONS
from tests.games.platemail.builders import alone, hurts, person, row


def ended(c, *faces):
    return turns.next_turn(alone(c), c.id, TypedDice(*faces)).doc.sheets[0]


def test_the_end_of_a_turn_lands_blows_bleeds_and_fills_the_pool():
    c = person(level=6, conditions=("bleeding", "pushed back"), dice_spent=4, blows=Blows(1))
    c = ended(c, 1)
    assert (derived.hits_left(c), c.conditions, c.dice_spent, c.blows) == (
        4,
        ("bleeding",),
        0,
        None,
    )


def test_bleeding_to_no_hits_ends_a_casting():
    going = {"conditions": ("bleeding",), "casting": Casting("Charm", 2)}
    assert [bool(ended(person(level=n, **going)).casting) for n in (1, 2)] == [False, True]


def test_a_stun_outlasts_the_turn_that_it_came_in_but_not_a_turn_sat_out():
    once = ended(person(conditions=("stunned",)))
    assert (once.conditions, ended(once).conditions) == (("stunned",), ())


def test_a_stun_from_a_blow_that_lands_with_the_turn_is_a_new_one():
    c = ended(person(level=6, conditions=("stunned",)))
    assert ended(replace(c, blows=Blows(1)), 5).conditions == ("stunned",)


def test_a_troll_regenerates_unless_it_is_burnt_or_slain():
    troll = replace(from_monster(row("monsters", "Troll"), "t"), hurts=hurts(0, 0))
    trolls = troll, replace(troll, conditions=("burnt",)), replace(troll, hurts=hurts(*[0] * 6))
    assert [derived.hits_left(ended(each)) for each in trolls] == [5, 4, 0]


def test_the_end_of_a_scene_ends_what_lasts_a_fight_and_leaves_the_hurts():
    c = person(level=3, conditions=tuple(CONDITIONS), hurts=hurts(0), holy_ground=True)
    c = passing_time.end_scene(GAME, alone(c)).doc.sheets[0]
    assert c.conditions == ("bleeding", "unconscious", "burnt", "shriven", "dead")
    assert (len(c.hurts), c.holy_ground) == (1, False)
