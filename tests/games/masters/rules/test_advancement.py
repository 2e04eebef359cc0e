import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.masters.rules import advancement
from tests.games.masters.builders import changed, master, mines, states, with_states


def test_setting_a_regret_right_works_once_and_may_cost_a_dead_die():
    doc = with_states(master(6, 8, conviction=3, full=12), "dead", "live")
    doc, _ = advancement.set_right(doc, "m", "love", "0")
    assert (doc.sheet("m").conviction, doc.sheet("m").full_conviction) == (12, 12)
    assert states(doc) == ["given up", "live"]
    for regret, die in (("love", "1"), ("travel", "0")):
        with pytest.raises(Refused, match="already"):
            advancement.set_right(doc, "m", regret, die)


def test_a_new_calling_takes_the_place_of_the_one_fulfilled():
    doc, entry = advancement.fulfil(master(6), "m", "pits")
    callings = [(each.atrocity, each.fulfilled) for each in doc.sheet("m").callings]
    assert callings == [("The pits.", True), ("", False), ("The walls.", False)]
    assert entry.say == "The institution that opposes me loses half its power."


def test_the_new_calling_is_the_same_row_on_two_laptops():
    alone, at_table = (advancement.fulfil(doc, "m", "pits").doc for doc in (master(6), mines(6)))
    assert alone.sheet("m").callings == at_table.sheet("m").callings


def test_fulfilling_again_after_unticking_adds_no_calling_and_halves_nothing():
    doc, _ = advancement.fulfil(mines(6), "m", "pits")
    first, *others = doc.sheet("m").callings
    unticked = changed(doc, "m", callings=(replace(first, fulfilled=False), *others))
    assert advancement.fulfil(unticked, "m", "pits").doc == doc


def test_a_calling_must_be_written_and_open_and_its_master_still_at_work():
    doc, _ = advancement.fulfil(master(6), "m", "pits")
    done, blank, still_open = (each.id for each in doc.sheet("m").callings)
    retired = changed(doc, "m", conviction=0)
    for file, calling, reason in (
        (doc, done, "already"),
        (doc, blank, "Write"),
        (doc, "gone", "no longer"),
        (retired, still_open, "retired"),
    ):
        with pytest.raises(Refused, match=reason):
            advancement.fulfil(file, "m", calling)
