import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import Adjustment
from sheetapp.games.plasticine.rules import damage, derived, owned
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.text import drained_text
from tests.games.plasticine.builders import (
    attack,
    bodies,
    check,
    file,
    hero,
    hurt,
    offered,
    part,
    power,
    rated,
    skill,
    use,
)


def test_an_effect_is_in_points_and_becomes_pips_at_the_base_price():
    skills = (skill("Law", 40, "background"), skill("Lore", 12))
    doc = file(hero(pips=(9, 12, 9, 9), skills=skills, powers=offered("Sword", "Armour", "Flight")))
    for statistic in ("Body", "acc", "Sword", "Law", "Lore", "Move"):
        doc = hurt(doc, 10, statistic)
    sheet = doc.sheets[0]
    assert [each.change for each in sheet.adjustments] == [-10, -2, -30, -10, -50]
    assert (body(sheet), rated(doc, "ACC"), sheet.attributes.accuracy) == (22, 2, 12)
    assert [p.parts[0].amount for p in derived.powers(doc, sheet)] == [7, 2, 0]
    assert [each.pips for each in derived.skills(doc, sheet)] == [10, 2]


@pytest.mark.parametrize(
    ("amount", "statistic", "title", "line"),
    [
        (1, "ACC", "a: ACC is reduced", "a: ACC −1 pip."),
        (10, "Sword", "a: Sword is reduced", "a: Sword −2 pips for 10 CP."),
        (5, "Body", "a takes 5", "a: Body 30 → 25."),
        (5, "Charm", "a: Charm is reduced", "a has no Charm to adjust."),
    ],
)
def test_the_journal_says_what_an_effect_did(amount, statistic, title, line):
    doc = file(hero(powers=offered("Sword")))
    entry = damage.take_effect(doc, ["a"], amount, Effect(statistic)).entry
    assert (entry.title, entry.lines) == (title, (line,))


def test_act_is_three_points_a_pip_to_adjust_at_the_later_prices():
    assert rated(hurt(file(hero(), later_prices=True), 10, "ACT"), "ACT") == 6


def test_resistance_counts_only_while_in_use():
    doc = file(hero(powers=offered("Water breathing")))
    assert bodies(hurt(doc, 5)) == [25]
    assert bodies(hurt(doc.put(owned.put_in_use(doc, doc.sheets[0], "Water breathing")), 5)) == [26]


@pytest.mark.parametrize(("resisted_as", "left"), [(None, 22), ("per", 25), ("", 20), ("Will", 21)])
def test_typed_damage_can_name_what_resists_it(resisted_as, left):
    wards = power(part("resist", 2), part("resist", 5, "PER"), part("resist", 1, "Will"))
    assert bodies(hurt(file(hero(powers=(wards,))), 10, resisted_as=resisted_as)) == [left]


def test_body_stays_between_nothing_and_thirty_and_the_unconscious_cannot_roll():
    doc, entry = damage.take_effect(file(hero()), ["a"], 99)
    assert entry.say == "I am unconscious."
    with pytest.raises(Refused, match="unconscious"):
        check(doc, attribute="PER")
    assert bodies(hurt(doc, 4, improves=True)) == [4]
    assert hurt(doc, 99, improves=True).sheets[0] == hero()


def test_a_slow_wound_is_listed_apart_and_is_healed_last():
    doc = hurt(hurt(file(hero()), 5, hours_a_pip=2), 4)
    after = [hurt(doc, n, improves=True).sheets[0] for n in (3, 6, 9)]
    assert [(s.wounds, [a.change for a in s.adjustments]) for s in after] == [
        (1, [-5]),
        (0, [-3]),
        (0, []),
    ]


@given(st.integers(0, 30), st.lists(st.integers(-40, 40), max_size=3), st.integers(0, 30))
def test_body_can_be_set_to_anything_whatever_is_listed(wounds, changes, wanted):
    sheet = hero(wounds=wounds, adjustments=tuple(Adjustment(change=each) for each in changes))
    assert body(damage.with_body(sheet, wanted)) == wanted


def test_a_hold_takes_an_npcs_move_and_can_be_broken():
    doc = file(hero(powers=offered("Hold")))
    doc = doc.put(GAME.new_sheet(doc, "b", "npc"))
    walk = derived.powers(doc, doc.sheet("b"))[-1].id
    doc, _ = attack(doc, 4, 4, 4, 2, targets=("b",), willing=True)
    assert drained_text(doc, doc.sheet("b")) == "Move 0 m"
    with pytest.raises(Refused, match="down to nothing"):
        use(doc, walk, who="b")
    doc, _ = damage.remove_adjustment(doc, "b", doc.sheet("b").adjustments[0].id)
    assert use(doc, walk, who="b").entry.say == "Walk: Move 1 m."


def test_a_hold_is_marked_on_an_npc_with_no_move_of_its_own():
    doc = hurt(hurt(hurt(file(hero()), 2, "Move"), 3, "ACC"), 1, "ACC")
    assert drained_text(doc, doc.sheets[0]) == "Move 0 m, ACC −4"


def test_a_sheet_holds_two_hundred_adjustments():
    doc = hurt(file(hero(adjustments=(Adjustment("PER"),) * 199)), 1, "ACC")
    with pytest.raises(Refused, match="200 adjustments"):
        hurt(doc, 1, "ACC")
