"""`sheetapp share` and `sheetapp take-in`: a character between its player's file and the GM's."""

import os
from collections.abc import Iterator
from pathlib import Path
from random import Random

from sheetapp.cli.in_place import save_in_place
from sheetapp.core.campaign import take_back, take_in
from sheetapp.core.campaign.arrivals import Arrival, now_ms
from sheetapp.core.campaign.letters import shared
from sheetapp.core.campaign.questions import open_questions
from sheetapp.core.document import AnyDocument
from sheetapp.core.journal import time_now
from sheetapp.core.record import Refused, replace
from sheetapp.games import GAMES, INFOS
from sheetapp.storage.contents import read_contents
from sheetapp.storage.disk import (
    FileError,
    is_pdf,
    read_bytes,
    read_document,
    real_path,
    write_document,
)
from sheetapp.storage.tracked_file import TrackedFile


def share(file: TrackedFile, sheet_id: str, output: Path) -> None:
    """Write a copy or a hand-back. It may replace an earlier one, but no other file."""
    doc, copy = shared(file.saved, sheet_id, now_ms(), Random())
    if real_path(output) == file.path:
        raise FileError(output, "This file is being read, so it cannot also be the output.")
    if os.path.lexists(output) and not _is_earlier_copy(output):
        raise FileError(output, "This file exists already, and was not overwritten.")
    save_in_place(file, doc)
    write_document(output, copy)


def taken_in(doc: AnyDocument, path: Path) -> Iterator[tuple[AnyDocument, str]]:
    """The document after each character in this file, with the notice."""
    game, contents = GAMES[doc.game], read_contents(path, GAMES)
    for copy in contents.dated(path):
        try:
            if copy.game != doc.game:
                raise Refused(f"This file is for {INFOS[copy.game].title}, not {game.info.title}.")
            arrival = _arrival(doc, copy)
        except Refused as refusal:
            raise FileError(path, refusal) from refusal
        entries = (replace(entry, time=time_now()) for entry in arrival.entries)
        doc = replace(arrival.doc, journal=(*arrival.doc.journal, *entries))
        yield doc, " ".join(filter(None, (arrival.text, contents.warning)))


def clashes(doc: AnyDocument) -> Iterator[str]:
    heads = doc.sheets[:1] if doc.kind == "character" else map(doc.find, _member_ids(doc))
    for sheet in filter(None, heads):
        asked = open_questions(GAMES[doc.game], doc, sheet.id)
        yield from (f"{sheet.title}: {q.text}. {q.values}".strip() for q in asked if q.is_clash)


def _member_ids(doc: AnyDocument) -> list[str]:
    return [member.sheet for member in doc.exchange.members]


def _arrival(doc: AnyDocument, copy: AnyDocument) -> Arrival:
    game, now, rng = GAMES[doc.game], now_ms(), Random()
    if doc.kind == "character":
        return take_back.receive(game, doc, copy, now)
    if known := take_in.known_sheet(doc, copy):
        return take_in.update(game, doc, known.id, copy, now, rng)
    doc, entry = take_in.join(game, doc, copy, now, rng)
    return Arrival(doc, " ".join((f"{entry.title}.", *entry.lines)), (entry,))


def _is_earlier_copy(path: Path) -> bool:
    try:
        old = read_document(path, GAMES)
    except FileError:
        return False
    return bool(old.exchange.letter) and not old.journal and not is_pdf(read_bytes(path))
