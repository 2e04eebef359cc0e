"""What is stored of problems, attributes and skills."""

from typing import Literal

from sheetapp.core.record import Record, replace
from sheetapp.games.plasticine.model.power import Limitations
from sheetapp.games.plasticine.model.units import ATTRIBUTES, Attribute, Pips

ProblemKind = Literal["internal", "social", "mechanics"]
SkillKind = Literal["unopposed", "opposed", "background"]

ADVISED_PIPS = 9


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

    def with_pips(self, attribute: Attribute, pips: int) -> "Attributes":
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
