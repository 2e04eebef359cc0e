"""A table folder: the files that each laptop leaves in a folder that all of them share.

Each file has one writer, so a sync tool has no conflict to make:

    CAMPAIGN-table.json       the GM's: a starter with the house rules
    CAMPAIGN-screen.json      the GM's: what the players' screen shows
    CAMPAIGN-to-SEAT.json     the GM's: a hand-back
    CAMPAIGN-from-SEAT.json   a player's: a copy
"""

import os
import re
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from sheetapp.core.document import AnyDocument, Document
from sheetapp.core.game import Games
from sheetapp.core.public import PublicView
from sheetapp.core.record import Refused
from sheetapp.storage.codec import decode, encode
from sheetapp.storage.disk import (
    FileError,
    read_bytes,
    real_path,
    remove_stale_temporaries,
    write_atomic,
)

MAX_POST_BYTES = 20_000_000
PATIENCE_SECONDS = 5.0  # before a file is named as a stranger, or one of ours is put right
_REREAD_SECONDS = 10.0  # since some disks show no change of time
_NAME = re.compile(r"([0-9a-f]{16})-(?:(table|screen)|(to|from)-([0-9a-f]{16}))\.json")
_SYSTEM_FILE = re.compile(r"[.~].*|.*\.tmp|desktop\.ini|thumbs\.db|icon\r", re.IGNORECASE)


class Post(NamedTuple):
    """One of a campaign's files in the folder."""

    kind: str
    seat: str = ""

    def name(self, campaign: str) -> str:
        return f"{'-'.join(filter(None, (campaign, self.kind, self.seat)))}.json"


TABLE, SCREEN = Post("table"), Post("screen")
REMOVED = object()
"""What to send for a post that is to be taken out of the folder."""


class News(NamedTuple):
    """The last good version of each file that is there, and the others with what is wrong."""

    problem: str = ""
    posts: Mapping[Post, Any] = {}
    passed_over: tuple[str, ...] = ()


def check_folder(folder: Path, library: Path, own: Path | None = None) -> None:
    """Refuse a folder through which the table could read the user's own files."""
    folder, library = real_path(folder), real_path(library)
    if own and real_path(own).is_relative_to(folder):
        raise Refused(f"That folder holds {own.name}, and everyone at the table could read it.")
    if library.is_relative_to(folder):
        raise Refused("That folder holds your library, and everyone at the table could read it.")
    if folder.is_relative_to(library):
        raise Refused("That folder is inside your library, which is for your own files only.")


def made(value: Any) -> int:
    """When a player's copy was made. For anything else, 0."""
    letter = value.exchange.letter if isinstance(value, Document) else None
    return letter.made if letter else 0


def tables_in(folder: Path, games: Games) -> list[AnyDocument]:
    """The table file of each campaign that plays through this folder. Raises `FileError`."""
    try:
        names = sorted(entry.name for entry in folder.iterdir())
    except OSError as error:
        raise FileError(folder, error) from error
    found = (match for name in names if (match := _NAME.fullmatch(name)) and match[2] == "table")
    tables = []
    for match in found:
        try:
            tables.append(_parsed(TABLE, match[1], _read(folder / match[0]), games))
        except Refused as refusal:
            raise FileError(folder / match[0], refusal) from refusal
    return tables


def write_post(folder: Path, campaign: str, post: Post, data: bytes) -> None:
    path = folder / post.name(campaign)
    if path.is_symlink():
        raise FileError(path, "It is a link to another place, and is not written.")
    write_atomic(path, data)


class _Seen(NamedTuple):
    stamp: tuple[int, ...]
    checked: float
    changed: float
    data: bytes = b""
    value: Any = None
    problem: str = ""


