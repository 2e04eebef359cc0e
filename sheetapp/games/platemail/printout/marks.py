"""The daggers that mark house figures on paper."""

from sheetapp.games.platemail.model.tables import TableRow, Trait

MARKS = {"house": "†", "part": "‡"}
KEY = "† Sheetapp's house figures, not the author's. ‡ Partly the book's, and the rest house."


def marked_name(row: TableRow | None) -> str:
    if row is None:
        return ""
    return (row.full_title if isinstance(row, Trait) else row.title) + MARKS.get(row.source, "")
