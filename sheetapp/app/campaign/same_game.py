"""Reading a file that is to be taken into the open one."""

from pathlib import Path
from typing import Any

from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Record, Refused
from sheetapp.games import GAMES, INFOS
from sheetapp.state.session import Session
from sheetapp.storage.contents import Contents, read_contents
from sheetapp.storage.disk import FileError


def read_given(path: Path) -> Contents:
    """All that the file holds. Raises `Refused` with the cause alone."""
    try:
        return read_contents(path, GAMES)
    except FileError as error:
        raise Refused(error.cause) from error


def same_game(session: Session[Any], doc: AnyDocument) -> AnyDocument:
    """The document, unless it is for another game than the session's."""
    if doc.game != session.doc.game:
        raise Refused(f"This file is for {INFOS[doc.game].title}, not {session.game.info.title}.")
    return doc


def read_rules(session: Session[Any], path: Path) -> Record:
    """The house rules in a file, on which all the characters of a joined PDF must agree."""
    first, *others = (same_game(session, doc).rules for doc in read_given(path).documents)
    if any(rules != first for rules in others):
        raise Refused("Its characters play by different house rules. Choose one sheet's own PDF.")
    return first
