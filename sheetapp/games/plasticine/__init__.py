"""Plasticine."""

from sheetapp.core.game import Info
from sheetapp.games.plasticine.upgrades import UPGRADES

INFO = Info(
    id="plasticine",
    order=4,
    title="Plasticine",
    credit="Moshe Zadka",
    blurb="Buy any hero point by point, from a sword for hire to a cosmic power.",
    accent="#1f5c9e",
    dark_accent="#8abcf5",
    points="CP",
    upgrades=UPGRADES,
)
