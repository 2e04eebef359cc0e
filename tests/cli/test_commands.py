import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sheetapp import __version__
from sheetapp.cli.main import main
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document, write_document
from tests.printing.pdf_reader import character, pages_of, text_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    doc = character("masters", name="Anna", notes="ownnote", gm_notes="gmsecret", conviction=1)
    write_document(Path("a.json"), doc)


@pytest.fixture
def run(capsys):
    return lambda line: (main(line.split()), *capsys.readouterr())


def process(*args, before="", **options):
    code = f"import sys\n{before}\nfrom sheetapp.cli.main import main\nsys.exit(main())"
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, "-c", code, *args], check=False, **options)


def pdf_text():
    return text_of(Path("out.pdf").read_bytes())


@pytest.mark.parametrize("game_id", list(GAMES))
def test_a_new_character_is_legal_and_reads_back_from_its_pdf(run, game_id):
    assert run(f"new {game_id} --name Zoë --seed 3 -o z.json") == (0, "", "")
    assert run("export z.json -o out.pdf") == (0, "", "")
    assert run("check z.json out.pdf") == (0, "", "")
    assert run("show out.pdf") == run("show z.json")
    assert run("show z.json")[1].startswith("# Zoë\n")


@pytest.mark.parametrize("game_id", list(GAMES))
def test_new_npcs_are_legal_and_have_names_of_their_own(run, game_id):
    assert run(f"new {game_id} --npcs 60 --seed 1 -o c.json") == (0, "", "")
    doc = read_document(Path("c.json"), GAMES)
    assert doc.kind == "campaign"
    assert len({sheet.name for sheet in doc.sheets}) == 60
    assert run("check c.json") == (0, "", "")


@pytest.mark.parametrize("game_id", list(GAMES))
def test_a_seed_gives_the_same_file_in_another_process(run, game_id):
    run(f"new {game_id} --seed 7 -o one.json")
    run(f"new {game_id} --seed 8 -o other.json")
    process("new", game_id, "--seed", "7", "-o", "two.json")
    assert Path("one.json").read_bytes() == Path("two.json").read_bytes()
    assert Path("one.json").read_bytes() != Path("other.json").read_bytes()


def test_check_gives_a_line_a_hint_and_goes_on_past_a_bad_file(run):
    write_document(Path("b.json"), character("masters", name="Two\nlines", dice=()))
    assert run("check a.json b.json") == (1, "b.json: Two lines: Choose 5 more dice\n", "")
    status, out, err = run("check gone.json b.json")
    assert (status, out.count("\n"), err.count("\n")) == (2, 1, 1)


def test_gm_notes_need_their_option(run):
    assert "gmsecret" not in run("show a.json")[1]
    assert "gmsecret" in run("show a.json --gm-notes")[1]
    run("export a.json -o out.pdf")
    assert "ownnote" in pdf_text() and "gmsecret" not in pdf_text()
    run("export a.json -o out.pdf --gm-notes --no-notes --no-summary")
    assert "gmsecret" in pdf_text()
    assert "ownnote" not in pdf_text() and "A die dies on" not in pdf_text()


def test_fresh_prints_the_character_rested(run):
    run("export a.json --fresh -o out.pdf")
    sheet = read_document(Path("out.pdf"), GAMES).sheets[0]
    assert sheet.conviction == sheet.full_conviction > 1


@pytest.mark.parametrize(
    ("options", "word"),
    [
        ("a.json --cards", "22 conviction"),
        ("a.json --roster", "Roster"),
        ("a.json --journal", "Nothing has been written"),
        ("--blank masters", "Atrocity."),
    ],
)
def test_each_layout_has_its_option(run, options, word):
    assert run(f"export {options} -o out.pdf") == (0, "", "")
    assert word in pdf_text()


def test_one_sheet_of_a_campaign_prints_by_name(run):
    run("new masters --npcs 3 --seed 1 -o c.json")
    first, second, _ = read_document(Path("c.json"), GAMES).sheets
    assert main(["export", "c.json", "--sheet", first.name, "-o", "out.pdf"]) == 0
    assert first.name in pdf_text() and second.name not in pdf_text()


