"""Every rule of Plasmic Spellcasting with random choices, and what must stay true."""

from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import STATS, Spending
from sheetapp.games.plasmic.rules import (
    advancement,
    casting,
    catalogue,
    mind,
    motivity,
    scene,
    stealing,
)
from sheetapp.games.plasmic.rules.derived import capacity, in_mind
from sheetapp.games.plasmic.rules.dice import Method, roll_alone, side_of
from tests.games.plasmic.builders import choosing


def _spell(doc, rng, wanted):
    """A wizard and the position of a spell that passes the test."""
    for wizard in rng.sample(doc.sheets, min(50, len(doc.sheets))):
        if found := [i for i, spell in enumerate(wizard.spells) if wanted(spell)]:
            return wizard, rng.choice(found)
    raise Refused("There is no such spell.")


def _hosted(doc, rng):
    wizard, index = _spell(doc, rng, lambda spell: spell.place == "mind")
    return wizard.id, index


def _method(rng):
    return rng.choice([Method(), Method(rng.randint(-4, 4)), Method(None, 3)])


def _target(doc, rng):
    owner, index = _spell(doc, rng, lambda spell: spell.place != "mind" or spell.just_cast)
    return rng.choice(doc.sheets).id, stealing.Target(owner.id, index)


def challenge(doc, rng, dice):
    return casting.challenge(doc, *_hosted(doc, rng), dice)


def go_on(doc, rng, dice):
    wizard, _ = _spell(doc, rng, lambda spell: spell.casting)
    return casting.go_on(doc, wizard.id, rng.choice([None, 2]), dice)


def table_result(doc, rng, dice):
    return casting.end_challenge(doc, *_hosted(doc, rng), rng.randint(-3, 4))


def spend(doc, rng, dice):
    wizard, index = _spell(doc, rng, lambda spell: isinstance(spell.casting, Spending))
    chosen = motivity.spend_at_random(wizard.spells[index], wizard.spells[index].casting, rng)
    doc = choosing(doc, wizard.id, homing=chosen.homing, picks=chosen.picks)
    return casting.spend(doc, wizard.id, let_go=rng.random() < 0.8)


def steal(doc, rng, dice):
    return stealing.steal(doc, *_target(doc, rng), rng.choice([None, 0, 2]), _method(rng), dice)


def catch(doc, rng, dice):
    return stealing.catch(doc, *_target(doc, rng), rng.randint(1, 3), _method(rng), dice)


def learn(doc, rng, dice):
    wizard, index = _spell(doc, rng, lambda spell: spell.written)
    return advancement.learn(doc, wizard.id, index, _method(rng), dice)


def discover(doc, rng, dice):
    wizard, index = _spell(doc, rng, lambda spell: spell.place != "mind")
    return advancement.discover(doc, wizard.id, index, rng.random() < 0.5, _method(rng), dice)


def research_on(doc, rng, dice):
    wizard, index = _spell(doc, rng, lambda spell: spell.research)
    return advancement.research_on(doc, wizard.id, index, True)


def part_with(doc, rng, dice):
    return rng.choice([mind.release, mind.lose])(doc, *_hosted(doc, rng))


def move(doc, rng, dice):
    return mind.move(doc, *_hosted(doc, rng), rng.choice(doc.sheets).id)


def grant(doc, rng, dice):
    return mind.grant(doc, rng.choice(doc.sheets).id, rng.choice(catalogue.on_offer(doc)))


def end_effect(doc, rng, dice):
    wizard = rng.choice(doc.sheets)
    if not wizard.effects:
        raise Refused("Nothing is running.")
    return mind.end_effect(doc, wizard.id, rng.randrange(len(wizard.effects)))


def finish_draft(doc, rng, dice):
    wizard, index = _spell(doc, rng, lambda spell: spell.listing.magnitude is None)
    return catalogue.roll_magnitude(doc, wizard.id, index, dice)


def call_a_roll(doc, rng, dice):
    side = side_of(rng.choice(doc.sheets), rng.choice(list(STATS)))
    return roll_alone(doc, side, dice)


def time_passes(doc, rng, dice):
    return rng.choice([scene.pass_minutes, scene.end_scene, scene.rest, scene.new_session])(doc)


MOVES = [
    challenge,
    go_on,
    table_result,
    spend,
    steal,
    catch,
    learn,
    discover,
    research_on,
    part_with,
    move,
    grant,
    end_effect,
    finish_draft,
    call_a_roll,
    time_passes,
]


def check(doc):
    for wizard in doc.sheets:
        assert len(in_mind(wizard)) <= capacity(wizard)
        assert sum(spell.casting is not None for spell in wizard.spells) <= 1
        assert sum(spell.just_cast for spell in wizard.spells) <= 1
        for i, spell in enumerate(wizard.spells):
            assert wizard.find(spell.listing) == i
            if spell.place == "mind":
                assert spell.listing.magnitude
                assert spell.research is None
            else:
                assert (spell.tag, spell.casting, spell.just_cast) == ("none", None, False)
