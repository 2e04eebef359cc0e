"""Scenes on the command line, and in all that is handed out."""

import pytest

from sheetapp.cli.main import main
from sheetapp.core.campaign import hand_out
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import compose
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import write_document
from tests.core.campaign.scene_builders import started, with_ambush
from tests.printing.pdf_reader import assert_tidy, text_of


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a command on a campaign. It gives the status, and the text of any PDF."""
    monkeypatch.chdir(tmp_path)

    def run(doc, *words):
        write_document(tmp_path / "c.json", doc)
        status, out = main(list(words)), tmp_path / "out.pdf"
        if out.exists():
            assert_tidy(out.read_bytes())
        return status, text_of(out.read_bytes()) if out.exists() else ""

    return run


def noted(game):
    doc = with_ambush(game)
    return replace(doc, scenes=(replace(doc.scenes[0], gm_notes="SECRET trap"), doc.scenes[1]))


def test_a_scene_prints_with_its_members_and_with_gm_notes_only_if_asked(run, game):
    export = "export", "c.json", "--scene", "ambush ", "-o", "out.pdf"
    status, text = run(noted(game), *export)
    assert status == 0 and all(
        word in text for word in ("Reeds.", "Guard", "3 × Ruffian", "Lurker")
    )
    assert not any(word in text for word in ("SECRET", "Ilse", "Market"))
    text = run(noted(game), *export, "--gm-notes")[1]
    assert "SECRET trap" in text and "SECRET of guard" in text and "plot" not in text


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--scene", "Ford"], "Ambush, Twin, Twin"),
        (["--scene", ""], "No scene"),
        (["--scene", "Twin"], "market, other"),
        (["--scene", "Ambush", "--journal"], "--journal"),
        (["c.json", "--scene", "Ambush"], "one campaign"),
    ],
)
def test_a_wrong_call_names_its_cause(run, capsys, words, cause):
    doc = with_ambush(GAMES["masters"])
    twin = replace(doc.scenes[1], name="Twin")
    doc = replace(doc, scenes=(doc.scenes[0], twin, replace(twin, id="other")))
    assert run(doc, "export", "c.json", *words, "-o", "out.pdf") == (2, "")
    assert cause in capsys.readouterr().err


def test_patterns_are_in_no_other_printout_or_table(run, game, tmp_path, capsys):
    doc = noted(game)
    text = run(doc, "export", "c.json", "--roster", "--gm-notes", "-o", "out.pdf")[1]
    run(doc, "show", "c.json", "--gm-notes")
    run(doc, "table", "c.json", "npcs", "-o", "rows.csv")
    for each in (text, capsys.readouterr().out, (tmp_path / "rows.csv").read_text("utf-8")):
        assert "Guard" in each and "Ruffian" not in each


def test_a_pattern_prints_from_its_own_page():
    game, doc = GAMES["masters"], with_ambush(GAMES["masters"])
    assert compose([(game, doc)], Options(sheet_id=doc.sheets[-1].id)).title == "Lurker"


def test_nothing_of_a_scene_is_in_a_copy_or_a_starter(game):
    doc = started(game, started(game, noted(game)), "market")
    copy = next(sheet for sheet in doc.sheets if sheet.copy_for)
    pattern = next(sheet for sheet in doc.sheets if sheet.pattern)
    handed = [hand_out.character_copy(doc, each.id) for each in (doc.party[0], copy, pattern)]
    for each in (*handed, hand_out.starter(game, doc)):
        assert not any(word in encode(each).lower() for word in (b"ambush", b"reeds", b"secret "))
        assert not each.scenes and not each.sheets[0].pattern
