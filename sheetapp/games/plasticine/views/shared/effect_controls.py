"""The controls for an effect or an attack that was rolled on another laptop."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import damage, defense, owned
from sheetapp.games.plasticine.rules.notation import parse_called_attack
from sheetapp.games.plasticine.text import adjustment_text
from sheetapp.games.plasticine.views.shared.effect_choices import EffectChoices
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.habits import Habits
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import box, row
from sheetapp.ui.steady import in_place_when
from sheetapp.ui.theme import px


def effect_controls(sheet: CharacterRef, habits: Habits) -> tuple[QWidget, QWidget]:
    """The damage box and the box for a called attack, each for all who are selected."""

    def take(
        improves: bool, doc: Plasticine, each: str, amount: int, _: Dice
    ) -> Outcome[Plasticine]:
        return damage.take_effect(doc, [each], amount, choices.effect(improves))

    choices = EffectChoices(sheet, habits)
    typed = Damage(sheet, partial(take, False), choices.statistic, heal=partial(take, True))
    choices.changed.connect(typed.refresh)
    choices.detailed.connect(typed.setFocus)
    return typed, _called_attack(sheet, habits, choices, typed)


def end_adjustment_button(sheet: CharacterRef) -> QWidget:
    """A menu of the sheet's adjustments, each of which it ends at once."""

    def items() -> Iterator[MenuItem]:
        for each in owned.adjustments(sheet.shown, sheet.shown.sheet(sheet.id)):
            yield adjustment_text(each), partial(sheet.act, damage.remove_adjustment, each.id)

    button = MenuButton("End adjustment", items, "quiet")
    return in_place_when(sheet.view(lambda s: bool(s.adjustments)), button)


def _called_attack(
    sheet: CharacterRef, habits: Habits, choices: EffectChoices, amount: QWidget
) -> QWidget:
    """A box where `17 9` rolls each selected sheet's DEF against 17, and deals 9 to those hit.

    After an ACC alone that hits, the keys go to `amount`, for the effect.
    """
    line = Line("Called attack", "ACC 17, effect 9")
    line.setFixedWidth(px(116))
    set_tip(line, "Type 17 9 for ACC 17 and effect 9, or the ACC alone. DEF is rolled for you.")

    def resolve() -> None:
        ids = [each.id for each in sheet.selected.get()]
        text, effect, unseen = line.text(), choices.effect(), choices.unseen
        habits.awaited = effect

        def rule(doc: Plasticine, dice: Dice) -> Outcome[Plasticine]:
            return defense.take_attack(doc, ids, *parse_called_attack(text), dice, effect, unseen)

        sheet.session.roll(rule, resolved, line)

    def resolved(_: Entry) -> None:
        line.clear()
        if any(each.struck for each in sheet.selected.get()) and line.isVisible():
            amount.setFocus()

    line.returnPressed.connect(resolve)
    defend = Button("Defend", resolve, name="Roll DEF against the called attack")
    return box(row(line, defend, choices.more, gap=4))
