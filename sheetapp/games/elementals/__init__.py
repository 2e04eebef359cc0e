"""Tested on Elementals."""

from sheetapp.core.game import Info
from sheetapp.core.late import late_imports

with late_imports():
    from sheetapp.games.elementals.upgrades import to_format_2

INFO = Info(
    id="elementals",
    order=2,
    title="Tested on Elementals",
    credit="the anonymous designers of Threeforged 2015, entry 1566",
    blurb="Hand-high elementals break out of the lab and look for a way home.",
    accent="#1c6b52",
    dark_accent="#6fd0ab",
    points="XP",
    upgrades=(to_format_2,),
)
