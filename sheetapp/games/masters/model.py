"""What a file of The Masters stores."""

from typing import Annotated, Literal

from msgspec import Meta

from sheetapp.core.document import Document, Sheet
from sheetapp.core.marks import GmOnly, InScene, Private
from sheetapp.core.record import Count, Record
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


class Die(Record, frozen=True):
    element: Element
    state: DieState = "live"

    @property
    def sides(self) -> int:
        return SIDES[self.element]

    @property
    def name(self) -> str:
        return f"{self.element.title()} d{self.sides}"


class Calling(Record, frozen=True):
    atrocity: str = ""
    pledge: str = ""
    fulfilled: bool = False


class Regret(Record, frozen=True):
    kind: RegretKind
    text: str = ""
    set_right: bool = False


class Structure(Record, frozen=True):
    name: str = ""
    withstands: Count = 0


class Bending(Record, frozen=True):
    """A bend that is not finished: measures are still to choose, or its strike is still to roll."""

    element: Bendable
    measures: Annotated[int, Meta(ge=0, le=MAX_DICE)] = 0
    to_strike: bool = False


class Quality(Record, frozen=True):
    name: str = ""
    element: Element = "self"


class Master(Sheet, frozen=True, kw_only=True):
    """A Master has dice, callings and regrets. An NPC, structure or engine has qualities."""

    dice: Annotated[tuple[Die, ...], Meta(max_length=MAX_DICE)] = ()
    full_conviction: Count = 0
    conviction: Count = 0
    callings: tuple[Calling, ...] = ()
    regrets: tuple[Regret, ...] = ()
    structures: tuple[Structure, ...] = ()
    bending: Bending | None = None
    qualities: tuple[Quality, ...] = ()
    damage_override: Count | None = None
    champion_of: InScene[str] = ""
    speech_heard: InScene[Count] = 0  # damage that waits on this listener's answer


class Institution(Record, frozen=True):
    """`opposes` is the atrocity of the calling that stands against it."""

    id: str
    name: str = ""
    full_power: Count = 500
    power: Count = 500
    opposes: str = ""

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed institution"


class Rules(Record, frozen=True):
    """`qualities` are the GM's own, offered beside the book's."""

    qualities: tuple[Quality, ...] = ()


class Masters(Document[Master], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["masters"]] = "masters"
    rules: Rules = Rules()
    institutions: GmOnly[tuple[Institution, ...]] = ()

    def institution(self, institution_id: str) -> Institution | None:
        return next((each for each in self.institutions if each.id == institution_id), None)
