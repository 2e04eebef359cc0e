from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from sheetapp.games import GAMES
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import FileError
from sheetapp.storage.history import (
    MAX_HISTORY_BYTES,
    MAX_VERSIONS,
    History,
    Version,
    deleted_histories,
    versions_to_drop,
)
from sheetapp.storage.tracked_file import VERSION_SECONDS, TrackedFile, bring_back, delete
from tests.storage.builders import character, full_disk, noted, posix

MINUTE = 60 * 10**9
DAY = 24 * 60 * MINUTE


@pytest.fixture
def tracked(tmp_path):
    (folder := tmp_path / "library").mkdir()
    tracked = TrackedFile.create(tmp_path / "history", folder, doc := character(), encode(doc))
    tracked.opened()
    return tracked


def save(tracked, notes):
    doc = noted(tracked.saved, notes)
    return tracked.save(doc, encode(doc))


def notes(history):
    return [version.document(GAMES).sheets[0].notes for version in history.versions()]


def thinned(moments, size=1):
    sizes = {}
    for time, occasion in moments:
        sizes[Version(time, occasion, "", Path())] = size
        for version in versions_to_drop(sizes, time):
            del sizes[version]
    return list(sizes)


def test_a_year_of_evenings_leaves_dense_recent_versions_and_sparse_old_ones():
    times = [week * 7 * DAY + step * 5 * MINUTE for week in range(52) for step in range(36)]
    kept = [version.time for version in thinned((time, "edited") for time in times)]
    assert len(kept) == MAX_VERSIONS
    assert kept[0] == times[0] and kept[-2:] == times[-2:]
    assert sum(times[-1] - time < DAY for time in kept) >= 10
    assert all(new - old <= max(7 * DAY, (times[-1] - old) / 2) for old, new in pairwise(kept))


def test_large_versions_are_thinned_to_the_limit_on_bytes():
    assert len(thinned(((i * MINUTE, "edited") for i in range(30)), MAX_HISTORY_BYTES // 7)) == 7


def test_work_that_another_writer_replaced_outlasts_its_neighbours():
    kept = thinned((i * MINUTE, "replaced" if i == 7 else "edited") for i in range(600))
    assert "replaced" in {version.occasion for version in kept}


def test_the_folder_of_versions_stays_bounded(tracked):
    for _ in range(MAX_VERSIONS + 5):
        tracked.history.add_version(Random().randbytes(50), "edited")
    assert len(list(tracked.history.folder.glob("*.gz"))) == MAX_VERSIONS


def test_a_version_is_kept_on_opening_after_some_minutes_and_on_closing(tracked):
    tracked.opened()
    save(tracked, "soon after")
    tracked._kept_at -= VERSION_SECONDS
    save(tracked, "minutes later")
    save(tracked, "last")
    tracked.closed()
    assert notes(tracked.history)[1:] == ["minutes later", "last"]


def test_a_damaged_version_is_passed_over(tracked):
    first = tracked.saved
    save(tracked, "later")
    tracked.closed()
    newest = tracked.history.versions()[-1].path
    newest.write_bytes(newest.read_bytes()[:-9])
    assert tracked.history.last_good(GAMES)[1] == first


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
    delete(tracked.history)
    newer = TrackedFile.create(root, folder, doc, encode(doc))
    assert (newer.path, newer.history.versions()) == (tracked.path, [])
    back = bring_back(*deleted_histories(root), folder)
    assert (back.name, notes(History(root, back))[-1]) == ("Zoë Ж (2).sheet.json", "old")
    assert newer.path.read_bytes() == encode(doc)


@posix
def test_a_file_is_not_deleted_unless_it_can_be_brought_back(tracked):
    with full_disk(), pytest.raises(FileError):
        delete(tracked.history)
    assert tracked.path.exists()


def test_a_history_that_cannot_be_written_does_not_stop_the_saving(tmp_path):
    (root := tmp_path / "history").write_text("in the way")
    tracked = TrackedFile.create(root, tmp_path, doc := character(), encode(doc))
    tracked.opened()
    save(tracked, "saved")
    tracked.closed()
    assert tracked.path.read_bytes() == encode(noted(doc, "saved"))
