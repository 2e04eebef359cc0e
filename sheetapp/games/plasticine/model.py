"""What a file of Plasticine stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.document import Document, Sheet
from sheetapp.core.record import Count, Record, Signed, replace

Attribute = Literal["ACT", "ACC", "DEF", "PER"]
ProblemKind = Literal["internal", "social", "mechanics"]
SkillKind = Literal["unopposed", "opposed", "background"]
HelperKind = Literal["npc", "vehicle", "base"]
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

ATTRIBUTES: dict[Attribute, str] = {
    "ACT": "action",
    "ACC": "accuracy",
    "DEF": "defense",
    "PER": "perception",
}
BODY = "Body"
FULL_BODY = 30
ADVISED_PIPS = 9
ACTS_ON = 13
MAX_PIPS = 999
MAX_ROWS = 200
MAX_PIECES = 16

Pips = Annotated[int, Meta(ge=0, le=MAX_PIPS)]
Tally = Annotated[int, Meta(ge=0, le=999)]
Exact = Annotated[
    str,
    Meta(
        pattern=r"^[0-9]{1,7}(\.[0-9]{1,3}|/[1-9][0-9]{0,2})?$",
        description='An exact number as text: "2", "0.25" or "1/3".',
    ),
]
_ROWS = Meta(max_length=MAX_ROWS)
_PIECES = Meta(max_length=MAX_PIECES)


class Limitation(Record, frozen=True, omit_defaults=True):
    """On a power it can also allow so many `uses` a session, or ask a `cooldown` in actions."""

    name: str
    value: Exact
    uses: Tally = 0
    cooldown: Tally = 0


Limitations = Annotated[tuple[Limitation, ...], _PIECES]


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
    modifiers: Annotated[tuple[Modifier, ...], _PIECES] = ()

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
    parts: Annotated[tuple[Part, ...], _PIECES] = ()
    limitations: Limitations = ()
    styles: Annotated[tuple[Style, ...], _PIECES] = ()
    state: PowerState = PowerState()

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed power"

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


Powers = Annotated[tuple[Power, ...], _ROWS]


class Problem(Record, frozen=True):
    name: str = ""
    kind: ProblemKind = "internal"
    common: bool = False
    severe: bool = False

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed problem"

    @property
    def points(self) -> int:
        return 5 * (1 + self.common + self.severe)


class Attributes(Record, frozen=True):
    action: Pips = 0
    accuracy: Pips = 0
    defense: Pips = 0
    perception: Pips = 0

    def of(self, attribute: Attribute) -> int:
        pips: int = getattr(self, ATTRIBUTES[attribute])
        return pips

    def having(self, attribute: Attribute, pips: int) -> "Attributes":
        return replace(self, **{ATTRIBUTES[attribute]: pips})


class Extra(Record, frozen=True):
    """More of an attribute, under limitations. It counts while it is `in_use`."""

    attribute: Attribute = "ACC"
    pips: Pips = 3
    limitations: Limitations = ()
    in_use: bool = False


class Skill(Record, frozen=True):
    path: str = ""
    kind: SkillKind = "unopposed"
    pips: Pips = 6
    limitations: Limitations = ()

    @property
    def title(self) -> str:
        return self.path.strip() or "Unnamed skill"


class Adjustment(Record, frozen=True):
    """A change to a statistic, in its own unit. It has `waited` hours towards its next pip."""

    statistic: str = BODY
    change: Signed = -1
    source: str = ""
    hours_a_pip: Annotated[int, Meta(ge=1, le=99_999)] = 1
    waited: Count = 0


class Turn(Record, frozen=True):
    """The last ACT `roll`, with the `bonus` that it includes. None is a roll still to be made."""

    round: Count = 0
    roll: Count | None = None
    bonus: Tally = 0
    done: bool = False
    held: bool = False
    away: bool = False  # left the scene, and may be back within the round

    @property
    def succeeded(self) -> bool:
        return self.roll is not None and self.roll >= ACTS_ON

    @property
    def ready(self) -> bool:
        return self.succeeded and not self.done

    @property
    def next_bonus(self) -> int:
        return 0 if self.succeeded else min(999, self.bonus + (self.roll is not None))


class OpenAttack(Record, frozen=True):
    """An attack that waits to hear whether it hit. Its `parts` are as they will be rolled."""

    power: str
    accuracy: Count
    parts: Annotated[tuple[Part, ...], _PIECES]


class Purchase(Record, frozen=True):
    name: str
    points: Count


class Complication(Record, frozen=True):
    """The session in which a problem last came up."""

    problem: str
    session: Count


class Character(Sheet, frozen=True, kw_only=True):
    """A hero, an NPC or a helper. `attributes` are the pips bought, without the base package.

    `ledger` is what the journal knows to be bought. It starts with the first award.
    `package_states` go with the base package's powers, by position.
    """

    background: str = ""
    problems: Annotated[tuple[Problem, ...], _ROWS] = ()
    has_package: bool = True
    attributes: Attributes = Attributes()
    extras: Annotated[tuple[Extra, ...], _ROWS] = ()
    skills: Annotated[tuple[Skill, ...], _ROWS] = ()
    powers: Powers = ()
    helper_kind: HelperKind = "npc"
    helper_count: Annotated[int, Meta(ge=1, le=9999)] = 1
    awarded: Signed = 0
    ledger: Annotated[tuple[Purchase, ...], Meta(max_length=5 * MAX_ROWS)] | None = None
    fate_points: Tally = 0
    adjustments: Annotated[tuple[Adjustment, ...], _ROWS] = ()
    package_states: Annotated[tuple[PowerState, ...], _ROWS] = ()
    open_attack: OpenAttack | None = None
    turn: Turn = Turn()
    complications: Annotated[tuple[Complication, ...], _ROWS] = ()


class Package(Record, frozen=True):
    """What every character has for free. Its problems give no points."""

    name: str = ""
    problems: Annotated[tuple[Problem, ...], _ROWS] = ()
    attributes: Attributes = Attributes()
    skills: Annotated[tuple[Skill, ...], _ROWS] = ()
    powers: Powers = ()


EVERYDAY_HUMAN = Package(
    "Everyday human",
    attributes=Attributes(6, 6, 6, 6),
    skills=(Skill("Profession", "background", 9), Skill("Communication: Native language", pips=1)),
    powers=(
        Power("Punch", parts=(Part("reduce", 1, BODY),)),
        Power("Walk", parts=(Part("move", 1),), limitations=(Limitation("On the ground", "0.5"),)),
    ),
)


class Rules(Record, frozen=True):
    """The campaign's settings. A cap of 0 is none. `powers` and `limitations` are the GM's own."""

    starting_points: Count = 50
    least_from_problems: Count = 10
    most_from_problems: Count = 20
    attribute_cap: Pips = 0
    skill_cap: Pips = 0
    raw_strength_cap: Count = 0
    fate_points: bool = True
    wild_die: bool = False
    later_prices: bool = False
    package: Package = EVERYDAY_HUMAN
    powers: Powers = ()
    limitations: Annotated[tuple[Limitation, ...], _ROWS] = ()


class Plasticine(Document[Character], frozen=True, kw_only=True):
    """`round` is 0 outside a fight. With `players_call`, the GM types the players' ACT."""

    game: Literal["plasticine"] = "plasticine"
    rules: Rules = Rules()
    session: Count = 1
    round: Count = 0
    players_call: bool = False
