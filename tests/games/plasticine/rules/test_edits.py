import pytest

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import Turn
from sheetapp.games.plasticine.model.power import Limitation, Split
from sheetapp.games.plasticine.rules import edits, limits
from tests.games.plasticine.builders import (
    file,
    hero,
    limit,
    offered,
    part,
    power,
    rated,
    use,
)


def test_a_split_never_gives_more_than_its_pool():
    assert edits.with_share(Split(6, 6, 0), "ACT", 9, 12) == Split(0, 3, 9)
    assert edits.with_share(Split(6, 6, 0), "DEF", 99, 12) == Split(0, 12, 0)


@pytest.mark.parametrize(
    ("typed", "bought"),
    [(15, 3), (12, 0), (11, "base package"), (6, "base package"), (5, "in use")],
)
def test_a_typed_total_buys_what_is_lacking_or_says_why_not(typed, bought):
    doc = file(hero(has_package=True, powers=offered("Sword specialist")))
    if isinstance(bought, str):
        with pytest.raises(Refused, match=bought):
            edits.with_rating(doc, doc.sheets[0], "DEF", typed)
    else:
        assert edits.with_rating(doc, doc.sheets[0], "DEF", typed).attributes.defense == bought


@pytest.mark.parametrize(("role", "without"), [("npc", 9), ("player", 3)])
def test_an_npc_keeps_its_dice_when_the_package_goes_or_comes(role, without):
    doc = file(hero(pips=(3,) * 4, role=role, has_package=True))
    sheet = edits.with_package(doc, doc.sheets[0], False)
    assert rated(doc.put(sheet), "ACC") == without
    assert edits.with_package(doc, sheet, True) == doc.sheets[0]


def test_the_attack_column_sets_the_first_attack_or_adds_one():
    doc = file(hero(powers=offered("Armour", "Sword")), hero("b"))
    changed = [edits.with_attack(doc, sheet, 13) for sheet in doc.sheets]
    assert [(len(s.powers), edits.attack_pips(s)) for s in changed] == [(2, 13), (1, 13)]
    assert changed[0].powers[0] == doc.sheets[0].powers[0]


def test_shared_uses_and_cooldown_are_set_from_any_variant():
    main = power(part("move", 5), limitations=(limit(uses=3, cooldown=2),))
    doc = use(file(hero(powers=(main, power(name="Hop", variant_of="Power")))), "Power").doc
    sheet = edits.with_cooling(doc, edits.with_uses_left(doc, doc.sheets[0], "Hop", 3), "Hop", 1)
    assert limits.readiness_of(doc, sheet, "Power").text == "3 of 3 uses left, cooling for 1"
    assert sheet.powers[1].state.cooling == 1
    with pytest.raises(Refused, match="3 uses"):
        edits.with_uses_left(doc, sheet, "Hop", 4)


def test_only_a_new_limitation_takes_a_rule_from_its_name():
    named = edits.with_limitation_name(Limitation("", "1"), "skill ROLL")
    assert named == Limitation("skill ROLL", "1", rule="skill roll")
    assert edits.with_limitation_name(Limitation("Loud", "1"), "Skill roll").rule == ""


@pytest.mark.parametrize("turn", [Turn(), Turn(roll=5, bonus=1), Turn(roll=15)])
@pytest.mark.parametrize("bonus", [0, 1, 4])
def test_the_act_bonus_is_what_was_typed(turn, bonus):
    assert edits.with_next_bonus(file(), hero(turn=turn), bonus).turn.next_bonus == bonus
