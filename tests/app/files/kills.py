"""Kill the app while it edits and saves. The long run: `python -m tests.app.files.kills 50`."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from sheetapp.storage.tracked_file import TrackedFile
from tests.storage.builders import campaign, character, noted


class Kill(NamedTuple):
    keys_lost: int  # the app's own clock, which stands still while it gets no processor
    seconds_behind: float
    mid_write: bool


def start_typing(home, path, *args):
    env = os.environ | {"SHEETAPP_HOME": str(home), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-m", "tests.app.files.typing_process", path, *args]
    root = Path(__file__).parents[3]
    return subprocess.Popen(command, env=env, cwd=root, stdout=-1, stderr=-1, text=True)


def in_library(home, doc):
    (home / "library").mkdir(parents=True, exist_ok=True)
    return TrackedFile.create(home / "history", home / "library", doc, GAMES).path


def kill(home, doc, rng):
    """At a random moment or, every other time, as soon after it as a save is seen under way."""
    path = in_library(home, noted(doc, "start 0"))
    with start_typing(home, path, rng.choice(("typing", "typing", "renaming"))) as app:
        try:
            first = app.stdout.readline()
            assert first, app.stderr.read()
            time.sleep(rng.uniform(0, 1.6))
            patience = time.monotonic() + (rng.random() < 0.5)
            while time.monotonic() < patience and len(list(path.parent.iterdir())) == 1:
                time.sleep(0.0002)
        finally:
            app.kill()
        killed = time.time()
        typed = [float(line.split()[1]) for line in (first, *app.stdout)]
        assert "Traceback" not in app.stderr.read()
    (path,) = path.parent.glob("*.json")
    found = read_document(path, GAMES)
    assert (found.sheets[1:], found.journal) == (doc.sheets[1:], doc.journal)
    lost = typed[int(found.sheets[0].notes.split()[1]) :]
    return Kill(len(lost), killed - lost[0] if lost else 0, any(path.parent.glob("*.tmp")))


def main(number):
    docs = [doc for game in GAMES.values() for doc in (character(game), campaign(game, 500, 5000))]
    rng, kills = Random(1), []
    for i in range(number):
        with tempfile.TemporaryDirectory() as home:
            kills.append(kill(Path(home), docs[i % len(docs)], rng))
    behind = sorted(each.seconds_behind for each in kills)
    print(f"{number} kills, {sum(each.mid_write for each in kills)} in the middle of a write.")
    print(
        f"Every file opened. Behind: median {behind[number // 2]:.2f} s, most {behind[-1]:.2f} s."
    )
    late = [each for each in kills if each.seconds_behind > 1]
    print(f"{len(late)} over a second:", *late)
    return bool(late)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
