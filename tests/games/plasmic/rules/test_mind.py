import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import MAX_SPELLS
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.derived import capacity
from tests.games.plasmic.builders import (
    LIGHT,
    full,
    hosted,
    listing,
    own,
    spell,
    table,
    wizard,
)


def test_flexibility_gives_room_for_one_three_five_or_seven():
    assert [capacity(wizard(flexibility=n)) for n in range(5)] == [1, 3, 5, 7, 7]


def test_no_flexibility_holds_one_spell_of_magnitude_one():
    doc = table(wizard(flexibility=0))
    with pytest.raises(Refused, match="only a spell of Magnitude 1"):
        mind.grant(doc, "ilse", listing("Avalanche"))
    with pytest.raises(Refused, match="is full"):
        mind.grant(mind.grant(doc, "ilse", listing("Door")).doc, "ilse", listing("Porter"))


def test_a_move_changes_both_minds_or_neither():
    doc = table(wizard(hosted(tag="unsettled")), wizard(id="hux"), full(id="ulmo"))
    moved = mind.move(doc, "ilse", LIGHT, "hux").doc
    assert [sheet.spells for sheet in moved.sheets[:2]] == [(spell(place="gone"),), (hosted(),)]
    for to, reason in (("ulmo", "Ulmo is full"), ("ilse", "two different minds")):
        with pytest.raises(Refused, match=reason):
            mind.move(doc, "ilse", LIGHT, to)


def test_a_spell_that_arrives_finishes_its_own_draft_and_keeps_the_notes():
    draft = own(temperament="Shy.")
    finished = replace(draft.listing_with_id, magnitude=1, temperament="Warm.")
    (tea,) = mind.with_hosted(wizard(draft), finished).spells
    assert (tea.id, tea.listing.magnitude, tea.listing.temperament) == (draft.id, 1, "Shy.\nWarm.")


def test_a_spellbook_has_a_limit():
    spells = tuple(own(str(n)) for n in range(MAX_SPELLS))
    mind.with_listing(wizard(*spells[1:]), listing())
    with pytest.raises(Refused, match="200 listings at most"):
        mind.with_listing(wizard(*spells), listing())


def test_a_tag_set_by_hand_goes_into_the_mind_with_its_spell_and_ends_as_it_leaves():
    tagged = mind.with_place(spell(tag="unsettled"), "mind")
    assert (tagged.tag, mind.with_place(tagged, "loose").tag) == ("unsettled", "none")
