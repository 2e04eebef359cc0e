"""One stored version of a file, and the rule for which versions may be dropped."""

import re
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.storage.codec import MAX_BYTES
from sheetapp.storage.disk import FileError, parse_document, read_bytes, write_atomic
from sheetapp.storage.portrait_store import digest_of, store_portraits, with_portraits

MAX_VERSIONS = 60
MAX_HISTORY_BYTES = 100_000_000
HOUR = 3600 * 10**9
PROTECTED_FOR = 30 * 24 * HOUR
_GZIP = 31

Occasion = Literal[
    "opened",
    "edited",
    "closed",
    "reloaded",  # as someone else wrote it while it was open
    "replaced",  # before someone else wrote the file
    "lost",  # the same, and still on offer, because they left out its changes
    "unsaved",  # work that could not be saved, still on offer
    "rescued",  # the same, once the offer is answered
    "restored",  # before an earlier version was restored
    "upgraded",  # before a file of an older format was first written
    "deleted",
]
ROUTINE = ("opened", "edited", "closed", "reloaded")
"""The occasions after which the work goes on in later versions."""
_ANSWERED: dict[str, Occasion] = {"lost": "replaced", "unsaved": "rescued"}


class Version(NamedTuple):
    time: int  # in nanoseconds
    occasion: str
    digest: str
    path: Path

    @property
    def on_offer(self) -> bool:
        """Whether it holds work that the user has yet to take back or discard."""
        return self.occasion in _ANSWERED

    @property
    def was_on_disk(self) -> bool:
        return self.occasion not in ("unsaved", "rescued")

    def data(self) -> bytes:
        """The file's bytes. Raises `FileError`."""
        unpacker = zlib.decompressobj(_GZIP)
        with suppress(zlib.error):
            data = unpacker.decompress(read_bytes(self.path), MAX_BYTES + 1)
            if unpacker.eof:
                return with_portraits(self.path.parent, self.digest, data)
        raise FileError(self.path, "This version is damaged.")

    def document(self, games: Games) -> AnyDocument:
        return parse_document(self.path, self.data(), games)

    def end_offer(self) -> None:
        """Stop offering this version. It stays in the history. Raises `FileError`."""
        if self.on_offer:
            name = _name(self.time, _ANSWERED[self.occasion], self.digest)
            try:
                # The folder moves when its file is renamed, as a restore can cause.
                for path in list(self.path.parents[1].glob(f"*/{self.path.name}")):
                    path.rename(path.with_name(name))
            except OSError as error:
                raise FileError(self.path, error) from error


def version_at(path: Path) -> Version | None:
    parts = re.fullmatch(r"(\d{1,19})-(\w+)-(\w+)\.json\.gz", path.name)
    return Version(int(parts[1]), parts[2], parts[3], path) if parts else None


def write_version(folder: Path, time: int, occasion: Occasion, data: bytes) -> Version:
    digest = digest_of(data)
    path = folder / _name(time, occasion, digest)
    write_atomic(path, zlib.compress(store_portraits(folder, digest, data), 1, _GZIP))
    return Version(time, occasion, digest, path)


def is_protected(version: Version, now: int) -> bool:
    """Whether a version must stay, whatever its size. It then counts against no limit."""
    recent = now - version.time < PROTECTED_FOR
    return version.on_offer or (recent and version.occasion not in ROUTINE)


def versions_to_drop(sizes: dict[Version, int], now: int) -> list[Version]:
    """The versions to drop so that those not protected are within the limits.

    Each is the one that leaves the smallest gap for its age. The oldest and the two newest stay.
    """
    kept, dropped = sorted(each for each in sizes if not is_protected(each, now)), []

    def gap(i: int) -> float:
        return (kept[i + 1].time - kept[i - 1].time) / (now - kept[i].time + HOUR)

    while len(kept) > 3 and (
        len(kept) > MAX_VERSIONS or sum(sizes[each] for each in kept) > MAX_HISTORY_BYTES
    ):
        dropped.append(kept.pop(min(range(1, len(kept) - 2), key=gap)))
    return dropped


def _name(time: int, occasion: Occasion, digest: str) -> str:
    return f"{time}-{occasion}-{digest}.json.gz"
