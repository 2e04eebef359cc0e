import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.model.character import Turn
from sheetapp.games.plasticine.model.document import Package
from sheetapp.games.plasticine.model.power import PowerState
from sheetapp.games.plasticine.model.traits import Extra
from sheetapp.games.plasticine.rules import actions, limits, scene, turns
from tests.games.plasticine.builders import (
    attack,
    bodies,
    campaign,
    check,
    fighter,
    file,
    hero,
    hurt,
    limit,
    offered,
    part,
    power,
    rated,
    skill,
    use,
)


def waited(doc, times=1, who="a"):
    for _ in range(times):
        doc = turns.take_action(doc, who).doc
    return doc


def blink(*limitations, **fields):
    return power(part("move", 10), **{"name": "Blink", "limitations": limitations} | fields)


@pytest.mark.parametrize("blink_id", ["Blink", "package:Blink"])
def test_uses_run_out_and_a_cooldown_takes_other_actions(blink_id):
    powers = (blink(limit(uses=2), limit(cooldown=2)),)
    doc = file(hero(has_package=True, powers=powers), package=Package(powers=powers))
    for _ in range(2):
        doc = use(doc, blink_id).doc
        for _ in range(2):
            with pytest.raises(Refused):
                use(doc, blink_id)
            doc = waited(doc)
    with pytest.raises(Refused, match="no uses left"):
        use(doc, blink_id)
    entry = use(scene.new_session(doc, ["a"]).doc, blink_id).entry
    assert entry.lines[-1] == "Blink: 1 of 2 uses left, cooling for 2."


@pytest.mark.parametrize(("first", "second"), [("Blink", "Hop"), ("Hop", "Blink")])
def test_a_power_and_its_variants_share_cooldown_and_uses(first, second):
    powers = (blink(limit(uses=2, cooldown=1)), blink(name="Hop", variant_of="Blink"))
    doc = use(file(hero(powers=powers)), first).doc
    with pytest.raises(Refused, match="cooling down"):
        use(doc, second)
    doc = waited(use(waited(doc), second).doc)
    for each in (first, second):
        with pytest.raises(Refused, match="no uses left"):
            use(doc, each)


def test_a_variants_own_uses_do_not_bind_its_main_power():
    powers = (blink(), blink(limit(uses=1), name="Hop", variant_of="Blink"))
    doc = use(use(use(file(hero(powers=powers)), "Blink").doc, "Hop").doc, "Blink").doc
    with pytest.raises(Refused, match="no uses left"):
        use(doc, "Hop")


def test_preparing_takes_its_actions_each_time_and_goes_with_the_fight():
    doc = file(hero(powers=(blink(limit(prepare=2)),)))
    for left in (2, 1):
        with pytest.raises(Refused, match=f"takes {left} more"):
            use(doc, "Blink")
        doc = actions.prepare(doc, "a", "Blink").doc
    with pytest.raises(Refused, match="no more preparing"):
        actions.prepare(doc, "a", "Blink")
    for after in (use(doc, "Blink").doc, scene.end_fight(doc, "a").doc):
        assert limits.readiness_of(after, after.sheets[0], "Blink").to_prepare == 2


def test_preparing_needs_an_action_and_spends_it():
    doc = file(hero(powers=(blink(limit(prepare=2)),), turn=Turn(roll=13)))
    with pytest.raises(Refused, match="no action"):
        actions.prepare(actions.prepare(doc, "a", "Blink").doc, "a", "Blink")


@pytest.mark.parametrize(("faces", "left"), [((5, 5), 30), ((5, 6, 4, 4, 4, 3), 27)])
def test_a_linked_skill_is_rolled_first_and_a_failure_still_costs(faces, left):
    tricky = limit(rule="skill roll", skill="skill:Magic", difficulty=11, cooldown=2)
    mage = hero(
        skills=(skill("Magic"),),
        powers=(power(part("reduce", 3), limitations=(tricky,)),),
        turn=Turn(roll=13),
    )
    doc, _ = attack(file(mage, hero("b")), *faces, targets=("b",), willing=True)
    after = doc.sheets[0]
    assert (bodies(doc)[1], after.turn.done, after.powers[0].state.cooling) == (left, True, 2)


