from functools import partial

import pytest

from sheetapp.core.campaign import passing_time
from sheetapp.core.document import TimePassed
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import MAX_EFFECTS, Category, Challenge, Effect, Option, Theft
from sheetapp.games.plasmic.rules import scene
from sheetapp.games.plasmic.rules.effects import end_effect, with_effect
from tests.games.plasmic.builders import LIGHT, hosted, spell, table, wizard


def running(*hours):
    return table(wizard(effects=tuple(Effect("Door", hours_left=each) for each in hours)))


def hours_left(outcome):
    return [effect.hours_left for effect in outcome.doc.sheets[0].effects]


@pytest.mark.parametrize(
    ("passing", "left"),
    [
        (scene.pass_minutes, [1, 8, 24, None]),
        (partial(passing_time.end_scene, GAME), [1, 8, 24, None]),
        (partial(passing_time.rest, GAME, hours=7), [1, 17, None]),
        (partial(passing_time.rest, GAME, hours=8), [16, None]),
        (partial(passing_time.new_session, GAME), [None]),
    ],
)
def test_an_effect_ends_when_its_time_is_up(passing, left):
    assert hours_left(passing(running(0, 1, 8, 24, None))) == left


def test_time_sends_loose_spells_home_and_leaves_a_casting_open():
    casting_now = hosted("Door", casting=Challenge(3))
    doc = table(wizard(spell(place="loose"), casting_now, race_roll=4))
    after, entry = passing_time.rest(GAME, doc, 1)
    assert after == table(wizard(spell(place="gone"), casting_now, time_passed=TimePassed(hours=1)))
    assert entry.lines == ("Gone home: Weightlessness.", "Still being cast: The Importunate Door.")


def test_a_scene_ends_only_for_those_in_it():
    away = wizard(spell(place="loose"), id="hux", present=False)
    assert passing_time.end_scene(GAME, table(wizard(), away)).doc.sheet("hux") == away


def test_a_new_session_forgets_only_settled_thefts():
    sheet = wizard(thefts=(Theft(settled=True), Theft(), Theft(spell_id=LIGHT)))
    assert passing_time.new_session(GAME, table(sheet)).doc.sheets[0].thefts == sheet.thefts[1:]


def test_a_rested_wizard_has_nothing_under_way():
    busy = wizard(hosted(casting=Challenge(3)), effects=(Effect("Door"),))
    assert scene.rested(busy) == wizard(hosted())


def test_an_effect_is_ended_by_hand_once_and_under_its_spells_present_name():
    sheet = wizard(hosted(), effects=(Effect("Old name", spell_id=LIGHT, id="a"), Effect(id="b")))
    doc, entry = end_effect(table(sheet), "ilse", "a")
    assert (entry.title, doc.sheets[0].effects) == ("Weightlessness ends", sheet.effects[1:])
    with pytest.raises(Refused, match="ended already"):
        end_effect(doc, "ilse", "a")


def test_effects_have_a_limit():
    bought = [(Category(), Option(0, lasts=True))]
    most = with_effect(running(*[0] * (MAX_EFFECTS - 1)).sheets[0], hosted(), bought)
    with pytest.raises(Refused, match="100 effects are running"):
        with_effect(most, hosted(), bought)
