"""The Play page: the mind, the actions, and what is running or out of mind."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign import passing_time
from sheetapp.games.plasmic.model import Spell, Wizard
from sheetapp.games.plasmic.rules import mind, scene
from sheetapp.games.plasmic.rules.creation import starting_spells_due
from sheetapp.games.plasmic.rules.derived import open_spending
from sheetapp.games.plasmic.text import holdings
from sheetapp.games.plasmic.views.play.slots import Mind
from sheetapp.games.plasmic.views.shared.actions import Actions
from sheetapp.games.plasmic.views.shared.effects import effect_list
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_spellbook
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Repeated,
    Scrolled,
    box,
    column,
    row,
    shown_when,
    wants,
)
from sheetapp.ui.pages.notes_card import notes_card


def page(wizard: WizardRef) -> QWidget:
    def fill() -> None:
        if starting_spells_due(wizard.get()):
            wizard.session.jump(wizard.id, "build", "catalogue")
        else:
            actions.open("Learn")

    mind_card, actions = Mind(wizard), Actions(wizard)
    mind_card.picked.connect(partial(actions.open, "Cast"))
    mind_card.room_picked.connect(fill)
    actions.aimed.connect(mind_card.mark)
    mind_card.mark(actions.chosen)
    cards = _running(wizard), _out_of_mind(wizard), wants(260, notes_card(wizard, lines=1))
    bottom = box(row(*((each, 1) for each in cards), gap=10))
    shown_when(wizard.view(lambda w: open_spending(w) is None), bottom)
    drops_to_spellbook(wizard)
    return Scrolled(column(mind_card, (Card("", actions), 1), bottom, gap=10))


def _running(wizard: WizardRef) -> Card:
    session = wizard.session

    def pass_time(hours: int) -> None:
        if hours:
            session.act(lambda doc: passing_time.rest(session.game, doc, hours, wizard.id))
        else:
            session.act(lambda doc: scene.pass_time(doc, [wizard.id]))

    def ask_how_long() -> None:
        from sheetapp.ui.pages.rest_dialog import RestDialog

        RestDialog(time, pass_time)

    def passing() -> Iterator[MenuItem]:
        yield "A few minutes", partial(pass_time, 0)
        yield "A rest…", ask_how_long

    none = shown_when(wizard.view(lambda w: not w.effects), Label("Nothing.", "muted"))
    time = MenuButton("Time passes", passing, "quiet")
    return Card("Still running", effect_list(wizard), none, STRETCH, aside=time)


def _out_of_mind(wizard: WizardRef) -> Card:
    def one(held: Ref[Spell], _: int) -> QWidget:
        gone = Button("Gone", lambda: wizard.act(mind.lose, held.get().id), "quiet")
        held.watch(gone, lambda each: gone.setAccessibleName(f"{each.title} is gone"))
        text = Elided(held.view(lambda each: f"Loose: {each.title}"), "strong")
        return box(row((text, 1), gone))

    loose = wizard.view(lambda w: tuple(spell for spell in w.spells if spell.place == "loose"))
    return Card(
        "Out of mind",
        shown_when(loose, Repeated(loose, one, column(gap=0))),
        Repeated(wizard.view(_holdings), lambda text, _: Elided(text, "muted"), column(gap=1)),
        STRETCH,
    )


def _holdings(wizard: Wizard) -> tuple[str, ...]:
    lines = tuple(f"{kind}: {text}" for kind, text in holdings(wizard).items())
    return lines or ("No texts, research or items.",)
