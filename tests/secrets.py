"""Plants a marker in all that players must not see, by the fields' marks."""

from contextlib import suppress
from random import Random
from typing import get_args

from msgspec import Struct

from sheetapp.core.campaign.public_view import known_to_players
from sheetapp.core.document import Draft, NotePage
from sheetapp.core.journal import Entry
from sheetapp.core.marks import field_marks, field_types, nested_fields, records_in, text_fields
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import RowId, with_invented_ids, with_row, without_ids
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document

MARKER = "SECRET"


def campaign_with_secrets(game, marker=MARKER):
    """The example campaign, and a spy and a pet who are not in its scene.

    The spy owns an NPC who is there, and that NPC owns the pet.
    """
    doc, rng = read_document(examples(game.info.id)[-1], GAMES), Random(3)
    guard = next(sheet for sheet in doc.cast if sheet.role == "npc" and not sheet.owner)
    spy = replace(game.random_npc(doc, rng), id="spy")
    pet = replace(game.random_npc(doc, rng), id="pet", owner=guard.id)
    doc = doc.put(spy, pet, replace(guard, owner="spy"))
    known = {sheet.id for sheet in known_to_players(doc)}
    hidden = (s for s in doc.sheets if s.id not in known)
    doc = doc.put(*(replace(s, name=f"{marker} {s.name}", notes=marker) for s in hidden))
    journal, drafts = (Entry(marker, note=True),), (Draft("Journal note", marker),)
    secret = planted(doc, marker)
    # All know the running scene's name, and nobody its hidden members.
    running = replace(secret.running_scene, name=doc.running_scene.name, hidden=("spy",))
    scenes = with_row(secret.scenes, running)
    doc = replace(secret, scenes=scenes, journal=journal, drafts=drafts)
    return with_secret_rows(game, replace(doc, pages=(NotePage(marker, marker, id="p"),)), marker)


def secret_tables(game, doc):
    """The house tables whose rows can be secret, by name."""
    tables = game.house_tables(lambda: doc)
    return {t.name: t for t in tables if t.form.columns[-1].title == "Secret"}


def with_secret_rows(game, doc, marker=MARKER):
    """Each table gets a secret row that would be on offer."""
    for name, table in secret_tables(game, doc).items():
        rows = table.rows(doc)
        row = without_ids(rows[-1]) if rows else table.form.new()
        row = replace(row, id=f"secret-{name}", name=f"{marker} row", secret=True)
        row = replace(row, magnitude=1) if hasattr(row, "magnitude") else row
        doc = table.with_rows(doc, (*rows, row))
    return with_invented_ids(doc)


def planted(value, marker, secret=False):
    """Each text that is the GM's starts with the marker, and an empty list gets a row."""
    if isinstance(value, tuple):
        return tuple(planted(each, marker, secret) for each in value)
    if isinstance(value, str):
        return f"{marker} {value}".strip() if secret else value
    if not isinstance(value, Struct):
        return value
    record, changes = type(value), {}
    marks = field_marks(record)
    for name in (*text_fields(record), *nested_fields(record)):
        part, kind = getattr(value, name), field_types(record)[name]
        own_secret = name in marks and marks[name].owner == "gm"
        if own_secret and part == ():
            with suppress(TypeError):  # a record that has no default
                part = (next(records_in(kind), str)(),)
        if not is_link(kind):
            changes[name] = planted(part, marker, secret or own_secret)
    return replace(value, **changes)


def is_link(kind):
    limit = RowId.__metadata__[0]
    return limit in getattr(kind, "__metadata__", ()) or any(map(is_link, get_args(kind)))
