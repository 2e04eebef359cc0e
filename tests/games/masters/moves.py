"""Every rule of The Masters with random choices, and what must stay true."""

from sheetapp.core.record import Refused
from sheetapp.games.masters.rules import (
    actions,
    advancement,
    bending,
    creation,
    damage,
    institutions,
    rest,
)
from sheetapp.games.masters.rules.derived import dead_dice, live_dice
from sheetapp.games.masters.rules.dice import Attempt
from sheetapp.games.masters.rules.wording import ACTION_RULES


def _one(items, rng):
    if not items:
        raise Refused("There is nothing to choose from.")
    return rng.choice(list(items))


def _master(doc, rng):
    return _one([sheet for sheet in doc.sheets if sheet.dice], rng)


def attempt(doc, rng, dice):
    master = _master(doc, rng)
    declared = Attempt(
        rng.choice(list(ACTION_RULES)),
        tuple(i for i in live_dice(master) if rng.random() < 0.5),
        obstacles=rng.randint(0, 2),
        regret=rng.random() < 0.2,
        incoming=rng.randint(0, 14),
        target=rng.choice([None, rng.choice(doc.sheets).id]),
        witnessed=rng.random() < 0.5,
        element=rng.choice(list(actions.BENT_DAMAGE)),
        to_strike=rng.random() < 0.5,
    )
    return actions.attempt_action(doc, master.id, declared, dice)


def measures(doc, rng, dice):
    master = _master(doc, rng)
    chosen = rng.sample(list(bending.MEASURES), master.bending.measures if master.bending else 1)
    return bending.choose_measures(doc, master.id, chosen)


def rest_one(doc, rng, dice):
    master = _master(doc, rng)
    return rest.rest(doc, master.id, dead_dice(master)[: rng.randint(1, 5)])


def set_right(doc, rng, dice):
    master = _master(doc, rng)
    regret = _one(range(len(master.regrets)), rng)
    return advancement.set_right(doc, master.id, regret, rng.randrange(len(master.dice)))


def fulfil(doc, rng, dice):
    master = _master(doc, rng)
    return advancement.fulfil(doc, master.id, _one(range(len(master.callings)), rng))


def hurt(doc, rng, dice):
    return damage.hurt(doc, rng.choice(doc.sheets).id, rng.randint(1, 6), rng.random() < 0.5)


def heal(doc, rng, dice):
    return damage.heal(doc, rng.choice(doc.sheets).id, rng.randint(1, 9))


def answer(doc, rng, dice):
    listener = _one([sheet for sheet in doc.sheets if sheet.speech_heard], rng)
    return damage.answer_speech(doc, listener.id, rng.random() < 0.5, rng.random() < 0.5)


def roll_conviction(doc, rng, dice):
    return creation.roll_conviction(doc, rng.choice(doc.sheets).id, dice)


def halve(doc, rng, dice):
    return institutions.halve(doc, _one(doc.institutions, rng).id)


def abolish(doc, rng, dice):
    return institutions.abolish(doc, _one(doc.institutions, rng).id)


def rest_everyone(doc, rng, dice):
    return rest.rest_everyone(doc)


MOVES = [
    *[attempt] * 3,
    measures,
    rest_one,
    set_right,
    fulfil,
    hurt,
    heal,
    answer,
    roll_conviction,
    halve,
    abolish,
    rest_everyone,
]


def check(doc):
    for sheet in doc.sheets:
        assert 0 <= sheet.conviction <= sheet.full_conviction
        given_up = sum(die.state == "given up" for die in sheet.dice)
        assert given_up == sum(regret.set_right for regret in sheet.regrets)
        if sheet.callings:
            assert sum(not calling.fulfilled for calling in sheet.callings) == 2
    assert all(0 <= each.power <= each.full_power for each in doc.institutions)
