"""Conditions: what each does, and when it ends. They are house rules."""

from typing import Literal

from msgspec import Struct

from sheetapp.core.record import replace
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Rules

Span = Literal["turn", "fight", "rest", "hand"]
_SPANS: tuple[Span, ...] = ("turn", "fight", "rest", "hand")


class Condition(Struct, frozen=True):
    """`judged` marks one that changes no number, and so is shown at each roll."""

    text: str
    lasts: Span
    judged: bool = False


CONDITIONS = {
    "pushed back": Condition("Gives ground. Ends with the turn.", "turn", judged=True),
    "stunned": Condition("Loses the next action, and then it ends.", "fight"),
    "knocked down": Condition(
        "−1 on each die in a skirmish or duel, and no joust, until back up.", "fight"
    ),
    "disarmed": Condition("Bare hands, or −1 for a monster, until armed again.", "fight"),
    "bleeding": Condition("Loses a hit at the end of each turn, until bound.", "rest"),
    "unconscious": Condition("Cannot act.", "rest"),
    "held": Condition("Cannot act, parry or dodge.", "fight"),
    "fleeing": Condition("Makes no attack, until a morale check is passed.", "fight"),
    "raging": Condition("Rage counts on each blow, until the fight ends.", "fight"),
    "burnt": Condition("Does not regenerate, until a rest.", "rest"),
    "spell-proof": Condition("Arcane spells fail against them.", "fight"),
    "shriven": Condition("Has had last rites, and cannot be called back.", "hand"),
    "dead": Condition("The GM decides on death.", "hand"),
}
_UNKNOWN = Condition("The table's to judge.", "hand", judged=True)


def condition(name: str) -> Condition:
    return CONDITIONS.get(name, _UNKNOWN)


def all_conditions(c: Character) -> tuple[str, ...]:
    """The sheet's own conditions, and those that enchantments keep up."""
    kept_up = (each.effect.condition for each in c.enchantments if each.effect.condition)
    return tuple(dict.fromkeys((*c.conditions, *kept_up)))


def is_in(c: Character, name: str) -> bool:
    return name in c.conditions or any(name == each.effect.condition for each in c.enchantments)


def with_conditions(c: Character, *names: str) -> Character:
    return replace(c, conditions=tuple(dict.fromkeys((*c.conditions, *names))))


def without_conditions(c: Character, *names: str) -> Character:
    kept = tuple(each for each in c.conditions if each not in names)
    still = c.stunned_since_last_turn and "stunned" in kept
    return replace(c, conditions=kept, stunned_since_last_turn=still)


def after_span(c: Character, span: Span) -> Character:
    """End the conditions that last this long or less."""
    over = _SPANS[: _SPANS.index(span) + 1]
    return without_conditions(c, *(name for name in c.conditions if condition(name).lasts in over))


def on_offer(rules: Rules) -> list[str]:
    """Sheetapp's conditions, then any others that the table of Consequences has."""
    own = (name for row in rules.consequences for name in row.conditions)
    return list(dict.fromkeys((*CONDITIONS, *own)))
