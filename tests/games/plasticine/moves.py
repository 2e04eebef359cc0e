"""Every rule of Plasticine with random choices, and what must stay true."""

from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.model.character import FULL_BODY
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import (
    advancement,
    attacks,
    checks,
    damage,
    derived,
    problems,
    scene,
    turns,
)


def _sheet(doc, rng):
    return rng.choice(doc.cast or doc.sheets)


def _power(doc, sheet, rng, adjusts):
    fitting = [i for i, p in enumerate(derived.powers(doc.rules, sheet)) if p.adjusts == adjusts]
    if not fitting:
        raise Refused("There is no such power.")
    return rng.choice(fitting)


def roll_check(doc, rng, dice):
    sheet = _sheet(doc, rng)
    declared = checks.Check(
        rng.choice([None, *ATTRIBUTES]),
        tuple(i for i in range(4) if rng.random() < 0.5),
        against=rng.choice(["difficulty", "called", "dice", "nothing"]),
        number=rng.randint(1, 20),
        situation=rng.randint(-3, 3),
        fate=rng.random() < 0.1,
    )
    return checks.roll_check(doc, sheet.id, declared, dice)


def attack(doc, rng, dice):
    sheet = _sheet(doc, rng)
    declared = attacks.Attack(
        _power(doc, sheet, rng, True),
        tuple(_sheet(doc, rng).id for _ in range(rng.randint(0, 2))),
        rng.choice(["called", "dice", "open"]),
        rng.randint(1, 14),
        behind=rng.random() < 0.2,
        fate=rng.random() < 0.1,
        out_of_turn=rng.random() < 0.5,
    )
    return attacks.roll_attack(doc, sheet.id, declared, dice)


def settle(doc, rng, dice):
    sheet = next((each for each in doc.sheets if each.open_attack), doc.sheets[0])
    return attacks.settle_attack(doc, sheet.id, rng.random() < 0.5, dice)


def use(doc, rng, dice):
    sheet = _sheet(doc, rng)
    return attacks.use_power(doc, sheet.id, _power(doc, sheet, rng, False))


def take_effect(doc, rng, dice):
    sheet = _sheet(doc, rng)
    statistic = rng.choice(["Body", rng.choice(derived.statistics(doc.rules, sheet)).name])
    return damage.take_effect(doc, sheet.id, rng.randint(1, 12), statistic, rng.random() < 0.4)


def roll_act(doc, rng, dice):
    return turns.roll_act(doc, _sheet(doc, rng).id, dice)


def roll_round(doc, rng, dice):
    return (turns.roll_missing if turns.to_roll(doc) else turns.roll_round)(doc, dice)


def call_act(doc, rng, dice):
    return turns.call_act(doc, _sheet(doc, rng).id, rng.randint(0, 20))


def hold_or_act(doc, rng, dice):
    return rng.choice([turns.hold, turns.take_action])(doc, _sheet(doc, rng).id)


def end_fight(doc, rng, dice):
    return scene.end_fight(doc, rng.choice([None, _sheet(doc, rng).id]))


def rest(doc, rng, dice):
    return scene.rest(doc, [sheet.id for sheet in doc.cast or doc.sheets], rng.randint(1, 8))


def new_session(doc, rng, dice):
    return scene.new_session(doc, [sheet.id for sheet in doc.sheets])


def award(doc, rng, dice):
    if rng.random() < 0.5:
        return advancement.award_party(doc, rng.randint(1, 5))
    return advancement.award(doc, _sheet(doc, rng).id, rng.randint(1, 5))


def buy(doc, rng, dice):
    sheet, attribute = _sheet(doc, rng), rng.choice(list(ATTRIBUTES))
    more = sheet.attributes.with_pips(attribute, min(30, sheet.attributes.of(attribute) + 1))
    return advancement.record_purchases(doc.put(replace(sheet, attributes=more)), sheet.id)


def came_up(doc, rng, dice):
    if not (statuses := problems.statuses(doc)):
        raise Refused("Nobody has a problem.")
    status = rng.choice(statuses)
    return problems.came_up(doc, status.sheet_id, status.problem.title)


MOVES = [
    *[attack, roll_check, take_effect] * 2,
    settle,
    use,
    roll_act,
    roll_round,
    call_act,
    hold_or_act,
    end_fight,
    rest,
    new_session,
    award,
    buy,
    came_up,
]


def check(doc):
    for sheet in doc.sheets:
        assert -FULL_BODY <= derived.adjusted(sheet, "Body") <= 0
        assert all(each.change for each in sheet.adjustments)
        assert sheet.fate_points >= 0
        for power in derived.powers(doc.rules, sheet):
            assert power.state.used <= power.uses
            assert power.state.cooling <= power.cooldown
    rolls = [sheet.turn.roll for sheet in turns.to_act(doc)]
    assert rolls == sorted(rolls, reverse=True)
