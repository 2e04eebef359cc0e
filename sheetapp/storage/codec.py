"""A document to and from JSON."""

import json

import msgspec

from sheetapp.core.document import FORMAT, AnyDocument
from sheetapp.core.game import Games
from sheetapp.core.record import Refused


def decode(data: bytes, games: Games) -> AnyDocument:
    """Raises `Refused` with the cause and the place."""
    try:
        raw = json.loads(data)
        if not isinstance(raw, dict) or "format" not in raw or raw.get("game") not in list(games):
            raise Refused("This is not a Sheetapp file.")
        if raw["format"] != FORMAT:
            raise Refused("A newer Sheetapp wrote this file. Upgrade to open it.")
        doc: AnyDocument = msgspec.convert(raw, games[raw["game"]].document)
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Refused(str(error)) from error
    for fault in games[doc.game].faults(doc):
        raise Refused(fault)
    return doc


def encode(doc: AnyDocument) -> bytes:
    # A quote inside a string is escaped, so this matches only the empty field itself.
    compact = msgspec.json.encode(doc).replace(b',"gm_notes":""', b"")
    return msgspec.json.format(compact, indent=2) + b"\n"
