"""Every rule of Plasmic Spellcasting with random choices, and what must stay true."""

from sheetapp.core.campaign import passing_time
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import STATS, Spending
from sheetapp.games.plasmic.odds import cast_odds, kept
from sheetapp.games.plasmic.rules import advancement, casting, mind, scene, stealing, thefts
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.creation import starting_spells_due
from sheetapp.games.plasmic.rules.derived import (
    capacity,
    in_mind,
    is_exposed,
    is_left_to_gm,
    room_used,
    stat_points,
)
from sheetapp.games.plasmic.rules.dice import Method, roll_alone, side_of
from sheetapp.games.plasmic.rules.drafts import roll_magnitude
from sheetapp.games.plasmic.rules.effects import end_effect
from sheetapp.games.plasmic.rules.mind import spell_of, with_spell
from sheetapp.games.plasmic.rules.motivity import bill, spend_at_random
from sheetapp.games.plasmic.rules.slots import slots
from sheetapp.games.plasmic.rules.stealing import Target, Unseen


def _spell(doc, rng, wanted):
    """A sheet's id, and the id of a spell on it that passes the test."""
    for sheet in rng.sample(doc.sheets, min(50, len(doc.sheets))):
        if found := sorted(each.id for each in sheet.spells if wanted(each)):
            return sheet.id, rng.choice(found)
    raise Refused("There is no such spell.")


def _hosted(doc, rng):
    return _spell(doc, rng, lambda each: each.place == "mind")


def _spending(doc, rng):
    return _spell(doc, rng, lambda each: isinstance(each.casting, Spending))


def _anyone(doc, rng):
    return rng.choice(doc.sheets).id


def _method(rng):
    return rng.choice([Method(), Method(rng.randint(-4, 4)), Method(None, 3)])


def _target(doc, rng):
    if rng.random() < 0.5:
        return Unseen(flexibility=rng.choice([None, 0, 2]))
    return Target(*_spell(doc, rng, is_exposed))


def _theft(doc, rng):
    found = sorted((sheet.id, theft.id) for sheet in doc.sheets for theft in sheet.thefts)
    if not found:
        raise Refused("Nothing was stolen.")
    return rng.choice(found)


def _offered(doc, rng):
    return rng.choice(sorted(on_offer(doc), key=lambda each: each.id))


def challenge(doc, rng, dice):
    return casting.challenge(doc, *_hosted(doc, rng), dice)


def go_on(doc, rng, dice):
    ids = _spell(doc, rng, lambda each: each.casting)
    return casting.go_on(doc, *ids, rng.choice([None, 2]), dice)


def table_result(doc, rng, dice):
    return casting.end_challenge(doc, *_hosted(doc, rng), rng.randint(-3, 4))


def spend(doc, rng, dice):
    sheet_id, spell_id = _spending(doc, rng)
    cast = spell_of(caster := doc.sheet(sheet_id), spell_id)
    chosen = replace(cast, casting=spend_at_random(cast, cast.casting, rng))
    return casting.spend(
        doc.put(with_spell(caster, chosen)), sheet_id, spell_id, rng.random() < 0.8
    )


def pass_a_flinch(doc, rng, dice):
    return rng.choice([casting.leave_to_gm, casting.take_back])(doc, *_spending(doc, rng))


def roll_first(doc, rng, dice):
    return stealing.roll_first(doc, _anyone(doc, rng), dice)


def give_up_race(doc, rng, dice):
    return stealing.give_up_race(doc, _anyone(doc, rng))


def steal(doc, rng, dice):
    return stealing.steal(doc, _anyone(doc, rng), _target(doc, rng), _method(rng), dice)


def catch(doc, rng, dice):
    target = _target(doc, rng)
    return stealing.catch(doc, _anyone(doc, rng), target, rng.randint(1, 3), _method(rng), dice)


def read_theft(doc, rng, dice):
    return thefts.read(doc, *_theft(doc, rng), _offered(doc, rng))


