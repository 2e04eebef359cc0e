import os
import subprocess
import sys
import time

import pytest

from sheetapp.core.document import MAX_SHEETS
from sheetapp.games import GAMES
from sheetapp.storage.codec import MAX_BYTES, MAX_VALUES
from sheetapp.storage.disk import (
    FileError,
    WriteConflict,
    read_document,
    remove_stale_temporaries,
    rename,
    stamp,
    write_atomic,
)
from tests.storage.builders import FIRST, full_disk, posix


@posix
def test_a_write_that_stops_halfway_leaves_the_old_file_and_no_litter(tmp_path):
    (path := tmp_path / "a.json").write_bytes(b"old")
    with full_disk(), pytest.raises(FileError, match=r"a\.json: The disk has no room"):
        write_atomic(path, b"new" * 1000)
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


@posix
def test_a_write_keeps_a_link_and_a_private_mode(tmp_path):
    (target := tmp_path / "a.json").write_bytes(b"old")
    target.chmod(0o600)
    (link := tmp_path / "link.json").symlink_to(target)
    write_atomic(link, b"new")
    assert link.is_symlink() and target.read_bytes() == b"new"
    assert target.stat().st_mode & 0o777 == 0o600


def test_a_write_or_a_rename_gives_way_to_someone_who_came_first(tmp_path):
    seen = write_atomic(path := tmp_path / "a.json", b"ours")
    assert seen == stamp(path)
    path.write_bytes(b"theirs")
    for over in (seen, None):
        with pytest.raises(WriteConflict):
            write_atomic(path, b"ours again", over)
    write_atomic(other := tmp_path / "b.json", b"other")
    with pytest.raises(WriteConflict):
        rename(other, path)
    assert path.read_bytes() == b"theirs"


@posix
def test_what_is_not_a_file_is_neither_read_nor_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.json")
    (loop := tmp_path / "loop.json").symlink_to(loop)
    for path, cause in ((pipe, "a pipe"), (tmp_path, "a folder"), (loop, "symbolic links")):
        with pytest.raises(FileError, match=cause):
            read_document(path, GAMES)
        with pytest.raises(FileError, match=cause):
            write_atomic(path, b"")


def test_only_old_halves_of_files_are_swept(tmp_path):
    for name, age in ((".sheetapp-1.tmp", 3600), (".sheetapp-2.tmp", 0), ("mine.tmp", 3600)):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - age,) * 2)
    remove_stale_temporaries(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {".sheetapp-2.tmp", "mine.tmp"}


HEAD = f'{{"format": 1, "game": "{FIRST}", "sheets": ['.encode()
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
from sheetapp.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_files_past_the_limits_are_refused_within_a_cap_on_memory_and_time(tmp_path):
    sheets = b",".join(b'{"id": "%d"}' % i for i in range(MAX_SHEETS + 1))
    files = {
        "huge": (b"", f"{MAX_BYTES // 10**6} MB"),
        "wide": (HEAD + b"[]," * MAX_VALUES, f"{MAX_VALUES:,} values"),
        "deep": (HEAD + b"[" * 10**6, "nested"),
        "crowded": (HEAD + sheets + b"]}", f"{MAX_SHEETS:,} sheets"),
    }
    for name, (data, _) in files.items():
        (tmp_path / name).write_bytes(data)
    os.truncate(tmp_path / "huge", 10**10)
    command = [sys.executable, "-c", CAPPED, "check", *(str(tmp_path / name) for name in files)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    for line, (name, (_, cause)) in zip(done.stderr.splitlines(), files.items(), strict=True):
        assert str(tmp_path / name) in line and cause in line


@pytest.mark.skipif(sys.platform != "linux", reason="Python has no attributes elsewhere")
def test_a_write_keeps_a_files_tags(tmp_path):
    (path := tmp_path / "a.json").write_bytes(b"old")
    try:
        os.setxattr(path, "user.xdg.tags", b"tuesday")
    except OSError:
        pytest.skip("this disk has no attributes")
    write_atomic(path, b"new")
    assert os.getxattr(path, "user.xdg.tags") == b"tuesday"
