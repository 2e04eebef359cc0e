"""Judges whether a file that someone else wrote has taken away the user's changes."""

from collections import Counter
from contextlib import suppress
from typing import Any

from msgspec import Struct

from sheetapp.core.document import AnyDocument
from sheetapp.core.game import Games
from sheetapp.core.record import replace
from sheetapp.storage.disk import FileError
from sheetapp.storage.history import History


def lacks_changes(before: AnyDocument, ours: AnyDocument, theirs: AnyDocument) -> bool:
    """Whether `theirs` lacks any of the changes that led from `before` to `ours`."""
    before, ours = (replace(each, exchange=theirs.exchange) for each in (before, ours))
    entries = len(ours.journal)
    played_on = len(before.journal) < entries < len(theirs.journal)
    if played_on and theirs.journal[:entries] == ours.journal:
        return False
    return _lacks(before, ours, theirs)


def is_earlier_version(history: History, digest: str) -> bool:
    """Whether the file had these very bytes before its newest version."""
    digests = [each.digest for each in history.versions() if each.was_on_disk]
    return digest in digests and digest != digests[-1]


def lacks_version(history: History, theirs: AnyDocument, their_digest: str, games: Games) -> bool:
    """Whether `theirs` is an older version, or lacks what was done here in the newest."""
    if is_earlier_version(history, their_digest):
        return True
    versions = [each for each in history.versions() if each.was_on_disk]
    if len(versions) > 1:
        before, ours = versions[-2:]
        if ours.occasion in ("edited", "closed"):
            with suppress(FileError):
                return lacks_changes(before.document(games), ours.document(games), theirs)
    return False


def _lacks(before: Any, ours: Any, theirs: Any) -> bool:
    if ours in (before, theirs):
        return False
    if theirs == before or type(theirs) is not type(ours):
        return True
    if isinstance(ours, Struct):
        return any(
            _lacks(getattr(before, name, None), getattr(ours, name), getattr(theirs, name))
            for name in ours.__struct_fields__
        )
    if isinstance(ours, tuple):
        return _list_lacks(before if isinstance(before, tuple) else (), ours, theirs)
    typed_on = isinstance(ours, str) and bool(ours) and ours in theirs
    return not typed_on


def _list_lacks(before: tuple[Any, ...], ours: tuple[Any, ...], theirs: tuple[Any, ...]) -> bool:
    lists = (before, ours, theirs)
    if all(hasattr(item, "id") for items in lists for item in items):
        old, mine, new = ({item.id: item for item in items} for items in lists)
        return any(_lacks(old.get(key), mine.get(key), new.get(key)) for key in old | mine)
    had, have, they_have = (Counter(map(repr, items)) for items in lists)
    lost = any(they_have[item] < have[item] for item in have - had)
    return lost or any(they_have[item] > have[item] for item in had - have)
