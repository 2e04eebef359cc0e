"""The Scene page: the wizards present, and what waits for the GM."""

from PySide6.QtWidgets import QWidget

from sheetapp.core.tables.columns import Column
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.rules import scene
from sheetapp.games.plasmic.text import stats, status
from sheetapp.games.plasmic.views.columns import columns
from sheetapp.games.plasmic.views.scene.unfinished import unfinished
from sheetapp.games.plasmic.views.scene.workbench import Workbench, any_drafts
from sheetapp.games.plasmic.views.shared.actions import Actions
from sheetapp.games.plasmic.views.shared.effects import effect_list
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_table
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.layout import STRETCH, box, column, shown_when
from sheetapp.ui.pages.scene import SceneFrame


def page(file: FileRef[Plasmic]) -> SceneFrame[Plasmic, Wizard]:
    session = file.session
    cast_columns: list[Column[Wizard]] = [
        *columns(file),
        Column("Mind", lambda wizard: stats(wizard)["Mind"], 54, tip=lambda w: stats(w)["Spells"]),
        Column("Now, or in mind", lambda wizard: status(wizard) or stats(wizard)["Spells"]),
    ]
    frame: SceneFrame[Plasmic, Wizard] = SceneFrame(file, cast_columns, _panel)
    workbench = Workbench(file)
    frame.top(workbench)
    drafts = shown_when(file.view(any_drafts), MenuButton("Drafts", workbench.draft_items))
    frame.tools((unfinished(file, workbench.spend_flinch), 1), STRETCH, drafts)
    frame.everyone("A few minutes pass", lambda: session.act(scene.pass_minutes))
    drops_to_table(file)
    return frame


def _panel(wizard: WizardRef) -> QWidget:
    return box(column(Actions(wizard, compact=True), effect_list(wizard)))
