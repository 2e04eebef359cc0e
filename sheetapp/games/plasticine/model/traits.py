"""What is stored of problems, attributes and skills."""

from typing import Literal

from sheetapp.core.marks import Own
from sheetapp.core.record import Record, replace
from sheetapp.core.rows import Row
from sheetapp.games.plasticine.model.power import Limitations
from sheetapp.games.plasticine.model.units import ATTRIBUTES, Attribute, Pips

ProblemKind = Literal["internal", "social", "mechanics"]
SkillKind = Literal["unopposed", "opposed", "background"]

ADVISED_PIPS = 9


class Problem(Row, frozen=True):
    name: Own[str] = ""
    kind: Own[ProblemKind] = "internal"
    common: Own[bool] = False
    severe: Own[bool] = False

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed problem"

    @property
    def points(self) -> int:
        return 5 * (1 + self.common + self.severe)


class Attributes(Record, frozen=True):
    action: Own[Pips] = 0
    accuracy: Own[Pips] = 0
    defense: Own[Pips] = 0
    perception: Own[Pips] = 0

    def of(self, attribute: Attribute) -> int:
        pips: int = getattr(self, ATTRIBUTES[attribute])
        return pips

    def with_pips(self, attribute: Attribute, pips: int) -> "Attributes":
        return replace(self, **{ATTRIBUTES[attribute]: pips})


class Extra(Row, frozen=True):
    """More of an attribute, under limitations. It counts while it is `in_use`."""

    attribute: Own[Attribute] = "ACC"
    pips: Own[Pips] = 3
    limitations: Own[Limitations] = ()
    in_use: Own[bool] = False


class Skill(Row, frozen=True):
    path: Own[str] = ""
    kind: Own[SkillKind] = "unopposed"
    pips: Own[Pips] = 6
    limitations: Own[Limitations] = ()

    @property
    def title(self) -> str:
        return self.path.strip() or "Unnamed skill"
