"""The app in a process of its own. It does each order on its input, and answers with a line."""

import json
import sys
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from random import Random
from threading import Thread

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from sheetapp.core.campaign import roster
from sheetapp.core.campaign.families import digest_of, family_of
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from tests.app.exchange import tables
from tests.player import Player


class Orders:
    def __init__(self, path):
        self.player = Player(Path(path))

    def open_table(self, folder):
        tables.open_table(self.player, folder)

    def join(self, folder):
        tables.join(self.player, folder)

    def let_in(self, name):
        tables.let_in(self.player, name)
        session = self.player.session
        ids = [sheet.id for sheet in session.doc.party]
        session.edit(roster.set_present(session.game, session.doc, ids, True), "Enter the scene")

    def play(self, seed):
        rng, moves = Random(seed), import_module(f"tests.games.{self.player.doc.game}.moves")
        for move in rng.choices(moves.MOVES, k=4):
            self.player.session.roll(lambda doc, dice, move=move: move(doc, rng, dice))

    def write(self, sheet_id, line, shillings):
        """One action, so that its journal entry is saved if and only if its changes are."""
        sheet = self.player.doc.sheet(sheet_id)
        sheet = replace(sheet, notes=f"{sheet.notes}\n{line}")
        if hasattr(sheet, "shillings"):
            sheet = replace(sheet, shillings=sheet.shillings + shillings)
        entry = Entry("Written", (sheet_id, line, str(shillings)))
        self.player.session.act(lambda doc: Outcome(doc.put(sheet), entry))

    def state(self):
        doc = self.player.doc
        return {
            "standing": self.player.window.view.file.standing,
            "sheets": {sheet.id: digest_of(family_of(doc, sheet.id)) for sheet in doc.party},
        }

    def quit(self):
        self.player.quit()


def main(path):
    qInstallMessageHandler(lambda *_: None)
    QApplication([])
    orders, lines = Orders(path), SimpleQueue()
    Thread(target=lambda: [*map(lines.put, sys.stdin), lines.put("")], daemon=True).start()
    while tables.until(lambda: not lines.empty(), seconds=600) and (line := lines.get()):
        name, *args = json.loads(line)
        print(json.dumps(getattr(orders, name)(*args)), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
