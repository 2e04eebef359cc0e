"""Every rule of Platemail with random choices, and what must stay true."""

from typing import get_args

from sheetapp.core.campaign import passing_time, running
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Blows, Feat, Goal, Split, Tilt
from sheetapp.games.platemail.model.document import Combat
from sheetapp.games.platemail.model.tables import Use
from sheetapp.games.platemail.odds.consequences import wound_chance
from sheetapp.games.platemail.rules import (
    advancement,
    casting,
    creation,
    derived,
    effects,
    miracles,
    recovery,
    saves,
    scene,
    side_attack,
    turns,
    volley,
)
from sheetapp.games.platemail.rules.casting import Cast
from sheetapp.games.platemail.rules.catalogue import from_monster
from sheetapp.games.platemail.rules.damage import Blow, deal_hits
from sheetapp.games.platemail.rules.dice import Edge, edge_offers, fight_parts
from sheetapp.games.platemail.rules.duel import (
    Duel,
    roll_duel,
    roll_initiative,
    spend_die,
    take_blows,
)
from sheetapp.games.platemail.rules.effects import Sending
from sheetapp.games.platemail.rules.heroic import Intent, best_intent, roll_heroic, settle_heroic
from sheetapp.games.platemail.rules.joust import roll_joust, settle_joust
from sheetapp.games.platemail.rules.skirmish import Skirmish, roll_skirmish
from sheetapp.games.platemail.rules.targets import others, within_reach


def _one(items, rng):
    if not (items := list(items)):
        raise Refused("There is nothing to choose from.")
    return rng.choice(items)


def _row(rows, rng):
    """The same row, however the list is ordered."""
    return _one(sorted(rows, key=lambda each: each.id), rng)


def _who(doc, rng, test=lambda c: True):
    return _one(filter(test, doc.cast or doc.sheets), rng)


def _foe(doc, c, rng):
    return rng.choice(["", *(each.id for each in others(doc, c))])


def _targets(doc, c, rng):
    return tuple(each.id for each in within_reach(doc, c) if rng.random() < 0.3)


def _edge(c, rng):
    offers = sorted(each.id for each in edge_offers(c, *get_args(Use)))
    return Edge(frozenset(each for each in offers if rng.random() < 0.3), rng.randint(-1, 2))


def save(doc, rng, dice):
    c = _who(doc, rng)
    kind = rng.choice(list(saves.KINDS))
    plan = saves.Save(kind, rng.randint(4, 8), 1, _edge(c, rng), _foe(doc, c, rng))
    return saves.roll_save(doc, c.id, plan, dice)


def answer(doc, rng, dice):
    c = _who(doc, rng, lambda c: c.singled_out)
    return saves.answer_challenge(doc, c.id, rng.random() < 0.5)


def pray(doc, rng, dice):
    c = _who(doc, rng, lambda c: c.has("devout"))
    doc = doc.put(replace(c, in_sin=c.in_sin or rng.random() < 0.3))
    miracle = _row(doc.rules.miracles, rng)
    return miracles.pray(doc, c.id, miracle, _edge(c, rng), _targets(doc, c, rng), dice)


def absolve(doc, rng, dice):
    return miracles.absolve(doc, _who(doc, rng, lambda c: c.in_sin).id)


def skirmish(doc, rng, dice):
    c = _who(doc, rng)
    plan = Skirmish(rng.randint(3, 8), _foe(doc, c, rng), rng.random() < 0.3, _edge(c, rng))
    plan = plan._replace(allied_dice=rng.randint(0, 2), other_acs=rng.choice([(), (), (4, 7)]))
    return roll_skirmish(doc, c.id, plan, dice)


def duel(doc, rng, dice):
    c = _who(doc, rng)
    move = rng.choice(["attack", "parry", "dodge"])
    blows = Blows(rng.randint(1, 2), rng.randint(0, 2))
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
    return roll_heroic(doc, c.id, best_intent(c, harm), _foe(doc, c, rng), Intent(), dice)


def cast(doc, rng, dice):
    c = _who(doc, rng, lambda c: c.spells)
    if c.casting and rng.random() < 0.2:
        return casting.stop(doc, c.id)
    plan = Cast(_row(c.spells, rng).id, rng.randint(1, 4), _edge(c, rng), _targets(doc, c, rng))
    return casting.cast(doc, c.id, plan, dice)


