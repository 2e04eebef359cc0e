"""Write the JSON Schemas beside this script from the games' types: `python docs/schema/make.py`."""

import json
from pathlib import Path
from typing import Any

import msgspec

from sheetapp.core.document import MAX_SHEETS
from sheetapp.core.game import AnyGame
from sheetapp.games import GAMES

FOLDER = Path(__file__).parent
DIALECT = "https://json-schema.org/draft/2020-12/schema"


def game_schema(game: AnyGame) -> dict[str, Any]:
    # Through msgspec's encoder, since a default may be a struct, a tuple or bytes.
    made = json.loads(msgspec.json.encode(msgspec.json.schema(game.document)))
    root = made["$defs"].pop(made["$ref"].rpartition("/")[2])
    fields = root["properties"]
    fields["format"], fields["game"] = {"const": game.info.format}, {"const": game.info.id}
    fields["sheets"]["maxItems"] = MAX_SHEETS
    root |= {"title": f"Sheetapp: {game.info.title}", "required": ["format", "game"]}
    return {"$schema": DIALECT, **root, "$defs": made["$defs"]}


def schemas() -> dict[str, str]:
    """The text of each file, by its name."""
    made = {f"{game_id}.schema.json": game_schema(game) for game_id, game in GAMES.items()}
    any_game = [{"$ref": name} for name in made]
    older = sorted(path for game_id in GAMES for path in FOLDER.glob(f"format-*/{game_id}.*"))
    any_game += [{"$ref": path.relative_to(FOLDER).as_posix()} for path in older]
    made["sheetapp.schema.json"] = {"$schema": DIALECT, "title": "Sheetapp", "oneOf": any_game}
    return {name: json.dumps(each, indent=2) + "\n" for name, each in made.items()}


def keep_older(game: AnyGame) -> None:
    """Move the game's schema to its format's folder, once the game has a newer format."""
    if (path := FOLDER / f"{game.info.id}.schema.json").exists():
        number = json.loads(path.read_bytes())["properties"]["format"]["const"]
        if number < game.info.format:
            (folder := FOLDER / f"format-{number}").mkdir(exist_ok=True)
            path.rename(folder / path.name)


if __name__ == "__main__":
    for each in GAMES.values():
        keep_older(each)
    for name, text in schemas().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
