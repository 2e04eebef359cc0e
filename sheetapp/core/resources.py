"""The files that ship with the app."""

from importlib import import_module
from pathlib import Path
from typing import TypeVar

import msgspec

from sheetapp.core.rows import with_invented_ids

T = TypeVar("T")


def resource(*parts: str) -> Path:
    """A shipped file's real path. `importlib.resources` would take 11 ms to import."""
    return Path(str(import_module("sheetapp.resources").__file__)).parent.joinpath(*parts)


def catalogue(game_id: str, name: str, shape: type[T]) -> T:
    """Read `games/GAME/NAME.json`. Its rows get the ids that an upgrade would give them."""
    data = resource("games", game_id, f"{name}.json").read_bytes()
    return with_invented_ids(msgspec.json.decode(data, type=shape))


def examples(game_id: str) -> list[Path]:
    """A game's example files: its characters, then its campaigns."""
    folder = resource("examples", game_id)
    return sorted(folder.glob("*.sheet.json")) + sorted(folder.glob("*.campaign.json"))
