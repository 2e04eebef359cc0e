from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from sheetapp.games import GAMES
from sheetapp.storage.codec import encode
from sheetapp.storage.files import FileError
from sheetapp.storage.history import (
    MAX_HISTORY_BYTES,
    MAX_VERSIONS,
    History,
    Version,
    orphans,
    surplus,
)
from sheetapp.storage.keeper import VERSION_SECONDS, Keeper, bring_back, delete
from tests.storage.samples import character, full_disk, noted, posix

MINUTE = 60 * 10**9
DAY = 24 * 60 * MINUTE


@pytest.fixture
def keeper(tmp_path):
    (folder := tmp_path / "library").mkdir()
    keeper = Keeper.create(tmp_path / "history", folder, doc := character(), encode(doc))
    keeper.opened()
    return keeper


def save(keeper, notes):
    doc = noted(keeper.saved, notes)
    return keeper.save(doc, encode(doc))


def notes(history):
    return [version.document(GAMES).sheets[0].notes for version in history.versions()]


def thinned(moments, size=1):
    sizes = {}
    for time, occasion in moments:
        sizes[Version(time, occasion, "", Path())] = size
        for version in surplus(sizes, time):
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


def test_the_folder_of_versions_stays_bounded(keeper):
    for _ in range(MAX_VERSIONS + 5):
        keeper.history.keep(Random().randbytes(50), "edited")
    assert len(list(keeper.history.folder.glob("*.gz"))) == MAX_VERSIONS


def test_a_version_is_kept_on_opening_after_some_minutes_and_on_closing(keeper):
    keeper.opened()
    save(keeper, "soon after")
    keeper._kept_at -= VERSION_SECONDS
    save(keeper, "minutes later")
    save(keeper, "last")
    keeper.closed()
    assert notes(keeper.history)[1:] == ["minutes later", "last"]


def test_a_damaged_version_is_passed_over(keeper):
    first = keeper.saved
    save(keeper, "later")
    keeper.closed()
    newest = keeper.history.versions()[-1].path
    newest.write_bytes(newest.read_bytes()[:-9])
    assert keeper.history.last_good(GAMES)[1] == first


def test_history_finds_a_file_that_was_moved_while_closed(keeper, tmp_path):
    save(keeper, "later")
    keeper.closed()
    moved = keeper.path.rename(tmp_path / "mine.json")
    history = History.find(keeper.history.root, moved, moved.read_bytes())
    assert (notes(history)[1:], history.named, orphans(history.root)) == (["later"], False, [])


def test_a_deleted_file_and_a_newer_namesake_keep_their_own_pasts(keeper):
    root, folder, doc = keeper.history.root, keeper.path.parent, keeper.saved
    save(keeper, "old")
    delete(keeper.history)
    newer = Keeper.create(root, folder, doc, encode(doc))
    assert (newer.path, newer.history.versions()) == (keeper.path, [])
    back = bring_back(*orphans(root), folder)
    assert (back.name, notes(History(root, back))[-1]) == ("Zoë Ж (2).sheet.json", "old")
    assert newer.path.read_bytes() == encode(doc)


@posix
def test_a_file_is_not_deleted_unless_it_can_be_brought_back(keeper):
    with full_disk(), pytest.raises(FileError):
        delete(keeper.history)
    assert keeper.path.exists()


def test_a_history_that_cannot_be_written_does_not_stop_the_saving(tmp_path):
    (root := tmp_path / "history").write_text("in the way")
    keeper = Keeper.create(root, tmp_path, doc := character(), encode(doc))
    keeper.opened()
    save(keeper, "saved")
    keeper.closed()
    assert keeper.path.read_bytes() == encode(noted(doc, "saved"))