class TableFolder:
    """Reads the posts that are `wanted`, and keeps this laptop's own. One thread may use it.

    It writes nothing unless the table's file is there, so an empty mount point stays empty,
    and nothing while `check` raises `Refused`.
    """

    def __init__(
        self,
        path: Path,
        campaign: str,
        games: Games,
        wanted: Callable[[Post], bool],
        check: Callable[[], None],
    ) -> None:
        self._path, self._campaign, self._games = path, campaign, games
        self._wanted, self._check = wanted, check
        self._seen: dict[str, _Seen] = {}
        self._own: dict[Post, bytes] = {}
        self._made: dict[Post, int] = {}
        self._unwritten: set[Post] = set()

    def exchange(self, outbox: Mapping[Post, Any]) -> News:
        """Write what is new, and look at the rest. A post that is None is left as it is."""
        for post, value in outbox.items():
            self._own.pop(post, None)
            if value is REMOVED:
                with suppress(OSError):
                    (self._path / post.name(self._campaign)).unlink()
            elif value is not None:
                self._own[post], self._made[post] = encode(value), made(value)
                self._unwritten.add(post)
        try:
            self._check()
            entries = self._entries()
        except Refused as refusal:
            return self._away(str(refusal))
        except OSError as error:
            missing = isinstance(error, FileNotFoundError | NotADirectoryError)
            return self._away("It is not there." if missing else FileError(self._path, error).cause)
        if TABLE.name(self._campaign) not in entries:
            return self._away("The table's files are not in it.")
        if not self._seen:
            remove_stale_temporaries(self._path)
        self._seen = {name: self._look(name, entry) for name, entry in entries.items()}
        try:
            self._write()
        except FileError as error:
            return self._news(f"It cannot be written. {error.cause}")
        return self._news()

    def _entries(self) -> dict[str, os.DirEntry[str]]:
        with os.scandir(self._path) as entries:
            files = (e for e in entries if not _SYSTEM_FILE.fullmatch(e.name) and not e.is_dir())
            return {entry.name: entry for entry in files}

    def _away(self, problem: str) -> News:
        self._seen = {}
        self._unwritten |= self._own.keys()
        return News(problem)

    def _look(self, name: str, entry: os.DirEntry[str]) -> _Seen:
        now = time.monotonic()
        old = self._seen.get(name) or _Seen((), 0, now)
        if not _NAME.fullmatch(name):
            return old._replace(problem="It is not one of the table's files.")
        post = self._post(name)
        if not post or not (self._wanted(post) or post in self._own):
            return old
        try:
            status = entry.stat()
            stamp = status.st_size, status.st_mtime_ns, status.st_ctime_ns
            if stamp == old.stamp and now - old.checked < _REREAD_SECONDS:
                return old
            data = _read(Path(entry.path))
        except (OSError, FileError) as error:
            cause = (
                error.cause if isinstance(error, FileError) else FileError(self._path, error).cause
            )
            return old._replace(stamp=(), problem=cause)
        if data == old.data and old.stamp:
            return old._replace(stamp=stamp, checked=now)
        if data == self._own.get(post) or not self._wanted(post):
            return _Seen(stamp, now, now, data)
        try:
            return _Seen(stamp, now, now, data, _parsed(post, self._campaign, data, self._games))
        except Refused as refusal:
            return _Seen(stamp, now, now, data, old.value, str(refusal))

    def _write(self) -> None:
        now = time.monotonic()
        for post, data in self._own.items():
            seen = self._seen.get(name := post.name(self._campaign))
            is_due = post in self._unwritten or not seen or now - seen.changed > PATIENCE_SECONDS
            if is_due and not (seen and (seen.data == data or made(seen.value) > self._made[post])):
                write_post(self._path, self._campaign, post, data)
                self._seen[name] = _Seen((), now, now, data)
            self._unwritten.discard(post)

    def _news(self, problem: str = "") -> News:
        posts = ((self._post(name), seen.value) for name, seen in self._seen.items())
        return News(
            problem,
            {post: value for post, value in posts if post and value is not None},
            tuple(sorted(self._stayers())),
        )

    def _stayers(self) -> Iterable[str]:
        long_ago = time.monotonic() - PATIENCE_SECONDS
        return (
            f"{n}: {s.problem}"
            for n, s in self._seen.items()
            if s.problem and s.changed <= long_ago
        )

    def _post(self, name: str) -> Post | None:
        match = _NAME.fullmatch(name)
        if not match or match[1] != self._campaign:
            return None
        return Post(match[2] or match[3], match[4] or "")


def _read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_POST_BYTES:
            raise FileError(path, f"It is larger than the limit of {MAX_POST_BYTES // 10**6} MB.")
    except OSError as error:
        raise FileError(path, error) from error
    return read_bytes(path)


def _parsed(post: Post, campaign: str, data: bytes, games: Games) -> Any:
    if post == SCREEN:
        try:
            return msgspec.json.decode(data, type=PublicView)
        except (msgspec.MsgspecError, RecursionError) as error:
            raise Refused("It is damaged, or a newer Sheetapp wrote it.") from error
    doc = decode(data, games)
    letter, wanted = (
        doc.exchange.letter,
        ("player", "") if post.kind == "from" else ("gm", campaign),
    )
    if doc.kind != "character" or not letter or (letter.sender, letter.campaign) != wanted:
        raise Refused("It is not what its name says.")
    return doc
