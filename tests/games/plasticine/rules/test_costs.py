from fractions import Fraction
from math import log2

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused, replace
from sheetapp.games import GAMES
from sheetapp.games.plasticine.model.power import Limitation, Modifier, Part, Power
from sheetapp.games.plasticine.model.traits import Extra, Skill
from sheetapp.games.plasticine.rules import costs, variants
from sheetapp.games.plasticine.rules.creation import budget
from sheetapp.games.plasticine.rules.notation import (
    number_text,
)
from sheetapp.games.plasticine.rules.parts import KINDS, MODIFIERS, with_kind
from sheetapp.storage.codec import decode, encode
from tests.games.plasticine.builders import file, hero, offered, part, power, valued

EXACT = st.fractions(0, 9, max_denominator=12).map(number_text)
LIMITATIONS = st.builds(Limitation, st.just(""), EXACT)
SOME_LIMITS = st.lists(LIMITATIONS, max_size=4).map(tuple)
PARTS = st.builds(
    Part,
    st.sampled_from(list(KINDS)),
    st.integers(0, 60),
    st.sampled_from(["Body", "ACT"]),
    st.lists(st.builds(Modifier, st.sampled_from(list(MODIFIERS)), EXACT), max_size=3).map(tuple),
)
POWERS = st.builds(
    Power, parts=st.lists(PARTS, max_size=3).map(tuple), limitations=SOME_LIMITS, name=st.just("P")
)
SKILLS = st.builds(
    Skill, st.just("S"), st.sampled_from(["opposed", "background"]), st.integers(0, 40), SOME_LIMITS
)
EXTRAS = st.builds(Extra, st.sampled_from(["ACT", "DEF"]), st.integers(0, 40), SOME_LIMITS)


def cost(made, later=False):
    return costs.power_price(made, later).points


@pytest.mark.parametrize(
    ("pips", "limited", "points"),
    [
        (9, (), 180),
        (12, (0.25,), 192),
        (15, (0.5,), 200),
        (18, (1,), 180),
        (9, (0.5, 0.25, 0.25), 90),
    ],
)
def test_the_books_ranged_attacks(pips, limited, points):
    assert cost(power(part("reduce", pips, range=10), limited=limited)) == points


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("Sword", [30]),
        ("Sword specialist", [38]),
        ("Bow", [90]),
        ("Bow specialist", [96]),
        ("Martial arts", [40]),
        ("Flight", [3]),
        ("Water breathing", [2]),
        ("Night vision", [4]),
        ("Danger sense", [5]),
        ("Empathy", [3]),
        ("Telepathy", [3, 3]),
        ("Radio", [40, 40]),
        ("Detect magic", [29]),
        ("Basic detect magic", [7]),
        ("Immortality", [0]),
        ("Invisibility", [45]),
        ("Block", [2, 36]),
        ("Fire blast", [90]),
        ("Healing touch", [15]),
        ("Inspire", [120]),
        ("Battle hymn", [90]),
        ("Protection chant", [90]),
    ],
)
def test_the_catalogue_is_priced_by_the_formulas(name, points):
    assert [cost(each) for each in offered(name)] == points


@pytest.mark.parametrize(("count", "points"), [(1, 6), (2, 12), (3, 18), (4, 18), (8, 24)])
def test_a_helper_of_34_points_is_paid_again_for_each_doubling(count, points):
    helper = hero("h", (9, 9, 9, 7), owner="a", helper_count=count)
    doc = file(hero(), helper)
    assert budget(doc, doc.sheets[0]).groups == (36, 0, 0, points)


def test_an_empty_helper_costs_one_and_a_long_chain_of_them_is_priced():
    chain = [hero(f"h{i + 1}", (0,) * 4, owner=f"h{i}") for i in range(3000)]
    doc = file(hero("h0"), *chain)
    assert budget(doc, doc.sheets[0]).groups[3] == 1


@pytest.mark.parametrize(
    ("made", "working"),
    [
        (power(part("reduce", 9, range=10), limited=[0.5]), "45 × 4 ÷ 1.5 = 120"),
        (power(part("reduce", 9), part("pool", 12), limited=[0.5]), "(45 + 12) ÷ 1.5 = 38"),
        (power(part("detect", 9), limited=[1]), "9 ÷ 2 ≈ 5"),
        (power(part("reduce", 3), limited=[2]), "15 ÷ 3 = 5"),
        (power(part("reduce", 4), limited=["1/3"]), "20 ÷ (4/3) = 15"),
        (power(part("improve", 3, area=3, selective=1)), "15 × 2 × 3 × 2 = 180"),
        (power(part("reduce", 1, slow_healing=24, other_resistance=2)), "5 × 6 × 4 = 120"),
        (power(part("move", 11, through=1)), "3 × 2 = 6"),
        (power(part("push", 3, range=5)), "3 × 3 = 9"),
        (power(part("detect", 3, area=4, penetrating=1, constant=1)), "3 × 3 × 2 × 2 = 36"),
        (power(part("signal", 3, recipients=8, complex=1)), "3 × 4 × 2 = 24"),
        (power(part("resist", 3, flexible=1.5, custom=0.1)), "15 × 1.5 × 0.1 ≈ 2"),
    ],
)
def test_a_price_shows_its_working(made, working):
    assert costs.power_price(made, False).working == working


