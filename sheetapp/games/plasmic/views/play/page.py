"""The Play page: the mind, the actions, and what is running or out of mind."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Spell, Wizard
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.creation import starting_spells_due
from sheetapp.games.plasmic.rules.derived import open_spending
from sheetapp.games.plasmic.text import holdings
from sheetapp.games.plasmic.views.play.slots import Mind
from sheetapp.games.plasmic.views.shared.actions import Actions
from sheetapp.games.plasmic.views.shared.effects import effects
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_spellbook
from sheetapp.games.plasmic.views.shared.sending import WizardRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import STRETCH, Card, Repeated, Scrolled, box, column, row, shown_when


def page(wizard: WizardRef) -> QWidget:
    def fill() -> None:
        if starting_spells_due(wizard.get()):
            wizard.session.jump(wizard.id, "build", "catalogue")
        else:
            actions.open("Learn")

    slots, actions = Mind(wizard), Actions(wizard)
    slots.picked.connect(partial(actions.open, "Cast"))
    slots.room_picked.connect(fill)
    actions.aimed.connect(slots.mark)
    slots.mark(actions.chosen)
    bottom = box(row((_running(wizard), 1), (_out_of_mind(wizard), 1), gap=10))
    shown_when(wizard.view(lambda w: open_spending(w) is None), bottom)
    drops_to_spellbook(wizard)
    return Scrolled(column(slots, (Card("", actions), 1), bottom, gap=10))


def _running(wizard: WizardRef) -> Card:
    none = shown_when(wizard.view(lambda w: not w.effects), Label("Nothing.", "muted"))
    return Card("Still running", effects(wizard), none, STRETCH)


def _out_of_mind(wizard: WizardRef) -> Card:
    def one(held: Ref[tuple[int, Spell]], _: int) -> QWidget:
        gone = Button("Gone", lambda: wizard.act(mind.lose, held.get()[0]), "quiet")
        held.watch(gone, lambda each: gone.setAccessibleName(f"{each[1].title} is gone"))
        text = Elided(held.view(lambda each: f"Loose: {each[1].title}"), "strong")
        return box(row((text, 1), gone))

    loose = wizard.view(lambda w: tuple(x for x in enumerate(w.spells) if x[1].place == "loose"))
    return Card(
        "Out of mind",
        shown_when(loose, Repeated(loose, one, column(gap=0))),
        Repeated(wizard.view(_holdings), lambda text, _: Elided(text, "muted"), column(gap=1)),
        STRETCH,
    )


def _holdings(wizard: Wizard) -> tuple[str, ...]:
    lines = tuple(f"{kind}: {text}" for kind, text in holdings(wizard).items())
    return lines or ("No texts, research or items.",)
