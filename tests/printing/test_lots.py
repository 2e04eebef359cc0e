"""A job that is set in lots comes out as if it had been set at once."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

from sheetapp.core.blocks import Section, Table, Text
from sheetapp.printing import lots
from sheetapp.printing.job import Deck, Job, Pages, Piece
from sheetapp.printing.pdf import typeset
from tests.printing.pdf_reader import assert_tidy, character, pages_of, png, printed, text_of


@pytest.fixture
def small_lots(monkeypatch):
    def shrink():
        monkeypatch.setattr(lots, "WHOLE", 6000)
        monkeypatch.setattr(lots, "LOT", 6000)

    return shrink


def test_cards_fill_the_same_places_and_progress_counts_the_lots(small_lots):
    texts = (f"c{i}c " + "word " * (350 if i % 4 == 0 else 3) for i in range(40))
    cards = tuple(Piece(f"Card {i}", (Text(text),)) for i, text in enumerate(texts))
    job = Job("Deck", "a4", (Deck("Deck", "Credit", cards, "masters"),))
    whole, steps = typeset(job).pdf, []
    small_lots()
    joined = typeset(job, lambda *step: steps.append(step)).pdf
    assert_tidy(joined, cards=True)
    assert [sorted(p.words) for p in pages_of(joined)] == [sorted(p.words) for p in pages_of(whole)]
    assert len(steps) > 4 and steps == [(i, len(steps)) for i in range(len(steps))]


def test_sheets_and_long_tables_keep_their_order_bookmarks_and_portraits(small_lots):
    small_lots()
    rows = tuple((f"r{i}r", "1") for i in range(200))
    table = Section("Rows", (Table(("Name", "Number"), rows, details=("under",)),))
    others = (Piece(f"s{i}s", (Text("word " * 80),), portrait=png()) for i in range(10))
    part = Pages("Game", "Credit", (Piece("First", (table,)), *others), "Notes", "platemail")
    job = Job("Title", "letter", (part,))
    assert len(lots.lots(job)) > 5
    pdf = typeset(job).pdf
    assert_tidy(pdf)
    text, reader = text_of(pdf), PdfReader(BytesIO(pdf))
    assert re.findall(r"r\d+r", text) == [row[0] for row in rows]
    assert text.count("First · Credit") == len(reader.pages)
    assert [each.title for each in reader.outline][-10:] == [f"s{i}s" for i in range(10)]
    assert reader.metadata.title == "Title" and reader.pages[-1].images


def test_a_character_that_its_pdf_carries_is_never_cut(small_lots):
    small_lots()
    reader = PdfReader(BytesIO(printed(character("masters", notes="word " * 2000)).pdf))
    assert list(reader.attachments) and "/StructTreeRoot" in reader.root_object
