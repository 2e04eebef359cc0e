"""What is stored of a power: its parts, modifiers, limitations and styles."""

from typing import Annotated, Literal

from sheetapp.core.record import Count, Record
from sheetapp.games.plasticine.model.units import PIECES, ROWS, Attribute, Exact, Pips, Tally

PartKind = Literal[
    "reduce", "improve", "resist", "move", "push", "detect", "signal", "pool", "attribute"
]
ModifierKind = Literal[
    "range",
    "area",
    "selective",
    "through",
    "slow healing",
    "other resistance",
    "constant",
    "penetrating",
    "analyze",
    "recipients",
    "complex",
    "flexible",
    "custom",
]


class Limitation(Record, frozen=True, omit_defaults=True):
    """On a power it can also allow so many `uses` a session, or ask a `cooldown` in actions."""

    name: str
    value: Exact
    uses: Tally = 0
    cooldown: Tally = 0


Limitations = Annotated[tuple[Limitation, ...], PIECES]


class Modifier(Record, frozen=True, omit_defaults=True):
    """`amount` is the metres, count, steps or factor of a kind that takes one.

    `name` is that of a custom modifier, or the statistic whose resistance counts.
    """

    kind: ModifierKind
    amount: Exact = "1"
    name: str = ""


class Part(Record, frozen=True, omit_defaults=True):
    """`amount` is in pips, but in points for Resist, metres for Move and classes for Push."""

    kind: PartKind
    amount: Count
    statistic: str = ""
    modifiers: Annotated[tuple[Modifier, ...], PIECES] = ()

    @property
    def adjusts(self) -> bool:
        return self.kind in ("reduce", "improve")

    def modifier(self, kind: ModifierKind) -> Modifier | None:
        return next((each for each in self.modifiers if each.kind == kind), None)


class Style(Record, frozen=True):
    """A split of a style pool, in pips."""

    name: str = ""
    accuracy: Pips = 0
    defense: Pips = 0
    action: Pips = 0

    @property
    def shares(self) -> dict[Attribute, int]:
        return {"ACC": self.accuracy, "DEF": self.defense, "ACT": self.action}

    @property
    def pips(self) -> int:
        return self.accuracy + self.defense + self.action


class PowerState(Record, frozen=True, omit_defaults=True):
    """A power in play. Its resistance, attributes and pool count only while it is `in_use`."""

    in_use: bool = True
    split: Style = Style()
    used: Tally = 0
    cooling: Tally = 0


class Power(Record, frozen=True, omit_defaults=True):
    """A `variant` belongs to the nearest main power above it in its list."""

    name: str = ""
    heading: str = ""
    special_effect: str = ""
    variant: bool = False
    parts: Annotated[tuple[Part, ...], PIECES] = ()
    limitations: Limitations = ()
    styles: Annotated[tuple[Style, ...], PIECES] = ()
    state: PowerState = PowerState()

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed power"

    @property
    def full_title(self) -> str:
        return f"{self.heading}: {self.title}" if self.heading.strip() else self.title

    @property
    def adjusts(self) -> bool:
        return any(part.adjusts for part in self.parts)

    @property
    def passive(self) -> bool:
        """It has a part that counts without being rolled."""
        return any(part.kind in ("resist", "attribute", "pool") for part in self.parts)

    @property
    def pool(self) -> int:
        return sum(part.amount for part in self.parts if part.kind == "pool")

    @property
    def uses(self) -> int:
        return min((each.uses for each in self.limitations if each.uses), default=0)

    @property
    def cooldown(self) -> int:
        return max((each.cooldown for each in self.limitations), default=0)


Powers = Annotated[tuple[Power, ...], ROWS]
