"""The daggers that mark house figures on paper."""

from sheetapp.core.text import name_key
from sheetapp.games.platemail.model.tables import TableRow, Trait, Weapon

MARKS = {"house": "†", "part": "‡"}
KEY = "† Sheetapp's house figures, not the author's. ‡ Partly the book's, and the rest house."


def marked_name(row: TableRow | None) -> str:
    if row is None:
        return ""
    return (row.full_title if isinstance(row, Trait) else row.title) + MARKS.get(row.source, "")


def weapon_name(w: Weapon) -> str:
    tags = {
        w.kind: name_key(w.kind) not in name_key(w.name),
        "missile": w.missile,
        "magic +1": w.magic,
    }
    return ", ".join((marked_name(w), *(text for text, shown in tags.items() if shown)))
