"""What can be set on a power in play: the split of its pool, its uses and its cooldown."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QWidget

from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.power import Power, Style
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.games.plasticine.rules import derived, edits
from sheetapp.games.plasticine.rules.notation import dice_text, parse_pips
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import ParsedField, choice_field, number_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import Flow, box, row, shown_when
from sheetapp.ui.theme import px


def power_state_row(sheet: CharacterRef, position: Callable[[], int | None]) -> QWidget:
    """For the power at `position`, which can change."""

    def get(s: Character) -> Power:
        every, index = derived.powers(sheet.doc.rules, s), position()
        return Power() if index is None or index >= len(every) else every[index]

    def put(s: Character, changed: Power) -> Character:
        if (index := position()) is None:
            return s
        rules, resplit = sheet.doc.rules, changed.state.split != get(s).state.split
        s = derived.with_state(rules, s, index, changed.state)
        return derived.put_in_use(rules, s, index) if resplit else s

    power = sheet.via(get, put)
    state = power.at(lambda p: p.state)
    uses = power.via(edits.uses_left, edits.with_uses_left)
    cooling = number_field(state.at(lambda s: s.cooling), "Actions to cool down", most=99)
    parts = (
        *((power.view(lambda p: p.pool), half) for half in _split(power)),
        (
            power.view(lambda p: p.uses),
            row(Label("Uses left"), number_field(uses, "Uses left", 0, 99)),
        ),
        (power.view(lambda p: p.cooldown), row(Label("Cooling for"), cooling)),
    )
    flow = Flow(*(shown_when(wanted, box(layout)) for wanted, layout in parts))
    return shown_when(power.view(lambda p: p.pool or p.uses or p.cooldown), box(flow))


def _split(power: Ref[Power]) -> tuple[QHBoxLayout, QHBoxLayout]:
    def chosen(p: Power) -> int | None:
        matching = (i for i, each in enumerate(p.styles) if each.shares == p.state.split.shares)
        return next(matching, None)

    def choose(p: Power, index: int | None) -> Power:
        return p if index is None else edits.with_split(p, p.styles[index])

    def names(p: Power) -> dict[int | None, str]:
        named: dict[int | None, str] = {i: s.name or "Unnamed" for i, s in enumerate(p.styles)}
        return named | {None: f"Own split of {dice_text(p.pool)}"}

    def share(attribute: Attribute) -> QWidget:
        def give(p: Power, pips: int) -> Power:
            return edits.with_split(p, edits.with_share(p.state.split, attribute, pips, p.pool))

        pips = power.via(lambda p: p.state.split.shares[attribute], give)
        field = ParsedField(pips, f"Share for {attribute}", parse_pips, dice_text)
        field.setFixedWidth(px(54))
        return box(row(Label(attribute, "small"), field, gap=3))

    style = choice_field(power.via(chosen, choose), "Style", power.view(names))
    style.setFixedWidth(px(124))
    return row(Label("Style"), style), row(*map(share, Style().shares))
