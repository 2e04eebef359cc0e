import shutil
import threading
from contextlib import contextmanager

import pytest

from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import read_document, stamp, write_document
from sheetapp.storage.encoder import Encoder
from tests.app.files.file_helpers import (
    PATIENCE,
    a_second_passes,
    answer_dialogs,
    file_menu,
    names,
    notes_in,
    write,
)
from tests.player import settle
from tests.storage.builders import FIRST, campaign, character, each_kind, full_disk, mode, posix


@contextmanager
def vanished(folder):
    away = folder.rename(folder.with_name("away"))
    yield
    assert not folder.exists()
    away.rename(folder)


FAULTS = {
    "no room": lambda path: full_disk(),
    "The file is read-only": lambda path: mode(path, 0o444),
    "folder is read-only": lambda path: mode(path.parent, 0o555),
    "folder is not there": lambda path: vanished(path.parent),
}


def test_text_still_being_typed_saves_itself(player, qtbot):
    player.open(character())
    file = player.window.view.file
    player.tab("build")
    player.type("Notes", "half a thou")
    assert "saving…" in player.text
    qtbot.waitUntil(lambda: "· saved" in player.text, timeout=PATIENCE)
    assert notes_in(file.path) == "half a thou"


def test_opening_and_quitting_never_write(player, home):
    path = home / "library" / "Not her name.json"
    path.parent.mkdir(parents=True)
    path.write_text(encode(character()).decode(), encoding="utf-16")
    before = stamp(path)
    player.window.open_files.open(path)
    for _ in range(3):
        a_second_passes(player)
    player.restart()
    assert (stamp(path), player.doc) == (before, character())


@posix
@each_kind
def test_each_fault_is_shown_loses_nothing_and_mends_with_its_cause(player, make):
    player.open(make())
    file = player.window.view.file
    for cause, fault in FAULTS.items():
        before = file.path.read_bytes()
        with fault(file.path):
            write(player, cause)
            assert not file.flush()
            a_second_passes(player)
            assert f"{file.path.name} is not saved" in player.text and cause in player.text
        assert (file.path.read_bytes(), player.doc.sheets[0].notes) == (before, cause)
        a_second_passes(player)
        assert "not saved" not in player.text and notes_in(file.path) == cause
    assert names(file.path.parent) == [file.path.name]


@pytest.fixture
def unsaved_file(player):
    """A read-only file, with work that is not saved."""
    player.open(character())
    file = player.window.view.file
    file.path.chmod(0o444)
    write(player, "precious")
    assert not file.flush()
    return file


def test_a_failed_save_stays_in_sight_from_another_file_until_save_as(
    player, unsaved_file, tmp_path
):
    player.open(campaign())
    assert "Zoë Ж.sheet.json is not saved" in player.text
    answer_dialogs(tmp_path / "safe")
    player.click("Save As…")
    assert (
        unsaved_file.path == tmp_path / "safe.sheet.json"
        and notes_in(unsaved_file.path) == "precious"
    )
    assert "not saved" not in player.text


def test_quitting_with_a_failed_save_offers_to_stay_or_save_as(player, unsaved_file, tmp_path):
    said = answer_dialogs("Try again", "Cancel")
    assert not player.window.close()
    assert (
        said == ["The last changes to Zoë Ж.sheet.json are not saved. The file is read-only."] * 2
    )
    answer_dialogs("Save As…", tmp_path / "safe.json")
    player.restart()
    assert (player.window.view.file.path.name, player.sheet.notes) == ("safe.json", "precious")


def test_a_document_that_would_not_reopen_stays_off_the_disk(player):
    player.open(doc := character())
    file = player.window.view.file
    player.session.swap(replace(doc, sheets=doc.sheets * 2))
    assert not file.flush()
    assert "would not open again" in player.text and read_document(file.path, GAMES) == doc


