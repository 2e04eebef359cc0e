"""What the players may know. Whatever is shown to them is decided here, and nowhere else."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument, D, Kind
from sheetapp.core.gm_data import without_secrets
from sheetapp.core.marks import field_marks, nested_fields, text_fields
from sheetapp.core.record import replace
from sheetapp.core.scene import Scene

_SHORTEST_SECRET = 2


def known_to_players(doc: AnyDocument) -> tuple[Any, ...]:
    """The party with its helpers, and those in the scene. Of a character's file, all its sheets."""
    if doc.kind == "character":
        return doc.sheets
    party = roster.families(doc, [sheet.id for sheet in doc.party])
    theirs = {sheet.id for family in party for sheet in family}
    return tuple(sheet for sheet in doc.sheets if sheet.present or sheet.id in theirs)


def is_npc_file(kind: Kind, npcs: int) -> bool:
    """Whether a file is an NPC's own, and so all secret. `npcs` counts those with no owner."""
    return kind == "character" and npcs > 0


def public_view(doc: D) -> D:
    """The document with no secret in it: only the known sheets, and no field that is the GM's.

    A campaign's journal and drafts go too, and a known sheet forgets an owner who is not known.
    Of its scenes only the running one stays, with its name and any text that has been revealed.
    """
    known = known_to_players(doc)
    ids = {"", *(sheet.id for sheet in known)}
    sheets = tuple(sheet if sheet.owner in ids else replace(sheet, owner="") for sheet in known)
    view = without_secrets(replace(doc, sheets=sheets))
    if doc.kind == "character":
        return view
    return replace(view, journal=(), drafts=(), scenes=_public_scenes(doc))


def _public_scenes(doc: AnyDocument) -> tuple[Scene, ...]:
    if not (scene := doc.running_scene):
        return ()
    known = Scene(id=scene.id, name=scene.name, status="running", revealed=scene.revealed)
    return (replace(known, read_aloud=scene.read_aloud) if scene.revealed else known,)


def redacted(doc: AnyDocument, text: str) -> str:
    """A message with … for each hidden sheet's name, and for each text that is the GM's."""
    known = known_to_players(doc)
    names = {sheet.title for sheet in known} | set(_gm_texts(_public_scenes(doc), secret=True))
    secrets = {*(sheet.title for sheet in doc.sheets), *_gm_texts(replace(doc, sheets=known))}
    found = [each for each in secrets if len(each) >= _SHORTEST_SECRET and each in text]
    if names.issuperset(found):
        return text
    # The longest first, so that a hidden Guard leaves a known Guard 2 alone.
    longest_first = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
    whole_words = rf"(?<![A-Za-z0-9])(?:{longest_first})(?![A-Za-z0-9])"
    return re.sub(whole_words, lambda match: match[0] if match[0] in names else "…", text)


def _gm_texts(value: Any, secret: bool = False) -> Iterator[str]:
    if isinstance(value, str) and secret:
        yield value.strip()
    elif isinstance(value, tuple):
        for item in value:
            yield from _gm_texts(item, secret)
    elif isinstance(value, Struct):
        marks = field_marks(type(value))
        for name in (*text_fields(type(value)), *nested_fields(type(value))):
            owner = marks[name].owner if name in marks else "character"
            if owner != "file":
                yield from _gm_texts(getattr(value, name), secret or owner == "gm")
