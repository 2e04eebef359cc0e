"""Reading .xlsx and .ods files, within limits."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import partial
from xml.parsers import expat

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum

from sheetapp.core.record import Refused
from sheetapp.core.tables.forms import MAX_ROWS
from sheetapp.core.tables.headings import MAX_BYTES, Grid

_MAX_CELLS = 4_000_000  # the reader keeps every cell up to the last one, empty or not
_UNREADABLE = "This workbook is damaged, or is of another kind. Save it as .xlsx, .ods or CSV."


def workbook_grids(data: bytes) -> list[Grid]:
    try:
        book = CalamineWorkbook.from_filelike(_unpacked(data))
        names = [s.name for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
        sheets = (book.get_sheet_by_name(name, load_merged_cells=False) for name in names)
        return [Grid(partial(_rows, sheet), sheet.name) for sheet in sheets]
    except (
        *(CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError),
        *(EOFError, NotImplementedError, RuntimeError, ValueError, LookupError),
    ) as error:
        raise Refused(_UNREADABLE) from error


def _rows(sheet: CalamineSheet) -> Iterator[list[str]]:
    return (list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False))


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _unpacked(data: bytes) -> io.BytesIO:
    """The workbook, unless it unpacks past the limit or its few cells lie very far apart.

    A formula's error becomes text such as `#REF!`, which would otherwise read as an empty cell.
    """
    extent, plain = _Extent(), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
            limit = f"{MAX_BYTES // 1_000_000} MB"
            raise Refused(f"This workbook unpacks to more than {limit}. Save the table as CSV.")
        for name, part in archive.NameToInfo.items():
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)  # which fails if the stated size was false
            if content.lstrip(b"\xef\xbb\xbf").startswith(b"<"):
                parser = expat.ParserCreate()
                parser.StartElementHandler = extent.start
                parser.Parse(content, True)
                content = re.sub(rb'(<c [^<>]*\bt=")e"', rb'\1str"', content)
                content = content.replace(
                    b' office:string-value="" calcext:value-type="error"', b""
                )
            copy.writestr(name, content)
    plain.seek(0)
    return plain


class _Extent:
    """Follows the XML of sheets in either format, to the last row and column with a value."""

    def __init__(self) -> None:
        self._cells = 0  # in the sheets before this one
        self._row = self._column = self._rows = self._columns = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition(":")[2]
        if name in ("sheetData", "table"):
            self._cells += self._rows * self._columns
            self._row = self._column = self._rows = self._columns = 0
        elif name in ("row", "table-row"):
            repeated = _count(attributes, "number-rows-repeated")
            self._row, self._column = int(attributes.get("r", self._row + repeated)), 0
        elif name == "c" and (place := re.fullmatch(r"([A-Za-z]+)(\d+)", attributes.get("r", ""))):
            self._row, self._column = int(place[2]), 0
            for letter in place[1].upper():
                self._column = self._column * 26 + ord(letter) - ord("A") + 1
        elif name in ("c", "table-cell", "covered-table-cell"):
            self._column += _count(attributes, "number-columns-repeated")
        if name in ("v", "is") or any(each.endswith("value-type") for each in attributes):
            self._note_value()

    def _note_value(self) -> None:
        self._rows, self._columns = max(self._rows, self._row), max(self._columns, self._column)
        if self._cells + self._rows * self._columns > _MAX_CELLS or self._rows > 5 * MAX_ROWS:
            raise Refused(
                f"This workbook has values as far as row {self._rows:,} and column "
                f"{self._columns:,}. A table can have {MAX_ROWS:,} rows at most."
            )


def _count(attributes: dict[str, str], name: str) -> int:
    return next((int(value) for each, value in attributes.items() if each.endswith(name)), 1)
