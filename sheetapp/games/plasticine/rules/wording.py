"""Powers and limitations in words, for the rules' own workings and journal lines."""

from collections.abc import Iterable
from fractions import Fraction

from sheetapp.games.plasticine.model.power import Limitation, Modifier, Part, Power
from sheetapp.games.plasticine.rules.notation import dice_text, metres_text
from sheetapp.games.plasticine.rules.parts import KINDS, MODIFIERS


def amount_text(part: Part) -> str:
    return {
        "pips": dice_text(part.amount),
        "points": str(part.amount),
        "metres": metres_text(part.amount),
        "classes": f"class {part.amount}",
    }[KINDS[part.kind].unit]


def part_name(part: Part) -> str:
    """`Reduce Body 3d6`, `Move 30 m`, `DEF +2d6`."""
    if part.kind == "attribute":
        return f"{part.statistic} +{amount_text(part)}"
    return " ".join(filter(None, (KINDS[part.kind].title, part.statistic, amount_text(part))))


def modifier_text(modifier: Modifier) -> str:
    title = MODIFIERS[modifier.kind][0].lower()
    match modifier.kind:
        case "range" | "area":
            return f"{title} {metres_text(Fraction(modifier.amount))}"
        case "slow healing":
            return f"heals {modifier.amount} times slower"
        case "other resistance" if modifier.name.strip():
            return f"resisted as {modifier.name}"
        case "recipients":
            return f"{modifier.amount} {title}"
        case "custom":
            return modifier.name.strip() or "own modifier"
        case _:
            return title


def power_text(power: Power) -> str:
    """What a power does, without its limitations."""
    parts = (", ".join((part_name(p), *map(modifier_text, p.modifiers))) for p in power.parts)
    return "; ".join(parts) or "No game effect"


def limitation_name(limitation: Limitation) -> str:
    return limitation.name.strip() or "Unnamed limitation"


def limitations_text(limitations: Iterable[Limitation], values: bool = True) -> str:
    return "; ".join(
        limitation_name(each) + (f" ({each.value})" if values else "") for each in limitations
    )
