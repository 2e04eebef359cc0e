"""A GM and two players as three processes with three homes, whose folders `unison` joins.

    python -m tests.app.exchange.evening [--game GAME] [--turns N] [--seed S]

They play a fight. On the way, each is killed in turn, and a folder is taken away and brought back.
At the end all must agree, with every change and every public roll there once.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from threading import Event, Lock, Thread

from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document, write_document
from tests.app.campaign.builders import hero

ROOT = Path(__file__).parents[3]
SHILLINGS = 5000
PATIENCE_SECONDS = 90


class Laptop:
    def __init__(self, home, doc):
        self.home, self.folder, self.path = home, home / "table", home / "library" / "own.json"
        self.id = doc.sheets[0].id
        for folder in (self.folder, self.path.parent):
            folder.mkdir(parents=True)
        write_document(self.path, doc)
        self.start()

    def start(self):
        env = os.environ | {"SHEETAPP_HOME": str(self.home), "QT_QPA_PLATFORM": "offscreen"}
        command = [sys.executable, "-m", "tests.app.exchange.laptop_process", str(self.path)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        self.process = subprocess.Popen(command, cwd=ROOT, env=env, text=True, **pipes)

    def do(self, *order):
        print(json.dumps(order), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, self.process.stderr.read()
        return json.loads(answer)

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            errors = self.process.communicate()[1]
            assert "Traceback" not in errors, errors

    @property
    def doc(self):
        return read_document(self.path, GAMES)


class Unison(Thread):
    """Joins each player's folder to the GM's, again and again."""

    def __init__(self, home, gm, players):
        super().__init__(daemon=True)
        self.lock, self._stopping = Lock(), Event()
        self._env, self._gm, self._players = os.environ | {"UNISON": str(home)}, gm, players
        self.start()

    def run(self):
        while not self._stopping.wait(0.1):
            self.sync()

    def sync(self):
        """The exit statuses. A conflict is 1, and a file that changed on the way is 2."""
        options = ["-batch", "-silent", "-fastcheck", "false", "-ignore", "Name .sheetapp-*"]
        with self.lock:
            folders = [each.folder for each in self._players if each.folder.exists()]
            commands = (["unison", self._gm.folder, folder, *options] for folder in folders)
            runs = [
                subprocess.run(c, env=self._env, capture_output=True, check=False) for c in commands
            ]
        return [each.returncode for each in runs]

    def stop(self):
        self._stopping.set()
        self.join()


def wait_for(condition, what):
    end = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < end, f"Waited in vain for {what}."
        time.sleep(0.2)


def agree(gm, players):
    sheets, states = gm.do("state")["sheets"], [each.do("state") for each in players]
    settled = ("the GM has this version", "to settle under Table")
    return all(
        state["sheets"][player.id] == sheets[player.id] and state["standing"].endswith(settled)
        for player, state in zip(players, states, strict=True)
    )


def fight(gm, players, unison, turns, rng):
    everyone, away = [gm, *players], players[1].folder.with_name("away")
    kills = dict(
        zip((turns // 5, turns // 2, turns * 4 // 5), (players[0], gm, players[1]), strict=True)
    )
    for turn in range(turns):
        for laptop in rng.sample(everyone, 3):
            whose = rng.choice(players) if laptop is gm else laptop
            laptop.do("play", rng.random())
            amount = rng.randint(1, 9) * (1 if laptop is gm else -1)
            laptop.do("write", whose.id, f"Turn {turn} on {laptop.home.name}.", amount)
        time.sleep(rng.uniform(0.1, 0.7))
        if victim := kills.get(turn):
            victim.kill()
            victim.start()
        with unison.lock:
            if turn == turns // 3:
                players[1].folder.rename(away)
            if turn == turns * 2 // 3:
                away.rename(players[1].folder)


def check(gm, players):
    """Return how many changes and rolls were followed."""
    campaign, changes, rolls = gm.doc, 0, 0
    for player in players:
        own = player.doc
        entries = (e for doc in (campaign, own) for e in doc.journal if e.title == "Written")
        written = [entry.lines for entry in entries if entry.lines[0] == player.id]
        for sheet in (campaign.sheet(player.id), own.sheets[0]):
            lines = [line for line in sheet.notes.splitlines() if line.startswith("Turn ")]
            assert sorted(lines) == sorted(line for _, line, _ in written)
            total = SHILLINGS + sum(int(amount) for *_, amount in written)
            assert getattr(sheet, "shillings", total) == total
        made, heard = (
            Counter((e.lines, e.throws) for e in doc.journal if e.public and e.shown)
            for doc in (own, campaign)
        )
        assert not made - heard, "A roll never reached the GM."
        changes, rolls = changes + len(written), rolls + made.total()
    return changes, rolls


def play(home, game_id, turns, seed):
    game = GAMES[game_id]
    with ExitStack() as stack:
        laptops = []
        for i, name in enumerate(("gm", "Ann", "Bo")):
            doc = hero(game, name, 50 + i) if i else read_document(examples(game_id)[-1], GAMES)
            if i and game_id == "platemail":
                doc = doc.put(replace(doc.sheets[0], shillings=SHILLINGS))
            laptops.append(Laptop(home / name, doc))
            stack.callback(laptops[-1].kill)
        gm, *players = laptops
        stack.callback((unison := Unison(home / "unison", gm, players)).stop)
        gm.do("open_table", str(gm.folder))
        for player in players:
            wait_for(lambda p=player: any(p.folder.glob("*-table.json")), "the table's file")
            player.do("join", str(player.folder))
            gm.do("let_in", player.home.name)
        fight(gm, players, unison, turns, Random(seed))
        for _ in range(2):  # the second time, nothing can still be on its way
            time.sleep(1)
            wait_for(lambda: agree(gm, players), "all three to agree")
        for laptop in laptops:
            laptop.do("quit")
        assert set(unison.sync()) == {0}, "unison met a conflict."
        return check(gm, players)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.app.exchange.evening")
    parser.add_argument("--game", action="append", choices=list(GAMES))
    parser.add_argument("--turns", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for each in args.game or GAMES:
        with tempfile.TemporaryDirectory() as folder:
            counts = play(Path(folder), each, args.turns, args.seed)
        print("{}: all agree, with {} changes and {} rolls followed".format(each, *counts))
