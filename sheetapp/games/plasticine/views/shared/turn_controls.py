"""The controls that Play and the Scene share for taking a turn or an effect."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasticine.rules import derived, turns
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Choice
from sheetapp.ui.keys import TURN, keyed
from sheetapp.ui.layout import shown_when
from sheetapp.ui.theme import px


def statistic_choice(sheet: CharacterRef) -> Choice[str]:
    """What an effect from elsewhere falls on."""
    choice: Choice[str] = Choice("Statistic", {})
    names = sheet.with_doc(lambda doc, s: [each.name for each in derived.statistics(doc.rules, s)])
    names.watch(choice, lambda every: choice.set_options({name: name for name in every}))
    choice.setFixedWidth(px(84))
    return choice


def turn_buttons(sheet: CharacterRef, acted: str) -> tuple[QWidget, QWidget]:
    """Hold, and spend the action without a roll."""
    turn = sheet.with_doc(turns.turn_of)
    hold = Button("Hold", lambda: sheet.act(turns.hold), name="Hold the action")
    spend = keyed(TURN, Button(acted, lambda: sheet.act(turns.take_action)))
    can_spend = sheet.with_doc(
        lambda doc, s: (
            turn.get().ready
            or turn.get().held
            or (
                turns.has_action(doc, s)
                and any(p.state.cooling for p in derived.powers(doc.rules, s))
            )
        )
    )
    return shown_when(turn.view(lambda t: t.ready and not t.held), hold), shown_when(
        can_spend, spend
    )
