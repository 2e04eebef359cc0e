"""Whole processes: launching, and exporting."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from tests.benchmark import samples
from tests.benchmark.report import Row

RUNS = 30
MAXRSS_MB = 1024**2 if sys.platform == "darwin" else 1024
_TYPST = "import sys, typst; open(sys.argv[1], 'wb').write(typst.compile(b'word'))"
_DUNGEON = """dungeonsheets_version = "0.19.0"
name = "Test"
classes = ["Fighter"]
levels = [1]
subclasses = [None]
race = "Human"
background = "Soldier"
"""


def run(command, **options):
    """The lines that the command prints, and then the stopwatch's."""
    stopwatch = [sys.executable, "-IS", str(Path(__file__).with_name("stopwatch.py"))]
    done = subprocess.run([*stopwatch, *command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def once(command, **options):
    took, peak = run(command, **options)[-1].split()
    return float(took), int(peak) / MAXRSS_MB


def compare(*commands, **options):
    """Each command's least time and memory, run in turn. Other work on a machine only adds."""
    rounds = [[once(each, **options) for each in commands] for _ in range(RUNS + 1)][1:]
    return [tuple(map(min, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]


def launch(folder, game_ids):
    samples.fill_library(folder / "library", 200)
    script = [sys.executable, str(Path(__file__).with_name("launch.py"))]
    files = [folder / "library" / f"{list(GAMES).index(each)}.sheet.json" for each in game_ids]
    env = os.environ if "DISPLAY" in os.environ else os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    bare, *games = compare(script, *([*script, str(file)] for file in files), env=env)
    for game_id, (took, memory) in zip(game_ids, games, strict=True):
        yield Row("Launch, time", game_id, took, bare[0], "ms", 2.2)
        yield Row("Launch, memory", game_id, memory, bare[1], "MB", 2.5)


def export(folder, game_ids):
    out = str(folder / "out.pdf")
    ours = [
        [sys.executable, "-m", "sheetapp", "export", str(examples(game_id)[0]), "-o", out]
        for game_id in game_ids
    ]
    rivals = {"Typst": ([sys.executable, "-c", _TYPST, out], 3.5)}
    if makesheets := shutil.which("makesheets"):
        (folder / "test.py").write_text(_DUNGEON, encoding="utf-8")
        rivals["makesheets"] = [makesheets, "test.py"], 1 / 8
    found = compare(*ours, *(command for command, _ in rivals.values()), cwd=folder)
    for (name, (_, most)), (beside, _) in zip(rivals.items(), found[len(ours) :], strict=True):
        for game_id, (took, _) in zip(game_ids, found, strict=False):
            yield Row(f"Export beside {name}", game_id, took, beside, "ms", most)