def test_log_factors_round_to_the_nearest_whole():
    assert [costs.log_factor(Fraction(n)) for n in (0, 1, 5, 10, 30, 1000)] == [1, 1, 3, 4, 6, 11]
    assert all(costs.log_factor(Fraction(n)) == 1 + round(log2(n)) for n in range(1, 3000))


def test_the_later_prices_change_act_and_attack_range_only():
    assert [cost(power(part("reduce", 2, range=m)), True) for m in (1, 30, 31)] == [10, 20, 25]
    assert cost(power(part("detect", 1, range=10), part("pool", 12)), True) == 16
    doc = file(hero(extras=(Extra("ACT", 2),)), later_prices=True)
    assert budget(doc, doc.sheets[0]).groups[0] == 27 + 27 + 6


def test_part_of_a_die_of_background_skill_costs_the_die():
    assert [costs.skill_price(Skill("", "background", n)).points for n in (9, 10)] == [3, 4]
    assert costs.skill_price(Skill("", "opposed", 9, valued(0.5))).working == "9 ÷ 1.5 = 6"


def test_a_variant_costs_a_tenth_of_its_main_power_and_at_least_one():
    mains = {"A": "Sword specialist", "B": "Sword specialist", "C": "Flight"}
    others = (power(part("reduce", 1), name=name, variant_of=main) for name, main in mains.items())
    listed = (*others, *offered("Sword specialist", "Flight"))
    assert [each.points for each in costs.power_prices(listed, False)] == [3, 3, 1, 38, 3]


@given(POWERS, SKILLS, EXTRAS, LIMITATIONS, st.booleans())
def test_a_limitation_never_raises_a_cost(made, skill, extra, limitation, later):
    def limited(thing):
        return replace(thing, limitations=(*thing.limitations, limitation))

    assert cost(limited(made), later) <= cost(made, later)
    assert costs.skill_price(limited(skill)).points <= costs.skill_price(skill).points
    assert costs.extra_price(limited(extra), later).points <= costs.extra_price(extra, later).points


@given(st.lists(POWERS, min_size=1, max_size=4), SKILLS, EXTRAS, st.booleans(), st.data())
def test_removing_a_purchase_refunds_it_exactly(powers, skill, extra, variant, data):
    powers = [replace(each, id=str(i)) for i, each in enumerate(powers)]
    powers[-1] = replace(powers[-1], variant_of=str(len(powers) - 2) if variant else "")
    sheet = hero(powers=tuple(powers), skills=(skill,), extras=(extra,))
    doc = file(sheet, hero("h", owner="a", powers=sheet.powers, helper_count=3))

    def refund(doc_after=doc, **changes):
        return budget(doc_after, replace(sheet, **changes)).unspent - budget(doc, sheet).unspent

    index = data.draw(
        st.sampled_from([i for i in range(len(powers)) if not variant or i != len(powers) - 2])
    )
    paid = costs.power_prices(powers, False)[index].points
    assert refund(powers=variants.removed(sheet.powers, str(index))[0]) == paid
    assert refund(skills=()) == costs.skill_price(skill).points
    assert refund(extras=()) == costs.extra_price(extra, False).points
    assert refund(doc.drop(["h"])) == budget(doc, sheet).groups[3]
    assert decode(encode(doc), GAMES) == doc


def test_changing_a_parts_kind_keeps_what_fits():
    blast = part("reduce", 9, "PER", range=10, selective=1)
    assert with_kind(blast, "detect") == part("detect", 9, range=10)
    assert with_kind(blast, "resist") == part("resist", 1, "PER")
    assert with_kind(part("reduce", 9), "attribute") == part("attribute", 9, "DEF")


@pytest.mark.parametrize("value", ['"1/0"', '"-1"', '"1e999999"', "0.5", '"12345678"'])
def test_a_file_with_an_inexact_or_unbounded_number_is_refused(value):
    data = encode(file(hero(powers=offered("Sword"))))
    with pytest.raises(Refused, match=r"limitations\[0\]\.value"):
        decode(data.replace(b'"0.5"', value.encode(), 1), GAMES)


def test_a_working_has_only_the_steps_that_it_needs():
    assert costs.skill_price(Skill(pips=9)).working == "9"
    assert [costs.helper_price(35, n).working for n in (1, 2)] == [
        "35 ÷ 5 = 7",
        "35 ÷ 5 = 7, × 2 = 14",
    ]
