"""Keeps the portraits of a file's versions apart from them, so that each is stored once.

A version is stored with its portraits left empty. `DIGEST.places` lists where each belongs in the
version of that digest, and each `.zip` holds the portraits that were new in one version.
"""

import json
import os
import re
from _blake2 import blake2s  # as in hashlib, which would load all of OpenSSL
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from sheetapp.storage.disk import is_stale, write_atomic

_FIELD = re.compile(rb'"portrait"\s*:\s*"(?!")')

Places = list[tuple[int, str]]
"""Each portrait's offset in the stored version, and its digest."""


def digest_of(data: bytes) -> str:
    return blake2s(data, digest_size=10).hexdigest()


def store_portraits(folder: Path, digest: str, data: bytes) -> bytes:
    """Store the portraits that the folder lacks, and return the JSON without any."""
    rest, portraits, done = bytearray(), {}, 0
    places: Places = []
    while (field := _FIELD.search(data, done)) and (end := data.find(b'"', field.end())) > 0:
        rest += data[done : field.end()]
        text, done = data[field.end() : end], end
        portraits[name := digest_of(text)] = text
        places.append((len(rest), name))
    if not places:
        return data
    stored = set().union(*_packs(folder).values())
    if new := {name: text for name, text in portraits.items() if name not in stored}:
        _write_pack(folder / f"{os.urandom(8).hex()}.zip", new)
    write_atomic(folder / f"{digest}.places", json.dumps(places).encode())
    return bytes(rest) + data[done:]


def with_portraits(folder: Path, digest: str, rest: bytes) -> bytes:
    """The version as it was given. A portrait that the disk has damaged stays empty."""
    places = _places(folder / f"{digest}.places")
    if not places or digest_of(rest) == digest:  # Sheetapp 1 stored versions whole
        return rest
    from zipfile import ZipFile

    portraits, wanted = {}, {name for _, name in places}
    for pack, names in _packs(folder).items():
        with suppress(OSError), ZipFile(pack) as archive:
            for name in names & wanted:
                with suppress(Exception):  # zipfile raises errors of many kinds
                    portraits[name] = archive.read(name)
    parts: list[bytes] = []
    done = 0
    for offset, name in places:
        parts += rest[done:offset], portraits.get(name, b"")
        done = offset
    return b"".join((*parts, rest[done:]))


def remove_unused_portraits(folder: Path, digests: set[str]) -> None:
    """Remove what no version of these digests uses, unless another window has just written it."""
    used: set[str] = set()
    for path in folder.glob("*.places"):
        if path.stem not in digests and is_stale(path):
            path.unlink()
        else:
            used.update(name for _, name in json.loads(path.read_bytes()))
    for pack, names in _packs(folder).items():
        if not names & used and is_stale(pack):
            pack.unlink()


def _places(path: Path) -> Places:
    with suppress(OSError, ValueError, TypeError):
        return [(int(offset), str(name)) for offset, name in json.loads(path.read_bytes())]
    return []


def _packs(folder: Path) -> dict[Path, set[str]]:
    """The digests in each zip file that can be read."""
    found = {}
    for path in folder.glob("*.zip"):
        from zipfile import ZipFile

        with suppress(Exception), ZipFile(path) as archive:
            found[path] = set(archive.namelist())
    return found


def _write_pack(path: Path, portraits: dict[str, bytes]) -> None:
    from zipfile import ZipFile

    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, text in portraits.items():
            archive.writestr(name, text)
    write_atomic(path, buffer.getvalue())
