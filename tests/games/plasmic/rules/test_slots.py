import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import replace
from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import MAX_SPELLS, Theft
from sheetapp.games.plasmic.rules import mind, thefts
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.creation import toggle_starting_spell
from sheetapp.games.plasmic.rules.derived import in_mind
from sheetapp.games.plasmic.rules.edits import edited_spellbook
from sheetapp.games.plasmic.rules.slots import slot_numbers, slots, with_key
from tests.games.plasmic.builders import DOOR, LIGHT, PORTER, alone, full, hosted, listing, wizard


def toggled(sheet, each):
    return toggle_starting_spell(sheet, each)


def lost(sheet, each):
    return mind.without_hosted(sheet, each.id) if each.id in slot_numbers(sheet) else sheet


def row_removed(sheet, each):
    return edited_spellbook(sheet, tuple(s for s in sheet.spells if s.id != each.id))


def rows_reversed(sheet, each):
    return edited_spellbook(sheet, sheet.spells[::-1])


def flexibility_changed(sheet, each):
    return replace(sheet, flexibility=len(each.name) % 4)


def theft_won(sheet, each):
    return replace(sheet, thefts=(*sheet.thefts, Theft(id=f"won {len(sheet.thefts)}")))


def theft_given_up(sheet, each):
    won = next((theft for theft in sheet.thefts if not theft.settled), None)
    return thefts.dismiss(alone(sheet), "ilse", won.id).doc.sheets[0] if won else sheet


CHANGES = toggled, lost, row_removed, rows_reversed, flexibility_changed, theft_won, theft_given_up


@given(st.lists(st.tuples(st.sampled_from(CHANGES), st.sampled_from(shipped()[:7])), max_size=25))
def test_a_spell_keeps_its_number_whatever_happens_to_the_others(changes):
    sheet = wizard(*(hosted(each.name) for each in shipped()[:4]), flexibility=3)
    for change, each in changes:
        before = slot_numbers(sheet)
        after = slot_numbers(sheet := change(sheet, each))
        assert all(after.get(held, number) == number for held, number in before.items())
        assert {spell.id for spell in in_mind(sheet)} <= set(after)


def test_every_spell_has_a_slot_even_if_two_claim_one_or_the_mind_has_shrunk():
    spells = hosted(slot=2), hosted("Door", slot=2), hosted("Porter", slot=7)
    assert slot_numbers(wizard(*spells, flexibility=0)) == {DOOR: 1, LIGHT: 2, PORTER: 7}


def test_a_spell_that_is_read_takes_the_number_of_its_theft():
    doc = alone(wizard(hosted("Porter"), hosted("Door"), thefts=(Theft(id="won"),)))
    doc = mind.lose(doc, "ilse", PORTER).doc
    assert slot_numbers(thefts.read(doc, "ilse", "won", listing()).doc.sheets[0]) == {
        DOOR: 2,
        LIGHT: 3,
    }


def test_a_spell_gained_on_one_laptop_keeps_its_number_when_the_other_loses_one():
    base = wizard(hosted("Porter"), hosted("Door"))
    gms, players = mind.without_hosted(base, PORTER), mind.with_hosted(base, listing())
    merged = replace(gms, spells=(*gms.spells, players.spells[-1]))
    for sides in ((gms, players), (players, gms)):
        assert slot_numbers(GAME.merging().settled(merged, *sides)) == {DOOR: 2, LIGHT: 3}


def test_a_spell_moved_to_a_free_key_leaves_no_slot_beyond_the_minds_room():
    sheet = mind.without_hosted(toggle_starting_spell(full(), listing()), DOOR)
    assert len(slots(sheet)) == 4
    assert [each.id for each in slots(with_key(sheet, LIGHT, 2))][:2] == [PORTER, LIGHT]
    assert len(slots(with_key(sheet, LIGHT, 2))) == 3


@pytest.mark.parametrize(
    ("stored", "slot"), [(1, 1), (MAX_SPELLS, MAX_SPELLS), (MAX_SPELLS + 1, 2)]
)
def test_a_spell_keeps_any_slot_that_a_mind_can_have(stored, slot):
    sheet = wizard(hosted("Porter"), hosted("Door", slot=stored))
    assert slot_numbers(sheet)[DOOR] == slot