def test_a_library_that_is_removed_for_good_loses_no_open_file(player, home):
    player.open(doc := character())
    shutil.rmtree(home / "library")
    a_second_passes(player)
    assert "is missing. Its folder is not there" in player.text
    player.click("Close")
    file_menu(player, "Deleted files…")
    player.click("Bring back")
    assert read_document(home / "library" / "Zoë Ж.sheet.json", GAMES) == doc == player.doc


def test_a_file_that_the_app_named_follows_its_character_with_its_history(player, home):
    player.open(character(name="AC DC"))
    player.open(GAMES[FIRST].new_character(player.session.rng))
    file = player.window.view.file
    assert file.path.name == "Unnamed.sheet.json"
    player.type("Name", "ac/dc")
    assert file.flush()
    assert names(home / "library") == ["AC DC.sheet.json", "ac dc (2).sheet.json"]
    player.restart()
    player.type("Name", "Ilse")
    a_second_passes(player)
    player.restart()
    assert names(home / "library") == ["AC DC.sheet.json", "Ilse.sheet.json"]
    versions = player.window.view.file.history.versions()
    assert [each.document(GAMES).title for each in versions] == ["Unnamed", "ac/dc", "Ilse"]


def test_the_name_is_followed_once_typing_has_paused(player, home, qtbot):
    player.open(character())
    player.tab("build")
    player.type("Name", "Ilse")
    qtbot.waitUntil(lambda: names(home / "library") == ["Ilse.sheet.json"], timeout=PATIENCE)


def test_a_file_that_the_user_named_keeps_its_name(player, home):
    (home / "library").mkdir(parents=True)
    write_document(path := home / "library" / "Zoë Ж.sheet.json", character())
    player.window.open_files.open(path)
    player.tab("build")
    player.type("Name", "Ilse")
    player.restart()
    assert (names(path.parent), player.sheet.name) == ([path.name], "Ilse")


def test_a_pdf_and_a_bundled_example_open_as_copies(player, home, tmp_path):
    from sheetapp.cli.main import main

    example, pdf = examples(FIRST)[0], tmp_path / "sheet.pdf"
    assert main(["export", str(example), "-o", str(pdf)]) == 0
    original, ids = read_document(example, GAMES).sheets[0], []
    for source in (pdf, example):
        before = source.read_bytes()
        file = player.window.open_files.open(source)
        settle()
        write(player, "mine")
        assert file.flush() and file.path.parent == home / "library"
        assert (source.read_bytes(), player.sheet.name) == (before, original.name)
        ids.append(player.sheet.id)
    assert ids[0] == original.id != ids[1]


def test_save_as_goes_on_in_the_new_file_and_spares_an_open_one(player, tmp_path):
    player.open(campaign())
    other = player.window.view.file.path
    player.open(doc := character())
    file = player.window.view.file
    first = file.path
    answer_dialogs(tmp_path / "new.json")
    file_menu(player, "Save As…")
    write(player, "later")
    assert file.flush() and notes_in(tmp_path / "new.json") == "later"
    assert read_document(first, GAMES) == doc
    answer_dialogs(other, "Yes", "OK")
    file_menu(player, "Save As…")
    assert read_document(other, GAMES) == campaign()


def test_a_save_is_encoded_away_from_the_thread_that_takes_the_keys(player, monkeypatch):
    player.open(character())
    threads, original = [], Encoder.encode

    def watched(*args):
        threads.append(threading.current_thread())
        return original(*args)

    monkeypatch.setattr(Encoder, "encode", watched)
    write(player, "typed")
    assert player.window.view.file.flush()
    assert threads and threading.main_thread() not in threads


def test_half_a_note_starts_a_save_as_any_change_does(player, qtbot):
    player.open(character())
    file = player.window.view.file
    file.wait()
    with qtbot.waitSignal(file.state_changed, timeout=0):
        player.type("Journal note", "half a no")
    qtbot.waitUntil(lambda: b"half a no" in file.path.read_bytes(), timeout=PATIENCE)
