import os
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.storage.codec import encode
from sheetapp.storage.portrait_store import digest_of, store_portraits, with_portraits
from tests.storage.builders import campaign
from tests.storage.tracking import created, save


def pictured(npcs, size):
    doc, rng = campaign(npcs=npcs), Random(1)
    return doc.put(*(replace(sheet, portrait=rng.randbytes(size)) for sheet in doc.sheets))


def test_a_17_mb_campaign_keeps_50_versions_and_each_portrait_once(tmp_path):
    tracked = created(tmp_path, pictured(300, 42_000))
    first = tracked.path.read_bytes()
    for i in range(50):
        tracked.history.add_version(first.replace(b"The Mines", b"Mine %d" % i, 1), "edited")
    versions = tracked.history.versions()
    assert len(first) > 17_000_000 and len(versions) == 51
    assert sum(each.stat().st_size for each in tracked.history.folder.iterdir()) < 1.3 * len(first)
    assert versions[0].data() == first and versions[9].document(GAMES).name == "Mine 8"


PIECES = [b'"portrait": "', b'"portrait":"', b'"', b"\\", b"QUJD", b"\0", b"\xff", b",\r\n"]


@given(st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map(b"".join), max_size=4))
def test_any_bytes_come_back_as_they_were(tmp_path_factory, files):
    folder = tmp_path_factory.mktemp("portraits")
    stored = [(digest_of(data), store_portraits(folder, digest_of(data), data)) for data in files]
    assert [with_portraits(folder, *each) for each in stored] == files
    assert [with_portraits(folder, digest_of(data), data) for data in files] == files


def test_a_portrait_goes_once_no_version_has_it(tmp_path):
    tracked = created(tmp_path, doc := pictured(1, 999))
    for picture in (b"second", b"third"):
        tracked.save(doc.put(replace(doc.sheets[0], portrait=picture)))
        tracked.add_version("edited")
    history = tracked.history
    history.versions()[1].path.unlink()
    for path in history.folder.iterdir():
        os.utime(path, (0, 0))
    save(tracked, "later")
    tracked.closed()
    assert len(list(history.folder.glob("*.zip"))) == 2
    portraits = [each.document(GAMES).sheets[0].portrait for each in history.versions()]
    assert portraits == [doc.sheets[0].portrait, b"third", b"third"]


@pytest.mark.parametrize("damaged", ["*.zip", "*.places"])
def test_damaged_portraits_cost_no_version_its_words(tmp_path, damaged):
    tracked = created(tmp_path, doc := pictured(2, 999))
    next(tracked.history.folder.glob(damaged)).write_bytes(b"PK")
    bare = doc.put(*(replace(sheet, portrait=b"") for sheet in doc.sheets))
    assert tracked.history.versions()[0].document(GAMES) == bare
    save(tracked, "later")
    tracked.closed()
    assert tracked.history.versions()[-1].data() == encode(tracked.saved)
