from functools import partial

import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Hurt
from sheetapp.games.platemail.rules import derived, recovery
from tests.games.platemail.builders import alone, hurts, lefts, monster, person, scene

HURT = person(level=4, hurts=(Hurt(id="w", penalty=1), Hurt(id="b", days=14, penalty=1)))


def test_hours_heal_hits_and_days_heal_wounds_with_their_penalty_dice():
    states = [recovery.rested(HURT, hours) for hours in (1, 14 * 24 - 1, 14 * 24)]
    assert [(derived.hits_left(s), s.penalty_dice) for s in states] == [(3, 1), (3, 1), (4, 0)]


def test_short_rests_add_up_to_a_day_only_while_there_is_something_to_heal():
    assert recovery.rested(recovery.rested(HURT, 12), 12).hurts[0].days == 13
    assert recovery.rested(person(), 23).spare_hours == 0


def test_healing_mends_the_worst_first_and_stops_bleeding():
    c = recovery.heal(alone(replace(HURT, conditions=("bleeding",))), "a", 1).doc.sheets[0]
    assert (c.hurts, c.conditions) == (HURT.hurts[:1], ())
    with pytest.raises(Refused, match="unhurt"):
        recovery.heal(alone(person()), "a", 1)


def test_healing_counts_from_no_hits_when_there_are_more_hurts_than_hits():
    assert lefts(recovery.heal(alone(person(level=2, hurts=hurts(0, 0, 0))), "a", 1).doc) == [1]


def test_the_journal_tells_only_what_changed():
    doc = alone(replace(HURT, conditions=("bleeding",)))
    doc, entry = passing_time.rest(GAME, doc, 24)
    assert entry.lines == (
        "A: hits 2 → 3; penalty dice 2 → 1; no longer bleeding; wounds need 13 more days.",
    )
    assert passing_time.rest(GAME, doc, 1).entry.lines == ()


@pytest.mark.parametrize(
    "passing", [passing_time.new_session, partial(passing_time.rest, hours=999)]
)
def test_nothing_but_a_miracle_raises_the_slain_or_the_dead(passing):
    fallen = {"hurts": hurts(0)}
    doc = scene(
        monster("orc", **fallen),
        monster("chief", important=True, **fallen),
        person(conditions=("dead",), **fallen),
    )
    assert lefts(passing(GAME, doc).doc) == [0, 1, 0]
    with pytest.raises(Refused, match="slain, and past healing"):
        recovery.heal(doc, "orc", 1)


def test_a_potion_heals_two_hits_and_is_gone():
    c = person(level=4, items=["Healing Potion"], hurts=hurts(0, 0, 5))
    doc = recovery.use_item(alone(c), "a", c.items[0].id).doc
    assert (lefts(doc), doc.sheets[0].items) == ([3], ())
    with pytest.raises(Refused, match="no longer has"):
        recovery.use_item(doc, "a", c.items[0].id)


def test_one_who_rests_alone_leaves_the_scene_running():
    doc = replace(scene(HURT, monster("ogre", 4, hurts=hurts(0))), round=3)
    after = recovery.rest_with_helpers(doc, "a", 2).doc
    assert (lefts(after), after.round, passing_time.rest(GAME, doc, 2).doc.round) == ([3, 3], 3, 1)
