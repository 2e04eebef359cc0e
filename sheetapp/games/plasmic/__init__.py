"""Plasmic Spellcasting."""

from sheetapp.core.game import Info
from sheetapp.core.late import late_imports

with late_imports():
    from sheetapp.games.plasmic.upgrades import to_format_2

INFO = Info(
    id="plasmic",
    order=3,
    title="Plasmic Spellcasting",
    credit="Vincent Baker",
    blurb="Your spells are living things. Prod one out of your mind, and hope it comes back.",
    accent="#6a3fa0",
    dark_accent="#c4a5f2",
    upgrades=(to_format_2,),
)
