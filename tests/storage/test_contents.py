"""Real exports, joined as other programs join them."""

import subprocess
from functools import cache
from io import BytesIO

import pytest
from pypdf import PdfWriter

from sheetapp.cli.main import main
from sheetapp.games import GAMES
from sheetapp.storage.contents import read_contents
from sheetapp.storage.disk import FileError, read_document
from tests.app.campaign.builders import drop
from tests.app.files.file_helpers import names
from tests.printing.pdf_reader import character, printed, text_of

CAST = {"Anna": "masters", "Boris": "masters", "Cy": "plasmic"}


@cache
def exported(name):
    return printed(character(CAST[name], len(name), name=name)).pdf


def united(folder, *names):
    """Poppler keeps every character in the file, but lists only the first."""
    paths = [folder / f"{name}.pdf" for name in names]
    for name, path in zip(names, paths, strict=True):
        path.write_bytes(exported(name))
    subprocess.run(["pdfunite", *paths, folder / "all.pdf"], check=True, capture_output=True)
    return folder / "all.pdf"


def appended(folder, first, *others):
    """pypdf keeps only the character of the PDF that it starts from."""
    writer = PdfWriter(clone_from=BytesIO(exported(first)))
    for name in others:
        writer.append(BytesIO(exported(name)))
    writer.write(folder / "all.pdf")
    return folder / "all.pdf"


def titles(contents):
    return [doc.title for doc in contents.documents]


def test_a_joined_pdf_gives_every_character_in_it_once(tmp_path):
    contents = read_contents(path := united(tmp_path, "Cy", "Anna", "Cy", "Boris"), GAMES)
    assert (titles(contents), contents.warning) == (["Cy", "Anna", "Boris"], "")
    with pytest.raises(FileError, match="carries 3 characters"):
        read_document(path, GAMES)


def test_characters_that_the_joining_dropped_are_counted(tmp_path):
    contents = read_contents(appended(tmp_path, "Cy", "Anna", "Boris"), GAMES)
    assert titles(contents) == ["Cy"]
    assert "show 3 sheets, but it carries only 1 character" in contents.warning
    assert read_contents(appended(tmp_path, "Cy", "Cy"), GAMES).warning == ""


def test_opening_puts_them_all_in_the_library_and_tells_of_any_dropped(player, home, tmp_path):
    drop(player, united(tmp_path, "Anna", "Cy"))
    assert names(home / "library") == ["Anna.sheet.json", "Cy.sheet.json"]
    assert "Anna and Cy" in player.notice
    drop(player, appended(tmp_path, "Boris", "Cy"))
    assert player.doc.title == "Boris" and "carries only 1 character" in player.text


def test_a_campaign_takes_in_all_of_its_game_and_names_the_rest(player, tmp_path):
    player.open(GAMES["masters"].new_campaign("Table"))
    drop(player, united(tmp_path, "Anna", "Cy", "Boris"))
    assert [sheet.name for sheet in player.doc.party] == ["Anna", "Boris"]
    assert "Cy" in player.notice and "Plasmic" in player.notice
    drop(player, appended(tmp_path, "Anna", "Boris"))
    assert "carries only 1 character" in player.notice


def test_each_command_reads_them_all(tmp_path, capsys):
    path, out = str(united(tmp_path, "Anna", "Boris", "Cy")), tmp_path / "out.pdf"
    assert (main(["check", path]), main(["show", path])) == (0, 0)
    headings = [line for line in capsys.readouterr().out.splitlines() if line.startswith("# ")]
    assert headings == ["# Anna", "# Boris", "# Cy"]
    for options, wanted in (([], list(CAST)), (["--sheet", "boris"], ["Boris"])):
        assert main(["export", path, "-o", str(out), *options]) == 0
        assert [name for name in CAST if f"{name} ·" in text_of(out.read_bytes())] == wanted
    assert main(["show", str(appended(tmp_path, "Anna", "Cy"))]) == 0
    assert "carries only 1 character" in capsys.readouterr().err
