"""A document to and from JSON."""

import json
from collections.abc import Container, Iterator, Mapping
from typing import Any

import msgspec

from sheetapp.core.document import MAX_SHEETS, AnyDocument
from sheetapp.core.game import AnyGame, Games, Info
from sheetapp.core.late import late_imports
from sheetapp.core.line_breaks import without_line_breaks
from sheetapp.core.record import Refused
from sheetapp.core.rows import with_invented_ids
from sheetapp.core.text import name_key
from sheetapp.core.upgrading import Raw, upgraded
from sheetapp.storage.messages import Flaw, first_flaw, plain_message, quoted

with late_imports():
    from sheetapp.core.fixed_words import respell_fixed_words

MAX_BYTES = 100_000_000
MAX_VALUES = 8_000_000
MAX_OWNERS = 20
_TOO_DEEP = "This file is nested far deeper than any Sheetapp file."


class _Head(msgspec.Struct):
    format: float


def decode(data: bytes, games: Games) -> AnyDocument:
    """Read a file of any released format. Raises `Refused` with the cause and the place."""
    check_size(len(data), count_values(data))
    raw = _parse(data)
    game = games[_game_id(raw, games.infos)]
    try:
        clean = msgspec.json.encode(raw)
    except (TypeError, UnicodeError, RecursionError) as error:
        raise Refused(plain_message(first_flaw(raw))) from error
    if raw["format"] < game.info.format:
        _respell(raw, game)  # for the steps to read
        raw = upgraded(raw, game.info.upgrades)
        clean = msgspec.json.encode(raw)
    try:
        doc = _typed(clean, game)
    except Refused:  # only now, since few files need it
        _respell(raw, game)
        doc = _typed(msgspec.json.encode(raw), game)
    doc = with_invented_ids(without_line_breaks(doc))
    for fault in sheet_link_errors(doc):
        raise Refused(plain_message(fault))
    if any(scene.saved_turn for scene in doc.scenes):
        from sheetapp.core.campaign.saved_turn import saved_turn_errors

        for fault in saved_turn_errors(game, doc):
            raise Refused(plain_message(fault))
    return doc


def encode(value: object) -> bytes:
    """Encode a document or a part of one, unchecked. Files go through `Encoder`."""
    # A quote inside a string is escaped, so this matches only the empty field itself.
    compact = msgspec.json.encode(value).replace(b',"gm_notes":""', b"")
    return msgspec.json.format(compact, indent=2) + b"\n"


def stored_format(data: bytes) -> float:
    """The format of a file that `decode` has read."""
    encoding = json.detect_encoding(data)
    text = data if encoding == "utf-8" else data.decode(encoding)  # which takes four times its size
    return msgspec.json.decode(text, type=_Head).format


def count_values(data: bytes) -> int:
    """An upper bound on the JSON's values, which take the memory, found without parsing it."""
    return data.count(b",") + data.count(b"[") + data.count(b"{")


def check_size(size: int, values: int = 0) -> None:
    if size > MAX_BYTES:
        raise Refused(f"This file is larger than the limit of {MAX_BYTES // 10**6} MB.")
    if values > MAX_VALUES:
        raise Refused(f"This file holds more than the limit of {MAX_VALUES:,} values.")


def sheet_link_errors(doc: AnyDocument) -> Iterator[str]:
    """What is wrong with the ids, owners and scenes, which every game has."""
    if len(doc.sheets) > MAX_SHEETS:
        yield f"One file holds {MAX_SHEETS:,} sheets at most - at `$.sheets`"
    if doc.kind == "character" and not doc.sheets:
        yield "A character file needs at least one sheet - at `$.sheets`"
    owners: dict[str, str] = {}
    for i, sheet in enumerate(doc.sheets):
        if sheet.id in owners:
            yield f"Two sheets have the id {quoted(sheet.id)} - at `$.sheets[{i}].id`"
        owners[sheet.id] = sheet.owner
    for i, sheet in enumerate(doc.sheets):
        if not (owner := sheet.owner):
            continue
        place = f" - at `$.sheets[{i}].owner`"
        if owner not in owners:
            yield f"No sheet has the id {quoted(owner)}{place}"
        chain = [sheet.id]
        while owner and owner not in chain and len(chain) <= MAX_OWNERS:
            chain.append(owner)
            owner = owners.get(owner, "")
        if owner in chain:
            yield f"The owners go round in a circle{place}"
        elif owner:
            yield f"Helpers of helpers go {MAX_OWNERS} deep at most{place}"
        elif i == 0 and doc.kind == "character":
            yield f"The first sheet is the character, and can have no owner{place}"
    yield from _scene_errors(doc, owners)


