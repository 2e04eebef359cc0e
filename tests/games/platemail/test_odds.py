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
from sheetapp.games.platemail.model.character import Casting, Hurt, Split
from sheetapp.games.platemail.model.tables import Consequence, Spell
from sheetapp.games.platemail.odds.casting import casting_odds
from sheetapp.games.platemail.odds.consequences import wound_chance
from sheetapp.games.platemail.odds.rolls import TooLarge, joust_odds, margin, morale_odds, spread
from sheetapp.games.platemail.rules import casting, derived, saves
from sheetapp.games.platemail.rules.casting import Cast
from sheetapp.games.platemail.rules.damage import Blow, take_hits
from sheetapp.games.platemail.rules.dice import Edge, Pool, throw_pools
from sheetapp.games.platemail.rules.heroic import Intent, best_intent, hero, roll_heroic
from sheetapp.games.platemail.rules.joust import rider, roll_joust
from tests.games.platemail.builders import RULES, alone, monster, person, scene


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
    assert dict(spread(*pot).items()) == every_face(lambda dice: throw_pools(dice, "", *pot).passes)


def test_a_joust():
    a = person(level=2, abilities=["Agile"], split=Split(1, "unhorse"))
    b = person(level=2, sheet_id="b", weapons=["War lance"], split=Split(1, "injure"))

    def ride(dice):
        doc = roll_joust(bare(scene(a, b)), "a", "b", 0, Edge(), dice).doc
        return bool(doc.sheet("b").conditions), bool(doc.sheet("a").hurts)

    real = every_face(ride)
    shown = joust_odds(rider(RULES, a, 3), rider(RULES, b, 4)).headlines
    both = real[True, True]
    assert [each.chance for each in shown] == [
        both + real[True, False],
        both + real[False, True],
        real[True, False],
    ]


def test_heroic_combat():
    a, b = person(level=2, weapons=["Magic staff"]), monster("b", 2, modifier=2)
    intent = best_intent(a, True)

    def fight(dice):
        doc = roll_heroic(bare(scene(a, b)), "a", intent, "b", Intent(), dice).doc
        return len(doc.sheet("b").hurts) - len(doc.sheet("a").hurts)

    sides = hero(RULES, a, intent).pool, hero(RULES, b, Intent()).pool
    assert dict(margin(*sides).items()) == every_face(fight)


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
    caster = replace(caster, spells=(Spell(id="s", cl=cl),))
    start = replace(alone(caster), rules=replace(RULES, consequences=table))
    edge = Edge(extra=extra)

    @cache
    def hits_taken(c):
        def turn(dice):
            after = casting.cast(start.put(c), "a", Cast("s", cl, edge), dice).doc.sheets[0]
            if derived.out_of_action(after):
                return "down"
            if not after.casting:
                return str(len(after.hurts))
            alike = (Hurt(),) * len(after.hurts)
            now = replace(after.casting, turns=0)
            return replace(
                after, casting=now, hurts=alike, extra_penalty=after.penalty_dice, conditions=()
            )

        turns, found = every_face(turn), Counter()
        idle = turns.pop(c, 0)
        for after, p in turns.items():
            for hits, q in ({after: 1} if isinstance(after, str) else hits_taken(after)).items():
                found[hits] += p * q / (1 - idle)
        return found

    pool = casting.cast_pool(RULES, caster, edge)
    shown = casting_odds(start.rules, caster, Casting("", cl), pool)
    assert {bar.label: bar.chance for bar in shown.bars} == hits_taken(caster)


@pytest.mark.parametrize(("damage", "count"), [(0, 1), (2, 2), (-1, 3)])
def test_the_chance_of_a_wound(damage, count):
    c, blow = person(level=3), Blow("duel", damage)
    real = every_face(
        lambda dice: any(h.days for h in take_hits(RULES, c, count, blow, dice).sheet.hurts)
    )
    assert wound_chance(RULES, c, count, blow) == real[True]


def test_a_sides_morale():
    doc = scene(monster("a", 2), monster("b"))

    def flee(dice):
        return sum(bool(c.conditions) for c in saves.check_morale(doc, "ab", 1, dice).doc.sheets)

    shown = morale_odds([pool for _, pool in saves.morale_pools(doc.sheets, 1)])
    assert dict(enumerate(bar.chance for bar in shown.bars)) == every_face(flee)


@given(st.integers(1, 12), st.booleans(), st.integers(-2, 6), st.integers(1, 6))
def test_any_ordinary_casting_has_odds(level, holy, extra, cl):
    c = person("Wizard", level, holy_ground=holy)
    pool = casting.cast_pool(RULES, c, Edge(extra=extra))
    shown = casting_odds(RULES, c, Casting("", cl), pool)
    assert all(0 < bar.chance < 1 for bar in shown.bars)


def test_huge_numbers_are_declined():
    for work in (
        lambda: casting_odds(RULES, person(level=99), Casting("", 99), Pool(99, (), 6)),
        lambda: spread(Pool(200, (("", -20),), 30)),
        lambda: margin(Pool(200, (), 6), Pool(200, (), 6)),
    ):
        with pytest.raises(TooLarge):
            work()
