"""What is stored of a power: its parts, modifiers, limitations and styles."""

from typing import Annotated, Literal

from sheetapp.core.marks import Counted, Own, SecretFlag, Whole
from sheetapp.core.record import Count, Record
from sheetapp.core.rows import Row, RowId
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
LimitRule = Literal[
    "", "skill roll", "takes the action", "self only", "not oneself", "after a miss"
]


class Limitation(Row, frozen=True, omit_defaults=True):
    """Its `rule`, `uses` a session, and actions to `prepare` or of `cooldown` are enforced in play.

    A skill roll is of the linked `skill`, against the `difficulty`.
    """

    name: Own[str]
    value: Own[Exact]
    uses: Own[Tally] = 0
    cooldown: Own[Tally] = 0
    prepare: Own[Tally] = 0
    rule: Own[LimitRule] = ""
    skill: Own[RowId] = ""
    difficulty: Own[Tally] = 9
    secret: SecretFlag = False

    @property
    def gates_use(self) -> bool:
        """Whether it stands between having a thing and using it."""
        counts = self.uses or self.cooldown or self.prepare
        return bool(counts) or self.rule in ("skill roll", "takes the action")


Limitations = Annotated[tuple[Limitation, ...], PIECES]


class Modifier(Row, frozen=True, omit_defaults=True):
    """`amount` is the metres, count, steps or factor of a kind that takes one.

    `name` is that of a custom modifier, or the statistic whose resistance counts.
    """

    kind: Own[ModifierKind]
    amount: Own[Exact] = "1"
    name: Own[str] = ""


class Part(Row, frozen=True, omit_defaults=True):
    """`amount` is in pips, but in points for Resist, metres for Move and classes for Push.

    `statistic` is a name, to be found on whoever is the target. Where a Resist or an Improve means
    a skill or power of its own sheet, `row` links to that.
    """

    kind: Own[PartKind]
    amount: Own[Count]
    statistic: Own[str] = ""
    modifiers: Own[Annotated[tuple[Modifier, ...], PIECES]] = ()
    row: Own[RowId] = ""

    @property
    def adjusts(self) -> bool:
        return self.kind in ("reduce", "improve")

    @property
    def passive(self) -> bool:
        """Whether it counts without being rolled."""
        return self.kind in ("resist", "attribute", "pool")

    def modifier(self, kind: ModifierKind) -> Modifier | None:
        return next((each for each in self.modifiers if each.kind == kind), None)


class Split(Record, frozen=True):
    """How a style pool is shared out, in pips."""

    accuracy: Own[Pips] = 0
    defense: Own[Pips] = 0
    action: Own[Pips] = 0

    @property
    def shares(self) -> dict[Attribute, int]:
        return {"ACC": self.accuracy, "DEF": self.defense, "ACT": self.action}

    @property
    def pips(self) -> int:
        return self.accuracy + self.defense + self.action


class Style(Row, frozen=True):
    """A split with a name, to pick in play."""

    name: Own[str] = ""
    accuracy: Own[Pips] = 0
    defense: Own[Pips] = 0
    action: Own[Pips] = 0

    @property
    def split(self) -> Split:
        return Split(self.accuracy, self.defense, self.action)


class PowerState(Record, frozen=True, omit_defaults=True):
    """A power in play. Its resistance, attributes and pool count only while it is `in_use`.

    One that `needs_activating` is in use only while it is `active`.
    """

    in_use: Own[bool] = True
    split: Whole[Split] = Split()
    used: Counted[Tally] = 0
    cooling: Own[Tally] = 0
    prepared: Own[Tally] = 0
    active: Own[bool] = False


class Power(Row, frozen=True, omit_defaults=True):
    """`variant_of` links to a main power in the same list."""

    name: Own[str] = ""
    heading: Own[str] = ""
    special_effect: Own[str] = ""
    variant_of: Own[RowId] = ""
    parts: Own[Annotated[tuple[Part, ...], PIECES]] = ()
    limitations: Own[Limitations] = ()
    styles: Own[Annotated[tuple[Style, ...], PIECES]] = ()
    state: Own[PowerState] = PowerState()
    secret: SecretFlag = False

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
    def helps(self) -> bool:
        """Whether it improves something and reduces nothing."""
        return {part.kind for part in self.parts if part.adjusts} == {"improve"}

    @property
    def senses(self) -> bool:
        return any(part.kind in ("detect", "signal") for part in self.parts)

    @property
    def passive(self) -> bool:
        """Whether it has a part that counts without being rolled."""
        return any(part.passive for part in self.parts)

    @property
    def needs_activating(self) -> bool:
        """Whether its passive parts would escape a limitation if they simply counted."""
        if all(part.passive for part in self.parts):
            return self.passive and any(each.gates_use for each in self.limitations)
        return self.passive and self.has("takes the action")

    @property
    def pool(self) -> int:
        return sum(part.amount for part in self.parts if part.kind == "pool")

    def has(self, rule: LimitRule) -> bool:
        return any(each.rule == rule for each in self.limitations)


Powers = Annotated[tuple[Power, ...], ROWS]
