"""Reading the files that spreadsheets save, and writing CSV."""

import locale
from collections.abc import Iterable, Sequence
from pathlib import Path

from sheetapp.core.record import Refused
from sheetapp.core.tables.headings import MAX_BYTES, TOO_LARGE, Grid, as_text, text_grids
from sheetapp.storage.disk import FileError, read_bytes, stamp, write_atomic

FILE_TYPES = ("xlsx", "ods", "csv", "tsv", "txt")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_grids(path: Path) -> list[Grid]:
    """A workbook's sheets, or the ways to split a text file. The content decides, not the name."""
    try:
        if (found := stamp(path)) and found.size > MAX_BYTES:
            raise Refused(TOO_LARGE)
        data = read_bytes(path)
        if data.startswith(_OLD_EXCEL):
            raise Refused("This is an .xls file, or has a password. Save it as a plain .xlsx.")
        if data.startswith(b"PK\x03\x04"):
            from sheetapp.storage.workbooks import workbook_grids

            return workbook_grids(data)
        return text_grids(_text(data))
    except Refused as error:
        raise FileError(path, error) from error


def write_table(path: Path, lines: Iterable[Sequence[str]]) -> None:
    """Write a .csv or .tsv file in UTF-8, with the mark by which Excel knows that."""
    separator = {".csv": ",", ".tsv": "\t"}.get(path.suffix.lower())
    if separator is None:
        raise FileError(path, "A table is written as CSV, so end the name in .csv.")
    write_atomic(path, as_text(lines, separator).encode("utf-8-sig"))


def _text(data: bytes) -> str:
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", locale.getencoding()]
    best = from_bytes(data, cp_isolation=encodings, threshold=1).best()
    if best is None:
        raise Refused("This is not a table. Save it as .xlsx, .ods or CSV in UTF-8.")
    return str(best)
