import csv
import subprocess
import sys
from pathlib import Path

import pytest

from sheetapp.cli.main import main
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document, write_document
from sheetapp.storage.folders import folders
from sheetapp.storage.tracked_file import TrackedFile
from tests.app.campaign.builders import campaign, hero

ROOT = Path(__file__).parents[2]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_document(path := tmp_path / "c.json", campaign(GAMES["masters"]))
    return path


def table(rows, *args):
    Path("rows.csv").write_text(rows, encoding="utf-8")
    return main(["table", *(args or ("c.json", "npcs", "--from", "rows.csv"))])


def test_an_import_changes_the_file_and_keeps_the_old_one(path, capsys):
    before = path.read_bytes()
    assert table("Name,Tags,Cost\nguard,gate,1\nCook,kitchen,2") == 0
    doc = read_document(path, GAMES)
    assert [(s.name, s.tags) for s in doc.sheets[2::2]] == [
        ("Guard", ("gate",)),
        ("Cook", ("kitchen",)),
    ]
    assert (doc.sheet("guard").gm_notes, doc.sheet("guard").present) == ("SECRET of guard", True)
    out, errors = capsys.readouterr()
    assert (out, "“Cost”" in errors) == ("c.json: 1 added, 1 changed\n", True)
    versions = TrackedFile.open(folders().history, path, GAMES).history.versions()
    assert versions[0].data() == before


def test_one_refused_row_leaves_the_file_alone(path, capsys):
    before = path.read_bytes()
    assert table("Name,Belongs to\nCook,\nDog,Nobody\nIlse's cat,ilse\nGuard,Guard") == 2
    assert path.read_bytes() == before
    rows = [line.split(": ")[2] for line in capsys.readouterr().err.splitlines()]
    assert rows == ["Row 3, Dog", "Row 5, Guard"]


def test_helpers_cannot_belong_to_each_other(path, capsys):
    assert table("Name,Belongs to\nGuard,SECRET Spy\nSECRET Spy,Guard") == 2
    assert "Row 3" in capsys.readouterr().err


def test_an_export_has_a_row_for_each_npc_and_imports_as_no_change(path):
    before = path.read_bytes()
    assert main(["table", "c.json", "NPCs", "-o", "out.csv"]) == 0
    rows = list(csv.DictReader(path.with_name("out.csv").read_text("utf-8-sig").splitlines()))
    owners = [(row["Name"], row["Belongs to"]) for row in rows]
    assert owners == [("Mule", "Ilse"), ("Guard", ""), ("SECRET Spy", "")]
    assert main(["table", "c.json", "npcs", "--from", "out.csv"]) == 0
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("c.json spoons -o x.csv", "no table “spoons”, only npcs"),
        ("hero.json npcs --from rows.csv", "only a campaign has NPCs"),
        ("c.json npcs -o c.json", "cannot also be the output"),
        ("c.json npcs -o hero.json", "end the name in .csv"),
        ("c.json npcs --from missing.csv", "missing.csv"),
        ("c.json npcs --from hero.json", "No column is headed Name"),
        ("c.json npcs", "--from"),
    ],
)
def test_a_wrong_call_names_its_cause_and_changes_nothing(path, capsys, args, cause):
    write_document(path.with_name("hero.json"), hero(GAMES["masters"]))
    before = {each: each.read_bytes() for each in path.parent.glob("*.json")}
    assert table("Name\nCook", *args.split()) == 2
    assert cause in capsys.readouterr().err
    assert {each: each.read_bytes() for each in before} == before


def test_no_table_of_any_game_needs_qt(path):
    script = (
        "import sys, sheetapp.cli.table as t\n"
        "for game in t.GAMES.values(): t.file_tables(game, game.new_campaign(), t.Random())\n"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0
