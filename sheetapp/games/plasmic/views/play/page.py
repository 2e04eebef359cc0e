"""The Play page: the mind, the actions, and what is running, out of mind or carried."""

from functools import partial

from sheetapp.games.plasmic.model import Wizard
from sheetapp.games.plasmic.rules.creation import starting_spells_due
from sheetapp.games.plasmic.text import room_in_mind
from sheetapp.games.plasmic.views.play.cards import items_card, out_of_mind_card, running_card
from sheetapp.games.plasmic.views.shared.actions import Actions
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_spellbook
from sheetapp.games.plasmic.views.shared.mind_row import Heights, MindRow
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.ui.labels import Derived, Elided
from sheetapp.ui.layout import Card
from sheetapp.ui.pages.play import PlayPage


def page(wizard: WizardRef) -> PlayPage:
    def fill() -> None:
        if starting_spells_due(wizard.get()):
            wizard.session.jump(wizard.id, "build", "catalogue")
        else:
            actions.open("Learn")

    frame, mind = PlayPage(wizard), MindRow(wizard, "room for a spell", Heights(60, 190, 8.2))
    actions = Actions(wizard, mind)
    mind.room_picked.connect(fill)
    card = Card("Mind", mind, aside=Elided(wizard.view(_stats), "muted"))
    card.head.insert(1, frame.only_wide(Derived(wizard.view(room_in_mind), "Spells in the mind")))
    frame.state(card)
    frame.roll(actions.parts)
    for make in (running_card, out_of_mind_card, items_card):
        frame.card(partial(make, wizard))
    drops_to_spellbook(wizard)
    return frame


def _stats(wizard: Wizard) -> str:
    return (
        f"Discipline {wizard.discipline} · Flexibility {wizard.flexibility} · "
        f"Determination {wizard.determination}"
    )
