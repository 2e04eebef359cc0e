"""The part of every game's step to format 2 that finds the sessions in a journal."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from sheetapp.core.upgrading import Raw, objects, text_of

_TITLES = ("A new session", "A new session begins")
_BETWEEN_SESSIONS = timedelta(hours=12)


def number_sessions(raw: Raw) -> None:
    """Begin one at each entry for a new session or, with none, at each day on which dice fell."""
    entries = objects(raw, "journal")
    if raw.get("session", 1) != 1 or any("events" in entry for entry in entries):
        return
    marked = [i for i, e in enumerate(entries) if e.get("title") in _TITLES and not e.get("note")]
    starts = [i for i in marked if i and i - 1 not in marked] if marked else _later_days(entries)
    for number, i in enumerate(starts, 2):
        _begin(entries[i], number)
        raw["session"] = number


def mark_numbered_sessions(raw: Raw) -> None:
    """For a campaign that counted its sessions already, and keeps its count."""
    for entry in objects(raw, "journal"):
        numbered = re.fullmatch("Session ([0-9]{1,5}) begins", text_of(entry, "title"))
        if numbered and not entry.get("note"):
            _begin(entry, int(numbered[1]))


def _begin(entry: Raw, number: int) -> None:
    entry.setdefault("events", [{"kind": "session", "amount": number}])


def _later_days(entries: list[Raw]) -> Iterator[int]:
    """The first entry of each run that has a roll in it, but for the first such run."""
    start, last = 0, None
    played: list[int] = []
    for i, entry in enumerate(entries):
        with suppress(ValueError):
            time = datetime.fromisoformat(text_of(entry, "time")).replace(tzinfo=None)
            start = i if last and time - last > _BETWEEN_SESSIONS else start
            last = time
        if entry.get("throws") and start not in played[-1:]:
            played.append(start)
    return iter(played[1:])
