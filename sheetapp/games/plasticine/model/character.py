"""What a file of Plasticine stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.document import Sheet
from sheetapp.core.marks import InScene
from sheetapp.core.record import Count, Record, Signed
from sheetapp.games.plasticine.model.power import Part, Powers, PowerState
from sheetapp.games.plasticine.model.traits import Attributes, Extra, Problem, Skill
from sheetapp.games.plasticine.model.units import BODY, MAX_ROWS, PIECES, ROWS, Tally

HelperKind = Literal["npc", "vehicle", "base"]

FULL_BODY = 30
ACTS_ON = 13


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
    parts: Annotated[tuple[Part, ...], PIECES]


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
    problems: Annotated[tuple[Problem, ...], ROWS] = ()
    has_package: bool = True
    attributes: Attributes = Attributes()
    extras: Annotated[tuple[Extra, ...], ROWS] = ()
    skills: Annotated[tuple[Skill, ...], ROWS] = ()
    powers: Powers = ()
    helper_kind: HelperKind = "npc"
    helper_count: Annotated[int, Meta(ge=1, le=9999)] = 1
    awarded: Signed = 0
    ledger: Annotated[tuple[Purchase, ...], Meta(max_length=5 * MAX_ROWS)] | None = None
    fate_points: Tally = 0
    adjustments: Annotated[tuple[Adjustment, ...], ROWS] = ()
    package_states: Annotated[tuple[PowerState, ...], ROWS] = ()
    open_attack: OpenAttack | None = None
    turn: InScene[Turn] = Turn()
    complications: InScene[Annotated[tuple[Complication, ...], ROWS]] = ()
