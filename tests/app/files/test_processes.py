import signal
import sys
import time
from random import Random

import pytest

from sheetapp.app import crashes
from tests.app.files.file_helpers import notes_in, write
from tests.app.files.kills import in_library, kill, typist
from tests.app.files.typing_process import KEY_MS
from tests.storage.builders import character, each_kind, posix


@each_kind
def test_a_killed_app_leaves_a_file_that_opens_with_all_but_the_last_second(home, make):
    doc = make()
    assert kill(home, doc, Random(doc.game + doc.kind)).keys_lost <= 1000 // KEY_MS


@posix
def test_a_signal_to_stop_saves_the_very_last_key(home):
    path = in_library(home, character())
    with typist(home, path, "typing") as app:
        first = app.stdout.readline()
        app.terminate()
        last = [first, *app.stdout][-1].split()[0]
    assert (app.returncode, notes_in(path)) == (0, f"typing {last}")


@posix
def test_two_instances_typing_into_one_file_both_keep_their_work(home):
    path = in_library(home, character())
    with typist(home, path, "one") as one, typist(home, path, "two") as two:
        for app in (one, two):
            app.stdout.readline()
        time.sleep(1)
        for app in (one, two):
            app.terminate()
        last = [[*app.stdout][-1].split()[0] for app in (one, two)]
    found = sorted(map(notes_in, path.parent.glob("*.json")))
    assert found == [f"one {last[0]}", f"two {last[1]}"]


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
