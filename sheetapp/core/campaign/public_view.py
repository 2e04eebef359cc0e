"""What the players may know. Whatever is shown to them is decided here, and nowhere else."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import Struct

from sheetapp.core import public
from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument, D, Kind
from sheetapp.core.game import AnyGame
from sheetapp.core.gm_data import without_secrets
from sheetapp.core.journal import Entry
from sheetapp.core.marks import field_marks, nested_fields, text_fields
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.scene import Scene

_SHORTEST_SECRET = 2
_ENTRIES_SEARCHED = 200


def players_sheets(doc: AnyDocument) -> tuple[Any, ...]:
    """The party with its helpers. Of a character's file, all its sheets."""
    theirs = _players_ids(doc)
    return tuple(sheet for sheet in doc.sheets if sheet.id in theirs)


def _players_ids(doc: AnyDocument) -> set[str]:
    if doc.kind == "character":
        return {sheet.id for sheet in doc.sheets}
    return doc.party_and_helper_ids


def known_to_players(doc: AnyDocument) -> tuple[Any, ...]:
    """Those whose names the players know: their own, and whoever is in the scene."""
    theirs = _players_ids(doc)
    return tuple(sheet for sheet in doc.sheets if sheet.present or sheet.id in theirs)


def is_npc_file(kind: Kind, npcs: int) -> bool:
    """Whether a file is an NPC's own, and so all secret. `npcs` counts those with no owner."""
    return kind == "character" and npcs > 0


def public_view(game: AnyGame, doc: AnyDocument) -> public.PublicView:
    """The running scene as the players see it. A party that is not in it comes first."""
    standing, theirs = game.standing(), _players_ids(doc)
    turns, scene = standing.turns(doc), _public_scene(doc) or Scene()
    order = list(turns.order)
    if not any(sheet.id in theirs for sheet in order):
        order[:0] = doc.party
    room = max(0, public.MAX_PEOPLE - sum(sheet.id in theirs for sheet in order))
    seen = theirs | set(islice((sheet.id for sheet in order if sheet.id not in theirs), room))

    def person(sheet: Any) -> public.Person:
        left, full, unit, condition = standing.health(sheet)
        party = sheet.id in theirs
        figure = public.Figure(min(left, MAX_NUMBER), min(full, MAX_NUMBER), unit)
        turn = turns.marks.get(sheet.id, "")
        return public.Person(sheet.title, condition, turn, party, figure if party else None)

    people = tuple(islice((person(s) for s in order if s.id in seen), public.MAX_PEOPLE))
    rolls = (_public_roll(doc, entry, theirs) for entry in _since_the_scene_changed(doc))
    return public.PublicView(
        session=doc.session,
        scene=scene.name.strip(),
        read_aloud=scene.read_aloud.strip(),
        round=turns.round,
        people=people,
        more_people=len(order) - len(people),
        rolls=tuple(islice(filter(None, rolls), public.MAX_ROLLS)),
    )


def public_roll(doc: AnyDocument, entry: Entry) -> public.PublicRoll | None:
    """Who rolled, the rule's words for the result, and the roller's own dice.

    Nothing is taken from the entry's title or lines, which may name anybody. An NPC's total is left
    out, since the dice would then give away what was added to them.
    """
    return _public_roll(doc, entry, _players_ids(doc)) if entry.public else None


def _public_roll(doc: AnyDocument, entry: Entry, theirs: set[str]) -> public.PublicRoll | None:
    if not (entry.public and (shown := entry.shown)):
        return None
    rollers = roster.sheets_by_id(doc, shown.sheets)
    if len(rollers) < len(shown.sheets) or not all(s.present or s.id in theirs for s in rollers):
        return None
    total = shown.total if theirs.issuperset(shown.sheets) else None
    result = ", ".join(filter(None, ("" if total is None else str(total), shown.words)))
    text = ": ".join(filter(None, (_rollers(rollers), result)))
    faces = [face for throw in entry.throws[: shown.throws] for face in throw.faces]
    dice = tuple(public.Die(f.sides, f.value, f.tone) for f in faces[: public.MAX_DICE])
    return public.PublicRoll(text if result else f"{text} rolls", dice, len(faces) - len(dice))


def _rollers(sheets: list[Any]) -> str:
    return f"{sheets[0].title} and {len(sheets) - 1} others" if sheets[2:] else roster.names(sheets)


def _since_the_scene_changed(doc: AnyDocument) -> Iterator[Entry]:
    for entry in islice(reversed(doc.journal), _ENTRIES_SEARCHED):
        if any(event.kind in ("session", "scene", "scene ends") for event in entry.events):
            return
        yield entry


def players_part(doc: D) -> D:
    """The document as F9 leaves it: the players' own sheets, with no field that is the GM's.

    A campaign's journal, notes and drafts go too. Of its scenes only the running one stays, with
    its name and any text that has been revealed.
    """
    part = without_secrets(replace(doc, sheets=players_sheets(doc)))
    if doc.kind == "character":
        return part
    scenes = (scene,) if (scene := _public_scene(doc)) else ()
    return replace(part, journal=(), pages=(), drafts=(), scenes=scenes)


def _public_scene(doc: AnyDocument) -> Scene | None:
    if not (scene := doc.running_scene):
        return None
    known = Scene(id=scene.id, name=scene.name, status="running", revealed=scene.revealed)
    return replace(known, read_aloud=scene.read_aloud) if scene.revealed else known


def redacted(doc: AnyDocument, text: str) -> str:
    """A message with … for each hidden sheet's name, and for each text that is the GM's."""
    known = known_to_players(doc)
    names = {sheet.title for sheet in known} | set(_gm_texts(_public_scene(doc), secret=True))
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
