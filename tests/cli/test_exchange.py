import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sheetapp.cli.main import main
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document, write_document
from tests.app.campaign.builders import campaign, hero
from tests.games.masters.builders import master

FORMAT_1 = Path(__file__).parents[1] / "storage" / "format-1"
OWN, CAMPAIGN = Path("own.json"), Path("campaign.json")


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs a command, after the GM has taken in Theon."""
    monkeypatch.chdir(tmp_path)

    def run(line):
        return main(line.split()), *capsys.readouterr()

    write_document(OWN, master(4, 6, conviction=35))
    write_document(CAMPAIGN, campaign(GAMES["masters"]))
    assert run("share own.json -o copy.json") == (0, "", "")
    assert run("take-in campaign.json copy.json")[1].startswith("copy.json: Theon joins the party.")
    return run


def theon(path):
    return read_document(path, GAMES).sheet("m")


def edit(path, **fields):
    """Change Theon as a script would."""
    raw = json.loads(path.read_bytes())
    next(each for each in raw["sheets"] if each["id"] == "m").update(fields)
    path.write_text(json.dumps(raw))


def test_edits_by_hand_on_both_sides_add_up(run):
    edit(CAMPAIGN, conviction=21, gm_notes="SECRET")
    edit(OWN, conviction=28, notes="Mine.")
    run("share campaign.json --sheet theon -o back.json")
    run("share own.json -o copy.json")
    assert run("take-in own.json back.json") == (0, "back.json: From the GM: 14 damage\n", "")
    assert run("take-in campaign.json copy.json")[0] == 0
    assert [(theon(p).conviction, theon(p).notes) for p in (OWN, CAMPAIGN)] == [(14, "Mine.")] * 2
    assert b"SECRET" not in Path("back.json").read_bytes() + OWN.read_bytes()
    assert theon(CAMPAIGN).gm_notes == "SECRET"


def test_the_status_is_1_while_a_clash_is_left(run):
    edit(CAMPAIGN, name="Theon the Bold")
    edit(OWN, name="Theon of Kos")
    status, out, _ = run("take-in campaign.json own.json")
    assert status == 1 and out.endswith("Theirs: Theon of Kos (kept). Yours: Theon the Bold.\n")
    edit(OWN, name="Theon the Bold")
    assert run("take-in campaign.json own.json")[0] == 0


def test_a_file_is_written_only_when_there_is_something_to_record(run):
    before = OWN.read_bytes(), CAMPAIGN.read_bytes()
    run("share campaign.json --sheet Theon -o back.json")
    assert "taken in before" in run("take-in campaign.json copy.json")[1]
    run("share own.json -o copy.json")
    assert (OWN.read_bytes(), CAMPAIGN.read_bytes()) == before
    edit(CAMPAIGN, conviction=30)
    run("share campaign.json --sheet Theon -o back.json")
    numbered = CAMPAIGN.read_bytes(), Path("back.json").read_bytes()
    run("share campaign.json --sheet Theon -o back.json")
    assert (CAMPAIGN.read_bytes(), Path("back.json").read_bytes()) == numbered


def test_a_file_that_does_not_say_when_it_was_made_goes_by_when_it_was_saved(run):
    edit(OWN, conviction=1)
    os.utime(OWN, (1e9, 1e9))
    assert "older" in run("take-in campaign.json own.json")[1]
    assert theon(CAMPAIGN).conviction == 35


def test_a_pdf_without_notes_or_wounds_changes_neither(run):
    edit(OWN, conviction=20, notes="A clue.")
    run("take-in campaign.json own.json")
    edit(OWN, name="Theon of Kos")
    assert run("export own.json --fresh --no-notes -o own.pdf")[0] == 0
    assert run("take-in campaign.json own.pdf")[0] == 0
    sheet = theon(CAMPAIGN)
    assert (sheet.name, sheet.conviction, sheet.notes) == ("Theon of Kos", 20, "A clue.")


def test_sharing_a_format_1_character_leaves_it_as_it_is(run, game):
    old = (FORMAT_1 / f"{game.info.id}.sheet.json").read_bytes()
    OWN.write_bytes(old)
    assert run("share own.json -o copy.json")[0] == 0
    assert OWN.read_bytes() == old and not read_document(Path("copy.json"), GAMES).journal


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("share campaign.json -o x.json", "--sheet"),
        ("share campaign.json --sheet Nobody -o x.json", "named “Nobody”"),
        ("share own.json -o own.json", "cannot also be the output"),
        ("share campaign.json --sheet Theon -o own.json", "was not overwritten"),
        ("take-in own.json campaign.json", "a campaign, not a character"),
        ("take-in own.json vera.json", "another character than Theon"),
        ("take-in campaign.json other.json", "for Platemail, not The Masters"),
        ("take-in campaign.json missing.json", "missing.json: "),
    ],
)
def test_what_cannot_be_done_is_refused_and_changes_nothing(run, line, cause):
    write_document(Path("vera.json"), hero(GAMES["masters"], "Vera", 5))
    write_document(Path("other.json"), hero(GAMES["platemail"]))
    before = OWN.read_bytes(), CAMPAIGN.read_bytes()
    status, _, error = run(line)
    assert (status, error.count("\n")) == (2, 1) and cause in error
    assert (OWN.read_bytes(), CAMPAIGN.read_bytes()) == before


def test_a_bad_copy_does_not_stop_the_rest(run):
    Path("cut.json").write_text("{")
    write_document(Path("vera.json"), hero(GAMES["masters"], "Vera", 5))
    assert run("take-in campaign.json cut.json vera.json")[0] == 2
    assert read_document(CAMPAIGN, GAMES).party[-1].name == "Vera"


def test_neither_command_imports_qt(run):
    code = (
        "import sys; from sheetapp.cli.main import main\n"
        "main('share campaign.json --sheet Theon -o back.json'.split())\n"
        "main('take-in own.json back.json'.split())\n"
        "sys.exit(any(name.startswith('PySide6') for name in sys.modules))"
    )
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)
