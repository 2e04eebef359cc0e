"""The games. Each has a folder of resources, and a package with an `INFO` and a `game.GAME`."""

from collections.abc import Iterator
from importlib import import_module

from sheetapp.core.game import AnyGame, Games, Info
from sheetapp.core.resources import resource

_folders = (each.name for each in resource("games").iterdir() if each.is_dir())
_found = [import_module(f"{__name__}.{name}").INFO for name in _folders]
INFOS: dict[str, Info] = {info.id: info for info in sorted(_found, key=lambda info: info.order)}


class _Games(Games):
    """Loads a game's rules when they are first asked for."""

    infos = INFOS

    def __getitem__(self, game_id: str) -> AnyGame:
        game: AnyGame = import_module(f"{__name__}.{INFOS[game_id].id}.game").GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(INFOS)

    def __len__(self) -> int:
        return len(INFOS)


GAMES = _Games()