def test_a_skill_roll_with_no_skill_is_three_dice_against_nine_and_fate_doubles_it():
    doc = file(hero(powers=(blink(limit(rule="skill roll", skill="skill:Gone")),), fate_points=1))
    assert use(doc, "Blink", 3, 3, 2).entry.say == "Blink fails."
    assert use(doc, "Blink", 3, 3, 3).entry.say == "Blink: Move 10 m."
    assert use(doc, "Blink", *[2] * 6, fate=True).entry.say == "Blink: Move 20 m."


def test_a_sense_with_a_skill_roll_is_not_rolled_after_a_failure():
    sense = power(part("detect", 3), limitations=(limit(rule="skill roll"),))
    assert check(file(hero(powers=(sense,))), 1, 1, 1, power="Power").entry.say == "Power fails."


@pytest.mark.parametrize("guard", ["Parry", "extra:dodge"])
def test_def_that_takes_the_action_lasts_until_the_next_action_or_the_fights_end(guard):
    dodge = Extra("DEF", 6, (limit(rule="takes the action"),), id="dodge")
    doc = file(hero(powers=offered("Sword", "Block"), extras=(dodge,), turn=Turn(roll=13)))
    assert rated(doc, "DEF") == 9
    doc = turns.roll_act(use(doc, guard).doc, "a", TypedDice(6, 6, 6)).doc
    assert [
        rated(each, "DEF") for each in (doc, turns.hold(doc, "a").doc, use(doc, guard).doc)
    ] == [15] * 3
    ended = (
        waited(doc),
        attack(doc, 1, 1, 1, defense="called").doc,
        attack(doc, 1, 1, 1, defense="called", out_of_turn=True).doc,
        scene.end_fight(doc, "a").doc,
    )
    assert [rated(each, "DEF") for each in ended] == [9] * 4


def test_acc_that_takes_the_action_serves_the_next_attack():
    aim = power(
        part("attribute", 3, "ACC"), name="Aim", limitations=(limit(rule="takes the action"),)
    )
    doc = use(file(hero(powers=(*offered("Sword"), aim))), "Aim").doc
    assert rated(attack(doc, 1, 1, 1, 1, defense="called").doc, "ACC") == 9


def test_a_parry_that_is_a_variant_gives_its_main_power_back():
    sword, parry = offered("Sword specialist", "Block")[:2]
    doc = use(file(hero(powers=(sword, replace(parry, variant_of=sword.id)))), "Parry").doc
    assert [(rated(each, "ACC"), rated(each, "DEF")) for each in (doc, waited(doc))] == [
        (9, 15),
        (15, 15),
    ]


def test_armour_with_limited_uses_counts_from_its_use_until_the_fight_ends():
    doc = file(
        hero(powers=(power(part("resist", 3), limitations=(limit(uses=1),)),), fate_points=1)
    )
    raised = waited(use(doc, "Power").doc)
    stages = (doc, raised, scene.end_fight(raised, "a").doc)
    assert [bodies(hurt(each, 5)) for each in stages] == [[25], [28], [25]]
    with pytest.raises(Refused, match="doubles a roll"):
        use(doc, "Power", fate=True)


@pytest.mark.parametrize(("played_here", "defense"), [(False, 15), (True, 9)])
def test_done_leaves_a_calling_players_parry_to_their_own_laptop(played_here, defense):
    parry = replace(offered("Block")[0], state=PowerState(active=True))
    player = fighter("a", role="player", powers=(parry,), turn=Turn(1, 15), played_here=played_here)
    assert rated(waited(campaign(player, round=1, players_call=True)), "DEF") == defense
    assert rated(waited(campaign(player, round=1)), "DEF") == 9


def test_outside_a_fight_an_action_can_pass_only_when_something_waits_on_one():
    doc = file(hero(powers=(blink(limit(cooldown=1)),)))
    stages = (doc, use(doc, "Blink").doc, waited(use(doc, "Blink").doc))
    assert [turns.can_pass(each, each.sheets[0]) for each in stages] == [False, True, False]
