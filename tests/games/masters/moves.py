"""Every rule of The Masters with random choices, and what must stay true."""

from sheetapp.core.record import Refused
from sheetapp.games.masters import actions, conviction, republic, rules


def _one(items, rng):
    if not items:
        raise Refused("There is nothing to choose from.")
    return rng.choice(list(items))


def _master(doc, rng):
    return _one([sheet for sheet in doc.sheets if sheet.dice], rng)


def attempt(doc, rng, dice):
    master = _master(doc, rng)
    declared = actions.Attempt(
        rng.choice(list(actions.ACTIONS)),
        tuple(i for i in master.live if rng.random() < 0.5),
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
    chosen = rng.sample(list(rules.MEASURES), master.bending.measures if master.bending else 1)
    return rules.choose_measures(doc, master.id, chosen)


def rest(doc, rng, dice):
    master = _master(doc, rng)
    return rules.rest(doc, master.id, rules.dead_dice(master)[: rng.randint(1, 5)])


def set_right(doc, rng, dice):
    master = _master(doc, rng)
    regret = _one(range(len(master.regrets)), rng)
    return rules.set_right(doc, master.id, regret, rng.randrange(len(master.dice)))


def fulfil(doc, rng, dice):
    master = _master(doc, rng)
    return rules.fulfil(doc, master.id, _one(range(len(master.callings)), rng))


def hurt(doc, rng, dice):
    return conviction.hurt(doc, rng.choice(doc.sheets).id, rng.randint(1, 6), rng.random() < 0.5)


def heal(doc, rng, dice):
    return conviction.heal(doc, rng.choice(doc.sheets).id, rng.randint(1, 9))


def answer(doc, rng, dice):
    listener = _one([sheet for sheet in doc.sheets if sheet.speech_heard], rng)
    return conviction.answer_speech(doc, listener.id, rng.random() < 0.5, rng.random() < 0.5)


def roll_conviction(doc, rng, dice):
    return conviction.roll_conviction(doc, rng.choice(doc.sheets).id, dice)


def halve(doc, rng, dice):
    return republic.halve(doc, _one(doc.institutions, rng).id)


def abolish(doc, rng, dice):
    return republic.abolish(doc, _one(doc.institutions, rng).id)


def rest_everyone(doc, rng, dice):
    return republic.rest_everyone(doc)


MOVES = [
    *[attempt] * 3,
    measures,
    rest,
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
