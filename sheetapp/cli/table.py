"""`sheetapp table`: rows in from a spreadsheet, or out to one."""

from pathlib import Path
from random import Random
from typing import Any

from sheetapp.cli.in_place import open_in_place, save_in_place
from sheetapp.core.campaign.file_tables import NPCS, file_tables
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.core.rows import with_ids
from sheetapp.core.tables.cells import to_cells
from sheetapp.core.tables.forms import FileTable
from sheetapp.core.tables.importing import Import, plan_import
from sheetapp.core.text import listed, name_key
from sheetapp.games import GAMES
from sheetapp.storage.disk import FileError, read_document, real_path
from sheetapp.storage.spreadsheets import read_grids, write_table


def export_table(path: Path, name: str, output: Path) -> None:
    table = _table(path, read_document(path, GAMES), name)
    if real_path(output) == real_path(path):
        raise FileError(output, "This file is being read, so it cannot also be the output.")
    write_table(output, to_cells(table.form, table.rows))


def import_table(path: Path, name: str, source: Path) -> Import[Any]:
    """Change the file in place, with the old one in its history, unless any row is refused."""
    file = open_in_place(path)
    table = _table(path, file.saved, name)
    try:
        plan = plan_import(table.form, table.rows, read_grids(source), table.title)
        doc = with_ids(table.put(plan.rows), Random(), file.saved)
    except Refused as error:
        raise FileError(source, error) from error
    if plan.taken and not plan.refused:
        save_in_place(file, doc)
    return plan


def _table(path: Path, doc: AnyDocument, name: str) -> FileTable[Any]:
    tables = file_tables(GAMES[doc.game], doc, Random())
    for word, table in tables.items():
        if name_key(name) in (word, name_key(table.title)):
            return table
    if name_key(name) == NPCS:
        raise FileError(path, "This is a character, and only a campaign has NPCs.")
    raise FileError(path, f"It has no table “{name}”, only {listed(tables)}.")
