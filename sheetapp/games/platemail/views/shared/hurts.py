"""The choices and preview of damage, and conditions, for Play and the scene."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple, get_args

from PySide6.QtWidgets import QWidget

from sheetapp.core.odds import percent
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Combat
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.odds.consequences import wound_chance
from sheetapp.games.platemail.odds.rolls import TooLarge
from sheetapp.games.platemail.rules import derived, edits, effects
from sheetapp.games.platemail.rules.conditions import (
    condition,
    on_offer,
    with_conditions,
    without_conditions,
)
from sheetapp.games.platemail.rules.damage import Blow, rolls_consequences, usual_combat
from sheetapp.games.platemail.rules.wording import enchantment_text
from sheetapp.games.platemail.views.shared.panel import CharacterRef, modifier
from sheetapp.state.ref import Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.labels import caption, set_tip
from sheetapp.ui.layout import Repeated, shown_when
from sheetapp.ui.reflow import Flow


def damage_preview(rules: Rules, c: Character, count: int, blow: Blow) -> str:
    """What these hits would do, before any dice."""
    left = derived.hits_left(c)
    change = f"Hits {left} → {max(0, left - count)}"
    fall = "slain" if c.lesser else "down"
    if not rolls_consequences(c, blow):
        dice = derived.combat_dice(c)
        return f"{change}, {fall if count >= left else f'pool {dice} → {max(1, dice - count)}'}."
    change += f", {fall}." if count >= left else "."
    try:
        return f"{change} Chance of a wound: {percent(wound_chance(rules, c, count, blow))}."
    except TooLarge:
        return change


class BlowChoice:
    """Controls for what typed hits come from. The kind of combat starts as the one last fought."""

    def __init__(self, c: CharacterRef) -> None:
        kinds = {each: each.capitalize() for each in get_args(Combat)}
        self.combat: Choice[Combat] = Choice("Hits come from", kinds)
        self.damage = modifier("Damage modifier of the hit")
        set_tip(self.combat, "The kind of combat that the hits come from.")
        set_tip(self.damage.spin, "The weapon's damage modifier, for the Consequences roll.")
        c.with_doc(usual_combat).watch(self.combat, self.combat.set_value)

    def value(self) -> Blow:
        return Blow(self.combat.value(), self.damage.value())


def condition_menu(c: CharacterRef) -> MenuButton:
    """Set or end a condition, on this sheet and all that are selected with it."""

    def switch(name: str, on: bool) -> None:
        change = with_conditions if on else without_conditions
        doc = c.doc.put(*(change(each, name) for each in c.selected.get()))
        c.session.edit(doc, "Set a condition" if on else "End a condition")

    def ask_for_magic() -> None:
        from sheetapp.games.platemail.views.shared.called_magic import CalledMagicDialog

        CalledMagicDialog(button, c)

    def items() -> Iterator[MenuItem]:
        held = c.get().conditions
        if effects.known_effects(c.session.gate.doc):
            yield "A spell or miracle…", ask_for_magic
        for name in on_offer(c.shown.rules, held):
            text = name.capitalize() + (" ✓" if name in held else "")
            yield text, partial(switch, name, name not in held)

    button = MenuButton("Condition", items, "quiet", "Set a condition")
    return button


def condition_chips(c: CharacterRef) -> QWidget:
    """A button for each condition and enchantment, which ends it."""

    def chip(ref: Ref[_Chip], _: int) -> QWidget:
        def show(each: _Chip) -> None:
            button.setText(f"{caption(each.name, 20)} ✕")
            button.setAccessibleName(
                f"No longer {'under ' if each.enchantment_id else ''}{each.name}"
            )
            set_tip(button, each.tip)

        def end() -> None:
            each = ref.get()
            if each.enchantment_id:
                c.set(edits.without_enchantment(c.get(), each.enchantment_id), "End an enchantment")
            else:
                c.set(without_conditions(c.get(), each.name), "End a condition")

        button = Button("", end, "segment")
        ref.watch(button, show)
        return button

    chips = c.view(_chips)
    return shown_when(chips.view(bool), Repeated(chips, chip, Flow(gap=4)))


class _Chip(NamedTuple):
    name: str
    tip: str
    enchantment_id: str = ""


def _chips(c: Character) -> tuple[_Chip, ...]:
    return (
        *(_Chip(name, f"House rule: {condition(name).text}") for name in c.conditions),
        *(_Chip(e.name, f"{e.text} ({enchantment_text(e)})", e.id) for e in c.enchantments),
    )
