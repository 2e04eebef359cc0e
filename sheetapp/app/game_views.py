"""Loads a game's views, as `GAMES` loads its rules."""

from importlib import import_module
from typing import Any

from sheetapp.ui.pages.views import Views


def views_of(game_id: str) -> Views[Any, Any]:
    views: Views[Any, Any] = import_module(f"sheetapp.games.{game_id}.views").VIEWS
    return views
