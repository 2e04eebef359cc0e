import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals import text
from sheetapp.games.elementals.rules import damage, edits, healing
from sheetapp.games.elementals.rules.contest import Called, Contest, Side, roll
from tests.games.elementals.builders import creature, file, values

FLAME = creature("a", {"Speed": 3, "Heat": 2, "Anger": 4})


def test_twelve_against_seventeen_empties_speed_and_heat_and_takes_25_minutes_to_heal():
    doc = roll(file(FLAME), Contest(Side("a"), Called(17), harm=True), TypedDice(6, 6)).doc
    doc = doc.put(damage.with_mark(doc.sheets[0], 0, 3))
    doc, entry = damage.place_damage(doc, "a", 1, 2)
    assert values(doc.sheets[0]) == {"Speed": 0, "Heat": 0, "Anger": 4}
    assert entry.lines == ("Speed 3 → 0, Heat 2 → 0.",)
    doc, entry = healing.heal(doc, "a", [9, 9, 9])
    assert doc.sheets[0] == FLAME
    assert entry.say == "Healing takes me 25 minutes."


def test_nine_damage_with_four_points_left_is_out_of_play_and_past_healing():
    doc = damage.hurt(file(creature("a", {"Speed": 3, "Heat": 1})), "a", 9).doc
    sheet = doc.sheets[0]
    assert (values(sheet), text.status(sheet), sheet.damage) == (
        {"Speed": 0, "Heat": 0},
        "out of play",
        0,
    )
    with pytest.raises(Refused, match="out of play"):
        healing.heal(doc, "a", [1, 1])


def test_no_aspect_goes_below_zero_and_all_the_damage_must_be_placed():
    doc = damage.hurt(file(FLAME), "a", 5).doc
    with pytest.raises(Refused, match="leaves 3"):
        damage.place_damage(doc, "a", 1, 5)
    with pytest.raises(Refused, match="Heat cannot go below 0"):
        damage.with_mark(damage.with_mark(doc.sheets[0], 1, 5), 1)


def test_a_second_blow_adds_to_the_damage_still_to_place():
    doc = damage.hurt(file(FLAME), "a", 4).doc
    doc = damage.hurt(doc.put(damage.with_mark(doc.sheets[0], 1)), "a", 2).doc
    assert (doc.sheets[0].to_place, doc.sheets[0].unmarked) == (6, 5)
    assert damage.hurt(doc, "a", 3).doc.sheets[0].out


def test_spreading_keeps_the_marks_and_takes_the_rest_from_the_highest():
    sheet = damage.with_mark(replace(FLAME, damage=4), 1)
    after = damage.spread_damage(file(sheet), "a").doc.sheets[0]
    assert values(after) == {"Speed": 2, "Heat": 1, "Anger": 2}


def test_an_elemental_heals_only_with_its_element_at_hand():
    hurt = edits.with_current(FLAME, 0, 0)
    with pytest.raises(Refused, match="none is at hand"):
        healing.heal(file(hurt), "a", [1, 0, 0], at_hand=False)
    entry = healing.heal(file(replace(hurt, being="human")), "a", [1, 0, 0], at_hand=False).entry
    assert entry.lines == ("Speed 0 → 1.",)


def test_long_healing_is_told_in_hours():
    assert [healing.healing_time(n) for n in (12, 13)] == ["1 hour", "1 hour 5 minutes"]


@given(st.lists(st.integers(1, 9), min_size=1, max_size=9), st.integers(1, 40), st.randoms())
def test_however_it_is_placed_exactly_the_damage_comes_off(sizes, amount, rng):
    sheet = creature("a", {str(i): size for i, size in enumerate(sizes)})
    doc = damage.hurt(file(sheet), "a", amount).doc
    while (now := doc.sheets[0]).to_place:
        index = rng.choice([i for i, aspect in enumerate(now.aspects) if aspect.standing])
        last = now.unmarked == 1
        doc = (
            damage.place_damage(doc, "a", index, 1).doc
            if last
            else doc.put(damage.with_mark(now, index))
        )
    assert now.points == max(0, sum(sizes) - amount)
    assert healing.restored(now) == sheet
