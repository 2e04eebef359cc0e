"""What is stored of one sheet."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.document import Sheet
from sheetapp.core.marks import Counted, Expiring, GmOnly, InScene, Own, Private, Prose, Whole
from sheetapp.core.record import Count, Record, Signed
from sheetapp.core.rows import Row, RowId
from sheetapp.games.plasticine.model.power import Part, Powers, PowerState
from sheetapp.games.plasticine.model.traits import Attributes, Extra, Problem, Skill
from sheetapp.games.plasticine.model.units import BODY, MAX_ROWS, MAX_TALLY, PIECES, ROWS, Tally

HelperKind = Literal["npc", "vehicle", "base"]

FULL_BODY = 30
ACTS_ON = 13
_ROW_EACH = Meta(max_length=5 * MAX_ROWS)


class Adjustment(Row, frozen=True):
    """A change to a statistic, in its own unit. It has `waited` hours towards its next pip.

    One on a skill or power links to that `row`, and to the power's `part`. The lowest `sequence`
    is the oldest. A gain for the `next_roll` of ACT goes with that roll.
    """

    statistic: Own[str] = BODY
    change: Counted[Signed] = -1
    source: Own[str] = ""
    hours_a_pip: Own[Annotated[int, Meta(ge=1, le=99_999)]] = 1
    waited: Own[Count] = 0
    row: Own[RowId] = ""
    part: Own[RowId] = ""
    sequence: Own[Count] = 0
    next_roll: Own[bool] = False


class RowState(Row, frozen=True):
    """The state in play of something that is not in the sheet's own `powers`. It has its id."""

    state: Own[PowerState] = PowerState()


class SkillName(Row, frozen=True):
    """What a skill of the base package is for this character, such as which profession."""

    name: Own[str] = ""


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
        if self.succeeded:
            return 0
        return self.bonus if self.roll is None else min(MAX_TALLY, self.bonus + 1)


class OpenAttack(Record, frozen=True):
    """An attack that waits to hear whether it hit. Its `parts` are as they will be rolled.

    `row` links to its power, and `power` is the name to use if that has gone.
    """

    power: Own[str]
    accuracy: Own[Count]
    parts: Whole[Annotated[tuple[Part, ...], PIECES]]
    row: Own[RowId] = ""
    whom: Own[str] = ""


class Purchase(Row, frozen=True):
    """It has the id of what was bought."""

    name: Own[str]
    points: Own[Count]


class Complication(Row, frozen=True):
    """The session in which the problem with this id last came up."""

    session: Count


class Character(Sheet, frozen=True, kw_only=True):
    """A hero, an NPC or a helper. `attributes` are the pips bought, without the base package.

    The second and later of several like helpers have a `like_number`. Each belongs to the first,
    is built as that is, and keeps its own state in play. Its copy of the build counts only in a
    file without the first.
    `ledger` is what this file's journal knows to be bought. It starts with the first award.
    `wounds` are the Body lost that heals at the usual pace.
    `struck` is by a called attack whose effect is still to come. `played_here` says that a
    power of this sheet was used in this file during the fight.
    """

    background: Prose = ""
    belongings: Prose = ""
    problems: Own[Annotated[tuple[Problem, ...], ROWS]] = ()
    has_package: Own[bool] = True
    skill_names: Own[Annotated[tuple[SkillName, ...], ROWS]] = ()
    attributes: Own[Attributes] = Attributes()
    extras: Own[Annotated[tuple[Extra, ...], ROWS]] = ()
    skills: Own[Annotated[tuple[Skill, ...], ROWS]] = ()
    powers: Own[Powers] = ()
    helper_kind: Own[HelperKind] = "npc"
    helper_count: Own[Annotated[int, Meta(ge=1, le=9999)]] = 1
    like_number: Own[Count] = 0
    awarded: Counted[Signed] = 0
    ledger: Private[Annotated[tuple[Purchase, ...], _ROW_EACH] | None] = None
    fate_points: Counted[Tally] = 0
    wounds: Counted[Annotated[int, Meta(ge=0, le=FULL_BODY)]] = 0
    adjustments: Expiring[Annotated[tuple[Adjustment, ...], ROWS]] = ()
    states: Own[Annotated[tuple[RowState, ...], _ROW_EACH]] = ()
    open_attack: Whole[OpenAttack | None] = None
    turn: InScene[Turn] = Turn()
    struck: InScene[bool] = False
    played_here: InScene[bool] = False
    complications: GmOnly[Annotated[tuple[Complication, ...], ROWS]] = ()

    @property
    def built_like_owner(self) -> bool:
        return bool(self.like_number and self.owner)
