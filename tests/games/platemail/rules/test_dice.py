import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.model.tables import Trait
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.catalogue import from_monster
from sheetapp.games.platemail.rules.dice import (
    Edge,
    Pool,
    bonus_parts,
    edge_offers,
    fight_reminders,
    reminders,
    throw_pools,
)
from sheetapp.games.platemail.text import trait_effect
from tests.games.platemail.builders import RULES, person


def usual(c, *uses):
    return {offer.name: offer.usual for offer in edge_offers(c, *uses)}


@pytest.mark.parametrize(
    ("weapon", "conditions", "ticked_at_first"),
    [
        ("Sword", (), True),
        ("Two-handed sword", (), True),
        ("War lance", (), False),
        ("Sword", ("disarmed",), False),
    ],
)
def test_swordmaster_starts_ticked_only_with_a_sword(weapon, conditions, ticked_at_first):
    c = person(abilities=["Swordmaster"], weapons=[weapon], conditions=conditions)
    assert usual(c, "melee") == usual(c, "parry") == {"Swordmaster": ticked_at_first}


def test_a_tick_is_held_by_id_so_that_two_of_one_name_are_apart():
    twins = tuple(Trait(id=each, name="Luck", bonus=1, uses=("any",)) for each in "xy")
    c = replace(person(), gifts=twins, items=twins[:1])
    assert sum(n for _, n in bonus_parts(c, "save", edge=Edge(frozenset({"gift x"})))) == 1


def test_each_die_is_labelled_as_it_counts():
    thrown = throw_pools(TypedDice(1, 2, 3, 4), "", Pool(4, (("", 2),), 5))
    assert [(face.note, face.tone) for face in thrown.shown().faces] == [
        ("+2 fail", "bad"), ("+2 fail", "plain"), ("+2 pass", "good"), ("+2 pass", "good"),
    ]  # fmt: skip
    assert (thrown.passes, thrown.ones) == (2, 1)


@pytest.mark.parametrize("table", ["abilities", "gifts", "items"])
def test_every_bonus_in_the_tables_is_on_offer_at_its_rolls(table):
    for each in getattr(RULES, table):
        c = person(**{table: [each.name]})
        assert bool(each.bonus) == bool(each.uses), each.name
        for use in each.uses:
            counted = derived.damage_modifier(c) > derived.damage_modifier(person())
            assert counted if use == "damage" else each.name in usual(c, use), each.name


def test_what_the_tables_say_of_a_monster_or_a_weapon_is_shown_at_the_roll():
    for each in RULES.monsters:
        shown = fight_reminders(person(), "melee", from_monster(each, "m"))
        assert shown == ([f"{each.name}: {each.text}"] if each.text else [])
    for each in RULES.weapons:
        assert bool(reminders(person(weapons=[each.name]), "melee")) == bool(each.text)


def test_every_trait_in_the_tables_has_a_rule_or_is_known_to_be_only_story():
    def only_story(trait):
        return not (trait_effect(trait) or trait.grants)

    names = [t.name for t in (*RULES.abilities, *RULES.gifts, *RULES.items) if only_story(t)]
    assert names == ["Ancient language", "Literacy", "Nemesis", "Outlaw"]
