"""Every rule of Tested on Elementals with random choices, and what must stay true.

Rows are chosen in the order of their ids, so that renaming or reordering changes no choice.
"""

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.odds import margins
from sheetapp.games.elementals.rules import (
    advancement,
    catalogue,
    contest,
    creation,
    damage,
    healing,
    scene,
)
from sheetapp.games.elementals.rules.contest import Called, Caller, Contest, Modifier, Side
from sheetapp.games.elementals.text import HARMS


def _in_order(rows):
    return sorted(rows, key=lambda row: row.id)


def _one(rows, rng):
    return rng.choice(_in_order(rows))


def _anyone(doc, rng, rather=bool):
    return _one(list(filter(rather, doc.sheets)) or doc.sheets, rng)


def _side(sheet, rng):
    stances = {aspect.id: rng.choice((0, 0, 1, -1)) for aspect in _in_order(sheet.aspects)}
    helps, hinders = (tuple(i for i, s in stances.items() if s == n) for n in (1, -1))
    return Side(sheet.id, helps, hinders, rng.randint(-2, 2))


def _shopper(doc, rng):
    """Now and then with a gift of XP, or few purchases would ever be affordable."""
    sheet, gift = _anyone(doc, rng), rng.choice((0, 200))
    if sheet.xp_earned < 9000:
        doc = doc.put(replace(sheet, xp=sheet.xp + gift, xp_earned=sheet.xp_earned + gift))
    return doc, sheet


def _an_element(doc, rng):
    return _one([each for each in doc.rules.templates if each.being == "elemental"], rng)


def _harm(rng):
    return rng.choice(("nobody", "nobody", *HARMS))


def roll(doc, rng, dice):
    caller = Caller(_anyone(doc, rng, lambda sheet: sheet.call).id)
    others = (None, Called(rng.randint(2, 14)), caller, Modifier(2), _side(_anyone(doc, rng), rng))
    declared = Contest(_side(_anyone(doc, rng), rng), rng.choice(others), _harm(rng))
    return contest.roll(doc, declared, dice)


def all_answer(doc, rng, dice):
    declared = Contest(_side(_anyone(doc, rng), rng), Called(rng.randint(2, 9)), _harm(rng))
    rolling = contest.answering(doc, declared, [sheet.id for sheet in doc.sheets])
    if not rolling:
        raise Refused("Nobody is in play.")
    return contest.roll_each(doc, declared, sorted(rolling), dice)


def finish_call(doc, rng, dice):
    sheet = _anyone(doc, rng, lambda sheet: sheet.call)
    if rng.random() < 0.2:
        return contest.drop_call(doc, sheet.id)
    return contest.reply(doc, sheet.id, rng.randint(2, 14))


def hurt(doc, rng, dice):
    return damage.hurt(doc, _anyone(doc, rng).id, rng.randint(1, 3))


def place(doc, rng, dice):
    sheet = _anyone(doc, rng, lambda sheet: sheet.to_place)
    return damage.place_damage(doc, sheet.id, _one(sheet.aspects, rng).id, sheet.to_place)


def spread(doc, rng, dice):
    return damage.spread_damage(doc, _anyone(doc, rng, lambda sheet: sheet.to_place).id)


def heal(doc, rng, dice):
    sheet = _anyone(doc, rng)
    amounts = {aspect.id: rng.randint(0, 4) for aspect in _in_order(sheet.aspects)}
    return healing.heal(doc, sheet.id, amounts, rng.random() < 0.9)


def end_own_scene(doc, rng, dice):
    return advancement.end_scene(doc, _anyone(doc, rng).id, rng.random() < 0.5)


def raise_aspect(doc, rng, dice):
    doc, sheet = _shopper(doc, rng)
    return advancement.raise_aspect(doc, sheet.id, _one(sheet.aspects, rng).id)


def buy_aspect(doc, rng, dice):
    doc, sheet = _shopper(doc, rng)
    return advancement.buy_aspect(doc, sheet.id, _one(_an_element(doc, rng).aspects, rng))


def buy_element(doc, rng, dice):
    doc, sheet = _shopper(doc, rng)
    element = _an_element(doc, rng)
    entries = rng.sample(_in_order(element.aspects), 3)
    return advancement.buy_element(doc, sheet.id, element.id, [each.id for each in entries])


def give_turn(doc, rng, dice):
    if not doc.cast:
        raise Refused("Nobody is in the scene.")
    return scene.give_turn(doc, _one(doc.cast, rng).id)


def heal_all(doc, rng, dice):
    return scene.heal_all(doc)


def end_scene(doc, rng, dice):
    return passing_time.end_scene(GAME, doc)


def rest(doc, rng, dice):
    return passing_time.rest(GAME, doc, rng.randint(1, 2))


def new_session(doc, rng, dice):
    return passing_time.new_session(GAME, doc)


MOVES = [
    *[roll] * 4,
    all_answer,
    finish_call,
    hurt,
    place,
    *[spread] * 2,
    *[heal] * 2,
    end_own_scene,
    raise_aspect,
    buy_aspect,
    buy_element,
    give_turn,
    heal_all,
    end_scene,
    rest,
    new_session,
]


def check(doc):
    for sheet in doc.sheets:
        assert all(0 <= aspect.current <= aspect.maximum for aspect in sheet.aspects)
        assert len({aspect.id for aspect in sheet.aspects}) == len(sheet.aspects)
        assert 0 <= sheet.xp <= sheet.xp_earned
        assert sheet.damage < sheet.points or not sheet.damage
        assert sheet.role == "player" or not sheet.hindrances
    assert sum(sheet.turn == "acting" for sheet in doc.sheets) <= 1


def figures(doc):
    entries = catalogue.entries(doc.rules.templates)
    return {sheet.id: _figures(doc, sheet, entries) for sheet in doc.sheets}


def _figures(doc, sheet, entries):
    chosen = tuple(aspect.id for aspect in _in_order(sheet.aspects))
    declared = Contest(Side(sheet.id, chosen[:2], chosen[2:3]), Modifier(1))
    return {
        "aspects": {aspect.id: (aspect.standing, aspect.maximum) for aspect in sheet.aspects},
        "condition": sheet.condition,
        "xp": (sheet.xp, advancement.scene_xp(sheet, got_goal=False)),
        "skill points": creation.points_spent(sheet),
        "healing": healing.spread_healing(sheet, 3),
        "prices": {e.id: advancement.aspect_price(doc.rules, sheet, e.id) for e in entries},
        "odds": dict(margins(doc, declared).items()),
        "call": sheet.call,
    }
