import pytest

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.games.masters.rules import damage


def two_rolls(doc, dice):
    faces = dice.roll([6, 6], "mine") + dice.roll([20], "theirs")
    return Outcome(doc, Entry(" ".join(map(str, faces))))


def test_redo_does_not_reroll(session):
    session.roll(two_rolls)
    rolled = session.doc
    session.undo_stack.undo()
    assert session.doc.journal == ()
    session.undo_stack.redo()
    assert session.doc == rolled


def test_typed_and_random_dice_mix_in_one_action(session):
    asked = []
    session.dice_wanted.connect(asked.append)
    session.preferences.set("typed_dice", True)
    assert not session.roll(two_rolls)
    asked[-1].answer([3, 5])
    assert (asked[-1].need.label, session.doc.journal) == ("theirs", ())
    asked[-1].roll_for_me()
    (entry,) = session.doc.journal
    assert entry.title.startswith("3 5 ")
    assert entry.typed
    assert session.undo_stack.count() == 1


def test_a_refused_action_says_why_and_changes_nothing(session):
    before = session.doc
    assert not session.act(lambda doc: damage.heal(doc, "m", 3))
    assert session.refusals == ["Theon is at full conviction already."]
    assert session.doc is before


@pytest.mark.parametrize("change", [{"conviction": -1}, {"conviction": 2**70}, {"name": "\ud800"}])
def test_an_edit_that_would_not_reopen_is_refused(session, change):
    before = session.doc
    assert not session.edit(before.put(replace(before.sheet("m"), **change)), "Edit")
    assert session.doc is before
    assert "nothing changed" in session.refusals[0]


def test_a_second_sheet_with_the_same_id_is_refused(session):
    before = session.doc
    assert not session.edit(replace(before, sheets=before.sheets * 2), "Copy")
    assert session.doc is before
    assert session.refusals == ["Two sheets would have the same id, so nothing changed."]


def test_undo_brings_back_a_journal_that_was_replaced(session):
    session.roll(two_rolls)
    session.roll(two_rolls)
    before = session.doc
    session.edit(replace(before, journal=(Entry("Other"),)), "Restore")
    session.undo_stack.undo()
    assert session.doc == before
