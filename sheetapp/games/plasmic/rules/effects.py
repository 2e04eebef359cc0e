"""Castings that are still running."""

from collections.abc import Sequence

from sheetapp.core.document import Outcome
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import (
    MAX_EFFECTS,
    Category,
    Effect,
    Option,
    Plasmic,
    Span,
    Spell,
    Wizard,
)
from sheetapp.games.plasmic.rules.derived import linked_name
from sheetapp.games.plasmic.rules.wording import told

_HOURS: dict[Span, int] = {"minutes": 0, "hour": 1, "night": 8, "day": 24}


def with_effect(
    wizard: Wizard, spell: Spell, bought: Sequence[tuple[Category, Option]], effect_id: str = ""
) -> Wizard:
    """Note a casting as running, for the longest span that was bought, if any option lasts."""
    spans = [option.span for _, option in bought if option.lasts]
    if not spans:
        return wizard
    if len(wizard.effects) >= MAX_EFFECTS:
        raise Refused(f"{MAX_EFFECTS} effects are running, which is the most. End one first.")
    text = "; ".join(f"{category.name}: {option.text}" for category, option in bought)
    hours = None if "open" in spans else max(_HOURS[span] for span in spans)
    effect = Effect(spell.title, text, spell.id, hours, id=effect_id)
    return replace(wizard, effects=(*wizard.effects, effect))


def effects_after(wizard: Wizard, hours: int) -> tuple[Effect, ...]:
    """The effects that outlast so many hours, where 0 stands for a few minutes."""
    return tuple(
        effect
        if effect.hours_left is None
        else replace(effect, hours_left=effect.hours_left - hours)
        for effect in wizard.effects
        if effect.hours_left is None or effect.hours_left > hours
    )


def end_effect(doc: Plasmic, sheet_id: str, effect_id: str) -> Outcome[Plasmic]:
    wizard = doc.sheet(sheet_id)
    if not (effect := find_row(wizard.effects, effect_id)):
        raise Refused("That effect has ended already.")
    after = replace(wizard, effects=tuple(each for each in wizard.effects if each is not effect))
    title = f"{linked_name(wizard, effect) or 'An effect'} ends"
    return Outcome(doc.put(after), told(title, "Ended", (effect.text,)))
