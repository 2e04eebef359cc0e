"""What the library folder holds, found without loading any game."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from sheetapp.core.document import AnyDocument, Document, Kind, Role, Sheet
from sheetapp.core.game import Games
from sheetapp.storage.disk import FileError, parse_document, read_bytes, real_path
from sheetapp.storage.file_names import is_document_name

_Stamp = tuple[int, int, int]


class Listing(Struct, frozen=True):
    """One file in the library. If it has a `problem`, its title is its file name.

    `characters` has the id of a file's character, or those of a campaign's party.
    """

    path: Path
    title: str
    game: str = ""
    kind: Kind = "character"
    npcs: int = 0
    problem: str = ""
    characters: tuple[str, ...] = ()


class _SheetOutline(msgspec.Struct, gc=False):
    id: str = ""
    name: str = ""
    role: Role = "player"
    owner: str = ""
    pattern: bool = False


class _Outline(msgspec.Struct):
    format: int
    game: str
    kind: Kind = "character"
    name: str = ""
    sheets: tuple[_SheetOutline, ...] = ()


def listing(path: Path, doc: AnyDocument | _Outline) -> Listing:
    first = tuple(Sheet(id="", name=sheet.name) for sheet in doc.sheets[:1])
    title = Document(game=doc.game, kind=doc.kind, name=doc.name, sheets=first).title
    npcs = sum(s.role == "npc" and not s.owner and not s.pattern for s in doc.sheets)
    party = (s.id for s in doc.sheets if s.role == "player" and not s.owner)
    characters = party if doc.kind == "campaign" else (s.id for s in doc.sheets[:1])
    return Listing(path, title[:200], doc.game, doc.kind, npcs, characters=tuple(characters))


class LibraryIndex:
    """Lists a folder from its files' outlines. `mark` adds a fault that only opening finds."""

    def __init__(self, folder: Path, games: Games) -> None:
        self.folder = real_path(folder)
        self.listings: list[Listing] = []
        self.problem = ""
        self._games = games
        self._known: dict[str, tuple[_Stamp, Listing]] = {}

    def scan(self, skip: set[Path]) -> Iterator[None]:
        """Brings `listings` up to date, a file a step. It reads only what has changed, and
        nothing in `skip`."""
        found = {}
        skipped = {path.name for path in skip if path.parent == self.folder}
        for entry in self._entries():
            if entry.name not in skipped:
                with suppress(OSError):
                    if entry.is_file():
                        now, known = _stamp(entry.stat()), self._known.get(entry.name)
                        if known is None or known[0] != now:
                            path = Path(entry.path)
                            known = now, self._read(real_path(path) if entry.is_symlink() else path)
                        found[entry.name] = known
                yield
        self._publish(found)

    def mark(self, error: FileError) -> None:
        if error.path.parent == self.folder and is_document_name(error.path.name):
            with suppress(OSError):
                known = _stamp(error.path.stat()), _broken(error)
                self._publish(self._known | {error.path.name: known})

    def _publish(self, known: dict[str, tuple[_Stamp, Listing]]) -> None:
        self._known = known
        self.listings = [each for _, each in known.values()]

    def _entries(self) -> list[os.DirEntry[str]]:
        self.problem = ""
        try:
            with os.scandir(self.folder) as entries:
                return [entry for entry in entries if is_document_name(entry.name)]
        except FileNotFoundError:
            return []
        except OSError as error:
            self.problem = str(FileError(self.folder, error))
            return []

    def _read(self, path: Path) -> Listing:
        try:
            data = read_bytes(path)
            with suppress(ValueError, msgspec.DecodeError, RecursionError):
                outline = msgspec.json.decode(data, type=_Outline)
                whole = outline.sheets or outline.kind == "campaign"
                info = self._games.infos.get(outline.game)
                if info and 1 <= outline.format <= info.format and whole:
                    return listing(path, outline)
            return listing(path, parse_document(path, data, self._games))
        except FileError as error:
            return _broken(error)


def _stamp(status: os.stat_result) -> _Stamp:
    """Unlike `Stamp`, it shows a change of permissions, and has no inode: Windows lists none."""
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _broken(error: FileError) -> Listing:
    return Listing(error.path, error.path.name, problem=error.cause)
