"""Whole NPCs on the clipboard, in a form that only Sheetapp reads."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from sheetapp.core.campaign import moving
from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.state.session import Session
from sheetapp.storage.codec import decode, encode

_FORMAT = "application/x-sheetapp-npcs"


def attach_npcs(session: Session[Any], sheet_ids: Sequence[str]) -> None:
    """Add these sheets to the rows that the clipboard holds."""
    held, data = QApplication.clipboard().mimeData(), QMimeData()
    for name in held.formats():
        data.setData(name, held.data(name))
    data.setData(_FORMAT, encode(moving.parcel(session.game, session.doc, sheet_ids)))
    QApplication.clipboard().setMimeData(data)


def has_npcs() -> bool:
    data = QApplication.clipboard().mimeData()
    return bool(data and data.hasFormat(_FORMAT))


def copied_npcs(session: Session[Any]) -> list[list[Any]]:
    """Each NPC on the clipboard with its helpers, as new sheets for this campaign."""
    source = decode(bytes(QApplication.clipboard().mimeData().data(_FORMAT).data()), GAMES)
    if source.game != session.doc.game:
        theirs, ours = GAMES.infos[source.game].title, session.game.info.title
        raise Refused(f"What was copied is from a campaign of {theirs}, and this is {ours}.")
    return moving.unpacked(session.game, session.doc, source, session.rng)
