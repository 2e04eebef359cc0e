"""Whatever the catalogue offers does something in a scene, or is shown for the table to judge."""

import pytest

from sheetapp.core.dice import RandomDice
from sheetapp.core.document import Outcome
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_invented_ids, without_ids
from sheetapp.games.plasticine.model.character import Turn
from sheetapp.games.plasticine.model.power import Limitation, Part
from sheetapp.games.plasticine.model.traits import Extra
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.odds import plans
from sheetapp.games.plasticine.rules import costs, derived, edits, owned, reminders, scene, turns
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.catalogue import catalogue
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.parts import MODIFIERS, new_modifier
from sheetapp.games.plasticine.rules.wording import modifier_text, part_name
from sheetapp.games.plasticine.text import subject_text
from tests.games.plasticine.builders import (
    bodies,
    campaign,
    check,
    fighter,
    hurt,
    offered,
    part,
    power,
    rated,
    skill,
    use,
)
from tests.games.plasticine.moves import figures

OFFERS = [each for group in catalogue().powers.values() for each in group]
POWERS = [each for offer in OFFERS for each in offer.powers]
LIMITATIONS = {
    without_ids(each)
    for group in (*catalogue().limitations.values(), *(p.limitations for p in POWERS))
    for each in group
}


class Sixes(RandomDice):
    """Low DEF, and high everything else."""

    def roll(self, sides, label):
        return (1 if "DEF of" in label else 6,) * len(sides)


def scene_with(**fields):
    others = (fighter(name, wounds=9, has_package=True) for name in "bc")
    return campaign(fighter("a", role="player", wounds=9, **fields), *others)


def played(doc, row_id, target=None):
    """Press Roll for an ability, as the window would."""
    sheet = doc.sheet("a")
    ability = owned.ability(doc, sheet, row_id)
    if row_id.startswith(owned.SKILL):
        plan = plans.check_plan(doc, sheet, Check(skills=(row_id,)))
    elif ability.adjusts:
        target = target or ("a" if ability.has("self only") else "b")
        plan = plans.attack_plan(doc, sheet, Attack(row_id, (target,)))
    elif ability.senses:
        plan = plans.check_plan(doc, sheet, Check(power=row_id))
    else:
        plan = plans.use_plan(doc, sheet, row_id)
    plan.odds()
    after, entry = plan.run(doc, Sixes(None))
    return Outcome(with_invented_ids(after), entry)


def judged(entry):
    return " ".join(line for line in entry.lines if line.startswith("To judge"))


@pytest.mark.parametrize("offer", POWERS, ids=lambda each: each.name)
def test_each_power_does_what_its_parts_say_and_wears_off(offer):
    doc = scene_with(powers=(replace(offer, id="it"),))
    after, entry = played(doc, "it")
    whom = "a" if offer.has("self only") else "b"
    for each in offer.parts:
        if each.adjusts:
            before, now = (d.sheet(whom) for d in (doc, after))
            change = derived.adjusted(now, each.statistic) + before.wounds - now.wounds
            assert change > 0 if each.kind == "improve" else change < 0
        elif each.kind == "resist":
            assert bodies(hurt(after, 5))[0] == 21 - 5 + each.amount
        elif each.kind in ("attribute", "pool"):
            assert sum(rated(after, a) for a in ATTRIBUTES) >= 36 + each.amount
        elif offer.senses:
            assert len(entry.throws[-1].faces) == each.amount // 3
        else:
            assert part_name(each) in entry.say
    for each in offer.limitations:
        assert reminders.is_enforced(offer, each) or each.name in judged(entry)
    fresh, used = (scene.new_session(d, "abc").doc for d in (doc, after))
    for who in "ab":
        assert figures(used)[who]["ratings"] == figures(fresh)[who]["ratings"]
    assert played(used, "it").entry.title == entry.title


