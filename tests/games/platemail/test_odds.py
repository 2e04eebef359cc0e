"""The odds against the real rules, run over every face."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import NeedDice, TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail import (
    battle,
    casting,
    casting_odds,
    clashes,
    figures,
    hurts,
    odds,
    pools,
)
from sheetapp.games.platemail.clashes import Intent
from sheetapp.games.platemail.model import Casting, Hurt, Split
from sheetapp.games.platemail.pools import Edge, Pool
from sheetapp.games.platemail.tables import Consequence, Spell
from tests.games.platemail.folk import RULES, alone, monster, person, scene


def every_face(rule, faces=()):
    """The chance of each result of `rule(dice)`, answering each request in every way."""
    try:
        return Counter({rule(TypedDice(*faces)): Fraction(1, 6 ** len(faces))})
    except NeedDice as need:
        found = Counter()
        for more in product(range(1, 7), repeat=len(need.sides)):
            found.update(every_face(rule, faces + more))
        return found


def bare(doc):
    return replace(doc, rules=replace(RULES, consequences=()))


@pytest.mark.parametrize("target", [2, 5, 6, 7, 9])
@pytest.mark.parametrize("modifier", [-1, 0, 4])
def test_passes_of_a_mixed_pot(target, modifier):
    pot = Pool(1, (("", modifier),), target), Pool(1, (("", 1),), target)
    assert odds.spread(*pot) == every_face(lambda dice: pools.throw(dice, "", *pot).passes)


def test_a_joust():
    a = person(level=2, abilities=["Agile"], split=Split(1, "unhorse"))
    b = person(level=2, sheet_id="b", weapons=["War lance"], split=Split(1, "injure"))

    def ride(dice):
        doc = clashes.joust(bare(scene(a, b)), "a", "b", 0, Edge(), dice).doc
        return bool(doc.sheet("b").conditions), bool(doc.sheet("a").hurts)

    real = every_face(ride)
    shown = odds.joust(clashes.rider(RULES, a, 3), clashes.rider(RULES, b, 4)).headlines
    both = real[True, True]
    assert [each.chance for each in shown] == [
        both + real[True, False],
        both + real[False, True],
        real[True, False],
    ]


def test_heroic_combat():
    a, b = person(level=2, weapons=["Magic staff"]), monster("b", 2, modifier=2)
    intent = Intent(item="Magic staff")

    def fight(dice):
        doc = clashes.heroic(bare(scene(a, b)), "a", intent, "b", Intent(), dice).doc
        return len(doc.sheet("b").hurts) - len(doc.sheet("a").hurts)

    sides = clashes.hero(RULES, a, intent).pool, clashes.hero(RULES, b, Intent()).pool
    assert odds.margin(*sides) == every_face(fight)


HARSH = (
    Consequence(name="Fine", hits_left=1),
    Consequence(name="Winded", hits_left=1, roll=3, penalty=1),
    Consequence(name="Out cold", hits_left=1, roll=6, conditions=("unconscious",)),
)


@pytest.mark.parametrize(
    ("caster", "cl", "extra", "table"),
    [
        (person("Wizard", 1), 1, 0, RULES.consequences),
        (person("Wizard", 2), 3, 0, RULES.consequences),
        (person("Wizard", 2), 2, -1, ()),
        (person("Wizard", 2), 3, 5, ()),
        (person("Wizard", 2, abilities=["Tough"]), 2, 0, HARSH),
        (person("Wizard", 3, role="npc"), 2, 1, HARSH),
    ],
)
def test_a_casting_played_to_its_end_with_its_penalty_dice(caster, cl, extra, table):
    start = replace(alone(caster), rules=replace(RULES, consequences=table))
    edge = Edge(extra=extra)

    @cache
    def hits_taken(c):
        def turn(dice):
            after = casting.cast(start.put(c), "a", Spell(cl=cl), cl, edge, dice).doc.sheets[0]
            if figures.out_of_action(after):
                return "down"
            if not after.casting:
                return str(len(after.hurts))
            alike = (Hurt(),) * len(after.hurts)
            now = replace(after.casting, turns=0)
            return replace(after, casting=now, hurts=alike, conditions=())

        turns, found = every_face(turn), Counter()
        idle = turns.pop(c, 0)
        for after, p in turns.items():
            for hits, q in ({after: 1} if isinstance(after, str) else hits_taken(after)).items():
                found[hits] += p * q / (1 - idle)
        return found

    pool = casting.cast_pool(RULES, caster, edge)
    shown = casting_odds.to_the_end(start.rules, caster, Casting("", cl), pool)
    assert {bar.label: bar.chance for bar in shown.bars} == hits_taken(caster)


@pytest.mark.parametrize(("damage", "count"), [(0, 1), (2, 2), (-1, 3)])
def test_the_chance_of_a_wound(damage, count):
    c, blow = person(level=3), hurts.Blow(damage)
    real = every_face(
        lambda dice: any(h.days for h in hurts.take(RULES, c, count, blow, dice).sheet.hurts)
    )
    assert odds.wound_chance(RULES, c, count, blow) == real[True]


def test_a_sides_morale():
    doc = scene(monster("a", 2), monster("b"))

    def flee(dice):
        return sum(bool(c.conditions) for c in battle.check_morale(doc, "ab", 1, dice).doc.sheets)

    shown = odds.rout([pool for _, pool in battle.morale_pools(doc.sheets, 1)])
    assert dict(enumerate(bar.chance for bar in shown.bars)) == every_face(flee)


@given(st.integers(1, 12), st.booleans(), st.integers(-2, 6), st.integers(1, 6))
def test_any_ordinary_casting_has_odds(level, holy, extra, cl):
    c = person("Wizard", level, holy_ground=holy)
    pool = casting.cast_pool(RULES, c, Edge(extra=extra))
    shown = casting_odds.to_the_end(RULES, c, Casting("", cl), pool)
    assert all(0 < bar.chance < 1 for bar in shown.bars)


def test_huge_numbers_are_declined():
    for work in (
        lambda: casting_odds.to_the_end(RULES, person(level=99), Casting("", 99), Pool(99, (), 6)),
        lambda: odds.spread(Pool(200, (("", -20),), 30)),
        lambda: odds.margin(Pool(200, (), 6), Pool(200, (), 6)),
    ):
        with pytest.raises(odds.TooLarge):
            work()
