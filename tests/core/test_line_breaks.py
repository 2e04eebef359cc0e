import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.line_breaks import without_line_breaks
from sheetapp.core.record import replace
from sheetapp.core.text import joined_lines
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Theon\nof Kos", "Theon of Kos"),
        ("\nTheon \r\n\r\n of\tKos\n", "Theon of Kos"),
        ("a\u2028b\u2029c\x85d\x0be\x0cf", "a b c d e f"),
        (" two  spaces\xa0stay ", " two  spaces\xa0stay "),
        ("\n", ""),
    ],
)
def test_lines_are_joined(text, line):
    assert joined_lines(text) == line


@given(st.text())
def test_joining_gives_one_line_with_the_same_words(text):
    line = joined_lines(text)
    assert len(line.splitlines()) <= 1 and line.split() == text.split()
    assert joined_lines(line) == line


def with_breaks(raw):
    """Each space in each name becomes a line break."""
    if isinstance(raw, list):
        return [with_breaks(each) for each in raw]
    if not isinstance(raw, dict):
        return raw
    return {
        name: part.replace(" ", "\r\n") if name == "name" else with_breaks(part)
        for name, part in raw.items()
    }


def test_a_file_with_line_breaks_in_its_names_reads_as_the_clean_one(doc):
    broken = json.dumps(with_breaks(json.loads(encode(doc)))).encode()
    assert broken.count(b"\\r\\n") >= 1
    assert decode(broken, GAMES) == doc


def test_notes_keep_their_lines_and_what_is_clean_is_not_copied(doc):
    doc = doc.put(replace(doc.sheets[0], notes="a\nb", gm_notes="c\nd"))
    assert without_line_breaks(doc) is doc


def test_no_edit_stores_a_broken_name(session):
    session.edit(session.doc.put(replace(session.doc.sheet("m"), name="a\nb", tags=("c\n",))), "")
    assert (session.doc.sheet("m").name, session.doc.sheet("m").tags) == ("a b", ("c",))