def complete_theft(doc, rng, dice):
    return thefts.complete(doc, *_theft(doc, rng), Target(*_hosted(doc, rng)))


def dismiss_theft(doc, rng, dice):
    return thefts.dismiss(doc, *_theft(doc, rng))


def learn(doc, rng, dice):
    return advancement.learn(doc, *_spell(doc, rng, lambda s: s.written), _method(rng), dice)


def discover(doc, rng, dice):
    ids = _spell(doc, rng, lambda each: each.place != "mind")
    return advancement.discover(doc, *ids, rng.random() < 0.5, _method(rng), dice)


def research_on(doc, rng, dice):
    return advancement.research_on(doc, *_spell(doc, rng, lambda each: each.research), True)


def part_with(doc, rng, dice):
    return rng.choice([mind.release, mind.lose])(doc, *_hosted(doc, rng))


def move(doc, rng, dice):
    return mind.move(doc, *_hosted(doc, rng), _anyone(doc, rng))


def grant(doc, rng, dice):
    return mind.grant(doc, _anyone(doc, rng), _offered(doc, rng))


def end_an_effect(doc, rng, dice):
    sheet = rng.choice(doc.sheets)
    return end_effect(doc, sheet.id, rng.choice(sorted(x.id for x in sheet.effects) or [""]))


def finish_draft(doc, rng, dice):
    return roll_magnitude(doc, *_spell(doc, rng, lambda s: s.listing.magnitude is None), dice)


def call_a_roll(doc, rng, dice):
    wizard = rng.choice(doc.sheets)
    return roll_alone(doc, wizard.id, side_of(wizard, rng.choice(STATS)), dice)


def pass_minutes(doc, rng, dice):
    return scene.pass_minutes(doc)


def end_scene(doc, rng, dice):
    return passing_time.end_scene(GAME, doc)


def rest(doc, rng, dice):
    return passing_time.rest(GAME, doc, rng.choice([1, 8, 48]))


def new_session(doc, rng, dice):
    return passing_time.new_session(GAME, doc)


MOVES = [
    challenge,
    go_on,
    table_result,
    spend,
    pass_a_flinch,
    roll_first,
    give_up_race,
    steal,
    catch,
    read_theft,
    complete_theft,
    dismiss_theft,
    learn,
    discover,
    research_on,
    part_with,
    move,
    grant,
    end_an_effect,
    finish_draft,
    call_a_roll,
    pass_minutes,
    end_scene,
    rest,
    new_session,
]


def check(doc):
    for sheet in doc.sheets:
        assert room_used(sheet) <= capacity(sheet) == len(slots(sheet))
        assert sum(bool(s.casting) and not is_left_to_gm(s) for s in sheet.spells) <= 1
        assert sum(each.just_cast for each in sheet.spells) <= 1
        assert len({each.listing_id for each in sheet.spells}) == len(sheet.spells)
        for each in sheet.spells:
            if each.place == "mind":
                assert each.listing.magnitude
                assert each.research is None
            else:
                assert (each.tag, each.casting, each.just_cast) == ("none", None, False)


def figures(doc):
    """Every derived number, price and the odds of casting, by ids."""
    found = {}
    for sheet in doc.sheets:
        found[sheet.id] = (
            stat_points(sheet),
            capacity(sheet),
            room_used(sheet),
            starting_spells_due(sheet),
        )
        for effect in sheet.effects:
            found[sheet.id, "effect", effect.id] = effect.hours_left, effect.spell_id
        for each in in_mind(sheet):
            sides = (kept(doc.rules.sides, n) for n in (sheet.discipline, each.listing.magnitude))
            found[sheet.id, "odds", each.id] = cast_odds(*sides, rolled=False).headlines
            if isinstance(each.casting, Spending):
                found[sheet.id, "spent", each.id] = bill(each, each.casting).spent
    return found
