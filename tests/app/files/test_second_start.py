"""Real processes, each started as a user starts Sheetapp."""

import os
import signal
import subprocess
import sys
import time

import pytest

from sheetapp.storage import inbox as inboxes
from sheetapp.storage.disk import write_document
from sheetapp.storage.inbox import Inbox
from tests.storage.builders import campaign, character, posix

# It prints the name of each file that its window shows, and has little patience with a hung one.
_START = """
import faulthandler, os, sys
from sheetapp.cli.main import main
from sheetapp.storage import inbox
from sheetapp.app.window import Window

def retitle(window):
    if window.view:
        os.write(1, os.fsencode(window.view.file.path.name) + b"\\n")

Window._retitle = retitle
faulthandler.dump_traceback_later(60, exit=True)  # so that a failing test ends
if os.environ.get("HASTY"):
    inbox.ANSWER_SECONDS = inbox.BUSY_SECONDS = 0.2
sys.exit(main())
"""


@pytest.fixture
def start(tmp_path):
    started = []

    def start(name, **variables):
        if not (tmp_path / name).exists():
            write_document(tmp_path / name, campaign())
        command = [sys.executable, "-c", _START, name]
        env = os.environ | variables
        started.append(subprocess.Popen(command, cwd=tmp_path, env=env, stdout=subprocess.PIPE))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def shown(process):
    return os.fsdecode(process.stdout.readline().strip())


def test_a_second_start_hands_over_and_another_home_does_not(start, tmp_path):
    first = start("one.json")
    assert shown(first) == "one.json"
    second = start("Žofie 龍.json")
    elsewhere = start("three.json", SHEETAPP_HOME=str(tmp_path / "other"))
    assert (second.wait(30), shown(second)) == (0, "")
    assert shown(first) == "Žofie 龍.json"
    assert shown(elsewhere) == "three.json"


def test_a_killed_window_is_replaced_even_while_a_start_waits_for_it(start, home, qtbot):
    holds = "from sheetapp.storage.inbox import Inbox; print(Inbox().claim(), flush=True); input()"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", holds], **pipes) as first:
        assert shown(first) == "True"
        second = start("two.json")
        qtbot.waitUntil(lambda: any(home.glob("settings/*/*.waiting")), timeout=30_000)
        first.kill()
    assert shown(second) == "two.json"
    assert [path.name for path in home.glob("settings/inbox*/*")] == ["lock"]


@posix
def test_a_hung_window_swallows_nothing_and_the_new_one_takes_over(start):
    first = start("one.json")
    assert shown(first) == "one.json"
    first.send_signal(signal.SIGSTOP)
    second = start("two.json", HASTY="1")
    assert shown(second) == "two.json"
    assert start("three.json").wait(30) == 0
    assert shown(second) == "three.json"


@posix
def test_an_inbox_that_others_can_write_in_is_not_used():
    folder = Inbox().folder
    assert folder.stat().st_mode & 0o777 == 0o700
    folder.chmod(0o777)
    with pytest.raises(PermissionError):
        Inbox()


@pytest.fixture
def inbox(player):
    from sheetapp.app.files.given_files import GivenFiles

    GivenFiles(player.window.open_files).watch(inbox := Inbox())
    return inbox


def test_a_request_without_files_restores_the_window(player, inbox, qtbot):
    player.window.showMinimized()
    (inbox.folder / "1.waiting").touch()
    qtbot.waitUntil(lambda: not any(inbox.folder.glob("1.*")))
    assert not player.window.isMinimized()


def test_a_file_waits_for_a_dialog_and_a_forgotten_request_is_dropped(
    player, inbox, qtbot, tmp_path
):
    from PySide6.QtWidgets import QDialog

    (dialog := QDialog(player.window)).open()
    for name in ("old", "new"):
        write_document(tmp_path / f"{name}.json", character())
        (inbox.folder / f"{name}.waiting").write_bytes(os.fsencode(tmp_path / f"{name}.json"))
    os.utime(inbox.folder / "old.waiting", (0, time.time() - 5 * inboxes.BUSY_SECONDS))
    qtbot.waitUntil(lambda: not any(inbox.folder.glob("*.*")))
    files = player.window.open_files
    assert files.files == []
    dialog.reject()
    files.tick()
    assert [file.path.name for file in files.files] == ["new.json"]