@pytest.mark.parametrize(
    ("locale", "option", "width"),
    [("en_US.UTF-8", "", 612), ("de_DE.UTF-8", "", 595), ("en_US.UTF-8", "--paper a4", 595)],
)
def test_the_paper_follows_the_locale(run, monkeypatch, locale, option, width):
    monkeypatch.setenv("LC_ALL", locale)
    run(f"export a.json -o out.pdf {option}")
    assert round(pages_of(Path("out.pdf").read_bytes())[0].width) == width


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("exprot a.json", "exprot"),
        ("--verbose", "--help"),
        ("new chess -o n.json", "chess"),
        ("new masters", "--output"),
        ("new masters --npcs -1 -o n.json", "--npcs"),
        ("new masters --npcs 99999999999 -o n.json", "--npcs"),
        ("new masters --name \udcff -o n.json", "--name"),
        ("new masters -o a.json", "a.json"),
        ("new masters -o nowhere/n.json", "nowhere/n.json"),
        ("show gone.json", "gone.json"),
        ("show notes.txt", "notes.txt"),
        ("show blank.pdf", "carries no character"),
        ("export -o out.pdf", "--blank"),
        ("export a.json --blank masters -o out.pdf", "--blank"),
        ("export a.json --cards --roster -o out.pdf", "--roster"),
        ("export a.json --sheet Nobody -o out.pdf", "Nobody"),
        ("export a.json gone.json -o out.pdf", "gone.json"),
        ("export a.json -o a.json", "a.json"),
        ("export blank.pdf -o ./blank.pdf", "cannot also be the output"),
        ("export a.json -o notes.txt", "not a PDF"),
        ("export a.json -o .", "not a PDF"),
        ("export a.json -o nowhere/out.pdf", "nowhere/out.pdf"),
    ],
)
def test_a_wrong_call_gives_one_line_and_changes_nothing(run, line, named):
    def files():
        return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}

    Path("notes.txt").write_text("mine")
    if "blank.pdf" in line:
        run("export --blank masters -o blank.pdf")
    before = files()
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert named in err.replace(os.sep, "/")
    assert files() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_an_export_that_runs_out_of_room_leaves_the_earlier_pdf(run):
    run("export --blank masters -o out.pdf")
    earlier, names = Path("out.pdf").read_bytes(), set(Path().iterdir())
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))"
    result = process("export", "a.json", "-o", "out.pdf", before=limit)
    assert result.returncode == 2
    assert b"out.pdf" in result.stderr and result.stderr.count(b"\n") == 1
    assert (Path("out.pdf").read_bytes(), set(Path().iterdir())) == (earlier, names)


def test_missing_letters_are_reported_and_the_export_succeeds(run):
    write_document(Path("b.json"), character("masters", name="Anna \U0010fffd"))
    status, _, err = run("export b.json -o out.pdf")
    assert status == 0
    assert "U+10FFFD" in err and "Anna" in pdf_text()


@pytest.mark.parametrize(
    ("line", "loaded"),
    [
        ("new masters -o n.json", []),
        ("check a.json", []),
        ("show a.json", []),
        ("export a.json -o out.pdf", ["typst"]),
    ],
)
def test_a_command_loads_only_what_it_needs(line, loaded):
    report = (
        "import atexit, json; heavy = {'PySide6', 'typst', 'pypdf'}\n"
        "atexit.register(lambda: json.dump(sorted(heavy & set(sys.modules)), sys.stderr))"
    )
    assert json.loads(process(*line.split(), before=report).stderr) == loaded


def program(*args):
    command = [sys.executable, "-m", "sheetapp", *args]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def test_the_program_has_written_everything_when_an_export_ends():
    write_document(Path("b.json"), character("masters", name="Bo \U0010fffd"))
    done = program("export", "b.json", "-o", "out.pdf")
    assert done.returncode == 0 and "U+10FFFD" in done.stderr and "Bo" in pdf_text()
    failed = program("export", "gone.json", "-o", "out.pdf")
    assert failed.returncode == 2 and "gone.json" in failed.stderr
    assert "--no-summary" in program("export", "--help").stdout


def test_text_that_would_nest_deeply_as_typst_code_is_only_text():
    doc = character("masters", name="Bo", notes="#a" + ".a" * 100_000)
    write_document(Path("b.json"), doc)
    assert program("export", "b.json", "-o", "out.pdf").returncode == 0
    assert read_document(Path("out.pdf"), GAMES).sheets[0].notes == doc.sheets[0].notes


def test_show_writes_utf_8_in_any_locale():
    write_document(Path("b.json"), character("masters", name="Жанна"))
    result = process("show", "b.json", env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert result.stdout.decode().startswith("# Жанна")


def test_errors_are_utf_8_in_any_locale():
    result = process("show", "Жанна.json", env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Жанна.json" in result.stderr.decode()


@pytest.mark.skipif(sys.platform != "win32", reason="the shell expands them elsewhere")
def test_wildcards_expand_and_brackets_do_not(run):
    for name in ("b[1].json", "b1.json"):
        write_document(Path(name), character("masters", name="Bo", dice=()))
    hint = ".json: Bo: Choose 5 more dice\n"
    assert run("check *.json") == (1, f"b1{hint}b[1]{hint}", "")
    assert run("check b[1].js?n") == run("check b[1].json") == (1, f"b[1]{hint}", "")
    status, _, err = run("check *.pdf")
    assert status == 2 and "*.pdf" in err


def test_a_closed_pipe_is_no_error():
    read, write = os.pipe()
    os.close(read)
    result = process("show", "a.json", stdout=write)
    os.close(write)
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_version():
    assert process("--version").stdout.decode().split() == ["sheetapp", __version__]
