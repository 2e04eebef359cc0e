"""Every rule of Tested on Elementals with random choices, and what must stay true."""

from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals.rules import advancement, contest, damage, healing, scene
from sheetapp.games.elementals.rules.contest import Called, Contest, Modifier, Side


def _anyone(doc, rng):
    return rng.choice(doc.sheets)


def _victim(doc, rng):
    return rng.choice([sheet for sheet in doc.sheets if sheet.to_place] or doc.sheets)


def _side(sheet, rng):
    stances = [rng.choice((0, 0, 1, -1)) for _ in sheet.aspects]
    helps, hinders = (tuple(i for i, s in enumerate(stances) if s == n) for n in (1, -1))
    return Side(sheet.id, helps, hinders, rng.randint(-2, 2))


def _shopper(doc, rng):
    """Now and then with a gift of XP, or few purchases would ever be affordable."""
    sheet, gift = _anyone(doc, rng), rng.choice((0, 200))
    if sheet.xp_earned < 9000:
        doc = doc.put(replace(sheet, xp=sheet.xp + gift, xp_earned=sheet.xp_earned + gift))
    return doc, sheet


def roll(doc, rng, dice):
    others = (None, Called(rng.randint(2, 14)), Modifier(2), _side(_anyone(doc, rng), rng))
    declared = Contest(_side(_anyone(doc, rng), rng), rng.choice(others), rng.random() < 0.3)
    return contest.roll(doc, declared, dice)


def hurt(doc, rng, dice):
    return damage.hurt(doc, _anyone(doc, rng).id, rng.randint(1, 3), rng.random() < 0.5)


def place(doc, rng, dice):
    sheet = _victim(doc, rng)
    return damage.place_damage(doc, sheet.id, rng.randrange(len(sheet.aspects)), sheet.to_place)


def spread(doc, rng, dice):
    return damage.spread_damage(doc, _victim(doc, rng).id)


def heal(doc, rng, dice):
    sheet = _anyone(doc, rng)
    return healing.heal(
        doc, sheet.id, [rng.randint(0, 4) for _ in sheet.aspects], rng.random() < 0.9
    )


def end_own_scene(doc, rng, dice):
    return advancement.end_scene(doc, _anyone(doc, rng).id, rng.random() < 0.5)


def raise_aspect(doc, rng, dice):
    doc, sheet = _shopper(doc, rng)
    return advancement.raise_aspect(doc, sheet.id, rng.randrange(len(sheet.aspects)))


def buy_aspect(doc, rng, dice):
    doc, sheet = _shopper(doc, rng)
    return advancement.buy_aspect(
        doc, sheet.id, rng.choice(rng.choice(doc.rules.templates).aspects)
    )


def buy_element(doc, rng, dice):
    doc, sheet = _shopper(doc, rng)
    element = rng.choice(doc.rules.templates)
    return advancement.buy_element(doc, sheet.id, element, rng.sample(element.aspects, 3))


def give_turn(doc, rng, dice):
    if not doc.cast:
        raise Refused("Nobody is in the scene.")
    return scene.give_turn(doc, rng.choice(doc.cast).id)


def for_everyone(doc, rng, dice):
    return rng.choice((scene.end_scene, scene.heal_all, scene.new_session))(doc)


MOVES = [
    *[roll] * 3,
    hurt,
    place,
    *[spread] * 2,
    *[heal] * 2,
    end_own_scene,
    raise_aspect,
    buy_aspect,
    buy_element,
    give_turn,
    for_everyone,
]


def check(doc):
    for sheet in doc.sheets:
        assert all(0 <= aspect.current <= aspect.maximum for aspect in sheet.aspects)
        assert len({aspect.name.casefold() for aspect in sheet.aspects}) == len(sheet.aspects)
        assert 0 <= sheet.xp <= sheet.xp_earned
        assert sheet.damage < sheet.points or not sheet.damage
        assert sheet.role == "player" or not sheet.hindrances
    assert sum(sheet.turn == "acting" for sheet in doc.sheets) <= 1
