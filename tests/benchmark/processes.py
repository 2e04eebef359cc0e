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

PAIRS = 41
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


def compare(ours, theirs, **options):
    """Each one's time and memory, in the pair of runs whose ratio of times is the median.

    A shared machine's speed drifts, so a run compares only with its neighbour. The least of many
    would favour the shorter command, which fits more often into a quiet moment.
    """
    runs = [(once(ours, **options), once(theirs, **options)) for _ in range(PAIRS + 1)][1:]
    return median_pair(runs)


def median_pair(pairs):
    return sorted(pairs, key=lambda pair: pair[0][0] / pair[1][0])[len(pairs) // 2]


def as_installed(folder):
    """An environment without `typing_extensions`, which mypy brings and msgspec would then load."""
    (folder / "hidden").mkdir()
    (folder / "hidden" / "typing_extensions.py").write_text("raise ImportError", encoding="utf-8")
    return os.environ | {"PYTHONPATH": str(folder / "hidden")}


def launch(folder, game_ids):
    samples.fill_library(folder / "library", 200)
    bare = [sys.executable, str(Path(__file__).with_name("launch.py"))]
    env = as_installed(folder) | (
        {} if "DISPLAY" in os.environ else {"QT_QPA_PLATFORM": "offscreen"}
    )
    for game_id in game_ids:
        file = folder / "library" / f"{list(GAMES).index(game_id)}.sheet.json"
        ours, theirs = compare([*bare, str(file)], bare, env=env)
        yield Row("Launch, time", game_id, ours[0], theirs[0], "ms", 2.2)
        yield Row("Launch, memory", game_id, ours[1], theirs[1], "MB", 2.5)


def export(folder, game_ids):
    out, env = str(folder / "out.pdf"), as_installed(folder)
    rivals = {"Typst": ([sys.executable, "-c", _TYPST, out], 3.5)}
    if makesheets := shutil.which("makesheets"):
        (folder / "test.py").write_text(_DUNGEON, encoding="utf-8")
        rivals["makesheets"] = [makesheets, "test.py"], 1 / 8
    for name, (rival, most) in rivals.items():
        for game_id in game_ids:
            command = ["-m", "sheetapp", "export", str(examples(game_id)[0]), "-o", out]
            ours, theirs = compare([sys.executable, *command], rival, cwd=folder, env=env)
            yield Row(f"Export beside {name}", game_id, ours[0], theirs[0], "ms", most)
