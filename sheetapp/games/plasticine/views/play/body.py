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
from sheetapp.games.plasticine.views.shared.effect_controls import (
    Awaited,
    EffectChoices,
    called_attack,
)
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.meters import Amount, Gauge
from sheetapp.ui.keys import DAMAGE, keyed
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Card, add, row, shown_when
from sheetapp.ui.reflow import Flow

_RESTS = (1, 2, 4, 8, 24)


def body_card(sheet: CharacterRef) -> Card:
    def use(improves: bool, amount: int) -> bool:
        effect = choices.effect(improves)
        return sheet.session.act(lambda doc: damage.take_effect(doc, [sheet.id], amount, effect))

    def resists(doc: Plasticine, s: Character) -> str:
        points = damage.resisted(doc, s, Effect())
        return "Unconscious" if not body(s) else f"Resists {points}" if points else ""

    badge = sheet.with_doc(resists)
    card = Card("Body", aside=shown_when(badge, Label(badge, "badge")))
    choices = EffectChoices(card, sheet, Awaited())
    gauge = Gauge(sheet.view(lambda s: (body(s), FULL_BODY)), "Body")
    add(gauge.top, _rest_button(sheet))
    amount = Amount(
        sheet.session, "Effect on you", ("Hurt", partial(use, False)), ("Heal", partial(use, True))
    )
    keyed(DAMAGE, amount.line)
    typed = row(row(amount), (row(Label("on", "muted"), choices.statistic, STRETCH), 1))
    called = Flow(called_attack(sheet, choices, amount), choices.more)
    add(card.body, gauge, typed, called, choices.details)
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

    button = MenuButton("Rest", items)
    return button
