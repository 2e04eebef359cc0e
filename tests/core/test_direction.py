import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.direction import CLOSE, OPEN, isolated, mixed_phrases, unmarked
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace

DAVID, KING, MIXED = "דוד", "המלך", "שלום Bob, עולם!"


@pytest.mark.parametrize(
    ("text", "phrases", "marked"),
    [
        ("Élodie 3d6+1", [], "Élodie 3d6+1"),
        (f"{DAVID} {KING}", [], f"{DAVID} {KING}"),
        (f"{DAVID} {KING} 3d6+1", [], f"[{DAVID} {KING}] 3d6+1"),
        (f"{DAVID} strikes {KING}", [], f"[{DAVID}] strikes [{KING}]"),
        (f"{DAVID}, {KING}: 22 → 17", [], f"[{DAVID}], [{KING}]: 22 → 17"),
        (f"{DAVID} 2 takes 3", [f"{DAVID} 2"], f"[{DAVID} 2] takes 3"),
        (f"{DAVID} 21: 3", [f"{DAVID} 2", f"{DAVID} 21"], f"[{DAVID} 21]: 3"),
        (f"Pledge: {MIXED}\n{DAVID}", [MIXED], f"Pledge: [{MIXED}]\n[{DAVID}]"),
        ("علي 3d6+1", [], "[علي] 3d6+1"),
    ],
)
def test_what_is_marked(text, phrases, marked):
    assert isolated(text, phrases) == marked.replace("[", OPEN).replace("]", CLOSE)


@given(st.text("אב a1,\n"), st.lists(st.text("אב a1,", max_size=4), max_size=3))
def test_marking_adds_only_marks_in_pairs_and_only_once(text, phrases):
    marked = isolated(text, phrases)
    assert unmarked(marked) == text and isolated(marked, phrases) == marked
    marks = [letter for letter in marked if letter in (OPEN, CLOSE)]
    assert marks == [OPEN, CLOSE] * (len(marks) // 2)


def test_phrases_are_the_stored_lines_that_mix_directions(doc):
    sheet = replace(doc.sheets[0], name=DAVID, notes=f"plain\n {MIXED} ", tags=(f"{KING} 2",))
    doc = replace(doc.put(sheet), journal=(Entry(f"{DAVID} strikes {KING}"),))
    assert set(mixed_phrases(doc)) == {MIXED, f"{KING} 2"}
