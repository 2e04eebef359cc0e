"""The kinds of part and modifier that a power is made of, and how they read."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from sheetapp.core.record import replace
from sheetapp.core.text import name_key
from sheetapp.games.plasticine.model.power import Modifier, ModifierKind, Part, PartKind, Power
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY

Unit = Literal["pips", "points", "metres", "classes"]


class PartType(Struct, frozen=True):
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
KINDS: dict[PartKind, PartType] = {
    "reduce": PartType(
        "Reduce",
        "attack a statistic, 5 a pip",
        "pips",
        5 * _ONE,
        Part("reduce", 3, BODY),
        _ADJUSTING,
    ),
    "improve": PartType(
        "Improve", "heal or boost, 10 a pip", "pips", 5 * _ONE, Part("improve", 3, BODY), _ADJUSTING
    ),
    "resist": PartType("Resist", "armour, 5 a point", "points", 5 * _ONE, Part("resist", 1, BODY)),
    "move": PartType(
        "Move", "run or fly, 1 for 5 m", "metres", _ONE / 5, Part("move", 10), ("through",)
    ),
    "push": PartType(
        "Push", "shove or carry, 1 a class", "classes", _ONE, Part("push", 1), ("range",)
    ),
    "detect": PartType(
        "Detect",
        "a special sense, 1 a pip",
        "pips",
        _ONE,
        Part("detect", 6),
        ("range", "area", "penetrating", "analyze", "constant"),
    ),
    "signal": PartType(
        "Signal",
        "send a message, 1 a pip",
        "pips",
        _ONE,
        Part("signal", 6),
        ("range", "recipients", "penetrating", "complex", "constant"),
    ),
    "pool": PartType(
        "Style pool", "ACC, DEF or ACT as you choose, 1 a pip", "pips", _ONE, Part("pool", 12)
    ),
    "attribute": PartType(
        "Attribute", "more of one while in use", "pips", _ONE, Part("attribute", 3, "DEF")
    ),
}

COMMON_STATISTICS = {
    name_key(name): name for name in (BODY, *ATTRIBUTES, *(kind.title for kind in KINDS.values()))
}
"""The statistics that go by the same word on every sheet."""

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
        id=part.id,
        amount=part.amount if KINDS[kind].unit == KINDS[part.kind].unit else start.amount,
        statistic=part.statistic if fits and start.statistic else start.statistic,
        modifiers=tuple(each for each in part.modifiers if each.kind in modifiers_for(kind)),
    )
