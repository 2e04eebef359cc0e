"""The effects still running, each with a button that ends it."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Effect
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.views.shared.sending import WizardRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Repeated, box, column, row, shown_when


def effects(wizard: WizardRef) -> QWidget:
    def one(effect: Ref[Effect], index: int) -> QWidget:
        end = Button("End", lambda: wizard.act(mind.end_effect, index), "quiet")
        effect.watch(end, lambda each: end.setAccessibleName(f"End {each.spell}"))
        return box(row((Elided(effect.view(lambda each: f"{each.spell}. {each.text}")), 1), end))

    running = wizard.at(lambda w: w.effects)
    return shown_when(running, Repeated(running, one, column(gap=0)))
