"""Plasticine."""

from sheetapp.core.game import Info
from sheetapp.core.late import late_imports

with late_imports():
    from sheetapp.games.plasticine.upgrades import to_format_2

INFO = Info(
    id="plasticine",
    order=4,
    title="Plasticine",
    credit="Moshe Zadka",
    blurb="Buy any hero point by point, from a sword for hire to a cosmic power.",
    accent="#1f5c9e",
    dark_accent="#8abcf5",
    points="CP",
    upgrades=(to_format_2,),
)
