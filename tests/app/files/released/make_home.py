"""Use an installed Sheetapp 1.0.0 in every game, and pack the home that it leaves.

    python make_home.py 1.0.0.tar.xz

Run it with that release's Python, and with its `tests` folder, but not its source, on the path.
`expected.json` holds each file's documents as that release read them, oldest first.
"""

import json
import os
import sys
import tarfile
import tempfile
from importlib import import_module
from pathlib import Path
from random import Random

import msgspec
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from sheetapp import __version__
from sheetapp.cli import main
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from tests.player import Player, settle

assert __version__ == "1.0.0"
scratch = tempfile.TemporaryDirectory()
home = Path(scratch.name).resolve() / "home"
os.environ["SHEETAPP_HOME"] = str(home)
app, rng = QApplication([]), Random(1)
player = Player()
files = player.window.workspace
expected = {}


def play(evening):
    session = player.session
    session.rng.seed(evening)
    for move in rng.choices(import_module(f"tests.games.{player.doc.game}.moves").MOVES, k=12):
        session.roll(lambda doc, dice, move=move: move(doc, rng, dice))
    doc = session.doc
    sheet = replace(doc.sheets[0], notes=f"Evening {evening}: Zoë, Ζωή\nand a second line")
    if doc.kind == "campaign":
        doc = replace(doc, notes=f"The plot after evening {evening}")
        sheet = replace(sheet, gm_notes="A secret", present=True)
    assert session.edit(doc.put(sheet), "Notes")


def set_portrait(colour):
    picture = QImage(24, 24, QImage.Format.Format_RGB32)
    picture.fill(QColor(colour))
    picture.save(str(path := home.with_name("face.png")))
    player.window.view.open_sheet(player.doc.sheets[0].id, "play")
    player.window.view.take_portrait(path)
    assert player.doc.sheets[0].portrait


for game_id in GAMES:
    for example in (examples(game_id)[0], examples(game_id)[-1]):
        path = files.open(example).path
        docs = [player.doc]
        for evening, colour in enumerate(("red", "blue"), 1):
            files.open(path)
            play(evening)
            set_portrait(colour)
            docs.append(player.doc)
            assert files.close(files.current)
            settle()
        expected[path.name] = msgspec.to_builtins(docs)
        if docs[0].kind == "character":
            assert (
                main(["export", str(path), "--no-summary", "-o", str(home / f"{game_id}.pdf")]) == 0
            )

files.delete(files.open(examples("masters")[1]).path)
files.open(path)
player.window.view.open_tab("roster")
for name, value in {"scheme": "dark", "text_size": "large", "typed_dice": True}.items():
    player.window.preferences.set(name, value)
player.window.preferences.store.setValue("paper", "letter")
player.press("Ctrl+J")
player.quit()
(home / "expected.json").write_text(json.dumps({"home": str(home), "files": expected}))
with tarfile.open(sys.argv[1], "w:xz") as archive:
    archive.add(home, ".")
