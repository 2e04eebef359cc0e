import pytest

from sheetapp.games import GAMES
from sheetapp.storage import versions
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import FileError, write_document
from sheetapp.storage.tracked_file import VERSION_SECONDS, NotReloaded, TrackedFile
from tests.storage.builders import character, mode, noted, posix
from tests.storage.tracking import notes, opened, save


def test_a_version_is_kept_on_opening_after_some_minutes_and_on_closing(tracked):
    tracked.opened()
    save(tracked, "soon after")
    tracked._versioned_at -= VERSION_SECONDS
    save(tracked, "minutes later")
    save(tracked, "last")
    tracked.closed()
    assert notes(tracked.history)[1:] == ["minutes later", "last"]


def test_a_history_that_cannot_be_written_does_not_stop_the_saving(tmp_path):
    (root := tmp_path / "history").write_text("in the way")
    tracked = TrackedFile.create(root, tmp_path, doc := character(), GAMES)
    tracked.opened()
    save(tracked, "saved")
    tracked.closed()
    assert tracked.path.read_bytes() == encode(noted(doc, "saved"))


def reopened(tracked):
    return opened(tracked.history.root, tracked.path)


@pytest.mark.parametrize("when", ["open", "opened again", "closed"])
@pytest.mark.parametrize("copy", ["a version", "never seen"])
def test_work_that_an_older_copy_replaces_is_on_offer_whatever_its_size(
    tracked, monkeypatch, when, copy
):
    monkeypatch.setattr(versions, "MAX_HISTORY_BYTES", 1)
    older = tracked.saved if copy == "a version" else noted(tracked.saved, "last week")
    save(tracked, "tonight")
    if when != "open":
        tracked.closed()
    if when == "opened again":
        tracked = reopened(tracked)
    write_document(tracked.path, older)
    if when == "closed":
        tracked = reopened(tracked)
    else:
        assert tracked.poll() == older
    for text in "abcde":
        save(tracked, text)
        tracked.add_version("edited")
    assert notes(tracked.history, "lost") == ["tonight"]


@pytest.mark.parametrize("when", ["open", "closed"])
def test_work_that_another_laptop_built_on_is_kept_but_not_offered(tracked, when):
    save(tracked, "tonight")
    if when == "closed":
        tracked.closed()
    write_document(tracked.path, noted(tracked.saved, "tonight, and later"))
    if when == "closed":
        tracked = reopened(tracked)
    tracked.poll()
    assert (notes(tracked.history, "replaced"), notes(tracked.history, "lost")) == (["tonight"], [])


def test_our_own_saves_before_a_crash_are_no_change_from_elsewhere(tracked):
    save(tracked, "one")
    tracked.closed()
    save(tracked := reopened(tracked), "two")
    assert notes(reopened(tracked).history, "lost") == []


def test_a_window_that_only_watches_does_not_keep_each_save_of_another(tracked):
    watcher = reopened(tracked)
    for text in ("a", "b", "c", "d"):
        save(tracked, text)
        if text == "c":
            tracked.add_version("edited")
        assert watcher.poll() == tracked.saved
    assert notes(tracked.history, "replaced", "lost") == [character().sheets[0].notes]


@posix
def test_a_reload_waits_while_the_history_cannot_take_our_work(tracked):
    older = tracked.saved
    save(tracked, "tonight")
    write_document(tracked.path, older)
    with mode(tracked.history.folder, 0o555), pytest.raises(NotReloaded):
        tracked.poll()
    assert tracked.saved.sheets[0].notes == "tonight"


@posix
def test_only_the_latest_unsaved_work_is_kept_and_only_until_it_is_saved(tracked):
    before = tracked.history.versions()
    with mode(tracked.path, 0o444):
        for text in ("a", "ab", "ab"):
            with pytest.raises(FileError):
                save(tracked, text)
    assert notes(tracked.history, "unsaved") == ["ab"]
    save(tracked, "abc")
    assert tracked.history.versions() == before


@posix
def test_unsaved_work_outlasts_a_restore_that_cannot_be_saved_either(tracked):
    with mode(tracked.path, 0o444):
        for text in ("precious", "restored"):
            tracked.keep_before_restore()
            with pytest.raises(FileError):
                save(tracked, text)
    assert notes(tracked.history, "rescued", "unsaved") == ["precious", "restored"]


@posix
def test_a_conflicting_copy_is_as_private_as_its_original(tracked):
    write_document(path := tracked.path, noted(tracked.saved, "theirs"))
    path.chmod(0o400)
    assert save(tracked, "ours") == path
    assert tracked.path.stat().st_mode & 0o777 == 0o600
