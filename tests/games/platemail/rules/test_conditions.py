"""Each condition does what its text says."""

import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.tables import Consequence
from sheetapp.games.platemail.rules import casting, miracles, saves, side_attack, turns
from sheetapp.games.platemail.rules.casting import Cast
from sheetapp.games.platemail.rules.conditions import CONDITIONS, on_offer
from sheetapp.games.platemail.rules.damage import Blow, take_hits
from sheetapp.games.platemail.rules.dice import Edge, reminders
from sheetapp.games.platemail.rules.duel import Duel, roll_duel
from sheetapp.games.platemail.rules.heroic import Intent, roll_heroic
from sheetapp.games.platemail.rules.joust import roll_joust
from sheetapp.games.platemail.rules.skirmish import Skirmish, roll_skirmish, skirmish_pool
from tests.games.platemail.builders import RULES, lefts, monster, person, row, scene

FOE = monster("foe", 6, important=True)
ALL = {"abilities": ["Devout"], "spells": ["Ward"], "weapons": ["Sword"], "level": 5}
ACTIONS = {
    "skirmish": lambda doc, dice: roll_skirmish(doc, "a", Skirmish(foe="foe"), dice),
    "side": lambda doc, dice: side_attack.throw_for_side(doc, "Party", 3, False, 0, dice),
    "duel": lambda doc, dice: roll_duel(doc, "a", Duel(foe="foe"), dice),
    "joust": lambda doc, dice: roll_joust(doc, "a", "", 7, Edge(), dice),
    "heroic": lambda doc, dice: roll_heroic(doc, "a", Intent(), "", Intent(), dice),
    "single out": lambda doc, dice: saves.roll_save(doc, "a", saves.Save("single out"), dice),
    "cast": lambda doc, dice: casting.cast(doc, "a", Cast(row("spells", "Ward").id), dice),
    "pray": lambda doc, dice: miracles.pray(doc, "a", RULES.miracles[1], Edge(), (), dice),
}
REACTIONS = {
    "parry": lambda doc, dice: roll_duel(doc, "a", Duel("parry"), dice),
    "save": lambda doc, dice: saves.roll_save(doc, "a", saves.Save(), dice),
}


def with_condition(name):
    return scene(person(conditions=(name,), **ALL), FOE)


@pytest.mark.parametrize("action", ACTIONS)
def test_stunned_costs_the_next_action_and_then_ends(action):
    doc, entry = ACTIONS[action](with_condition("stunned"), TypedDice())
    assert (doc.sheet("a").conditions, lefts(doc), entry.throws) == ((), [5, 6], ())
    assert "loses the action" in " ".join((entry.title, *entry.lines))


@pytest.mark.parametrize("reaction", REACTIONS)
def test_the_stunned_can_still_react(reaction):
    doc, entry = REACTIONS[reaction](with_condition("stunned"), TypedDice(*[5] * 5))
    assert doc.sheet("a").conditions == ("stunned",) and entry.throws


@pytest.mark.parametrize(
    ("name", "allowed"),
    [
        ("dead", ""),
        ("unconscious", "save"),
        ("held", "save"),
        ("fleeing", "cast, pray, parry, save"),
        ("knocked down", "skirmish, side, duel, heroic, single out, cast, pray, parry, save"),
    ],
)
def test_what_each_condition_still_allows(name, allowed):
    def allows(action):
        try:
            return bool(action(with_condition(name), TypedDice(*[2] * 30)))
        except Refused:
            return False

    assert ", ".join(n for n, each in (ACTIONS | REACTIONS).items() if allows(each)) == allowed


def test_knocked_down_and_disarmed_cost_on_each_die():
    def modifiers(c):
        names = ((), ("knocked down",), ("disarmed",))
        return [skirmish_pool(replace(c, conditions=each), 5).modifier for each in names]

    assert modifiers(person(weapons=["Battle axe"])) == [1, 0, -1]
    assert modifiers(monster("dragon", modifier=3)) == [3, 2, 2]


def test_a_condition_that_changes_no_number_is_shown_at_the_roll():
    c = person(conditions=("pushed back", "blind", "bleeding"))
    assert [line.split(":")[0] for line in reminders(c, "save")] == ["Pushed back", "Blind"]


def test_rage_starts_with_a_hit_and_counts_on_blows_until_the_fight_ends():
    calm = person(level=6, gifts=["Rage!"], weapons=["Sword"])
    wild = take_hits(RULES, calm, 1, Blow("duel"), TypedDice(1)).sheet
    sheets = calm, wild, turns.out_of_the_fight(wild)
    assert [skirmish_pool(c, 5).modifier for c in sheets] == [0, 1, 0]
    assert saves.save_pool(wild, saves.Save()).modifier == 0


def test_every_condition_that_the_tables_give_has_a_rule_or_a_text_to_show():
    assert {name for each in RULES.consequences for name in each.conditions} <= set(CONDITIONS)
    assert on_offer(replace(RULES, consequences=(Consequence(conditions=("blind",)),))) == [
        *CONDITIONS,
        "blind",
    ]
