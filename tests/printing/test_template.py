"""Every kind of block, set on a sheet and on a card."""

import re
from collections import Counter
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from sheetapp.core import blocks as b
from sheetapp.printing.job import Deck, Job, Pages, Piece
from sheetapp.printing.letters import unusual_letters
from sheetapp.printing.pdf import typeset
from tests.printing.pdf_reader import assert_tidy, pages_of, poppler, text_of

both = pytest.mark.parametrize("cards", [False, True], ids=["sheet", "cards"])


def set_blocks(*blocks, cards=False, title="Title"):
    pieces = (Piece(title, blocks),)
    part = Deck("Deck", "Credit", pieces) if cards else Pages("Game", "Credit", pieces, "Notes")
    return typeset(Job("A title", "letter", (part,)))


def every_place(text):
    """Blocks that hold `text` in each place where a user's words may go."""
    card = b.Card(text, (b.Text(text),), text)
    return (
        b.Section(text, (b.Text(text, text),), text),
        b.Columns(((b.Fields(((text, text),)),), (b.Checks((b.Check(text, text, True, text),)),))),
        b.Stats((b.Stat(text, text), b.Stat("now", pencil=True))),
        b.Shapes((b.Shape(6, text, "dead"), b.Shape(0, ""))),
        b.Tracks((b.Track(text, 7, 2), b.Track("", 99_999, 1)), across=2),
        b.Table(("A", "B"), ((text, text),), (0, 1), 1),
        card,
        b.Checks((b.Check(text), b.Check("loose", ticked=True)), across=2),
        b.Lines(2),
    )


PLACES = 19


@both
def test_a_very_long_word_stays_inside_its_place(cards):
    pdf = set_blocks(*every_place("Ж" * 150), cards=cards).pdf
    assert_tidy(pdf, cards)
    assert text_of(pdf).count("Ж") >= 150 * PLACES


@both
def test_text_taller_than_a_page_flows_on_in_every_place(cards):
    pdf = set_blocks(*every_place("\n".join(f"q{i}q" for i in range(80))), cards=cards).pdf
    assert_tidy(pdf, cards)
    counts = Counter(re.findall(r"q\d+q", text_of(pdf)))
    assert [counts[f"q{i}q"] for i in range(80)] == [PLACES] * 80


@both
def test_thousands_of_words_keep_their_order_and_line_breaks(cards):
    lines = [" ".join(f"w{i}x{j}" for j in range(i % 40 + 1)) for i in range(110)]
    pdf = set_blocks(b.Text("\r\n".join(lines)), cards=cards).pdf
    assert_tidy(pdf, cards)
    assert re.findall(r"w\d+x\d+", text_of(pdf)) == " ".join(lines).split()
    assert len(re.findall(r"[\n\f]w\d+x0\b", poppler(pdf, "-raw"))) == len(lines)


@both
def test_a_hundred_rows_flow_on_under_repeated_headers(cards):
    rows = tuple((f"skill{i}", str(i)) for i in range(120))
    table = b.Table(("Trade", "Level"), rows, (1, 0), 2, ("under",))
    pdf = set_blocks(b.Section("Skills", (table,)), cards=cards).pdf
    assert_tidy(pdf, cards)
    assert sorted(re.findall(r"skill\d+", text_of(pdf))) == sorted(row[0] for row in rows)
    assert text_of(pdf).count("Trade") > 2


def test_a_card_that_overflows_says_that_it_continues():
    pdf = set_blocks(b.Text("word " * 300), cards=True, title="Drakon").pdf
    assert text_of(pdf).count("Drakon") - 1 == text_of(pdf).count("Drakon continued") > 0


@both
@pytest.mark.parametrize("text", ["." * 400, ". " * 300, "( " * 300, "a\xa0" * 200, "1," * 200])
def test_text_with_no_place_to_break_is_broken_anyway(cards, text):
    assert_tidy(set_blocks(b.Text(text), cards=cards).pdf, cards)


def test_a_word_that_fits_is_never_broken():
    text = " ".join(f"({i})\xa0normally" for i in range(12))
    assert text_of(set_blocks(b.Text(text), cards=True).pdf).count("normally") == 12


def test_markup_prints_as_typed():
    text = '#panic("x") *a* _b_ $c$ <d> @e [f] \\g `h` // i -- j... ~k "l" <b>m</b> = n'
    assert text_of(set_blocks(b.Text(text)).pdf).count(text) == 1


def test_greek_cyrillic_accents_and_hebrew_print_and_extract():
    pdf, warnings = set_blocks(b.Text("Ζώσιμος Жанна Łucja Nguyễn"), b.Text("שלום עולם"))
    assert "Ζώσιμος Жанна Łucja Nguyễn" in text_of(pdf)
    assert "שלום עולם" in poppler(pdf)
    assert not warnings


def test_a_right_to_left_paragraph_starts_at_the_right_margin():
    (page,) = pages_of(set_blocks(b.Text("left\nשלום")).pdf)
    assert next(word for word in page.words if "ש" in word.text).left > page.width / 2
    assert next(word for word in page.words if word.text == "left").right < page.width / 2


def test_letters_that_no_font_has_are_named_and_the_rest_prints():
    pdf, (warning,) = set_blocks(b.Text("before \U0010fffd é Ж \U000ffffd after"))
    assert re.findall(r"U\+\w+", warning) == ["U+FFFFD", "U+10FFFD"]
    assert re.search("before.*é Ж.*after", text_of(pdf))


def test_the_built_in_fonts_have_every_letter_that_is_not_checked():
    import typst

    usual = "".join(c for c in map(chr, range(32, 0x3000)) if not unusual_letters(c))
    inputs = {"letters": usual}
    source = b"#sys.inputs.letters"
    assert typst.compile(source, sys_inputs=inputs, ignore_system_fonts=True, pdf_standards="a-3b")


@both
def test_the_text_is_tagged_and_the_file_has_a_title(cards):
    reader = PdfReader(BytesIO(set_blocks(*every_place("word"), cards=cards).pdf))
    assert reader.metadata.title == "A title"
    assert reader.root_object["/MarkInfo"]["/Marked"]
    assert "/StructTreeRoot" in reader.root_object


@both
def test_empty_blocks_and_huge_numbers_print(cards):
    blocks = (
        *(kind(()) for kind in (b.Columns, b.Fields, b.Stats, b.Shapes, b.Tracks)),
        b.Table((), ()),
        b.Table(("", ""), (("", ""), ("one",)), spare=10**9),
        b.Tracks((b.Track("big", 10**9, 5), b.Track("low", -3), b.Track("odd", 2, 9, "", 10**9))),
        b.Lines(10**9),
        b.Text("last"),
    )
    pdf = set_blocks(*blocks, cards=cards).pdf
    assert "last" in text_of(pdf)
    assert len(pages_of(pdf)) < 10


@settings(max_examples=4)
@given(st.text(st.characters(codec="utf-8"), max_size=30), st.booleans())
def test_any_text_prints(text, cards):
    assert "last" in text_of(set_blocks(*every_place(text), b.Text("last"), cards=cards).pdf)
