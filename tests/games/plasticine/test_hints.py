import pytest

from sheetapp.core.record import replace
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.power import Style
from sheetapp.games.plasticine.model.traits import Problem, Skill
from tests.games.plasticine.builders import file, hero, hint_texts, offered, part, power, skill


def test_passing_a_campaigns_limits_is_a_hint():
    big = replace(offered("Bow")[0], variant_of="Sword")
    sheet = hero(
        pips=(13, 9, 9, 9),
        background="Here.",
        problems=(Problem("P", common=True, severe=True),) * 2,
        skills=(Skill("Law", pips=10),),
        powers=(*offered("Sword"), big),
    )
    helper = hero("h", owner="a", powers=offered("Bow"))
    assert hint_texts(file(sheet, helper, attribute_cap=12, skill_cap=9, raw_strength_cap=60)) == [
        "Problems give 30 CP; the most is 20",
        "ACT is 4d6+1; the cap is 4d6",
        "Law is 3d6+1; the cap is 3d6",
        "Bow is worth 90 CP, more than its main power's 30",
        "Bow has a raw strength of 180; the cap is 60",
        "h is worth 126 CP, more than its owner's 80",
        "28 CP too many are spent",
    ]


def test_an_npc_has_no_budget():
    assert not hint_texts(
        file(hero(role="npc", powers=offered("Ranged attack")), raw_strength_cap=5)
    )


def legal(pips=(9, 9, 9, 9), **fields):
    """It has 60 CP, of which it has spent 56."""
    usual = {
        "background": "Here.",
        "problems": (Problem("P", common=True),),
        "skills": (skill("Law", 20),),
    }
    return hero(pips=pips, **usual | fields)


@pytest.mark.parametrize(
    ("setting", "fine", "passed", "hint"),
    [
        ("least_from_problems", 10, 11, "Take 1 more CP of problems"),
        ("most_from_problems", 10, 9, "Problems give 10 CP; the most is 9"),
        ("attribute_cap", 9, 8, "ACT is 3d6; the cap is 2d6+2"),
        ("skill_cap", 20, 19, "Law is 6d6+2; the cap is 6d6+1"),
        ("starting_points", 46, 45, "1 CP too many are spent"),
        ("starting_points", 51, 52, "Spend 6 more CP"),
    ],
)
def test_each_of_a_campaigns_limits_on_both_sides(setting, fine, passed, hint):
    assert hint_texts(file(legal(), **{setting: fine})) == []
    assert hint in hint_texts(file(legal(), **{setting: passed}))


def about_powers(*powers, **rules):
    doc = file(legal(powers=powers), **rules)
    return [
        hint.text for hint in GAME.hints(doc, doc.sheets[0]) if hint.field.startswith("powers ")
    ]


def test_a_powers_limits_on_both_sides():
    move = power(part("move", 10))
    assert [len(about_powers(move, raw_strength_cap=cap)) for cap in (0, 2, 1)] == [0, 0, 1]
    hops = (power(part("move", m), name="Hop", variant_of="Power") for m in (10, 11))
    assert [len(about_powers(move, hop)) for hop in hops] == [0, 1]
    pools = (power(part("pool", pips), styles=(Style("Wild", 3, 3),)) for pips in (6, 5))
    assert [len(about_powers(pool)) for pool in pools] == [0, 1]


@pytest.mark.parametrize(
    ("made", "hint"),
    [
        (part("attribute", 1, "Body"), "only ACT, ACC, DEF and PER can be bought"),
        (part("reduce", 1, " "), "choose the statistic"),
        (part("move", 5, area=3), "Area is not for Move"),
        (part("reduce", 1, selective=1), "Selective needs an area"),
    ],
)
def test_a_part_that_cannot_work_is_a_hint(made, hint):
    assert about_powers(power(made)) == [f"Power: {hint}"]


@pytest.mark.parametrize(("pips", "hints"), [(60, 0), (61, 1)])
def test_a_helper_may_be_worth_as_much_as_its_owner(pips, hints):
    doc = file(legal(), hero("h", (pips, 0, 0, 0), owner="a"))
    assert sum("its owner's" in each for each in hint_texts(doc)) == hints
