"""The effects still running, each with a button that ends it."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Effect
from sheetapp.games.plasmic.rules.derived import linked_name
from sheetapp.games.plasmic.rules.effects import end_effect
from sheetapp.games.plasmic.text import effect_text
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Repeated, box, column, row, shown_when


def effect_list(wizard: WizardRef) -> QWidget:
    def one(named: Ref[tuple[str, Effect]], _: int) -> QWidget:
        end = Button("End", lambda: wizard.act(end_effect, named.get()[1].id), "quiet")
        named.watch(end, lambda each: end.setAccessibleName(f"End {each[0]}"))
        text = Elided(named.view(lambda each: f"{each[0]}. {effect_text(each[1])}"))
        return box(row((text, 1), end))

    running = wizard.view(lambda w: tuple((linked_name(w, effect), effect) for effect in w.effects))
    return shown_when(running, Repeated(running, one, column(gap=0)))
