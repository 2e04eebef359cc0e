"""Earlier versions of files, and deleted files.

Each file has a folder of versions, named by a hash of its path, with an `about.json`.
"""

import json
import os
import time
from contextlib import suppress
from pathlib import Path

from sheetapp.core.game import Games
from sheetapp.storage.disk import (
    FileError,
    WriteConflict,
    read_bytes,
    remove_stale_temporaries,
    stamp,
    write_atomic,
    write_new,
)
from sheetapp.storage.file_names import stem_of
from sheetapp.storage.portrait_store import digest_of, remove_unused_portraits
from sheetapp.storage.versions import (
    ROUTINE,
    Occasion,
    Version,
    version_at,
    versions_to_drop,
    write_version,
)


class History:
    """The versions of the file at `path`. `named` says that the app chose the file's name."""

    def __init__(self, root: Path, path: Path, folder: Path | None = None) -> None:
        self.root = root
        self.path = path
        self.folder = folder or root / digest_of(os.fsencode(os.path.normcase(path)))
        self.named = _read_about(self.folder).get("named") is True
        self._first_time = 0  # of the oldest version, by which the folder is found if it moves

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
            digest = digest_of(data)
            for orphan in deleted_histories(root):
                last = orphan.last_on_disk()
                if not orphan.deleted and last and last.digest == digest:
                    return orphan.move_to(path, orphan.named and orphan.path.name == path.name)
        return history

    @property
    def deleted(self) -> bool:
        return self.folder.name.startswith("deleted-")

    @property
    def behind(self) -> bool:
        """Whether the file was saved here after the newest version, as a crash leaves it."""
        return os.path.exists(self.folder / "behind")  # noqa: PTH110, since it never raises

    def set_behind(self, behind: bool) -> None:
        with suppress(OSError):
            if behind:
                (self.folder / "behind").touch()
            else:
                (self.folder / "behind").unlink()

    def versions(self) -> list[Version]:
        """The versions, oldest first."""
        with suppress(OSError):
            return sorted(filter(None, map(version_at, self.folder.iterdir())))
        return []

    def last_on_disk(self) -> Version | None:
        return next((each for each in reversed(self.versions()) if each.was_on_disk), None)

    def last_good(self, games: Games) -> Version | None:
        """The newest version that can be read."""
        for version in reversed(self.versions()):
            with suppress(FileError):
                version.document(games)
                return version
        return None

    def add_version(self, data: bytes, occasion: Occasion) -> Version:
        """Add a version unless it would repeat one, and thin the rest. Raises `FileError`."""
        versions, digest = self.versions(), digest_of(data)
        self._first_time = versions[0].time if versions else 0
        last = self.last_on_disk()
        for each in versions:
            alike = each.occasion == occasion or (each.occasion in ROUTINE and occasion in ROUTINE)
            if each.digest == digest and alike and (each == last or each.on_offer):
                return each
        now = max(time.time_ns(), versions[-1].time + 1 if versions else 0)  # clocks get set back
        try:
            self._write_about()
        except OSError as error:
            raise FileError(self.folder, error) from error
        version = write_version(self.folder, now, occasion, data)
        self._first_time = self._first_time or now
        with suppress(OSError, ValueError):
            repeated = last and last.digest == digest and version.was_on_disk
            if last and repeated and last.occasion in ROUTINE and last != versions[0]:
                last.path.unlink()
            self._thin(now)
        return version

    def move_to(self, path: Path, named: bool) -> "History":
        """Follow the file to another path."""
        new = History.for_new_file(self.root, path, named, self.folder)
        new._first_time = self._first_time
        with suppress(OSError, FileError):
            self.folder.rename(new.folder)
            new._write_about()
        return new

    def find_moved(self) -> "History | None":
        """This history, if another instance has moved it along with its file."""
        for version in self.root.glob(f"*/{self._first_time}-*") if self._first_time else ():
            path = _read_about(version.parent).get("path")
            if isinstance(path, str) and Path(path) != self.path:
                found = History(self.root, Path(path))
                found._first_time = self._first_time
                return found if found.folder == version.parent else None
        return None

    def mark_deleted(self) -> None:
        """List this history among the deleted files, which frees its path for another."""
        retired = self.root / f"deleted-{os.urandom(8).hex()}"
        with suppress(OSError):
            self.folder.rename(retired)
            self.folder = retired

    def delete_file(self) -> None:
        """Remove the file, but only once it is a version. Raises `FileError`."""
        if stamp(self.path):
            self.add_version(read_bytes(self.path), "deleted")
            try:
                self.path.unlink()
            except OSError as error:
                raise FileError(self.path, error) from error
        self.mark_deleted()

    def bring_back_file(self, library: Path) -> Path:
        """Write a deleted file again, where it was or, if that folder has gone, in the library."""
        old, versions = self.path, self.versions()
        if not versions:
            raise FileError(old, "It has been brought back already, or deleted for good.")
        data = versions[-1].data()
        folder = old.parent if stamp(old.parent) else library
        path = folder / old.name
        try:
            write_atomic(path, data, over=None)
        except WriteConflict:
            path = write_new(folder, stem_of(old), old.name[len(stem_of(old)) :], data)
        self.set_behind(True)  # so that opening it is not taken for a change from elsewhere
        self.move_to(path, self.named)
        return path

    def erase(self) -> None:
        """Delete every version for good. Raises `FileError`."""
        try:
            for path in sorted(self.folder.iterdir()):
                path.unlink()
            self.folder.rmdir()
        except OSError as error:
            raise FileError(self.folder, error) from error

    def _thin(self, now: int) -> None:
        sizes = {each: each.path.stat().st_size for each in self.versions()}
        for each in versions_to_drop(sizes, now):
            each.path.unlink()
            del sizes[each]
        remove_stale_temporaries(self.folder)
        remove_unused_portraits(self.folder, {each.digest for each in sizes})

    def _write_about(self) -> None:
        about = {"path": str(self.path), "named": self.named}
        if _read_about(self.folder) != about:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_atomic(self.folder / "about.json", json.dumps(about).encode())


def deleted_histories(root: Path) -> list[History]:
    """The histories of files that were deleted, here or outside, newest first."""
    found = []
    for folder in root.glob("*"):
        history = _history_in(folder)
        gone = history and (history.deleted or not os.path.lexists(history.path))
        if history and gone and (versions := history.versions()):
            found.append((versions[-1].time, history))
    return [history for _, history in sorted(found, key=lambda pair: -pair[0])]


def versions_on_offer(root: Path) -> list[tuple[Path, Version]]:
    """Each version on offer with its file's path, newest first, except those of deleted files."""
    found = []
    for occasion in ("lost", "unsaved"):
        for path in root.glob(f"*/*-{occasion}-*"):
            version, history = version_at(path), _history_in(path.parent)
            if version and history and not history.deleted:
                found.append((history.path, version))
    return sorted(found, key=lambda pair: pair[1], reverse=True)


def _history_in(folder: Path) -> History | None:
    path = _read_about(folder).get("path")
    return History(folder.parent, Path(path), folder) if isinstance(path, str) else None


def _read_about(folder: Path) -> dict[str, object]:
    with suppress(OSError, ValueError):
        if isinstance(about := json.loads((folder / "about.json").read_bytes()), dict):
            return about
    return {}
