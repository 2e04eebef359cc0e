"""What can be set on a power in play: the split of its pool, its uses and its cooldown."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Power, Split
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.games.plasticine.rules import derived, edits, limits
from sheetapp.games.plasticine.rules.notation import dice_text, parse_pips
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.fields import ParsedField, choice_field, number_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, built_when, row, shown_when
from sheetapp.ui.reflow import Flow, Row
from sheetapp.ui.theme import px


def power_state_row(sheet: CharacterRef, picked: Callable[[], str]) -> QWidget:
    """For the ability whose id `picked` gives, which can change."""

    def power_of(doc: Plasticine, s: Character) -> Power:
        return find_row(derived.powers(doc, s), picked()) or Power()

    power = sheet.with_doc(power_of)
    now = sheet.with_doc(lambda doc, s: limits.readiness_of(doc, s, picked()))
    split = sheet.via(
        lambda _: power.get().state.split,
        lambda s, shares: edits.with_split(sheet.doc, s, picked(), shares),
    )
    uses = sheet.via(
        lambda _: now.get().uses_left,
        lambda s, left: edits.with_uses_left(sheet.doc, s, picked(), left),
    )
    cooling = sheet.via(
        lambda _: now.get().cooling,
        lambda s, left: edits.with_cooling(sheet.doc, s, picked(), left),
    )
    has_pool, has_uses = power.view(lambda p: p.pool), now.view(lambda r: r.uses)
    cools = now.view(lambda r: r.cooldown or r.cooling)

    def controls() -> QWidget:
        left = number_field(uses, "Uses left", 0, 999)
        waiting = number_field(cooling, "Actions to cool down", most=999)
        parts = (
            *((has_pool, half) for half in _split(power, split)),
            (has_uses, row(Label("Uses left"), left)),
            (cools, row(Label("Cooling for"), waiting)),
        )
        return box(Flow(*(shown_when(wanted, box(layout)) for wanted, layout in parts)))

    has_any = power.view(lambda _: any(each.get() for each in (has_pool, has_uses, cools)))
    return built_when(has_any, controls)


def _split(power: Ref[Power], split: Ref[Split]) -> tuple[Row, Row]:
    def chosen(shares: Split) -> str:
        return next((each.id for each in power.get().styles if each.split == shares), "")

    def choose(shares: Split, style_id: str) -> Split:
        style = find_row(power.get().styles, style_id)
        return style.split if style else shares

    def names(p: Power) -> dict[str, str]:
        named = {style.id: style.name or "Unnamed" for style in p.styles}
        return named | {"": f"Own split of {dice_text(p.pool)}"}

    def share(attribute: Attribute) -> QWidget:
        pips = split.via(
            lambda shares: shares.shares[attribute],
            lambda shares, pips: edits.with_share(shares, attribute, pips, power.get().pool),
        )
        field = ParsedField(pips, f"Share for {attribute}", parse_pips, dice_text)
        field.setFixedWidth(px(50))
        return box(row(Label(attribute, "small"), field, gap=3))

    style = choice_field(split.via(chosen, choose), "Style", power.view(names))
    style.setFixedWidth(px(112))
    return row(Label("Style"), style), row(*map(share, Split().shares))
