"""The card that lists hurts, conditions and enchantments."""

from collections.abc import Callable, Iterator
from functools import partial

from sheetapp.core.text import plural, shortened
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.rules import edits
from sheetapp.games.platemail.rules.conditions import condition
from sheetapp.games.platemail.rules.wording import enchantment_text
from sheetapp.games.platemail.views.shared.panel import CharacterRef
from sheetapp.ui.controls.buttons import MenuButton, MenuItem
from sheetapp.ui.controls.fields import number_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Card, labelled


def hurts_card(c: CharacterRef) -> Card:
    def change(edit: Callable[[Character], Character]) -> Callable[[], object]:
        return lambda: c.set(edit(c.get()), "Set the hurts")

    def items() -> Iterator[MenuItem]:
        yield "By hand, with no roll"
        yield "Add a hit", change(edits.with_hit_by_hand)
        yield "Add a wound of a week", change(partial(edits.with_hit_by_hand, days=7))
        for each in c.get().hurts:
            yield f"Remove: {each.text}", change(partial(edits.without_hurt, hurt_id=each.id))

    penalty = c.via(lambda s: s.penalty_dice, edits.with_penalty_dice)
    return Card(
        "Hurts",
        labelled("Penalty dice", number_field(penalty, "Penalty dice", most=99)),
        Label(c.view(lambda s: "\n".join(shortened(list(_lines(s)))) or "Unhurt."), wrap=True),
        STRETCH,
        aside=MenuButton("Edit", items, "quiet", "Set the hurts"),
    )


def _lines(c: Character) -> Iterator[str]:
    wounds = [each for each in c.hurts if each.days]
    yield from (f"{each.text or 'Wound'}, {plural(each.days, 'day')}." for each in wounds)
    if slight := len(c.hurts) - len(wounds):
        yield f"{plural(slight, 'hit')} that rest will heal."
    yield from (f"{name.capitalize()}: {condition(name).text}" for name in c.conditions)
    yield from (f"{each.name}: {enchantment_text(each)}." for each in c.enchantments)
