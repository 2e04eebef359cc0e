"""Reading a file that is to be taken into the open one."""

from pathlib import Path
from typing import Any

from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.games import GAMES, INFOS
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError, read_document


def read_same_game(session: Session[Any], path: Path) -> AnyDocument:
    try:
        doc = read_document(path, GAMES)
    except FileError as error:
        raise Refused(error.cause) from error
    if doc.game != session.doc.game:
        raise Refused(f"This file is for {INFOS[doc.game].title}, not {session.game.info.title}.")
    return doc
