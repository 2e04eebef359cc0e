import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.masters.model import Institution
from sheetapp.games.masters.rules import edits
from sheetapp.games.masters.rules.derived import damage_dealt
from tests.games.masters.builders import master, mines


@pytest.mark.parametrize(("now", "after"), [(22, 25), (21, 21)])
def test_a_new_full_value_heals_nothing(now, after):
    theon = master(6, conviction=now, full=22).sheet("m")
    assert edits.with_full_conviction(theon, 25).conviction == after
    assert edits.with_full_power(Institution("", 22, now), 25).power == after


@pytest.mark.parametrize(
    ("now", "typed", "after"),
    [
        (21, (9, None), (9, 9)),
        (20, (9, None), (9, 21)),
        (21, (0, None), (0, 21)),
        (11, (9, 16), (9, 16)),
    ],
)
def test_one_typed_number_keeps_the_full_conviction_of_the_hurt(now, typed, after):
    sheet = edits.with_typed_conviction(master(conviction=now, full=21).sheet("m"), *typed)
    assert (sheet.conviction, sheet.full_conviction) == after


@pytest.mark.parametrize(("typed", "override"), [(20, None), (21, 21), (0, 0)])
def test_damage_that_the_qualities_give_anyway_is_no_override(typed, override):
    drakon = edits.with_damage_dealt(mines(6).sheet("d"), typed)
    assert (drakon.damage_override, damage_dealt(drakon)) == (override, typed)


def test_a_sheet_holds_eight_dice():
    eight = edits.with_die_added(master(*[6] * 7).sheet("m"), "air")
    with pytest.raises(Refused, match="8 dice"):
        edits.with_die_added(eight, "air")


def test_a_regret_is_replaced_by_its_kind_or_added():
    theon = master().sheet("m")
    travel = replace(edits.regret_of(theon, "travel"), text="The Nile.")
    assert [r.text for r in edits.with_regret(theon, travel).regrets] == [
        "No love.",
        "The Nile.",
        "No action.",
    ]
    assert travel.kind == "travel"
    assert edits.with_regret(replace(theon, regrets=()), travel).regrets == (travel,)
