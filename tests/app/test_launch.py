"""What a real launch has done by its first frame, and what it has put off."""

import json
import re
import subprocess
import sys

from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document

_LAUNCH = """
import json, os, sys
from pathlib import Path
from sheetapp.cli.main import open_window

app = open_window([Path(sys.argv[1])])
from PySide6.QtCore import QEvent, QObject, QTimer

class FirstPaint(QObject):
    def eventFilter(self, window, event):
        if event.type() == QEvent.Type.Paint:
            window.removeEventFilter(self)
            at_first_paint(window)
        return False

app.window.installEventFilter(FirstPaint(app.window))
app.exec()
"""
_REPORT = """
def at_first_paint(window):
    state = [window.view.place.tab, window.focusWidget().isVisible(), list(sys.modules)]
    print(json.dumps(state), flush=True)
    os._exit(0)
"""
_ROLL_AND_QUIT = """
def at_first_paint(window):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    def press():
        QTest.keyClick(window.focusWidget(), "r", Qt.KeyboardModifier.ControlModifier)
        QTimer.singleShot(0, window.close)

    QTimer.singleShot(0, press)  # ahead of all that was put off
"""
LATE = re.compile(
    r"""
    typst | pypdf | anyascii | hashlib | csv | xml | PySide6\.Qt(Pdf|PrintSupport|Network)
    | sheetapp\.(printing | cli\.parser | core\.(blocks|tables|merging|match_ups|standing|diff))
    | sheetapp\.ui\.controls\.(search_list|portrait) | sheetapp\.core\.campaign\.roster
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


def launch(script, game_id, path):
    path.write_bytes(examples(game_id)[0].read_bytes())
    command = [sys.executable, "-c", script + _LAUNCH, str(path)]
    return subprocess.run(command, capture_output=True, check=True, timeout=120)


def test_a_key_that_comes_before_the_menus_is_not_lost_and_quitting_is_clean(tmp_path):
    done = launch(_ROLL_AND_QUIT, "elementals", path := tmp_path / "one.sheet.json")
    before, after = (read_document(each, GAMES) for each in (examples("elementals")[0], path))
    assert len(after.journal) == len(before.journal) + 1 and after.journal[-1].throws
    assert b"Traceback" not in done.stderr


def test_the_first_frame_is_the_play_page_and_loads_nothing_else(game, tmp_path):
    done = launch(_REPORT, game.info.id, tmp_path / "one.sheet.json")
    tab, has_keys, modules = json.loads(done.stdout)
    assert (tab, has_keys) == ("play", True)
    assert list(filter(LATE.match, modules)) == []
    others = tuple(f"sheetapp.games.{each}." for each in GAMES if each != game.info.id)
    assert [name for name in modules if name.startswith(others)] == []
