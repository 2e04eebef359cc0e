"""Earlier versions of files, and deleted files.

Each file has a folder of gzipped versions, named by a hash of its path, with an `about.json`.
"""

import json
import os
import re
import time
import zlib
from contextlib import suppress
from hashlib import blake2s
from pathlib import Path
from typing import Literal, NamedTuple

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.storage.codec import MAX_BYTES
from sheetapp.storage.disk import (
    FileError,
    parse_document,
    read_bytes,
    remove_stale_temporaries,
    write_atomic,
)

MAX_VERSIONS = 60
MAX_HISTORY_BYTES = 50_000_000
_GZIP = 31
_HOUR = 3600 * 10**9

Occasion = Literal["opened", "edited", "closed", "replaced", "restored", "unsaved", "deleted"]
_PRECIOUS = ("replaced", "restored", "unsaved")  # may hold work that no later version has


class Version(NamedTuple):
    time: int  # in nanoseconds
    occasion: str
    digest: str
    path: Path

    def data(self) -> bytes:
        unpacker = zlib.decompressobj(_GZIP)
        with suppress(zlib.error):
            data = unpacker.decompress(read_bytes(self.path), MAX_BYTES + 1)
            if unpacker.eof:
                return data
        raise FileError(self.path, "This version is damaged.")

    def holds(self, data: bytes) -> bool:
        return self.digest == _digest(data)

    def document(self, games: Games) -> AnyDocument:
        return parse_document(self.path, self.data(), games)


class History:
    """The versions of the file at `path`. `named` says that the app chose the file's name."""

    def __init__(self, root: Path, path: Path, folder: Path | None = None) -> None:
        self.root = root
        self.path = path
        self.folder = folder or root / _digest(os.fsencode(os.path.normcase(path)))
        self.named = _read_about(self.folder).get("named") is True
        self._oldest = ""  # a version's name, by which the folder can be found wherever it goes

    def versions(self) -> list[Version]:
        """Oldest first."""
        found = []
        with suppress(OSError):
            for path in self.folder.iterdir():
                if parts := re.fullmatch(r"(\d{1,19})-(\w+)-(\w+)\.json\.gz", path.name):
                    found.append(Version(int(parts[1]), parts[2], parts[3], path))
        return sorted(found)

    def add_version(self, data: bytes, occasion: Occasion) -> Version:
        """Add a version, unless the newest is the same. Raises `FileError`."""
        versions, digest = self.versions(), _digest(data)
        newest = versions[-1] if versions else None
        self._oldest = versions[0].path.name if versions else ""
        same = newest is not None and newest.digest == digest
        if newest and same and occasion in ("opened", "edited", "closed"):
            return newest
        now = max(time.time_ns(), newest.time + 1 if newest else 0)  # clocks get set back
        path = self.folder / f"{now}-{occasion}-{digest}.json.gz"
        try:
            self._write_about()
            write_atomic(path, zlib.compress(data, 1, _GZIP))
        except OSError as error:
            raise FileError(self.folder, error) from error
        version = Version(now, occasion, digest, path)
        self._oldest = self._oldest or path.name
        with suppress(OSError):
            if same:
                versions.pop().path.unlink()
            sizes = {each: each.path.stat().st_size for each in (*versions, version)}
            for each in versions_to_drop(sizes, now):
                each.path.unlink()
        remove_stale_temporaries(self.folder)
        return version

    def last_good(self, games: Games) -> tuple[Version, AnyDocument] | None:
        for version in reversed(self.versions()):
            with suppress(FileError):
                return version, version.document(games)
        return None

    def move_to(self, path: Path, named: bool) -> "History":
        """Follow the file to another path."""
        new = History.for_new_file(self.root, path, named, self.folder)
        new._oldest = self._oldest
        with suppress(OSError, FileError):
            self.folder.rename(new.folder)
            new._write_about()
        return new

    def find_moved(self) -> "History | None":
        """This history, if another instance has moved it along with its file."""
        for version in self.root.glob(f"*/{self._oldest}") if self._oldest else ():
            path = _read_about(version.parent).get("path")
            if isinstance(path, str) and Path(path) != self.path:
                found = History(self.root, Path(path))
                found._oldest = self._oldest
                return found if found.folder == version.parent else None
        return None

    def mark_deleted(self) -> None:
        """List this history among the deleted files, which frees its path for another."""
        retired = self.root / f"deleted-{os.urandom(8).hex()}"
        with suppress(OSError):
            self.folder.rename(retired)
            self.folder = retired

    def erase(self) -> None:
        """Delete every version for good. Raises `FileError`."""
        try:
            for path in sorted(self.folder.iterdir()):
                path.unlink()
            self.folder.rmdir()
        except OSError as error:
            raise FileError(self.folder, error) from error

    @staticmethod
    def for_new_file(root: Path, path: Path, named: bool, own: Path | None = None) -> "History":
        """An empty history. That of an earlier file at this path goes among the deleted."""
        if (old := History(root, path)).folder != own:
            old.mark_deleted()
        history = History(root, path)
        history.named = named
        return history

    @staticmethod
    def find(root: Path, path: Path, data: bytes) -> "History":
        """The history of a file being opened, even if it was moved since it was last open."""
        history = History(root, path)
        if not history.versions():
            digest = _digest(data)
            for orphan in deleted_histories(root):
                if not orphan.deleted and orphan.versions()[-1].digest == digest:
                    return orphan.move_to(path, orphan.named and orphan.path.name == path.name)
        return history

    @property
    def deleted(self) -> bool:
        return self.folder.name.startswith("deleted-")

    def _write_about(self) -> None:
        about = {"path": str(self.path), "named": self.named}
        if _read_about(self.folder) != about:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomic(self.folder / "about.json", json.dumps(about).encode())


def deleted_histories(root: Path) -> list[History]:
    """The histories of files that were deleted, here or outside, newest first."""
    found = []
    for folder in root.glob("*"):
        path = _read_about(folder).get("path")
        if isinstance(path, str) and (
            folder.name.startswith("deleted-") or not os.path.lexists(path)
        ):
            history = History(root, Path(path), folder)
            if versions := history.versions():
                found.append((versions[-1].time, history))
    return [history for _, history in sorted(found, key=lambda pair: -pair[0])]


def versions_to_drop(sizes: dict[Version, int], now: int) -> list[Version]:
    """What to drop to be within the limits: each time, the version that leaves the smallest gap
    for its age. The oldest and the two newest always stay."""
    kept, dropped = sorted(sizes), []

    def worth(i: int) -> float:
        gap = (kept[i + 1].time - kept[i - 1].time) / (now - kept[i].time + _HOUR)
        fresh = now - kept[i].time < 30 * 24 * _HOUR
        return gap + (0.1 if fresh and kept[i].occasion in _PRECIOUS else 0)

    while len(kept) > 3 and (
        len(kept) > MAX_VERSIONS or sum(sizes[each] for each in kept) > MAX_HISTORY_BYTES
    ):
        dropped.append(kept.pop(min(range(1, len(kept) - 2), key=worth)))
    return dropped


def _digest(data: bytes) -> str:
    return blake2s(data, digest_size=10).hexdigest()


def _read_about(folder: Path) -> dict[str, object]:
    with suppress(OSError, ValueError):
        if isinstance(about := json.loads((folder / "about.json").read_bytes()), dict):
            return about
    return {}
