import pytest

from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.storage.replacements import lacks_changes
from tests.storage.builders import campaign

START = campaign()


def changed(doc=START, index=0, entries=(), **fields):
    doc = doc.put(replace(doc.sheets[index], **fields))
    return replace(doc, journal=(*doc.journal, *map(Entry, entries)))


NOTED = changed(notes="a clue")
PLAYED = changed(name="Hurt", entries=["blow"])
FEWER = replace(START, sheets=START.sheets[1:])
MORE = START.put(replace(START.sheets[0], id="new"))
CASES = {
    "no change of ours": (START, NOTED, False),
    "an older copy": (NOTED, START, True),
    "a stale copy, changed": (NOTED, changed(index=1, notes="theirs"), True),
    "ours, changed elsewhere": (NOTED, changed(NOTED, 1, notes="theirs"), False),
    "our text, typed on": (NOTED, changed(notes="a clue, and more"), False),
    "our text, cut short": (NOTED, changed(notes="a cl"), True),
    "our cut, undone": (changed(name=START.sheets[0].name[:2]), START, True),
    "played on from ours": (PLAYED, changed(PLAYED, name="Well", entries=["rest"]), False),
    "played on from a stale copy": (PLAYED, changed(name="Hurt", entries=["a", "b"]), True),
    "played on without our note": (NOTED, changed(entries=["rest"]), True),
    "our entry, then their edit": (PLAYED, changed(PLAYED, 1, notes="theirs"), False),
    "our new sheet, kept": (MORE, changed(MORE, notes="theirs"), False),
    "our new sheet, gone": (MORE, NOTED, True),
    "our deletion, kept": (FEWER, changed(FEWER, notes="theirs"), False),
    "our deletion, undone": (FEWER, NOTED, True),
    "our tag, among theirs": (changed(tags=("a",)), changed(tags=("b", "a")), False),
    "our tag, gone": (changed(tags=("a",)), changed(tags=("b",)), True),
}


@pytest.mark.parametrize(("ours", "theirs", "lacking"), CASES.values(), ids=CASES)
def test_a_copy_lacks_our_changes_unless_it_was_built_on_them(ours, theirs, lacking):
    assert lacks_changes(START, ours, theirs) == lacking
