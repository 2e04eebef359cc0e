"""Files and history folders as Sheetapp 1.0.0 left them."""

import gzip
import json
import os
import time
from hashlib import blake2s
from pathlib import Path

import pytest

from sheetapp.games import GAMES
from sheetapp.storage.codec import decode
from sheetapp.storage.disk import stamp
from tests.app.files.file_helpers import a_second_passes, file_menu, write
from tests.storage.builders import FIRST, noted

FROZEN = Path(__file__).parents[2] / "storage" / "format-1"


def old_bytes(notes, game_id=FIRST):
    raw = json.loads((FROZEN / f"{game_id}.sheet.json").read_bytes())
    raw["sheets"][0]["notes"] = notes
    return json.dumps(raw, indent=2).encode()


def old_history(home, path, versions, folder=None):
    def digest(data):
        return blake2s(data, digest_size=10).hexdigest()

    folder = home / "history" / (folder or digest(os.fsencode(os.path.normcase(path))))
    folder.mkdir(parents=True)
    (folder / "about.json").write_text(json.dumps({"path": str(path), "named": False}))
    for i, (occasion, data) in enumerate(versions.items()):
        name = f"{time.time_ns() - 10**15 + i * 10**12}-{occasion}-{digest(data)}.json.gz"
        (folder / name).write_bytes(gzip.compress(data))


@pytest.fixture
def path(home):
    (home / "library").mkdir(parents=True, exist_ok=True)
    return home / "library" / "Old.sheet.json"


def show(player, path):
    file = player.window.open_files.open(path)
    a_second_passes(player)
    return file


def test_it_is_written_only_when_changed_and_its_bytes_are_kept(player, path, game):
    path.write_bytes(data := old_bytes("old", game.info.id).decode().encode("utf-16"))
    before, file = stamp(path), show(player, path)
    write(player, "undone")
    player.press("Ctrl+Z")
    player.press("Ctrl+S")
    assert (stamp(path), file.state) == (before, "saved")
    write(player, "new")
    assert file.flush() and json.loads(path.read_bytes())["format"] == game.info.format
    assert [v.data() for v in file.history.versions() if v.occasion == "upgraded"] == [data]


def test_history_compares_and_restores_across_the_upgrade(player, home, path, game):
    first, last = (old_bytes(notes, game.info.id) for notes in ("first", "last"))
    old_history(home, path, {"opened": first, "closed": last})
    path.write_bytes(last)
    file = show(player, path)
    write(player, "new")
    player.press("Ctrl+S")
    file_menu(player, "History…")
    player.click("What was new in it")
    assert player.find("Changes").toPlainText().endswith("Notes: “last” → “new”")
    assert "\n" not in player.find("Changes").toPlainText()
    player.click_cell("Versions", 2)
    player.click("Restore")
    assert player.doc == decode(first, GAMES)
    assert file.history.versions()[0].data() == first


def test_a_damaged_file_offers_its_last_good_version(player, home, path):
    old_history(home, path, {"closed": old_bytes("good")})
    path.write_bytes(b"{")
    show(player, path)
    player.click("Open that as a copy")
    assert player.doc == decode(old_bytes("good"), GAMES)


def test_rescued_work_is_offered_even_if_it_was_passed_over(player, home, path):
    versions = {"opened": old_bytes("a"), "unsaved": old_bytes("b"), "closed": old_bytes("c")}
    old_history(home, path, versions)
    path.write_bytes(versions["closed"])
    show(player, path)
    player.click("Bring them back")
    assert player.doc == decode(versions["unsaved"], GAMES)


def test_a_deleted_file_comes_back_as_it_was(player, home, path):
    old_history(home, path, {"deleted": old_bytes("gone")}, "deleted-0123")
    file_menu(player, "Deleted files…")
    player.click("Bring back")
    assert (path.read_bytes(), player.sheet.notes) == (old_bytes("gone"), "gone")


def test_an_older_copy_put_back_over_the_upgraded_file_offers_the_new_work(player, path):
    path.write_bytes(old_bytes("old"))
    file = show(player, path)
    write(player, "new")
    assert file.flush()
    path.write_bytes(old_bytes("old"))
    a_second_passes(player)
    player.click("Bring them back")
    assert player.doc == noted(decode(old_bytes("old"), GAMES), "new")
