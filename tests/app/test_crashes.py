import signal
import sys

import pytest

from sheetapp.app import crashes
from tests.app.files.file_helpers import notes_in, write
from tests.app.files.kills import in_library, start_typing
from tests.storage.builders import character, posix


@posix
def test_a_signal_to_stop_saves_the_very_last_key(home):
    path = in_library(home, character())
    with start_typing(home, path, "typing") as app:
        first = app.stdout.readline()
        app.terminate()
        last = [first, *app.stdout][-1].split()[0]
    assert (app.returncode, notes_in(path)) == (0, f"typing {last}")


@pytest.fixture
def guarded(player):
    hook = sys.excepthook
    numbers = [getattr(signal, name) for name in crashes.SIGNALS if hasattr(signal, name)]
    handlers = {number: signal.getsignal(number) for number in numbers}
    crashes.install(player.window)
    yield player
    sys.excepthook = hook
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_once_and_shown_and_the_work_is_kept(guarded, home):
    guarded.open(character())
    write(guarded, "kept")
    guarded.find("+ New").clicked.connect(lambda: 1 / 0)
    for _ in range(2):
        guarded.click("+ New")
    assert "fault of its own (ZeroDivisionError)" in guarded.text
    assert (home / "logs" / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert notes_in(home / "library" / "Zoë Ж.sheet.json") == "kept"
