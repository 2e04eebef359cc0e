"""Platemail."""

from sheetapp.core.game import Info
from sheetapp.games.platemail.upgrades import UPGRADES

INFO = Info(
    id="platemail",
    order=5,
    title="Platemail",
    credit="The LWAS",
    blurb="Knights, wizards and fistfuls of d6: skirmishes, duels, jousts and miracles.",
    accent="#7a5410",
    dark_accent="#e3bb66",
    upgrades=UPGRADES,
)
