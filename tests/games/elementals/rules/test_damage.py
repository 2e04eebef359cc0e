import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals.rules import damage, healing
from sheetapp.games.elementals.rules.contest import Called, Contest, Side, roll
from tests.games.elementals.builders import creature, file, ids, values

FLAME = creature("a", {"Speed": 3, "Heat": 2, "Anger": 4})
SPEED, HEAT, ANGER = ids("Speed", "Heat", "Anger")


def test_twelve_against_seventeen_empties_speed_and_heat_and_takes_25_minutes_to_heal():
    doc = roll(file(FLAME), Contest(Side("a"), Called(17), "loser"), TypedDice(6, 6)).doc
    doc = doc.put(damage.with_mark(doc.sheets[0], SPEED, 3))
    doc, entry = damage.place_damage(doc, "a", HEAT, 2)
    assert values(doc.sheets[0]) == {"Speed": 0, "Heat": 0, "Anger": 4}
    assert entry.lines == ("Speed 3 → 0, Heat 2 → 0.",)
    doc, entry = healing.heal(doc, "a", {SPEED: 9, HEAT: 9, ANGER: 9})
    assert doc.sheets[0] == FLAME
    assert entry.say == "Healing takes me 25 minutes."


@pytest.mark.parametrize(("amount", "points", "to_place"), [(3, 4, 3), (4, 0, 0), (9, 0, 0)])
def test_a_blow_of_all_that_is_left_puts_out_of_play_at_once(amount, points, to_place):
    sheet = damage.hurt(file(creature("a", {"Speed": 3, "Heat": 1})), "a", amount).doc.sheets[0]
    assert (sheet.points, sheet.damage, sheet.out) == (points, to_place, not points)


def test_a_sheet_without_aspects_is_not_hurt():
    with pytest.raises(Refused, match="none yet"):
        damage.hurt(file(creature()), "a", 1)
    assert damage.with_blow(creature(), 1)[0] == creature()


def test_no_aspect_goes_below_zero_and_all_the_damage_must_be_placed():
    doc = damage.hurt(file(FLAME), "a", 5).doc
    with pytest.raises(Refused, match="leaves 3"):
        damage.place_damage(doc, "a", HEAT, 5)
    with pytest.raises(Refused, match="Heat cannot go below 0"):
        damage.with_mark(damage.with_mark(doc.sheets[0], HEAT, 5), HEAT)
    with pytest.raises(Refused, match="no longer on the sheet"):
        damage.place_damage(doc, "a", "gone", 5)


def test_a_second_blow_adds_to_the_damage_still_to_place():
    doc = damage.hurt(file(FLAME), "a", 4).doc
    doc = damage.hurt(doc.put(damage.with_mark(doc.sheets[0], HEAT)), "a", 2).doc
    assert (doc.sheets[0].to_place, doc.sheets[0].unmarked) == (6, 5)
    assert damage.hurt(doc, "a", 3).doc.sheets[0].out


def test_spreading_keeps_the_marks_and_takes_the_rest_from_the_highest():
    sheet = damage.with_mark(replace(FLAME, damage=4), HEAT)
    after = damage.spread_damage(file(sheet), "a").doc.sheets[0]
    assert values(after) == {"Speed": 2, "Heat": 1, "Anger": 2}


@pytest.mark.parametrize(
    ("role", "spread", "to_place"),
    [("player", None, 2), ("player", True, 0), ("npc", None, 0), ("npc", False, 2)],
)
def test_an_npcs_damage_is_spread_and_a_players_is_not_unless_the_gm_says(role, spread, to_place):
    sheet = damage.with_blow(replace(FLAME, role=role, spread=spread), 2)[0]
    assert (sheet.to_place, sheet.condition) == (to_place, (7, 9))


@given(st.permutations(FLAME.aspects), st.integers(1, 8))
def test_the_order_of_the_aspects_does_not_change_how_damage_is_spread(aspects, amount):
    npc = replace(FLAME, role="npc")
    shuffled = replace(npc, aspects=tuple(aspects))
    assert values(damage.with_blow(shuffled, amount)[0]) == values(damage.with_blow(npc, amount)[0])


@given(st.lists(st.integers(1, 9), min_size=1, max_size=9), st.integers(1, 40), st.randoms())
def test_however_it_is_placed_exactly_the_damage_comes_off(sizes, amount, rng):
    sheet = creature("a", {str(i): size for i, size in enumerate(sizes)})
    doc = damage.hurt(file(sheet), "a", amount).doc
    while (now := doc.sheets[0]).to_place:
        chosen = rng.choice([aspect.id for aspect in now.aspects if aspect.standing])
        if now.unmarked == 1:
            doc = damage.place_damage(doc, "a", chosen, 1).doc
        else:
            doc = doc.put(damage.with_mark(now, chosen))
    assert now.points == max(0, sum(sizes) - amount)
    assert healing.restored(now) == sheet
