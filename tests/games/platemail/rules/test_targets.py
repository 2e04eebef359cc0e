from sheetapp.core.record import replace
from sheetapp.games.platemail.rules.targets import (
    likely_foe,
    others,
    standing_by_side,
    usual_targets,
    within_reach,
)
from tests.games.platemail.builders import alone, hurts, monster, person, scene

DOC = scene(
    person(), person(sheet_id="b"), monster("dead", hurts=hurts(0)), monster("x"), monster("y")
)


def test_the_other_sides_are_listed_first():
    assert [c.id for c in others(DOC, DOC.sheet("a"))] == ["dead", "x", "y", "b"]


def test_the_likely_foe_is_standing_and_in_the_same_duel():
    a = DOC.sheet("a")
    duel = DOC.put(replace(DOC.sheet("y"), duelling=True))
    assert likely_foe(DOC, a) == likely_foe(duel, a) == "x"
    assert likely_foe(duel, replace(a, duelling=True)) == "y"
    assert likely_foe(DOC, replace(a, opponent="y")) == "y"
    assert likely_foe(DOC, replace(a, present=False)) == ""


def test_a_spell_starts_aimed_at_a_foe_or_at_its_caster():
    found = [usual_targets(DOC, DOC.sheet("a"), aim) for aim in ("foes", "friends", "self")]
    assert found == [("x",), ("a",), ("a",)]
    assert standing_by_side(DOC) == {"Party": ("a", "b"), "Foes": ("x", "y")}


def test_a_helper_reaches_its_master_but_nobody_reaches_an_npc_outside_the_scene():
    a, b = person(), person(sheet_id="b", owner="a")
    assert [c.id for c in within_reach(alone(a, b), b)] == ["b", "a"]
    doc = scene(a).put(monster("spy"))
    assert [c.id for c in within_reach(doc, a)] == ["a"]
