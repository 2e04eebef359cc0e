"""The NPCs in the library's campaigns of one game. Only the one that is wanted is read whole."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from sheetapp.core.campaign.moving import STAYS_BEHIND, parcel
from sheetapp.core.document import AnyDocument, Kind, Role
from sheetapp.core.game import Games
from sheetapp.core.record import Refused
from sheetapp.storage.codec import decode, encode
from sheetapp.storage.disk import FileError, parse_document, read_bytes
from sheetapp.storage.library_index import LibraryIndex, Listing


class _Sheet(msgspec.Struct, gc=False):
    id: str
    name: str = ""
    role: Role = "player"
    owner: str = ""
    tags: tuple[str, ...] = ()
    pattern: bool = False
    copy_for: str = ""


class _Outline(msgspec.Struct):
    kind: Kind = "character"
    sheets: tuple[_Sheet, ...] = ()


class LibraryNpc(NamedTuple):
    path: Path
    campaign: str
    id: str
    name: str
    tags: tuple[str, ...]


class LibraryNpcs:
    def __init__(self, folder: Path, games: Games, game_id: str) -> None:
        self.npcs: list[LibraryNpc] = []
        self._index, self._games, self._game_id = LibraryIndex(folder, games), games, game_id
        self._known: dict[Path, tuple[Listing, list[LibraryNpc]]] = {}

    def scan(self) -> Iterator[None]:
        """Bring `npcs` up to date, a file a step. One that cannot be read is passed over."""
        yield from self._index.scan(set())
        found = {}
        for listing in sorted(self._index.listings, key=lambda each: (each.title, each.path)):
            if (listing.game, listing.kind) == (self._game_id, "campaign"):
                known = self._known.get(listing.path)
                with suppress(FileError):
                    # The index makes a new listing only for a file that has changed.
                    unchanged = known and known[0] is listing
                    found[listing.path] = known if known and unchanged else self._listed(listing)
                yield
        self._known = found
        self.npcs = [npc for _, npcs in found.values() for npc in npcs]

    def load(self, npc: LibraryNpc) -> AnyDocument:
        """The parcel of an NPC and its helpers, or `Refused` with the cause."""
        try:
            data, outline = self._read(npc.path)
            fields = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
            raw = msgspec.json.decode(fields.get("sheets", b"[]"), type=list[msgspec.Raw])
            wanted = _with_kin(outline, npc.id)
            kept: dict[str, object] = {k: v for k, v in fields.items() if k not in STAYS_BEHIND}
            kept["sheets"] = [r for r, s in zip(raw, outline.sheets, strict=True) if s.id in wanted]
            source = decode(msgspec.json.encode(kept), self._games)
        except (FileError, Refused) as error:
            cause = error.cause if isinstance(error, FileError) else error
            raise Refused(f"{npc.path.name}: {cause}") from error
        if source.game != self._game_id or not source.find(npc.id):
            raise Refused(f"{npc.name} is no longer in {npc.campaign}.")
        return parcel(self._games[self._game_id], source, [npc.id])

    def _listed(self, listing: Listing) -> tuple[Listing, list[LibraryNpc]]:
        sheets = (s for s in self._read(listing.path)[1].sheets if s.role == "npc")
        # Many scenes have a pattern of the same name, and the first will do.
        distinct = {each.name if each.pattern else each.id: each for each in reversed([*sheets])}
        return listing, [
            LibraryNpc(listing.path, listing.title, s.id, s.name.strip() or "Unnamed", s.tags)
            for s in reversed(distinct.values())
            if not s.copy_for
        ]

    def _read(self, path: Path) -> tuple[bytes, _Outline]:
        data = read_bytes(path)
        try:
            return data, _outline(data)
        except (ValueError, msgspec.DecodeError, RecursionError):  # typed by hand, perhaps
            data = encode(parse_document(path, data, self._games))
            return data, _outline(data)


def _outline(data: bytes) -> _Outline:
    return msgspec.json.decode(data, type=_Outline)


def _with_kin(outline: _Outline, sheet_id: str) -> set[str]:
    """The sheet, its helpers, and its owners, without whom the rest would not be a sound file."""
    owners = {sheet.id: sheet.owner for sheet in outline.sheets}
    wanted = {sheet_id}
    while more := {each for each, owner in owners.items() if owner in wanted} - wanted:
        wanted |= more
    while (sheet_id := owners.get(sheet_id, "")) and sheet_id not in wanted:
        wanted.add(sheet_id)
    return wanted
