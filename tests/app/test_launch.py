"""What a real launch has done by its first frame, and what it has put off."""

import json
import re
import subprocess
import sys

from sheetapp.core.resources import examples
from sheetapp.games import GAMES

_LAUNCH = """
import json, os, sys
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication
from sheetapp.cli.main import main

class FirstPaint(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            focus = window.focusWidget()
            print(json.dumps([window.view.place.tab, focus.isVisible(), list(sys.modules)]))
            sys.stdout.flush()
            os._exit(0)
        return False

def run(app):
    app.window.installEventFilter(FirstPaint(app.window))
    return loop()

loop, QApplication.exec = QApplication.exec, run
main(sys.argv[1:])
"""
LATE = re.compile(
    r"""
    typst | pypdf | anyascii | hashlib | csv | xml | PySide6\.Qt(Pdf|PrintSupport|Network)
    | sheetapp\.(printing | cli\.parser | core\.(blocks|tables|merging|match_ups|standing))
    | sheetapp\.core\.campaign\.(merge|public_view|scenes|recap|bestiary|take_in|take_back)
    | sheetapp\.storage\.(spreadsheets|table_folder|attachment)
    | sheetapp\.ui\.(tables|public|pages\.(scene|form))
    | sheetapp\.app\.(campaign|journal|notes|menus|palette|printing|start_page|library\.pane)
    | sheetapp\.app\.exchange\.(?!hub)
    | sheetapp\.games\.\w+\.(printout|generate|tables|bestiary|match_ups|standing|upgrades)
    | sheetapp\.games\.\w+\.views\.(build|scene|house)
    """,
    re.VERBOSE,
)


def test_the_first_frame_is_the_play_page_and_loads_nothing_else(game, tmp_path):
    path = tmp_path / "one.sheet.json"
    path.write_bytes(examples(game.info.id)[0].read_bytes())
    command = [sys.executable, "-c", _LAUNCH, str(path)]
    done = subprocess.run(command, capture_output=True, check=True, timeout=120)
    tab, has_keys, modules = json.loads(done.stdout)
    assert (tab, has_keys) == ("play", True)
    assert list(filter(LATE.match, modules)) == []
    others = tuple(f"sheetapp.games.{each}." for each in GAMES if each != game.info.id)
    assert [name for name in modules if name.startswith(others)] == []
