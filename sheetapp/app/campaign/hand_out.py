"""Writing a file for someone else. It never takes the place of another."""

import os
from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign.hand_out import character_copy, starter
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
    doc = character_copy(session.doc, sheet_id)
    left_out = "the journal" if session.doc.kind == "character" else "GM notes or the journal"
    _hand_out(parent, session, "Share a copy", doc, doc.title, f"It does not hold {left_out}.")


def share_starter(parent: QWidget, session: Session[Any]) -> None:
    doc, name = starter(session.game, session.doc), f"{session.doc.title[:40]} starter"
    use = "Each player who opens it gets a new character under these house rules."
    _hand_out(parent, session, "Hand out a starter file", doc, name, use)


def _hand_out(
    parent: QWidget, session: Session[Any], title: str, doc: AnyDocument, name: str, about: str
) -> None:
    for chosen in choose(parent, session, title, save_as=legal_stem(name) + _SUFFIX):
        path = (
            chosen if chosen.suffix.lower() == ".json" else chosen.parent / (chosen.name + _SUFFIX)
        )
        if taken := os.path.lexists(path):
            path = free_path(path.parent, stem_of(path), _SUFFIX)
        try:
            write_atomic(path, Encoder().encode(doc), over=None)
        except (FileError, Refused) as error:
            session.refused.emit(str(error))
        else:
            beside = "The file of that name is untouched. " if taken else ""
            session.told.emit(f"{beside}Saved as {path}. {about}")
