from sheetapp.core.record import replace
from sheetapp.games.plasticine.model.traits import Problem, Skill
from tests.games.plasticine.builders import file, hero, hint_texts, offered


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
