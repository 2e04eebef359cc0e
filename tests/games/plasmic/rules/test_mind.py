import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import MAX_SPELLS
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import capacity, slots
from tests.games.plasmic.builders import (
    DOOR,
    LIGHT,
    PORTER,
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


@given(st.lists(st.sampled_from(shipped()[:7]), max_size=25))
def test_a_spell_keeps_its_slot_while_others_come_and_go(changes):
    def numbers(sheet):
        return {held.id: n for n, held in enumerate(slots(sheet)) if held}

    sheet = wizard(*(hosted(each.name) for each in shipped()[:4]), flexibility=3)
    for each in changes:
        before = numbers(sheet)
        leaves = each.id in before
        sheet = mind.without_hosted(sheet, each.id) if leaves else mind.with_hosted(sheet, each)
        assert {key for key, _ in before.items() ^ numbers(sheet).items()} == {each.id}


def test_every_spell_has_a_slot_even_if_two_claim_one_or_the_mind_has_shrunk():
    spells = hosted(slot=2), hosted("Door", slot=2), hosted("Porter", slot=7)
    assert [each.id for each in slots(wizard(*spells, flexibility=0))] == [DOOR, LIGHT, PORTER]


def test_a_tag_set_by_hand_goes_into_the_mind_with_its_spell_and_ends_as_it_leaves():
    tagged = mind.with_place(spell(tag="unsettled"), "mind")
    assert (tagged.tag, mind.with_place(tagged, "loose").tag) == ("unsettled", "none")
