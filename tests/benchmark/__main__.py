import argparse
import os
import sys
import tempfile
from pathlib import Path

from sheetapp.games import GAMES
from tests.benchmark import party, processes, responses, scenes, sizes, tables

PARTS = {
    "launch": processes.launch,
    "export": processes.export,
    "keys": responses.keys,
    "scenes": scenes.scenes,
    "odds": responses.odds,
    "scale": sizes.scale,
    "printing": sizes.printing,
    "tables": tables.tables,
    "party": party.party,
    "memory": sizes.memory,
}

parser = argparse.ArgumentParser(prog="python -m tests.benchmark")
parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)}; all if none is named")
parser.add_argument("--game", action="append", choices=list(GAMES))
args = parser.parse_args()
if unknown := set(args.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")
if sys.platform == "win32":
    parser.error("memory is measured with wait4, which Windows lacks")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed Sheetapp has its bytecode
for name in args.parts or PARTS:
    with tempfile.TemporaryDirectory() as home:
        os.environ["SHEETAPP_HOME"] = home
        for row in PARTS[name](Path(home), args.game or list(GAMES)):
            print(row, flush=True)
