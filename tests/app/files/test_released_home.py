"""A whole home that an installed Sheetapp 1.0.0 left: see `released/make_home.py`."""

import json
import os
import tarfile
from pathlib import Path

import pytest
from pypdf import PdfReader

from sheetapp.games import GAMES
from sheetapp.storage.codec import decode
from sheetapp.storage.disk import read_document
from sheetapp.storage.portrait_store import digest_of
from tests.app.files.file_helpers import a_second_passes, file_menu, write


@pytest.fixture
def home(home):
    """The home, as if it had been made here: history and settings hold its files' paths."""
    with tarfile.open(Path(__file__).with_name("released") / "1.0.0.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (home / member.name).parent.mkdir(parents=True, exist_ok=True)
            (home / member.name).write_bytes(archive.extractfile(member).read())
    for about in list(home.glob("history/*/about.json")):
        said = json.loads(about.read_bytes())
        path = str(home / "library" / Path(said["path"]).name)
        about.write_text(json.dumps(said | {"path": path}))
        if not about.parent.name.startswith("deleted-"):
            about.parent.rename(home / "history" / digest_of(os.fsencode(os.path.normcase(path))))
    old_home = json.loads((home / "expected.json").read_bytes())["home"]
    settings = home / "settings" / "settings.ini"
    settings.write_text(settings.read_text().replace(old_home, home.as_posix()))
    return home


@pytest.fixture
def player(player):
    yield player
    player.window.preferences.set("text_size", "normal")  # which is the whole process's


def evenings(home, game_id):
    """The game's files, each with its documents from the first to the last."""
    files = json.loads((home / "expected.json").read_bytes())["files"]
    return {
        home / "library" / name: [decode(json.dumps(raw).encode(), GAMES) for raw in raws]
        for name, raws in files.items()
        if raws[0]["game"] == game_id
    }


def stored(home):
    paths = (*home.glob("library/*"), *home.glob("history/*/*"))
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in paths}


def test_the_window_starts_as_it_was_left_and_has_the_deleted_file(player):
    window, preferences = player.window, player.window.preferences
    assert (player.doc.title, window.view.place.tab) == ("The Toll at Crowmarsh", "roster")
    assert (preferences.scheme, preferences.text_size) == ("dark", "large")
    assert preferences.typed_dice and preferences.store.value("paper") == "letter"
    assert not window.view.journal.is_shown
    a_second_passes(player)
    assert len(window.library_model.listings) == 2 * len(GAMES)
    file_menu(player, "Deleted files…")
    player.click("Bring back")
    assert player.doc.title == "Zosimos the Smith"


def test_each_file_opens_unwritten_and_its_history_restores(player, home, game):
    before, files = stored(home), evenings(home, game.info.id)
    assert {docs[0].kind for docs in files.values()} == {"character", "campaign"}
    for path, docs in files.items():
        file = player.window.open_files.open(path)
        a_second_passes(player)
        assert player.doc == docs[-1] and player.doc.sheets[0].portrait and not player.notice
        assert player.doc.sheets[0].notes == "Evening 2: Zoë, Ζωή\nand a second line"
        assert player.doc.cast or player.doc.kind == "character"
        assert [version.document(GAMES) for version in file.history.versions()] == docs
        assert player.window.open_files.close(file)
    assert stored(home) == before

    for path, docs in files.items():
        file = player.window.open_files.open(path)
        write(player, "After the upgrade")
        file_menu(player, "History…")
        player.click_cell("Versions", player.find("Versions").model().rowCount() - 2)
        player.click("Restore")
        assert file.flush() and read_document(path, GAMES) == docs[1]
        assert before[path][0] in [version.data() for version in file.history.versions()]


def test_its_pdf_opens_as_the_character(player, home, game):
    (path, docs), _ = evenings(home, game.info.id).items()
    path.unlink()
    player.window.open_files.open(pdf := home / f"{game.info.id}.pdf")
    ((attached,),) = PdfReader(pdf).attachments.values()
    assert player.doc == decode(attached, GAMES)
    last = docs[-1].sheets[0]
    assert (player.sheet.notes, player.sheet.portrait) == (last.notes, last.portrait)
