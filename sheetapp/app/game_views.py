"""Loads a game's pages."""

from importlib import import_module
from typing import Any


def view_module(game_id: str, name: str) -> Any:
    """The module that has the page, or the roster's columns."""
    package = f"sheetapp.games.{game_id}.views"
    try:
        module = import_module(f"{package}.{name}")
    except ModuleNotFoundError:
        module = import_module(f"{package}.roster")
    return import_module(f"{module.__name__}.page") if hasattr(module, "__path__") else module
