"""What a file of The Masters stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.document import Document, Sheet
from sheetapp.core.marks import (
    Counted,
    Expiring,
    GmOnly,
    InScene,
    Own,
    Private,
    SecretFlag,
    Together,
    Whole,
)
from sheetapp.core.record import Count, Record
from sheetapp.core.rows import Row, RowId, find_row
from sheetapp.games.masters import INFO

Element = Literal["fire", "earth", "air", "self", "water"]
Bendable = Literal["fire", "earth", "air", "water"]
DieState = Literal["live", "dead", "given up"]
RegretKind = Literal["love", "travel", "action"]

SIDES: dict[Element, int] = {"fire": 4, "earth": 6, "air": 8, "self": 12, "water": 20}
REGRET_KINDS: tuple[RegretKind, ...] = ("love", "travel", "action")
DICE = 5
MAX_DICE = 8
CALLINGS = 2


class Die(Row, frozen=True):
    """`rested` marks one that a rest chose to bring back, until its Master's next roll."""

    element: Own[Element]
    state: Own[DieState] = "live"
    rested: Own[bool] = False

    @property
    def sides(self) -> int:
        return SIDES[self.element]

    @property
    def name(self) -> str:
        return f"{self.element.title()} d{self.sides}"


class Calling(Row, frozen=True):
    atrocity: Own[str] = ""
    pledge: Own[str] = ""
    fulfilled: Own[bool] = False

    @property
    def name(self) -> str:
        return self.atrocity


class Regret(Row, frozen=True):
    kind: Own[RegretKind]
    text: Own[str] = ""
    set_right: Own[bool] = False

    @property
    def name(self) -> str:
        return self.kind.title()


class Structure(Row, frozen=True):
    name: Own[str] = ""
    withstands: Own[Count] = 0
    damage: Counted[Count] = 0

    @property
    def title(self) -> str:
        return self.name.strip() or "A structure"


class Bending(Record, frozen=True):
    """A bend that is not finished: measures are still to choose, or its strike is still to roll."""

    element: Own[Bendable]
    measures: Own[Annotated[int, Meta(ge=0, le=MAX_DICE)]] = 0
    to_strike: Own[bool] = False


class Quality(Row, frozen=True):
    name: Own[str] = ""
    element: Own[Element] = "self"
    secret: SecretFlag = False


class Attack(Row, frozen=True):
    """Damage that waits for Defend or Avoid. `attacker` is a sheet's id."""

    damage: Own[Count] = 0
    attacker: InScene[str] = ""
    witnessed: InScene[bool] = False


class Master(Sheet, frozen=True, kw_only=True):
    """A Master has dice, callings and regrets. An NPC, structure or engine has qualities."""

    dice: Own[Annotated[tuple[Die, ...], Meta(max_length=MAX_DICE)]] = ()
    full_conviction: Annotated[Own[Count], Together("conviction")] = 0
    conviction: Annotated[Counted[Count], Together("conviction")] = 0
    callings: Own[tuple[Calling, ...]] = ()
    regrets: Own[tuple[Regret, ...]] = ()
    structures: Own[tuple[Structure, ...]] = ()
    bending: Whole[Bending | None] = None
    qualities: Own[tuple[Quality, ...]] = ()
    new_qualities: Whole[tuple[str, ...]] = ()  # typed names whose elements are still to choose
    damage_override: Own[Count | None] = None
    attacks: Expiring[tuple[Attack, ...]] = ()  # on this sheet, the oldest first
    champion_of: GmOnly[RowId] = ""
    speech_heard: InScene[Count] = 0  # damage that waits on this listener's answer


class CallingLink(Record, frozen=True):
    """A calling, and whose it is. `halved` once its fulfilment has cost the institution."""

    sheet: str
    calling: RowId
    halved: bool = False


class Institution(Row, frozen=True):
    """`atrocity` keeps the words of a calling against it that is not in this file."""

    name: str = ""
    full_power: Count = 500
    power: Count = 500
    opposes: tuple[CallingLink, ...] = ()
    atrocity: str = ""

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed institution"


class Rules(Record, frozen=True):
    """`qualities` are the GM's own, offered beside the book's."""

    qualities: Own[tuple[Quality, ...]] = ()


class Masters(Document[Master], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["masters"]] = "masters"
    rules: Own[Rules] = Rules()
    institutions: GmOnly[tuple[Institution, ...]] = ()

    def institution(self, institution_id: str) -> Institution | None:
        return find_row(self.institutions, institution_id)
