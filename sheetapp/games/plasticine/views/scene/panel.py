"""The Scene's panel for the one who is selected: effects on them, and their rolls."""

from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import damage, derived, owned
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.text import power_label
from sheetapp.games.plasticine.views.shared.effect_controls import (
    Awaited,
    EffectChoices,
    called_attack,
    end_adjustment_button,
)
from sheetapp.games.plasticine.views.shared.fields import CharacterRef
from sheetapp.games.plasticine.views.shared.roller import Roller
from sheetapp.games.plasticine.views.shared.targets import Foe
from sheetapp.games.plasticine.views.shared.turn_controls import turn_buttons
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.damage import Damage
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, column, row
from sheetapp.ui.theme import px


def panel(aims: dict[str, Foe], awaited: Awaited, sheet: CharacterRef) -> QWidget:
    """`aims` and `awaited` outlive the panel, which is made afresh at each turn."""
    made = QWidget()
    roller = Roller(made, sheet)
    roller.choices.targets.keep_aim(aims)
    subject: Choice[Check] = Choice("What to roll", {})
    sheet.with_doc(_subjects).watch(subject, subject.set_options)
    roller.watch(subject, subject.set_value)
    subject.setMinimumWidth(px(120))
    subject.edited.connect(lambda: roller.pick(subject.value()))
    head = row(subject, (roller.about, 1), *turn_buttons(sheet, "Done"))
    rolling = (head, roller.reminders, roller.question, roller.state, roller.choices)
    odds, bar = roller.controller.odds, roller.controller.bar
    odds.setMaximumHeight(px(156))  # so that Roll stays in view beside tall choices
    left = column(_effects(sheet, awaited), *rolling, STRETCH, gap=5)
    made.setLayout(row((left, 5), (column((odds, 99), bar, STRETCH), 3), gap=14))
    return made


def _effects(sheet: CharacterRef, awaited: Awaited) -> QWidget:
    """Damage, healing and a called attack, for all who are selected."""

    def take(
        improves: bool, doc: Plasticine, each: str, amount: int, _: Dice
    ) -> Outcome[Plasticine]:
        return damage.take_effect(doc, [each], amount, choices.effect(improves))

    made = QWidget()
    choices = EffectChoices(made, sheet, awaited)
    typed = Damage(
        sheet, partial(take, False), choices.statistic, choices.more, heal=partial(take, True)
    )
    choices.changed.connect(typed.refresh)
    called = row(
        Label("Called attack"),
        called_attack(sheet, choices, typed),
        end_adjustment_button(sheet),
        STRETCH,
        gap=8,
    )
    made.setLayout(column(typed, choices.details, called, gap=4))
    return made


def _subjects(doc: Plasticine, sheet: Character) -> dict[Check, str]:
    powers = (*derived.powers(doc, sheet), *owned.extras(doc, sheet))
    skills = derived.skills(doc, sheet)
    return (
        {Check(power=power.id): power_label(power) for power in powers}
        | {Check(a): f"{a} {dice_text(derived.rating(doc, sheet, a).pips)}" for a in ATTRIBUTES}
        | {Check(skills=(skill.id,)): f"{skill.title} {dice_text(skill.pips)}" for skill in skills}
    )
