from functools import partial
from random import Random

import pytest

from sheetapp.core.campaign import passing_time, roster
from sheetapp.core.record import replace
from sheetapp.games.masters.game import GAME
from sheetapp.games.masters.rules import attacks, damage
from tests.games.masters.builders import DRAKON, ME, changed, master, mines, roll


@pytest.mark.parametrize(
    "time_passes",
    [passing_time.end_scene, passing_time.new_session, partial(passing_time.rest, hours=1)],
)
def test_a_bend_a_speech_and_an_attack_do_not_outlast_their_scene(time_passes):
    doc, _ = roll(mines(20, 12), "speak", 9, target=DRAKON)
    doc, _ = roll(doc, "bend", 9, to_strike=True)
    doc, _ = attacks.attack(doc, "d", [ME])
    doc, entry = time_passes(GAME, doc)
    assert [(s.attacks, s.speech_heard, s.bending) for s in doc.sheets] == [((), 0, None)] * 2
    assert "Theon lets go of an unanswered attack for 20 and the bent fire." in entry.lines
    assert [sheet.conviction for sheet in doc.sheets] == [22, 16]


def test_an_npc_gets_its_conviction_on_entering_and_keeps_its_wounds_after():
    doc = changed(mines(6), "d", present=False, conviction=0, full_conviction=0)
    doc = roster.set_present(GAME, doc, ["d"], True)
    full = doc.sheet("d").full_conviction
    assert 3 <= doc.sheet("d").conviction == full <= 30
    doc, _ = damage.hurt(doc, "d", 1)
    doc = roster.set_present(GAME, roster.set_present(GAME, doc, ["d"], False), ["d"], True)
    assert (doc.sheet("d").conviction, doc.sheet("d").full_conviction) == (full - 1, full)


def test_each_copy_of_an_unrolled_npc_gets_a_roll_of_its_own():
    doc = changed(mines(6), "d", conviction=0, full_conviction=0)
    copies = roster.copies(GAME, doc, ["d"], 10, Random(1)).sheets[2:]
    assert len({each.conviction for each in copies} - {0}) > 3


def test_a_players_conviction_is_never_rolled_for_them():
    doc = replace(master(6, conviction=0), kind="campaign")
    assert roster.set_present(GAME, doc, ["m"], True).sheet("m").full_conviction == 0