def story(limitation, row_id):
    """What comes of pressing Roll four times with an action to hand, and once at oneself."""
    limitations = (limitation,) if limitation else ()
    doc = scene_with(
        powers=(
            power(
                part("improve", 3, "PER"),
                part("attribute", 3, "DEF"),
                name="it",
                limitations=limitations,
            ),
        ),
        skills=(skill("it", limitations=limitations),),
        extras=(Extra("DEF", 3, limitations, id="it"),),
    )
    told = []
    for target in "bbbba":
        try:
            doc, entry = played(
                doc.put(replace(doc.sheet("a"), turn=Turn(roll=13))), row_id, target
            )
        except Refused:
            told.append("refused")
        else:
            passed = turns.take_action(doc.put(replace(doc.sheet("a"), turn=Turn())), "a").doc
            told.append(
                (
                    entry.title,
                    len(entry.throws),
                    doc.sheet("a").turn.done,
                    rated(passed, "DEF"),
                    judged(entry),
                )
            )
    return told


@pytest.mark.parametrize("row_id", ["it", "skill:it", "extra:it"])
def test_each_limitation_changes_play_or_is_shown_at_the_roll(row_id):
    plain = story(None, row_id)
    assert [each.name for each in LIMITATIONS if story(each, row_id) == plain] == []


def test_a_limitation_whose_name_promises_a_rule_has_it():
    promises = {
        "skill roll": "rule",
        "action to prepare": "prepare",
        "actions to prepare": "prepare",
        "cooldown": "cooldown",
        "a session": "uses",
        "takes the action": "rule",
        "not oneself": "rule",
        "self only": "rule",
    }
    for each in LIMITATIONS:
        assert all(
            getattr(each, field) for words, field in promises.items() if words in each.name.lower()
        )


@pytest.mark.parametrize("kind", MODIFIERS)
def test_each_modifier_is_shown_with_the_roll(kind):
    modifier = new_modifier(kind)
    doc = scene_with(powers=(power(Part("reduce", 3, "Body", (modifier,))),))
    assert modifier_text(modifier) in subject_text(doc, doc.sheet("a"), Check(power="Power"))


@pytest.mark.parametrize(
    "problem", [p for p in catalogue().problems if p.kind == "mechanics"], ids=lambda p: p.name
)
def test_a_mechanics_problem_is_shown_at_every_roll(problem):
    doc = scene_with(problems=(problem, catalogue().species[0]), powers=offered("Sword"))
    entries = (
        check(doc, 3, 3, 3, attribute="PER").entry,
        turns.roll_act(doc, "a", Sixes(None)).entry,
        played(doc, "Sword").entry,
    )
    assert all(problem.name in judged(each) and "dwarf" not in judged(each) for each in entries)


def test_the_limits_of_what_helps_a_roll_are_shown_on_both_sides():
    bow = Extra("ACC", 3, (Limitation("Only with a bow", "1"),), in_use=True)
    doc = scene_with(extras=(bow,), powers=offered("Ranged attack"))
    doc = use(doc.put(fighter("b", powers=offered("Block", "Armour"))), "Parry", who="b").doc
    said = judged(played(doc, "Ranged attack").entry)
    assert all(each in said for each in ("Only with a bow", "Hand to hand", "Worn or fitted"))


@pytest.mark.parametrize(
    "style", [s for group in catalogue().styles.values() for s in group], ids=lambda s: s.name
)
def test_each_style_shares_out_the_whole_of_a_four_dice_pool(style):
    doc = scene_with(powers=(power(part("pool", 12)),))
    doc = doc.put(edits.with_split(doc, doc.sheet("a"), "Power", style.split))
    assert {a: rated(doc, a) - 9 for a in style.split.shares} == style.split.shares
    assert style.split.pips == 12


def test_an_authors_price_is_given_only_where_the_formulas_differ():
    priced = {o.name: sum(p.points for p in costs.power_prices(o.powers, False)) for o in OFFERS}
    own = {each.name: each.authors_points for each in OFFERS if each.authors_points}
    assert len(own) == 9
    assert all(priced[name] != points for name, points in own.items())
