"""What bears on a roll but cannot be known to the app, for the table to judge."""

from collections.abc import Iterable

from sheetapp.core.text import listed
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Limitation, Power
from sheetapp.games.plasticine.model.units import Attribute
from sheetapp.games.plasticine.rules import derived, owned
from sheetapp.games.plasticine.rules.derived import Statistic
from sheetapp.games.plasticine.rules.wording import limitation_name


def is_enforced(ability: Power, limitation: Limitation) -> bool:
    if limitation.rule in ("self only", "not oneself"):
        return ability.adjusts
    return limitation.gates_use


def for_abilities(abilities: Iterable[Power]) -> list[str]:
    """`Parry: Hand to hand`, for each that has a limitation which is not enforced."""
    found = []
    for ability in abilities:
        judged = (each for each in ability.limitations if not is_enforced(ability, each))
        if names := ", ".join(map(limitation_name, judged)):
            found.append(f"{ability.title}: {names}")
    return found


def for_attribute(
    doc: Plasticine, sheet: Character, attribute: Attribute, using: str = ""
) -> list[str]:
    """The limits on whatever adds to an attribute."""
    in_use = derived.in_use(doc, sheet, using)
    return for_abilities(each for each in in_use if derived.bonus(each, attribute))


def for_resistance(doc: Plasticine, sheet: Character, statistic: Statistic) -> list[str]:
    in_use = derived.in_use(doc, sheet)
    return for_abilities(each for each in in_use if derived.resists(each, statistic))


def for_problems(doc: Plasticine, sheet: Character) -> list[str]:
    """A mechanics problem can bear on any roll."""
    return [each.title for each in owned.problems(doc, sheet) if each.kind == "mechanics"]


def as_lines(reminders: Iterable[str]) -> list[str]:
    """One line for the journal or the page, or none."""
    text = "; ".join(dict.fromkeys(reminders))
    return [f"To judge: {text}."] if text else []


def after_a_miss(doc: Plasticine, sheet: Character) -> list[str]:
    """A line for what someone who has just been missed can now use."""
    opened = [each.title for each in owned.powers(doc, sheet) if each.has("after a miss")]
    return [f"{sheet.title} can now use {listed(opened)}."] if opened else []
