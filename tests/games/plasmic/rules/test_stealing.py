import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Listing, Spell
from sheetapp.games.plasmic.rules import casting, scene, stealing
from sheetapp.games.plasmic.rules.derived import room_used
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.stealing import Target, Unseen
from tests.games.plasmic.builders import (
    LIGHT,
    NO_DICE,
    first,
    hosted,
    listing,
    places,
    spell,
    table,
    wizard,
)

HUXS = Target("hux", LIGHT)


def steal(doc, *faces, target=HUXS, called=None, thief="ilse"):
    return stealing.steal(doc, thief, target, Method(called=called), TypedDice(*faces)).doc


def rivals(*own_spells):
    just_cast = hosted(tag="accommodating", just_cast=True, written=True)
    return table(wizard(*own_spells), wizard(just_cast, id="hux", flexibility=1), wizard(id="ulmo"))


def test_a_resettled_spell_is_raced_for_and_comes_with_no_tag():
    won = steal(rivals(), 5, 2, 4)
    assert won.sheet("ilse").spells == (hosted(),)
    assert won.sheet("hux").spells == (spell(place="gone", written=True),)


def test_a_tie_goes_to_the_owner_and_each_thief_has_one_race():
    doc = steal(rivals(), 4, 2, 4)
    assert (doc.sheet("ilse").spells, places(doc.sheet("hux"))) == ((), {"Weightlessness": "mind"})
    with pytest.raises(Refused, match="lost the race"):
        steal(doc, 6, 6, 1)
    assert steal(doc, 6, 6, 1, thief="ulmo").sheet("ulmo").spells == (hosted(),)
    cast_again = casting.end_challenge(doc, "hux", LIGHT, casting.BACK_DOWN).doc
    assert steal(cast_again, 6, 6, 1).sheet("ilse").spells == (hosted(),)


def test_a_spell_that_was_not_just_cast_cannot_be_stolen():
    with pytest.raises(Refused, match="just been cast"):
        steal(scene.pass_minutes(rivals()).doc, 6, 6, 1)


@pytest.mark.parametrize(("called", "won"), [(4, 1), (5, 0)])
def test_a_thief_needs_only_the_called_number_and_learns_nothing_by_the_roll(called, won):
    thief = steal(table(wizard()), 1, 5, target=Unseen(flexibility=3), called=called).sheets[0]
    assert (thief.spells, len(thief.thefts), room_used(thief)) == ((), won, won)


def test_a_thief_can_roll_first_and_finish_when_the_owner_calls():
    doc = stealing.roll_first(table(wizard()), "ilse", TypedDice(2, 5)).doc
    with pytest.raises(Refused, match="rolled 5 already"):
        stealing.roll_first(doc, "ilse", TypedDice(6, 6))
    thief = steal(doc, target=Unseen(flexibility=2), called=4).sheets[0]
    assert (thief.race_roll, room_used(thief)) == (None, 1)
    assert stealing.give_up_race(doc, "ilse").doc == table(wizard())


def test_a_spell_won_and_unread_takes_room():
    doc = steal(table(wizard(flexibility=0)), target=Unseen())
    with pytest.raises(Refused, match="is full"):
        steal(doc, target=Unseen())


def test_a_stolen_namesake_does_not_overwrite_the_thiefs_own_listing():
    draft = Spell(Listing("Weightlessness", "My own idea of it."), id="mine")
    assert steal(rivals(draft), 5, 2, 4).sheet("ilse").spells == (draft, hosted())


def test_a_renamed_spell_is_still_the_same_spell():
    renamed = replace(hosted(), listing=replace(listing(), name="Floaty"))
    with pytest.raises(Refused, match="already hosts"):
        steal(rivals(renamed), 6, 6, 1)


@pytest.mark.parametrize(("margin", "caught"), [(1, True), (0, True), (-1, False)])
def test_a_win_or_a_tie_catches_a_stray(margin, caught):
    doc = table(wizard(), wizard(spell(place="loose"), id="hux"))
    for target in (HUXS, Unseen()):
        after = stealing.catch(doc, "ilse", target, 2, Method(margin), NO_DICE).doc
        assert room_used(after.sheets[0]) == caught


def test_a_resettled_spell_is_no_stray():
    with pytest.raises(Refused, match="no stray"):
        stealing.catch(rivals(), "ilse", HUXS, 1, Method(3), NO_DICE)


def test_a_spell_shuns_its_caster_only_while_it_is_loose():
    with pytest.raises(Refused, match="will not be drawn back"):
        steal(rivals(spell(place="loose")), 6, 6, 1)
    assert first(steal(rivals(spell(place="gone")), 6, 6, 1)) == hosted()
