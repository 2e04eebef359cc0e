"""The games. Each is a package with an `INFO`, and a `game` module with a `GAME`."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from sheetapp.core.game import AnyGame, Games, Info

_found = [import_module(f"{__name__}.{m.name}").INFO for m in iter_modules(__path__) if m.ispkg]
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
