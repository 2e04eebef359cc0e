"""Writing a file for someone else. It never takes the place of another."""

import os
from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign.arrivals import now_ms
from sheetapp.core.campaign.hand_out import starter
from sheetapp.core.campaign.letters import shared
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError, write_atomic
from sheetapp.storage.encoder import Encoder
from sheetapp.storage.file_names import SUFFIXES, free_path, legal_stem, stem_of
from sheetapp.ui.dialogs import choose

_SUFFIX = SUFFIXES["character"]


def share_copy(parent: QWidget, session: Session[Any], sheet_id: str) -> None:
    """Save a character with its helpers and house rules, for the GM or for its player."""

    def copy() -> Any:
        doc, file = shared(session.doc, sheet_id, now_ms(), session.rng)
        if doc.exchange != session.doc.exchange:
            session.keep_exchange(doc.exchange)
            if not session.save_now():  # or its changes could be sent a second time
                raise Refused("The campaign must be saved before anyone is handed back.")
        return file

    left_out = "the journal" if session.doc.kind == "character" else "GM notes or the journal"
    name = session.doc.sheet(sheet_id).title
    _hand_out(parent, session, "Share a copy", copy, name, f"It does not hold {left_out}.")


def share_starter(parent: QWidget, session: Session[Any]) -> None:
    doc, name = starter(session.game, session.doc), f"{session.doc.title[:40]} starter"
    use = "Each player who opens it gets a new character under these house rules."
    _hand_out(parent, session, "Hand out a starter file", lambda: doc, name, use)


def _hand_out(
    parent: QWidget,
    session: Session[Any],
    title: str,
    make: Callable[[], AnyDocument],
    name: str,
    about: str,
) -> None:
    for chosen in choose(parent, session, title, save_as=legal_stem(name) + _SUFFIX):
        path = (
            chosen if chosen.suffix.lower() == ".json" else chosen.parent / (chosen.name + _SUFFIX)
        )
        if taken := os.path.lexists(path):
            path = free_path(path.parent, stem_of(path), _SUFFIX)
        try:
            write_atomic(path, Encoder().encode(make()), over=None)
        except (FileError, Refused) as error:
            session.refused.emit(str(error))
        else:
            beside = "The file of that name is untouched. " if taken else ""
            session.told.emit(f"{beside}Saved as {path}. {about}")
