"""Every rule of Plasticine with random choices, and what must stay true.

Rows are chosen in the order of their ids, so that rearranging a list changes no choice.
"""

from contextlib import suppress
from operator import attrgetter

from sheetapp.core.campaign import awards, passing_time
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import FULL_BODY
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.odds import rolls
from sheetapp.games.plasticine.rules import (
    actions,
    advancement,
    attacks,
    checks,
    creation,
    damage,
    defense,
    derived,
    limits,
    owned,
    problems,
    rounds,
    scene,
    turns,
)
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.games.plasticine.rules.derived import Statistic


def _sheet(doc, rng):
    return rng.choice(doc.cast or doc.sheets)


def _one(rows, rng):
    if not (rows := sorted(rows, key=attrgetter("id"))):
        raise Refused("There is no such row.")
    return rng.choice(rows).id


def _effect(doc, sheet, rng):
    every = sorted(derived.statistics(doc, sheet), key=lambda each: each.row or each.name)
    chosen = rng.choice([Statistic("Body"), rng.choice(every)])
    return Effect(chosen.name, chosen.row, rng.random() < 0.4, hours_a_pip=rng.choice([1, 1, 3]))


def roll_check(doc, rng, dice):
    sheet = _sheet(doc, rng)
    declared = checks.Check(
        rng.choice([None, *ATTRIBUTES]),
        tuple(
            each for each in sorted(s.id for s in owned.skills(doc, sheet)) if rng.random() < 0.5
        ),
        against=rng.choice(["difficulty", "called", "dice", "nothing"]),
        number=rng.randint(1, 20),
        situation=rng.randint(-3, 3),
        fate=rng.random() < 0.1,
    )
    return checks.roll_check(doc, sheet.id, declared, dice)


def attack(doc, rng, dice):
    sheet = _sheet(doc, rng)
    declared = attacks.Attack(
        _one((each for each in owned.powers(doc, sheet) if each.adjusts), rng),
        tuple(_sheet(doc, rng).id for _ in range(rng.randint(0, 2))),
        rng.choice(["called", "dice", "open", "theirs"]),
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
    every = (*owned.powers(doc, sheet), *owned.extras(doc, sheet))
    return actions.use_power(doc, sheet.id, _one((p for p in every if not p.adjusts), rng), dice)


def prepare(doc, rng, dice):
    sheet = _sheet(doc, rng)
    return actions.prepare(doc, sheet.id, _one(owned.abilities(doc, sheet), rng))


def take_effect(doc, rng, dice):
    sheet = _sheet(doc, rng)
    return damage.take_effect(doc, [sheet.id], rng.randint(1, 12), _effect(doc, sheet, rng))


def take_attack(doc, rng, dice):
    ids = [_sheet(doc, rng).id for _ in range(rng.randint(1, 3))]
    return defense.take_attack(doc, ids, rng.randint(5, 20), rng.choice([None, 4, 9]), dice)


def roll_act(doc, rng, dice):
    return turns.roll_act(doc, _sheet(doc, rng).id, dice)


def roll_round(doc, rng, dice):
    return (rounds.roll_missing if rounds.to_roll(doc) else rounds.roll_round)(doc, dice)


def call_act(doc, rng, dice):
    return rounds.call_act(doc, _sheet(doc, rng).id, rng.randint(0, 20))


def hold_or_act(doc, rng, dice):
    return rng.choice([turns.hold, turns.take_action])(doc, _sheet(doc, rng).id)


def end_fight(doc, rng, dice):
    return scene.end_fight(doc, _sheet(doc, rng).id)


def end_scene(doc, rng, dice):
    return passing_time.end_scene(GAME, doc)


def rest(doc, rng, dice):
    return passing_time.rest(GAME, doc, rng.randint(1, 8))


def new_session(doc, rng, dice):
    return passing_time.new_session(GAME, doc)


def award(doc, rng, dice):
    if rng.random() < 0.5:
        amounts = {rng.choice(["CP", "fate"]): rng.randint(1, 5)}
        return awards.award(GAME, doc, [sheet.id for sheet in doc.party], amounts)
    return advancement.award(doc, _sheet(doc, rng).id, rng.randint(1, 5))


def buy(doc, rng, dice):
    sheet, attribute = _sheet(doc, rng), rng.choice(list(ATTRIBUTES))
    more = sheet.attributes.with_pips(attribute, min(30, sheet.attributes.of(attribute) + 1))
    return advancement.record_purchases(doc.put(replace(sheet, attributes=more)), sheet.id)


def came_up(doc, rng, dice):
    sheet = _sheet(doc, rng)
    return problems.came_up(doc, sheet.id, _one(owned.problems(doc, sheet), rng))


MOVES = [
    *[attack, roll_check, take_effect] * 2,
    settle,
    use,
    prepare,
    take_attack,
    roll_act,
    roll_round,
    call_act,
    hold_or_act,
    end_fight,
    end_scene,
    rest,
    new_session,
    award,
    buy,
    came_up,
]


def check(doc):
    for sheet in doc.sheets:
        assert 0 <= sheet.wounds - derived.adjusted(sheet, "Body") <= FULL_BODY
        assert all(each.change for each in sheet.adjustments)
        assert sum(each.next_roll for each in sheet.adjustments) <= 1
        assert sheet.fate_points >= 0
        for ability in owned.abilities(doc, sheet):
            now = limits.readiness_of(doc, sheet, ability.id)
            assert ability.state.used <= now.uses
            assert ability.state.cooling <= now.cooldown
            assert now.prepared <= now.prepare
    order = [sheet.turn.roll for sheet in rounds.to_act(doc)]
    assert order == sorted(order, reverse=True)


def figures(doc):
    """Every derived number, and some odds, by ids alone."""
    due = {(each.sheet_id, each.problem.id): each.due_in for each in problems.statuses(doc)}
    return {sheet.id: _figures_of(doc, sheet) for sheet in doc.sheets} | due


def _figures_of(doc, sheet):
    every = owned.abilities(doc, sheet)
    found = {
        "body": derived.body(sheet),
        "ratings": [derived.rating(doc, sheet, each).pips for each in ATTRIBUTES],
        "budget": creation.budget(doc, sheet),
        "prices": {each.id: each.points for g in creation.purchases(doc, sheet) for each in g},
        "unrecorded": sum(each.points for each in advancement.unrecorded(doc, sheet)),
        "skills": {each.id: each.pips for each in derived.skills(doc, sheet)},
        "parts": {(w.id, p.id): p.amount for w in derived.powers(doc, sheet) for p in w.parts},
        "in use": {each.id for each in derived.in_use(doc, sheet)},
        "readiness": {each.id: limits.readiness(every, each.id) for each in every},
        "resistance": {
            each.row or each.name: (each.price, derived.resistance(doc, sheet, each))
            for each in derived.statistics(doc, sheet)
        },
    }
    for power in every:
        with suppress(Refused):
            odds = rolls.attack_odds(doc, sheet, attacks.Attack(power.id, defense="called"))
            found["odds", power.id] = [each.chance for each in (*odds.headlines, *odds.bars)]
    return found
