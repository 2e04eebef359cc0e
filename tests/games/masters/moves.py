"""Every rule of The Masters with random choices, and what must stay true."""

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import Refused
from sheetapp.games.masters.game import GAME
from sheetapp.games.masters.odds import spread
from sheetapp.games.masters.rules import (
    actions,
    advancement,
    attacks,
    bending,
    creation,
    damage,
    institutions,
    rest,
)
from sheetapp.games.masters.rules.attacks import Target
from sheetapp.games.masters.rules.derived import (
    damage_dealt,
    dead_dice,
    is_out,
    live_dice,
    strength_left,
)
from sheetapp.games.masters.rules.dice import Attempt
from sheetapp.games.masters.rules.wording import ACTION_RULES


def _one(items, rng):
    """Choose whatever the order of the rows."""
    if not items:
        raise Refused("There is nothing to choose from.")
    return rng.choice(sorted(items, key=lambda each: each.id))


def _master(doc, rng):
    return _one([sheet for sheet in doc.sheets if sheet.dice], rng)


def _target(doc, rng):
    sheet = _one(doc.sheets, rng)
    built = sheet.structures and rng.random() < 0.3
    return Target(sheet.id, _one(sheet.structures, rng).id if built else "")


def attempt(doc, rng, dice):
    master = _master(doc, rng)
    action = rng.choice(list(ACTION_RULES))
    target = _target(doc, rng) if action == "strike" else Target(_one(doc.sheets, rng).id)
    declared = Attempt(
        action,
        tuple(each for each in sorted(die.id for die in live_dice(master)) if rng.random() < 0.5),
        obstacles=rng.randint(0, 2),
        regret=rng.random() < 0.2,
        incoming=rng.randint(0, 14),
        target=rng.choice([None, target]),
        witnessed=rng.random() < 0.5,
        element=rng.choice(list(actions.BENT_DAMAGE)),
        to_strike=rng.random() < 0.5,
    )
    return actions.attempt_action(doc, master.id, declared, dice)


def npc_attack(doc, rng, dice):
    return attacks.attack(doc, _one(doc.sheets, rng).id, [_target(doc, rng)])


def answer_attack(doc, rng, dice):
    victim = _one([sheet for sheet in doc.sheets if sheet.attacks], rng)
    blow = min(victim.attacks, key=lambda each: each.damage)
    if rng.random() < 0.3:
        return rng.choice([attacks.take_attack, attacks.dismiss_attack])(doc, victim.id, blow.id)
    hand, action = (_one(live_dice(victim), rng).id,), rng.choice(["defend", "avoid"])
    declared = Attempt(
        action, hand, incoming=blow.damage, answers=blow.id, target=Target(victim.id)
    )
    return actions.attempt_action(doc, victim.id, declared, dice)


def measures(doc, rng, dice):
    master = _master(doc, rng)
    chosen = rng.sample(list(bending.MEASURES), master.bending.measures if master.bending else 1)
    return bending.choose_measures(doc, master.id, chosen)


def rest_for_die(doc, rng, dice):
    master = _master(doc, rng)
    return rest.rest_for_die(doc, master.id, _one(dead_dice(master), rng).id)


def swap_rested(doc, rng, dice):
    master = _master(doc, rng)
    pair = (_one(each, rng).id for each in (dead_dice(master), live_dice(master)))
    return rest.swap_rested(doc, master.id, *pair)


def set_right(doc, rng, dice):
    master = _master(doc, rng)
    regret, die = _one(master.regrets, rng), _one(master.dice, rng)
    return advancement.set_right(doc, master.id, regret.id, die.id)


def fulfil(doc, rng, dice):
    master = _master(doc, rng)
    return advancement.fulfil(doc, master.id, _one(master.callings, rng).id)


def hurt(doc, rng, dice):
    return damage.hurt(doc, _one(doc.sheets, rng).id, rng.randint(1, 6), rng.random() < 0.5)


def heal(doc, rng, dice):
    return damage.heal(doc, _one(doc.sheets, rng).id, rng.randint(1, 9))


def answer_speech(doc, rng, dice):
    listener = _one([sheet for sheet in doc.sheets if sheet.speech_heard], rng)
    return damage.answer_speech(doc, listener.id, rng.random() < 0.5, rng.random() < 0.5)


def roll_conviction(doc, rng, dice):
    return creation.roll_conviction(doc, _one(doc.sheets, rng).id, dice, again=True)


def halve(doc, rng, dice):
    return institutions.halve_for_callings(doc, _one(doc.institutions, rng).opposes)


def abolish(doc, rng, dice):
    return institutions.abolish(doc, _one(doc.institutions, rng).id)


def end_scene(doc, rng, dice):
    return passing_time.end_scene(GAME, doc)


def rest_everyone(doc, rng, dice):
    return passing_time.rest(GAME, doc, rng.randint(1, 3))


def new_session(doc, rng, dice):
    return passing_time.new_session(GAME, doc)


MOVES = [
    *[attempt] * 4,
    npc_attack,
    answer_attack,
    measures,
    rest_for_die,
    swap_rested,
    set_right,
    fulfil,
    hurt,
    heal,
    answer_speech,
    roll_conviction,
    halve,
    abolish,
    end_scene,
    rest_everyone,
    new_session,
]


def check(doc):
    for sheet in doc.sheets:
        assert 0 <= sheet.conviction <= sheet.full_conviction
        given_up = sum(die.state == "given up" for die in sheet.dice)
        assert given_up == sum(regret.set_right for regret in sheet.regrets)
        if sheet.callings:
            assert sum(not calling.fulfilled for calling in sheet.callings) == 2
        assert all(each.damage <= each.withstands for each in sheet.structures)
        assert not (is_out(sheet) and sheet.attacks)
    assert all(0 <= each.power <= each.full_power for each in doc.institutions)
    assert not institutions.halvings_due(doc)


def figures(doc):
    found = {each.id: (each.power, each.full_power) for each in doc.institutions}
    for sheet in doc.sheets:
        hand = tuple(die.id for die in live_dice(sheet))
        found[sheet.id] = (
            (sheet.conviction, sheet.full_conviction, damage_dealt(sheet)),
            {die.id: die.state for die in sheet.dice},
            sorted(map(strength_left, sheet.structures)),
            sorted(each.damage for each in sheet.attacks),
            spread(sheet, Attempt("strike", hand)),
        )
    return found
