"""Platemail."""

from sheetapp.core.game import Info
from sheetapp.core.late import late_imports

with late_imports():
    from sheetapp.games.platemail.upgrades import to_format_2

INFO = Info(
    id="platemail",
    order=5,
    title="Platemail",
    credit="The LWAS",
    blurb="Knights, wizards and fistfuls of d6: skirmishes, duels, jousts and miracles.",
    accent="#7a5410",
    dark_accent="#e3bb66",
    upgrades=(to_format_2,),
)
