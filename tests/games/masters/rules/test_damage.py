import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.masters.model import Structure
from sheetapp.games.masters.rules import advancement, damage
from sheetapp.games.masters.text import status
from tests.games.masters.builders import DRAKON, changed, master, mines, powers, roll


@pytest.mark.parametrize(("amount", "state"), [(21, ""), (22, "retired"), (30, "retired")])
def test_a_master_retires_at_no_conviction(amount, state):
    doc, entry = damage.hurt(master(6), "m", amount)
    assert status(doc.sheet("m")) == state
    assert entry.lines[0] == f"Conviction 22 → {max(0, 22 - amount)}."
    assert entry.lines[1:] == (("Theon retires to keep goats.",) if state else ())


def test_a_broken_npc_can_be_healed_and_a_retired_master_cannot():
    doc, entry = damage.hurt(mines(6), "d", 16)
    assert entry.lines == ("Drakon: conviction 16 → 0.", "Drakon is broken.")
    assert status(doc.sheet("d")) == "broken"
    assert damage.heal(doc, "d", 5).doc.sheet("d").conviction == 5
    with pytest.raises(Refused, match="retired"):
        damage.heal(master(6, conviction=0, full=9), "m", 5)


def test_healing_stops_at_full_and_is_refused_there():
    doc, entry = damage.heal(master(6, conviction=21, full=22), "m", 5)
    assert entry.title == "Theon: 1 healed"
    with pytest.raises(Refused, match="full conviction"):
        damage.heal(doc, "m", 1)
    assert damage.regain(doc, "m", 5) == (doc, ())


def test_an_institution_loses_what_its_champion_had_and_then_half():
    assert powers(damage.hurt(mines(6), "d", 25).doc) == [500]
    doc, _ = damage.hurt(mines(6), "d", 25, witnessed=True)
    assert powers(doc) == [484]
    assert powers(advancement.fulfil(doc, "m", "pits").doc) == [242]


def test_a_champion_whose_institution_has_gone_is_hurt_like_anyone():
    doc, _ = damage.hurt(replace(mines(6), institutions=()), "d", 5, witnessed=True)
    assert doc.sheet("d").conviction == 11


@pytest.mark.parametrize(("yields", "left"), [(True, 16), (False, 7)])
def test_a_listener_in_the_file_yields_or_takes_the_damage(yields, left):
    doc, _ = roll(mines(12), "speak", 9, target=DRAKON)
    doc, _ = damage.answer_speech(doc, "d", yields, witnessed=False)
    assert (doc.sheet("d").conviction, doc.sheet("d").speech_heard) == (left, 0)


def test_a_structure_falls_once_it_has_taken_what_it_withstands():
    doc = changed(master(6), "m", structures=(Structure("A dam", 13, id="dam"),))
    doc, entry = damage.hurt_structure(doc, "m", "dam", 12)
    assert entry.lines == ("A dam: withstands 13 → 1.",)
    doc, entry = damage.hurt_structure(doc, "m", "dam", 1)
    assert entry.lines == ("A dam: withstands 1 → 0. It falls.",)
    with pytest.raises(Refused, match="fallen"):
        damage.hurt_structure(doc, "m", "dam", 1)
