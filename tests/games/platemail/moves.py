"""Every rule of Platemail with random choices, and what must stay true."""

from typing import get_args

from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.character import Blows, Feat, Goal, Split, Tilt
from sheetapp.games.platemail.rules import (
    advancement,
    casting,
    creation,
    derived,
    miracles,
    recovery,
    saves,
    scene,
    side_attack,
    turns,
)
from sheetapp.games.platemail.rules.damage import Blow, deal_hits
from sheetapp.games.platemail.rules.dice import Edge
from sheetapp.games.platemail.rules.duel import (
    Duel,
    Move,
    roll_duel,
    roll_initiative,
    spend_die,
    take_blows,
)
from sheetapp.games.platemail.rules.heroic import Intent, best_intent, roll_heroic, settle_heroic
from sheetapp.games.platemail.rules.joust import roll_joust, settle_joust
from sheetapp.games.platemail.rules.skirmish import Skirmish, roll_skirmish


def _one(items, rng):
    if not (items := list(items)):
        raise Refused("There is nothing to choose from.")
    return rng.choice(items)


def _who(doc, rng, test=lambda c: True):
    return _one(filter(test, doc.cast or doc.sheets), rng)


def _foe(doc, c, rng):
    return rng.choice(["", *(each.id for each in doc.cast if each.id != c.id)])


def _edge(c, rng):
    return Edge(frozenset(t.title for t in c.traits if rng.random() < 0.3), rng.randint(-1, 2))


def save(doc, rng, dice):
    c = _who(doc, rng)
    kind = rng.choice(list(saves.KINDS))
    plan = saves.Save(kind, rng.randint(4, 8), 1, _edge(c, rng), _foe(doc, c, rng))
    return saves.roll_save(doc, c.id, plan, dice)


def answer(doc, rng, dice):
    return saves.answer_challenge(
        doc, _who(doc, rng, lambda c: c.singled_out).id, rng.random() < 0.5
    )


def pray(doc, rng, dice):
    c = _who(doc, rng, lambda c: c.has("devout"))
    doc = doc.put(replace(c, in_sin=c.in_sin or rng.random() < 0.3))
    return miracles.pray(doc, c.id, _one(doc.rules.miracles, rng), _edge(c, rng), dice)


def absolve(doc, rng, dice):
    return miracles.absolve(doc, _who(doc, rng, lambda c: c.in_sin).id)


def skirmish(doc, rng, dice):
    c = _who(doc, rng)
    plan = Skirmish(rng.randint(3, 8), _foe(doc, c, rng), rng.random() < 0.3, _edge(c, rng))
    return roll_skirmish(doc, c.id, plan._replace(allied_dice=rng.randint(0, 2)), dice)


def duel(doc, rng, dice):
    c = _who(doc, rng)
    move, blows = rng.choice(get_args(Move)), Blows(rng.randint(1, 2), rng.randint(0, 2))
    plan = Duel(move, rng.randint(1, 2), 5, _foe(doc, c, rng), _edge(c, rng), blows)
    return roll_duel(doc, c.id, plan, dice)


def special_action(doc, rng, dice):
    return spend_die(doc, _who(doc, rng).id)


def let_blows_land(doc, rng, dice):
    return take_blows(doc, _who(doc, rng, lambda c: c.blows).id, dice)


def initiative(doc, rng, dice):
    return roll_initiative(doc, _who(doc, rng).id, Edge(), dice)


def joust(doc, rng, dice):
    c, goal = _who(doc, rng), rng.choice(get_args(Goal))
    if c.tilt:
        return settle_joust(doc, c.id, Tilt(goal, rng.randint(0, 3), rng.randint(0, 2)), dice)
    doc = doc.put(replace(c, split=Split(rng.randint(0, 4), goal)))
    return roll_joust(doc, c.id, _foe(doc, c, rng), 7, _edge(c, rng), dice)


def heroic(doc, rng, dice):
    c, harm = _who(doc, rng), rng.random() < 0.5
    if c.feat:
        return settle_heroic(doc, c.id, Feat(rng.randint(0, 3), harm), dice)
    intent = best_intent(c, harm)
    return roll_heroic(doc, c.id, intent, _foe(doc, c, rng), Intent(), dice)


def cast(doc, rng, dice):
    c = _who(doc, rng, lambda c: c.spells)
    if c.casting and rng.random() < 0.2:
        return casting.stop(doc, c.id)
    return casting.cast(doc, c.id, rng.choice(c.spells), rng.randint(1, 4), _edge(c, rng), dice)


def hurt(doc, rng, dice):
    blow = Blow(rng.randint(-1, 2), skirmish=rng.random() < 0.5)
    return deal_hits(doc, _who(doc, rng).id, rng.randint(1, 2), blow, dice)


def heal(doc, rng, dice):
    return recovery.heal(doc, _who(doc, rng, lambda c: c.hurts).id, rng.randint(1, 4))


def rest(doc, rng, dice):
    return recovery.rest(doc, [_who(doc, rng).id], rng.choice([0, 1, 30]))


def next_turn(doc, rng, dice):
    return turns.next_turn(doc, _who(doc, rng).id, dice)


def grow(doc, rng, dice):
    c = _who(doc, rng, lambda c: c.level < 12 and len(c.gifts) < 6)
    return (
        advancement.level_up(doc, c.id)
        if rng.random() < 0.5
        else creation.roll_gifts(doc, c.id, dice)
    )


def side_throw(doc, rng, dice):
    if not doc.volley:
        return side_attack.throw_for_side(doc, _one(side_attack.sides(doc), rng), 6, False, 0, dice)
    return rng.choice(
        [
            lambda: side_attack.place(doc, [_who(doc, rng).id], dice),
            lambda: side_attack.place_all(doc, dice),
            lambda: side_attack.place_elsewhere(doc, rng.randint(3, 7)),
            lambda: side_attack.drop_volley(doc),
        ]
    )()


def morale(doc, rng, dice):
    return saves.check_morale(doc, [c.id for c in doc.cast if c.role == "npc"], 0, dice)


def next_round(doc, rng, dice):
    return scene.next_round(doc, dice)


def after_the_fight(doc, rng, dice):
    return rng.choice([scene.end_fight, scene.new_session, lambda d: scene.rest_all(d, 7)])(doc)


def reinforce(doc, rng, dice):
    if doc.kind == "character" and len(doc.sheets) < 5:
        return creation.add_helper(doc, doc.sheets[0].id, "familiar", rng)
    if doc.kind == "character" or len(doc.cast) > 16:
        raise Refused("There are enough already.")
    return scene.add_group(doc, _one(doc.rules.monsters[:10], rng), rng.randint(1, 3), "", rng)


MOVES = [
    save, answer, pray, absolve, skirmish, duel, special_action, let_blows_land,
    initiative, joust, heroic,
    cast, hurt, heal, rest, next_turn, grow, side_throw, side_throw, morale, next_round,
    after_the_fight, reinforce,
]  # fmt: skip


def check(doc):
    for c in doc.sheets:
        assert len(c.hurts) <= derived.hits(c).total
        assert c.penalty_dice == sum(each.penalty for each in c.hurts)
        assert derived.combat_dice(c) >= 1 and derived.level_dice(c) >= 1
        assert len(set(c.conditions)) == len(c.conditions)
        assert not (c.thrown and c.reply)
        if c.casting:
            assert c.casting.passes < c.casting.cl and derived.hits_left(c)
