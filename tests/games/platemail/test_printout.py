"""Platemail's printed sheets."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from sheetapp.games.platemail.game import GAME
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import compose
from sheetapp.printing.pdf import typeset
from tests.games.platemail.builders import PARCIFAL, SLORTIN


def pages(doc, paper):
    pdf = typeset(compose([(GAME, doc)], Options(paper=paper))).pdf
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_knight_takes_one_page_and_a_wizard_with_two_helpers_two(paper):
    assert len(pages(PARCIFAL, paper)) == 1
    first, second = pages(SLORTIN, paper)
    assert "Clutch of Satan" in first
    assert all(word in second for word in ("Craven", "Dagger", "Clumsiness", "Anteater"))
