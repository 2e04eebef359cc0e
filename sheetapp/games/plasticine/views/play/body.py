"""The Play page's card for Body: effects, called attacks and rest."""

from collections.abc import Iterator
from functools import partial

from sheetapp.core.campaign import passing_time
from sheetapp.core.text import plural
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import damage
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.games.plasticine.rules.derived import body
from sheetapp.games.plasticine.views.shared.effect_controls import effect_controls
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.vitals import Vitals
from sheetapp.ui.layout import STRETCH, Card, add, row

_RESTS = (1, 2, 4, 8, 24)


def body_card(sheet: CharacterRef, habits: Habits) -> Card:
    def status(doc: Plasticine, s: Character) -> str:
        points = damage.resisted(doc, s, Effect())
        return "Unconscious" if not body(s) else f"Resists {points}" if points else ""

    typed, called = effect_controls(sheet, habits)
    left = sheet.view(lambda s: (body(s), FULL_BODY))
    card = Vitals("Body", left, typed, status=sheet.with_doc(status))
    add(card.body, row(called, STRETCH, _rest_button(sheet), gap=4))
    card.body.setSpacing(4)
    return card


def _rest_button(sheet: CharacterRef) -> MenuButton:
    """In a campaign it rests only this sheet and its helpers. The Scene rests everyone."""

    def rest(hours: int) -> None:
        sheet.session.act(lambda doc: passing_time.rest(sheet.session.game, doc, hours, sheet.id))

    def ask_how_long() -> None:
        from sheetapp.ui.pages.rest_dialog import RestDialog

        RestDialog(button, rest)

    def items() -> Iterator[MenuItem]:
        yield "Each statistic heals a pip an hour"
        yield from ((plural(hours, "hour"), partial(rest, hours)) for hours in _RESTS)
        yield "Another length…", ask_how_long

    button = MenuButton("Rest", items, "quiet")
    return button
