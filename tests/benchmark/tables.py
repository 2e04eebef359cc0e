"""How importing and exporting grow with a table's rows."""

import sys
from random import Random

from sheetapp.core.campaign.file_tables import npc_table
from sheetapp.core.tables.cells import to_cells
from sheetapp.games import GAMES
from sheetapp.storage.disk import write_document
from sheetapp.storage.spreadsheets import write_table
from tests.benchmark import samples
from tests.benchmark.processes import once
from tests.benchmark.report import Row


def tables(folder, game_ids):
    for game_id in game_ids:
        large, small = (_measure(folder, GAMES[game_id], npcs) for npcs in (5000, 500))
        for work in large:
            yield Row(f"{work}, time", game_id, large[work][0], small[work][0], "ms", 11)
            yield Row(f"{work}, memory", game_id, large[work][1], small[work][1], "MB", 11)


def _measure(folder, game, npcs):
    """`sheetapp table` on random NPCs: into an empty campaign, over themselves, and out."""
    rows, path = folder / "rows.csv", folder / f"{game.info.id}{npcs}.campaign.json"
    table = npc_table(game, samples.campaign(game.info.id, npcs), Random(1))
    write_table(rows, to_cells(table.form, table.rows))
    write_document(path, game.new_campaign())
    command = [sys.executable, "-m", "sheetapp", "table", str(path), "npcs"]
    return {
        "Import": once([*command, "--from", str(rows)]),
        "Import again": once([*command, "--from", str(rows)]),
        "Export": once([*command, "-o", str(rows)]),
    }
