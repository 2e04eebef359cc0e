"""The kinds of part and modifier that a power is made of, and how they read."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from sheetapp.core.record import replace
from sheetapp.games.plasticine.notation import dice_text, metres_text
from sheetapp.games.plasticine.power import (
    Limitation,
    Modifier,
    ModifierKind,
    Part,
    PartKind,
    Power,
    Style,
)
from sheetapp.games.plasticine.traits import Extra
from sheetapp.games.plasticine.units import ATTRIBUTES, BODY

Unit = Literal["pips", "points", "metres", "classes"]


class Kind(NamedTuple):
    """`price` is the base price in CP of one `unit`."""

    title: str
    about: str
    unit: Unit
    price: Fraction
    start: Part
    modifiers: tuple[ModifierKind, ...] = ()


_ONE = Fraction(1)
_ADJUSTING: tuple[ModifierKind, ...] = (
    "range",
    "area",
    "selective",
    "through",
    "slow healing",
    "other resistance",
    "constant",
)
KINDS: dict[PartKind, Kind] = {
    "reduce": Kind(
        "Reduce",
        "attack a statistic, 5 a pip",
        "pips",
        5 * _ONE,
        Part("reduce", 3, BODY),
        _ADJUSTING,
    ),
    "improve": Kind(
        "Improve", "heal or boost, 10 a pip", "pips", 5 * _ONE, Part("improve", 3, BODY), _ADJUSTING
    ),
    "resist": Kind("Resist", "armour, 5 a point", "points", 5 * _ONE, Part("resist", 1, BODY)),
    "move": Kind(
        "Move", "run or fly, 1 for 5 m", "metres", _ONE / 5, Part("move", 10), ("through",)
    ),
    "push": Kind("Push", "shove or carry, 1 a class", "classes", _ONE, Part("push", 1), ("range",)),
    "detect": Kind(
        "Detect",
        "a special sense, 1 a pip",
        "pips",
        _ONE,
        Part("detect", 6),
        ("range", "area", "penetrating", "analyze", "constant"),
    ),
    "signal": Kind(
        "Signal",
        "send a message, 1 a pip",
        "pips",
        _ONE,
        Part("signal", 6),
        ("range", "recipients", "penetrating", "complex", "constant"),
    ),
    "pool": Kind(
        "Style pool", "ACC, DEF or ACT as you choose, 1 a pip", "pips", _ONE, Part("pool", 12)
    ),
    "attribute": Kind(
        "Attribute", "more of one while in use", "pips", _ONE, Part("attribute", 3, "DEF")
    ),
}

MODIFIERS: dict[ModifierKind, tuple[str, str]] = {
    "range": ("Range", "10"),
    "area": ("Area", "3"),
    "selective": ("Selective", "1"),
    "through": ("Through obstacles", "1"),
    "slow healing": ("Slow healing", "2"),
    "other resistance": ("Another resistance", "1"),
    "constant": ("Constant", "1"),
    "penetrating": ("Penetrating", "1"),
    "analyze": ("Analyze", "1"),
    "recipients": ("Recipients", "4"),
    "complex": ("Complex", "1"),
    "flexible": ("Flexible advantage", "1.5"),
    "custom": ("Your own", "2"),
}
"""Each kind's title, and the amount that it starts with."""


def modifiers_for(kind: PartKind) -> tuple[ModifierKind, ...]:
    return (*KINDS[kind].modifiers, "flexible", "custom")


def new_modifier(kind: ModifierKind) -> Modifier:
    return Modifier(kind, MODIFIERS[kind][1])


def plain_attack(pips: int) -> Power:
    """All that a quick NPC needs."""
    return Power("Attack", parts=(Part("reduce", pips, BODY),))


def with_kind(part: Part, kind: PartKind) -> Part:
    """The part as another kind, keeping whatever still fits."""
    start = KINDS[kind].start
    fits = part.statistic in ATTRIBUTES if kind == "attribute" else bool(part.statistic)
    return replace(
        start,
        amount=part.amount if KINDS[kind].unit == KINDS[part.kind].unit else start.amount,
        statistic=part.statistic if fits and start.statistic else start.statistic,
        modifiers=tuple(each for each in part.modifiers if each.kind in modifiers_for(kind)),
    )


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
    return "; ".join(limitation_name(each) + f" ({each.value})" * values for each in limitations)


def limited_text(power: Power) -> str:
    return ". ".join(filter(None, (power_text(power), limitations_text(power.limitations))))


def extra_text(extra: Extra) -> str:
    limits = limitations_text(extra.limitations, values=False)
    return f"{extra.attribute} +{dice_text(extra.pips)}" + f": {limits}" * bool(limits)


def split_text(style: Style) -> str:
    shares = (f"{name} +{dice_text(pips)}" for name, pips in style.shares.items() if pips)
    return ", ".join(shares) or "not shared out"