def _scene_errors(doc: AnyDocument, sheet_ids: Container[str]) -> Iterator[str]:
    for i, sheet in enumerate(doc.sheets):
        if sheet.pattern and (sheet.present or sheet.role != "npc" or doc.kind != "campaign"):
            yield f"A pattern is a campaign's NPC who is not present - at `$.sheets[{i}].pattern`"
    for i, scene in enumerate(doc.scenes):
        if scene.status == "running" and scene is not doc.running_scene:
            yield f"Only one scene runs at a time - at `$.scenes[{i}].status`"
        for j, member in enumerate(scene.members):
            if member.sheet not in sheet_ids:
                place = f"`$.scenes[{i}].members[{j}].sheet`"
                yield f"No sheet has the id {quoted(member.sheet)} - at {place}"


def _typed(clean: bytes, game: AnyGame) -> AnyDocument:
    try:
        doc: AnyDocument = msgspec.json.decode(clean, type=game.document)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refused(plain_message(str(error))) from error
    return doc


def _respell(raw: Raw, game: AnyGame) -> None:
    try:
        respell_fixed_words(raw, game.document)
        respell_fixed_words(raw.get("sheets"), game.sheet_type)  # they are typed by a variable
    except RecursionError as error:
        raise Refused(_TOO_DEEP) from error


def _parse(data: bytes) -> Any:
    if not data or data.isspace():
        raise Refused("This file is empty.")
    try:
        return json.loads(
            data, object_pairs_hook=_object, parse_float=_fraction, parse_constant=_not_a_number
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if not error.doc.lstrip().startswith(("{", "[")):
            start = quoted(error.doc[:1000].strip().partition("\n")[0][:20])
            raise Refused(
                f"This is not a Sheetapp file: it starts with {start}, not {{."
            ) from error
        if not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated"):
            raise Refused(f"This file is cut short, at {place}.") from error
        cause = error.msg.removesuffix(" at")
        if error.doc[error.pos] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
            cause = "there is a comma too many before it"
        raise Refused(f"The JSON is broken at {place}: {cause[0].lower()}{cause[1:]}.") from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refused(f"This file is not UTF-8 text, at line {line}. Save it as UTF-8.") from error
    except ValueError as error:
        raise Refused("This file holds a number with thousands of digits.") from error
    except RecursionError as error:
        raise Refused(_TOO_DEEP) from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen = set()
        for name, _ in pairs:
            if name in seen:
                fields[name] = Flaw("This field is given twice")
            seen.add(name)
    return fields


def _fraction(text: str) -> float | Flaw:
    """Parse a number with a point. In JSON, 12.0 is the whole number 12."""
    number = float(text)
    if abs(number) >= 2**53:
        return Flaw("This number is too large")
    return int(number) if number.is_integer() else number


def _not_a_number(text: str) -> Flaw:
    return Flaw(f"{text} is not a number")


def _game_id(raw: Any, known: Mapping[str, Info]) -> str:
    if isinstance(raw, dict) and len(raw) == 2 and any(name.endswith("_spell") for name in raw):
        raise Refused("This is a spell, not a sheet. Drop it on the Play page of a wizard.")
    if not isinstance(raw, dict) or len(raw.keys() & {"format", "game", "sheets"}) < 2:
        raise Refused("This is not a Sheetapp file: it lacks the fields “format” and “game”.")
    number, game_id = raw.get("format"), raw.get("game")
    info = known.get(name_key(game_id)) if isinstance(game_id, str) else None
    newest = info.format if info else max(each.format for each in known.values())
    if type(number) is int and number > newest:
        raise Refused(
            f"A newer Sheetapp wrote this file, in format {str(number)[:20]}. "
            f"This one reads up to format {newest}: upgrade to open it."
        )
    for name in ("format", "game"):
        if name not in raw:
            raise Refused(f"The field “{name}” is missing.")
        if isinstance(raw[name], Flaw):
            raise Refused(plain_message(f"{raw[name].cause} - at `$.{name}`"))
    if type(number) is not int or number < 1:
        raise Refused(f"Expected a plain number from 1 to {newest}, at `$.format`.")
    if info is None:
        found = quoted(game_id) if isinstance(game_id, str) else "This"
        raise Refused(f"{found} is none of the games ({', '.join(known)}), at `$.game`.")
    return info.id
