from random import Random

import pytest

from sheetapp.games import GAMES
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import FileError
from sheetapp.storage.history import History, deleted_histories, versions_on_offer
from sheetapp.storage.tracked_file import TrackedFile
from sheetapp.storage.versions import MAX_VERSIONS
from tests.storage.builders import full_disk, noted, posix
from tests.storage.tracking import notes, save


def test_the_folder_of_versions_stays_bounded(tracked):
    for _ in range(MAX_VERSIONS + 5):
        tracked.history.add_version(Random().randbytes(50), "edited")
    assert len(list(tracked.history.folder.glob("*.gz"))) == MAX_VERSIONS


def test_a_damaged_version_is_passed_over(tracked):
    first = tracked.saved
    save(tracked, "later")
    tracked.closed()
    newest = tracked.history.versions()[-1].path
    newest.write_bytes(newest.read_bytes()[:-9])
    assert tracked.history.last_good(GAMES).document(GAMES) == first


def test_history_finds_a_file_that_was_moved_while_closed(tracked, tmp_path):
    save(tracked, "later")
    tracked.closed()
    moved = tracked.path.rename(tmp_path / "mine.json")
    history = History.find(tracked.history.root, moved, moved.read_bytes())
    assert (notes(history)[1:], history.named, deleted_histories(history.root)) == (
        ["later"],
        False,
        [],
    )


def test_a_deleted_file_and_a_newer_namesake_keep_their_own_pasts(tracked):
    root, folder, doc = tracked.history.root, tracked.path.parent, tracked.saved
    save(tracked, "old")
    tracked.history.delete_file()
    newer = TrackedFile.create(root, folder, doc, GAMES)
    assert (newer.path, newer.history.versions()) == (tracked.path, [])
    back = deleted_histories(root)[0].bring_back_file(folder)
    assert (back.name, notes(History(root, back))[-1]) == ("Zoë Ж (2).sheet.json", "old")
    assert newer.path.read_bytes() == encode(doc)


@posix
def test_a_file_is_not_deleted_unless_it_can_be_brought_back(tracked):
    with full_disk(), pytest.raises(FileError):
        tracked.history.delete_file()
    assert tracked.path.exists()


def test_history_finds_a_moved_file_whose_last_work_was_not_saved(tracked, tmp_path):
    tracked.history.add_version(encode(noted(tracked.saved, "unsaved")), "unsaved")
    moved = tracked.path.rename(tmp_path / "mine.json")
    History.find(tracked.history.root, moved, moved.read_bytes())
    assert [path for path, _ in versions_on_offer(tracked.history.root)] == [moved]


def test_a_deleted_files_offer_waits_until_it_is_brought_back(tracked):
    history = tracked.history
    history.add_version(encode(noted(tracked.saved, "unsaved")), "unsaved")
    history.delete_file()
    assert versions_on_offer(history.root) == []
    path = history.bring_back_file(tracked.path.parent)
    assert [each for each, _ in versions_on_offer(history.root)] == [path]
