import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals.rules import damage, healing
from tests.games.elementals.builders import creature, file, ids, values

SPEED, HEAT = ids("Speed", "Heat")
WHOLE = creature("a", {"Speed": 3, "Heat": 5})
HURT = damage.with_values(WHOLE, {SPEED: 2, HEAT: 1})


def test_an_elemental_heals_only_with_its_element_at_hand():
    with pytest.raises(Refused, match="none is at hand"):
        healing.heal(file(HURT), "a", {SPEED: 1}, at_hand=False)
    entry = healing.heal(file(replace(HURT, being="human")), "a", {SPEED: 1}, at_hand=False).entry
    assert entry.lines == ("Speed 2 → 3.",)


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        (WHOLE, "past its maximum"),
        (replace(HURT, damage=1), "place first"),
        (damage.with_blow(HURT, 9)[0], "out of play"),
    ],
)
def test_healing_is_refused_with_the_reason(sheet, reason):
    with pytest.raises(Refused, match=reason):
        healing.heal(file(sheet), "a", {SPEED: 1, HEAT: 1})


@pytest.mark.parametrize(("points", "speed", "heat"), [(3, 0, 3), (5, 1, 4), (9, 1, 4)])
def test_healing_is_shared_out_to_the_most_hurt(points, speed, heat):
    assert healing.spread_healing(HURT, points) == {SPEED: speed, HEAT: heat}


@pytest.mark.parametrize(("points", "to_place", "heat"), [(1, 1, 1), (2, 0, 1), (3, 0, 2)])
def test_time_heals_the_damage_still_to_place_first(points, to_place, heat):
    sheet = healing.with_absorbed(replace(HURT, damage=2), points)
    assert (sheet.to_place, values(sheet)["Heat"]) == (to_place, heat)


def test_long_healing_is_told_in_hours():
    told = [healing.healing_time(n) for n in (11, 12, 13)]
    assert told == ["55 minutes", "1 hour", "1 hour 5 minutes"]
