import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.masters.model import Masters
from sheetapp.games.masters.rules import creation
from sheetapp.games.masters.rules.creation import roll_conviction
from sheetapp.games.masters.rules.derived import damage_dealt
from tests.games.masters.builders import changed, master, mines


def conviction(doc):
    return doc.sheet("d").conviction, doc.sheet("d").full_conviction


def test_qualities_give_conviction_and_damage():
    assert (conviction(mines(6)), damage_dealt(mines(6).sheet("d"))) == ((16, 16), 20)


def test_conviction_is_rolled_once():
    with pytest.raises(Refused, match="rolled once"):
        roll_conviction(mines(6), "d", TypedDice(1, 2, 3))


@pytest.mark.parametrize(
    ("now", "faces", "after"),
    [
        (21, (1, 2, 12), (15, 15)),
        (11, (1, 2, 12), (5, 15)),
        (11, (1, 1, 1), (1, 3)),
        (0, (6, 12, 12), (0, 30)),
    ],
)
def test_rolling_again_neither_heals_nor_breaks(now, faces, after):
    doc = changed(mines(6), "d", conviction=now, full_conviction=21)
    assert conviction(roll_conviction(doc, "d", TypedDice(*faces), again=True).doc) == after


def test_only_a_campaign_says_whose_conviction_was_rolled():
    docs = (master(6, conviction=0), mines(6, conviction=0))
    labels = [roll_conviction(doc, "m", TypedDice(4)).entry.throws[0].label for doc in docs]
    assert labels == ["", "Theon"]


@pytest.mark.parametrize(("role", "wanted"), [("player", "dice"), ("npc", "qualities")])
def test_there_must_be_something_to_roll(role, wanted):
    with pytest.raises(Refused, match=f"Choose the {wanted} first"):
        roll_conviction(Masters().put(creation.new_sheet("a", role)), "a", TypedDice())