def called_magic(doc, rng, dice):
    magic = _row(filter(effects.has_effect, (*doc.rules.spells, *doc.rules.miracles)), rng)
    return effects.apply_called(doc, Sending(magic, rng.randint(1, 3)), [_who(doc, rng).id], dice)


def hurt(doc, rng, dice):
    blow = Blow(rng.choice(get_args(Combat)), rng.randint(-1, 2))
    return deal_hits(doc, _who(doc, rng).id, rng.randint(1, 2), blow, dice)


def heal(doc, rng, dice):
    return recovery.heal(doc, _who(doc, rng, lambda c: c.hurts).id, rng.randint(1, 4))


def rest(doc, rng, dice):
    return passing_time.rest(GAME, doc, rng.choice([1, 13, 24, 720]))


def end_scene(doc, rng, dice):
    return passing_time.end_scene(GAME, doc)


def new_session(doc, rng, dice):
    return passing_time.new_session(GAME, doc)


def next_turn(doc, rng, dice):
    return turns.next_turn(doc, _who(doc, rng).id, dice)


def level_up(doc, rng, dice):
    return advancement.level_up(doc, _who(doc, rng, lambda c: c.level < 12).id)


def side_throw(doc, rng, dice):
    if not doc.volley:
        side = _one(side_attack.sides(doc), rng)
        return side_attack.throw_for_side(doc, side, 6, False, 0, dice)
    return rng.choice(
        [
            lambda: volley.place(doc, [_who(doc, rng).id], dice),
            lambda: volley.place_all(doc, dice),
            lambda: volley.place_elsewhere(doc, rng.randint(3, 7)),
            lambda: volley.drop_volley(doc),
        ]
    )()


def morale(doc, rng, dice):
    return saves.check_morale(doc, [c.id for c in doc.cast if c.role == "npc"], 0, dice)


def next_round(doc, rng, dice):
    return scene.next_round(doc, dice)


def reinforce(doc, rng, dice):
    if doc.kind == "character" and len(doc.sheets) < 5:
        return creation.add_helper(doc, doc.sheets[0].id, "familiar", rng)
    if doc.kind == "character" or len(doc.cast) > 16:
        raise Refused("There are enough already.")
    monster = _row((each for each in doc.rules.monsters if each.hit_dice <= 6), rng)
    lot = [[from_monster(monster, new_id(rng))] for _ in range(rng.randint(1, 3))]
    return Outcome(running.with_copies(GAME, doc, lot, rng), Entry("Reinforcements"))


# Rolling gifts is left out: their table's order is what the dice mean.
MOVES = [
    save, answer, pray, absolve, skirmish, duel, special_action, let_blows_land, initiative, joust,
    heroic, cast, called_magic, hurt, heal, rest, end_scene, new_session, next_turn, level_up,
    side_throw, side_throw, morale, next_round, reinforce,
]  # fmt: skip


def check(doc):
    for c in doc.sheets:
        assert len(c.hurts) <= derived.hits(c).total
        assert c.penalty_dice == sum(each.penalty for each in c.hurts)
        assert derived.combat_dice(c) >= 1 and derived.level_dice(c) >= 1
        assert len(set(c.conditions)) == len(c.conditions)
        assert not (c.thrown and c.reply)
        assert "stunned" in c.conditions or not c.stunned_since_last_turn
        assert all(each.left for each in c.enchantments if each.ends in ("turns", "hours"))
        if c.casting:
            assert c.casting.passes < c.casting.cl and derived.hits_left(c)


def figures(doc):
    return {c.id: _figures(doc.rules, c) for c in doc.sheets}


def _figures(rules, c):
    held = derived.weapon(c)
    return {
        **{field: figure(c).total for field, (_, figure) in derived.FIGURES.items()},
        **{use: sum(n for _, n in fight_parts(c, use)) for use in get_args(Use)},
        "left": (derived.hits_left(c), derived.combat_dice(c), derived.level_dice(c)),
        "weapon": (held.skirmish, held.attack, held.parry, derived.damage_modifier(c), held.reach),
        "chosen": (creation.rolled_gifts(c), creation.chosen_abilities(c)),
        "wound": wound_chance(rules, c, 1, Blow("duel")),
    }
