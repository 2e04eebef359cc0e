"""The steps that bring an older file's JSON up to the present format."""

import re

from sheetapp.core.older_sessions import number_sessions
from sheetapp.core.upgrading import Raw, give_ids, objects, text_of

_ROW_NAMES = {
    "dice": "element",
    "callings": "atrocity",
    "regrets": "kind",
    "structures": "name",
    "qualities": "name",
}


def to_format_2(raw: Raw) -> Raw:
    """Give rows ids, and link each institution to the callings whose atrocity it names."""
    number_sessions(raw)
    give_ids(objects(raw, "rules", "qualities"))
    for sheet in objects(raw, "sheets"):
        for rows, name in _ROW_NAMES.items():
            give_ids(objects(sheet, rows), name)
    for institution in objects(raw, "institutions"):
        if isinstance(institution.get("opposes"), str):
            _link_callings(raw, institution)
    return raw


def _link_callings(raw: Raw, institution: Raw) -> None:
    atrocity = institution["opposes"]
    links = institution["opposes"] = [
        {"sheet": sheet.get("id"), "calling": each["id"], "halved": each.get("fulfilled", False)}
        for sheet in objects(raw, "sheets")
        for each in objects(sheet, "callings")
        if atrocity and each.get("atrocity") == atrocity
    ]
    if not links:
        institution["atrocity"] = atrocity
    elif not any(link["halved"] for link in links):
        links[0]["halved"] = _was_halved_by_hand(raw, institution)


def _was_halved_by_hand(raw: Raw, institution: Raw) -> bool:
    """Only the journal tells of a calling that was fulfilled on the player's own laptop."""
    title = text_of(institution, "name").strip() or "Unnamed institution"
    return any(
        re.match(rf"{re.escape(title)} \d+ → ", str(line))
        for entry in objects(raw, "journal")
        if entry.get("title") == "Calling fulfilled" and isinstance(entry.get("lines"), list)
        for line in entry["lines"]
    )
