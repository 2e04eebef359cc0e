"""Setting, showing and ending conditions and enchantments."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec import Struct

from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.rules import edits
from sheetapp.games.platemail.rules.conditions import (
    condition,
    on_offer,
    with_conditions,
    without_conditions,
)
from sheetapp.games.platemail.rules.wording import enchantment_text
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import ButtonLook, MenuButton, MenuItem


class Affliction(Struct, frozen=True):
    """A condition, or the enchantment `enchantment_id`."""

    name: str
    tip: str
    enchantment_id: str = ""

    @property
    def ending(self) -> str:
        return f"No longer {'under ' if self.enchantment_id else ''}{self.name}"

    def ended(self, c: Character) -> Character:
        if self.enchantment_id:
            return edits.without_enchantment(c, self.enchantment_id)
        return without_conditions(c, self.name)


def afflictions(c: Character) -> tuple[Affliction, ...]:
    return (
        *(Affliction(name, f"House rule: {condition(name).text}") for name in c.conditions),
        *(Affliction(e.name, f"{e.text} ({enchantment_text(e)})", e.id) for e in c.enchantments),
    )


def change_selected(c: CharacterRef, change: Callable[[Character], Character], label: str) -> None:
    """Change this sheet and all that are selected with it, as one step."""
    c.session.edit(c.doc.put(*(change(c.doc.sheet(each.id)) for each in c.selected.get())), label)


def condition_menu(
    c: CharacterRef, look: ButtonLook, more: Callable[[], Iterable[MenuItem]] = tuple
) -> MenuButton:
    """What can be ended comes first, then what can be set, and then `more`."""

    def put_in(name: str) -> None:
        change_selected(c, lambda s: with_conditions(s, name), "Set a condition")

    def ask_for_magic() -> None:
        from sheetapp.games.platemail.views.shared.called_magic import CalledMagicDialog

        CalledMagicDialog(button, c)

    def items() -> Iterator[MenuItem]:
        from sheetapp.games.platemail.rules.effects import known_effects

        held = {each.ending: each for s in c.selected.get() for each in afflictions(s)}
        for text, each in held.items():
            yield text, partial(change_selected, c, each.ended, "End a condition")
        yield from more()
        if known_effects(c.shown):
            yield "A spell or miracle…", ask_for_magic
        for name in on_offer(c.shown.rules):
            if any(name not in each.conditions for each in c.selected.get()):
                yield name.capitalize(), partial(put_in, name)

    button = MenuButton("Condition", items, look, "Set a condition")
    return button
