"""Pages of notes and recaps leave a file only when they are asked for."""

from pathlib import Path

import pytest

from sheetapp.cli.main import main
from sheetapp.core.document import NotePage
from sheetapp.core.journal import Entry, Event
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document, write_document
from tests.printing.pdf_reader import assert_tidy, campaign, character, text_of

PAGES = (NotePage("Clues", "pagesecret #[x] *y*", id="a"),)
JOURNAL = (
    Entry("titlesecret", events=(Event("scene", "The ford"),), time="2027-01-02T20:00"),
    Entry("Next", events=(Event("session", amount=2), Event("fell", "Odo", amount=1))),
    Entry("notesecret", note=True),
    Entry("noteshared", note=True, public=True),
)


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_document(Path("a.json"), replace(character("masters"), pages=PAGES))
    doc = replace(campaign("masters"), notes="firstpage", pages=PAGES, journal=JOURNAL, session=2)
    write_document(Path("c.json"), doc)
    return lambda line: (main(line.split()), *capsys.readouterr())


def pdf_text():
    return text_of(Path("o.pdf").read_bytes())


@pytest.mark.parametrize("name", ["a.json", "c.json"])
def test_pages_are_shown_and_printed_only_with_their_option(run, name):
    assert "pagesecret" not in run(f"show {name} --gm-notes")[1]
    assert run(f"export {name} --gm-notes -o o.pdf")[0] == 0 and "pagesecret" not in pdf_text()
    assert name == "c.json" or read_document(Path("o.pdf"), GAMES).pages == ()
    assert "pagesecret" in run(f"show {name} --private-notes")[1]
    assert run(f"export {name} --private-notes -o o.pdf")[0] == 0 and PAGES[0].text in pdf_text()
    assert_tidy(Path("o.pdf").read_bytes())


def test_a_campaigns_first_page_is_shown_once_with_either_option(run):
    options = ["", "--gm-notes", "--private-notes", "--gm-notes --private-notes"]
    assert [run(f"show c.json {each}")[1].count("firstpage") for each in options] == [0, 1, 1, 1]


def test_recaps_print_in_the_players_form_unless_the_gms_notes_are_asked_for(run):
    assert run("export c.json --recaps -o o.pdf") == (0, "", "")
    assert all(each in pdf_text() for each in ("The ford", "2027", "Odo fell", "noteshared"))
    assert "secret" not in pdf_text()
    assert run("export c.json --recaps --session 2 --gm-notes -o o.pdf") == (0, "", "")
    assert "notesecret" in pdf_text() and "The ford" not in pdf_text()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--recaps --session 9", "no session 9"),
        ("--session 1", "--recaps"),
        ("--recaps --party", "--party"),
    ],
)
def test_a_wrong_call_names_its_cause(run, options, cause):
    status, _, error = run(f"export c.json {options} -o o.pdf")
    assert status == 2 and cause in error
