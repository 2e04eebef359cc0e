"""Plasmic Spellcasting."""

from sheetapp.core.game import Info
from sheetapp.games.plasmic.upgrades import UPGRADES

INFO = Info(
    id="plasmic",
    order=3,
    title="Plasmic Spellcasting",
    credit="Vincent Baker",
    blurb="Your spells are living things. Prod one out of your mind, and hope it comes back.",
    accent="#6a3fa0",
    dark_accent="#c4a5f2",
    upgrades=UPGRADES,
)
