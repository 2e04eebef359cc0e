"""How time and memory grow with a campaign. Each measurement has a process of its own."""

import json
import os
import resource
import sys
from functools import partial
from pathlib import Path
from statistics import mean, median
from time import perf_counter

from PySide6.QtWidgets import QLineEdit

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.storage.disk import write_document
from tests.benchmark import samples
from tests.benchmark.processes import MAXRSS_MB, median_pair, once, run
from tests.benchmark.report import Row
from tests.benchmark.window import timed, window
from tests.player import ready_to_roll, settle

SIZES, USES = (5000, 500), 5


def scale(folder, game_ids):
    for game_id in game_ids:
        paths = [folder / f"{game_id}{npcs}.campaign.json" for npcs in SIZES]
        for path, npcs in zip(paths, SIZES, strict=True):
            write_document(path, samples.campaign(game_id, npcs))
        uses = [[_in_child("use", path, nth) for path in paths] for nth in range(USES)]
        found = {
            work: median_pair([[each[work] for each in pair] for pair in uses])
            for work in uses[0][0]
        }
        for work, (large, small) in (found | {"Cards": _cards(*paths)}).items():
            yield Row(f"{work}, time", game_id, large[0], small[0], "ms", 11)
            yield Row(f"{work}, memory", game_id, large[1], small[1], "MB", 11)


def _cards(large, small):
    """The small job runs five times on each side of the large, to meet as much of the drift."""
    export = [sys.executable, "-m", "sheetapp", "export", "--cards", "-o", str(large) + ".pdf"]
    runs = [once([*export, str(path)]) for path in (*[small] * 5, large, *[small] * 5)]
    return runs.pop(5), [mean(each) for each in zip(*runs, strict=True)]


def printing(folder, game_ids):
    """Peak memory, beside the 600 MB that a small laptop can spare."""
    for game_id in game_ids:
        for work, npcs, options in (
            ("3,000 NPCs' cards", 3000, ["--cards"]),
            ("300 sheets", 300, []),
        ):
            path = folder / f"{game_id}{npcs}.campaign.json"
            write_document(path, samples.campaign(game_id, npcs))
            export = ["export", str(path), *options, "-o", str(folder / "out.pdf")]
            _, peak = once([sys.executable, "-m", "sheetapp", *export])
            yield Row(f"{work}, memory", game_id, peak, 600, "MB", 1)


def memory(folder, game_ids):
    for game_id in game_ids:
        path = folder / f"{game_id}.campaign.json"
        write_document(path, samples.campaign(game_id, 500, 5000))
        early, late = _in_child("play", path)
        yield Row("Memory after 10,000 actions", game_id, late, early, "MB", 1.5)


def _in_child(job, path, nth=0):
    """In a home of its own, or the window would first reopen the last child's file."""
    env = os.environ | {"SHEETAPP_HOME": str(path.with_suffix(f".home{nth}"))}
    return json.loads(run([sys.executable, "-m", __name__, job, str(path)], env=env)[0])


def _peak():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MAXRSS_MB


def use(player, path):
    """Each step's time, and the process's peak memory once it is done."""

    def open_roster():
        player.window.open_files.open(path)
        player.window.view.open_tab("roster")

    found = {"Open": (timed(open_roster), _peak())}
    search = player.find("Search the roster", QLineEdit)
    searches = [timed(partial(search.setText, word)) for word in ("a", "an", "")]
    found["Search"] = sum(searches), _peak()
    saves = []
    for i in range(5):
        player.session.edit(replace(player.doc, notes=str(i)), "Notes")
        start = perf_counter()  # `timed` would add the roster's redraw, but only to a slow save
        player.window.view.file.flush()
        saves.append((perf_counter() - start) * 1000)
        settle()
    found["First save"] = saves[0], _peak()
    found["Save"] = median(saves[1:]), _peak()
    return found


def play(player, path):
    """Peak memory after 100 actions and after 10,000. Every other one is a roll, and the rest
    put the character back as it was, with a journal entry too."""
    player.window.open_files.open(path)
    sheet, start, peaks = player.doc.sheets[0], len(player.doc.journal), []
    player.window.view.open_sheet(sheet.id, "play")
    for actions in (100, 10_000):
        while (before := len(player.doc.journal)) < start + actions:
            ready_to_roll(player)
            player.press("Ctrl+R")
            player.session.act(lambda doc: Outcome(doc.put(sheet), Entry("Rest")))
            assert len(player.doc.journal) == before + 2, player.notice
        player.window.view.file.flush()
        peaks.append(_peak())
    return peaks


if __name__ == "__main__":
    with window() as opened:
        print(json.dumps({"use": use, "play": play}[sys.argv[1]](opened, Path(sys.argv[2]))))
