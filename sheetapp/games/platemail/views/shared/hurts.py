"""The preview of damage and the menu of conditions, for Play and the scene."""

from collections.abc import Iterator
from functools import partial

from sheetapp.core.odds import percent
from sheetapp.games.platemail.model.character import CONDITIONS, Character
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.odds.consequences import wound_chance
from sheetapp.games.platemail.odds.rolls import TooLarge
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, rolls_consequences
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem


def damage_preview(rules: Rules, c: Character, count: int, blow: Blow) -> str:
    """What these hits would do, before any dice."""
    left = derived.hits_left(c)
    change = f"Hits {left} → {max(0, left - count)}"
    if not rolls_consequences(c, blow):
        dice = derived.combat_dice(c)
        return (
            f"{change}, down."
            if count >= left
            else f"{change}, pool {dice} → {max(1, dice - count)}."
        )
    change += ", down." if count >= left else "."
    try:
        return f"{change} Chance of a wound: {percent(wound_chance(rules, c, count, blow))}."
    except TooLarge:
        return change


def condition_menu(c: CharacterRef) -> MenuButton:
    conditions = c.at(lambda s: s.conditions)

    def items() -> Iterator[MenuItem]:
        held = conditions.get()
        own = (name for each in c.doc.rules.consequences for name in each.conditions)
        for name in derived.with_conditions(CONDITIONS, *own, *held):
            after = tuple(each for each in held if each != name) if name in held else (*held, name)
            yield (
                name.capitalize() + (" ✓" if name in held else ""),
                partial(conditions.set, after, "Set a condition"),
            )

    return MenuButton("Condition", items, "quiet", "Set a condition")
