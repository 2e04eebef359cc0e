"""Putting away the state of a running scene, and bringing it back, by the marks on its fields."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec

from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument, D
from sheetapp.core.game import AnyGame, Game
from sheetapp.core.marks import OF_THE_TURN, field_marks, field_types
from sheetapp.core.record import replace
from sheetapp.core.scene import Fields, SavedTurn


def put_away(game: Game[D, Any], doc: D) -> tuple[D, SavedTurn]:
    """The document with only the party present and no fight on, and what that took from it.

    The scene's fields become what its end would make them. Nothing else of an end happens.
    """
    blank = _state(game.sheet_type(id="blank"))
    involved = [sheet for sheet in doc.roster if _state(sheet) != blank]
    ended = game.end_scene(doc, {sheet.id for sheet in involved}).doc
    calm = {sheet.id: _state(sheet) for sheet in ended.sheets}
    party = {s.id for family in roster.families(doc, (s.id for s in doc.party)) for s in family}
    changed = [sheet for sheet in involved if sheet.present or _state(sheet) != calm[sheet.id]]
    saved = SavedTurn(
        _as_json(_state(doc), {}), {s.id: _as_json(_state(s), blank) for s in changed}
    )
    sheets = (replace(s, **calm[s.id] | {"present": s.present and s.id in party}) for s in changed)
    return replace(doc.put(*sheets), **_state(ended)), saved


def restored(game: Game[D, Any], doc: D, saved: SavedTurn) -> D:
    """The document with just those present who were, each as their turn stood."""
    others = (replace(sheet, present=False) for sheet in doc.cast)
    theirs = (
        replace(sheet, **_read(game.sheet_type, saved.sheets[sheet.id] | {"id": sheet.id}))
        for sheet in doc.roster
        if sheet.id in saved.sheets
    )
    return replace(doc.put(*others, *theirs), **_read(game.document, saved.file))


def saved_turn_errors(game: AnyGame, doc: AnyDocument) -> Iterator[str]:
    """What in a file would keep a scene from being resumed."""
    for i, scene in enumerate(doc.scenes):
        if saved := scene.saved_turn:
            try:
                _read(game.document, saved.file)
                for fields in saved.sheets.values():
                    _read(game.sheet_type, fields | {"id": "any"})
            except msgspec.ValidationError as error:
                yield f"{str(error).partition(' - at `')[0]} - at `$.scenes[{i}].saved_turn`"


@cache
def _scene_fields(record: type[msgspec.Struct]) -> tuple[str, ...]:
    return tuple(
        name
        for name, mark in field_marks(record).items()
        if mark.owner == "scene" or OF_THE_TURN in field_types(record)[name].__metadata__
    )


def _state(value: msgspec.Struct) -> Fields:
    return {name: getattr(value, name) for name in _scene_fields(type(value))}


def _as_json(state: Fields, usual: Fields) -> Fields:
    unusual = {name: part for name, part in state.items() if part != usual.get(name)}
    return msgspec.json.decode(msgspec.json.encode(unusual), type=Fields)


def _read(record: type[msgspec.Struct], fields: Fields) -> Fields:
    return _state(msgspec.convert(fields, record))
