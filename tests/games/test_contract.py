"""What every game does, whatever its rules."""

from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader

from sheetapp.cli.main import main
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.record import replace
from sheetapp.core.resources import examples, resource
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode
from sheetapp.storage.disk import read_document


@pytest.mark.parametrize("seed", range(25))
def test_a_random_character_is_legal_and_reopens_equal(game, seed):
    rng = Random(seed)
    doc = game.new_character(rng)
    assert list(game.hints(doc, doc.sheets[0]))
    doc = doc.put(game.surprise(doc, doc.sheets[0], rng))
    assert doc.sheets[0].name
    assert not list(game.hints(doc, doc.sheets[0]))
    assert game.surprise(doc, doc.sheets[0], rng) == doc.sheets[0]
    assert decode(encode(doc), GAMES) == doc


def test_random_npcs_are_legal_and_share_their_stat_labels(game):
    doc, rng = game.new_campaign("Test"), Random(1)
    doc = doc.put(*(game.random_npc(doc, rng) for _ in range(60)))
    assert len(doc.sheets) == 60
    assert all(npc.name and npc.role == "npc" for npc in doc.sheets)
    assert not [hint for npc in doc.sheets for hint in game.hints(doc, npc)]
    doc = doc.put(game.new_sheet(doc, "empty"), game.sheet_type(id="bare"))
    assert len({tuple(game.stat_line(doc, sheet)) for sheet in doc.sheets}) == 1
    assert decode(encode(doc), GAMES) == doc


def test_the_command_line_makes_checks_shows_and_prints_a_character(game, tmp_path, capsys):
    file, pdf = tmp_path / "a.sheet.json", tmp_path / "a.pdf"
    assert main(["new", game.info.id, "--name", "Zoë", "--seed", "3", "-o", str(file)]) == 0
    assert main(["check", str(file)]) == 0
    assert main(["show", str(file)]) == 0
    assert "Zoë" in capsys.readouterr().out
    assert main(["export", str(file), "-o", str(pdf)]) == 0
    assert "Zoë" in PdfReader(BytesIO(pdf.read_bytes())).pages[0].extract_text()
    assert read_document(pdf, GAMES).sheets == read_document(file, GAMES).sheets


def test_there_are_example_characters_and_a_campaign(game):
    docs = [read_document(path, GAMES) for path in examples(game.info.id)]
    kinds = [doc.kind for doc in docs]
    assert kinds.count("character") >= 2
    assert "campaign" in kinds
    for doc in docs:
        for sheet in doc.sheets:
            rested = game.rested(doc, sheet)
            assert game.rested(doc.put(rested), rested) == rested
            alone = character_copy(doc, sheet.id)
            assert decode(encode(alone), GAMES) == alone


def test_removing_any_sheet_leaves_no_dangling_link(game):
    doc = read_document(examples(game.info.id)[-1], GAMES)
    for sheet in doc.sheets:
        left = game.remove(doc, [sheet.id])
        assert left.find(sheet.id) is None
        assert decode(encode(left), GAMES) == left


def test_a_sheet_with_nothing_on_it_can_be_described(game):
    sheet = game.sheet_type(id="bare")
    doc = game.empty().put(sheet)
    for each in (sheet, replace(sheet, role="npc")):
        assert game.blocks(doc, game.rested(doc, each))
        assert game.cards(doc, each)[0].title


def test_the_rules_summary_keeps_book_rulings_and_house_rules_apart(game):
    text = resource("games", game.info.id, "rules.md").read_text(encoding="utf-8")
    for heading in (f"# {game.info.title}", "## Rulings", "## House rules", "## Credit"):
        assert heading in text
