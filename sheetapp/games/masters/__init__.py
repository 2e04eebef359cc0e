"""The Masters."""

from sheetapp.core.game import Info
from sheetapp.core.late import late_imports

with late_imports():
    from sheetapp.games.masters.upgrades import to_format_2

INFO = Info(
    id="masters",
    order=1,
    title="The Masters",
    credit="Ashton McAllan and Vincent Baker",
    blurb="Old philosophers bend the elements against the Republic that made them.",
    accent="#9c3a20",
    dark_accent="#f0977c",
    upgrades=(to_format_2,),
)
