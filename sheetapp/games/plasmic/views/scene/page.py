"""The Scene page: the wizards present, and what waits for the GM."""

from dataclasses import replace

from sheetapp.core.tables.columns import Column
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.text import stats, status
from sheetapp.games.plasmic.views.columns import columns
from sheetapp.games.plasmic.views.scene.panel import WizardPanel
from sheetapp.games.plasmic.views.scene.unfinished import time_button, unfinished
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_table
from sheetapp.state.ref import FileRef
from sheetapp.ui.pages.scene import SceneFrame

_SHORT = {"Discipline": "Disc", "Flexibility": "Flex", "Determination": "Det"}


def page(file: FileRef[Plasmic]) -> SceneFrame[Plasmic, Wizard]:
    def spend(sheet_id: str, spell_id: str) -> None:
        """Open the spending in the panel, or on the Play page of one who is not here."""
        if not file.get().sheet(sheet_id).present:
            file.session.jump(sheet_id, "play", spell_id)
            return
        frame.select(sheet_id)
        for panel in frame.findChildren(WizardPanel):
            if panel.isVisible():
                panel.aim(spell_id)

    cast_columns: list[Column[Wizard]] = [
        *(replace(each, title=_SHORT[each.title], width=46) for each in columns(file)),
        Column("Mind", lambda wizard: stats(wizard)["Mind"], 50, tip=lambda w: stats(w)["Spells"]),
        Column("Now, or in mind", lambda wizard: status(wizard) or stats(wizard)["Spells"]),
    ]
    frame: SceneFrame[Plasmic, Wizard] = SceneFrame(
        file, cast_columns, WizardPanel, panel_height=540
    )
    frame.tools((unfinished(file, spend), 1), time_button(file))
    drops_to_table(file)
    return frame
