"""What a file of Tested on Elementals stores."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from sheetapp.core.document import Document, Sheet
from sheetapp.core.marks import GmOnly, InScene, Private
from sheetapp.core.record import Count, Record
from sheetapp.core.resources import catalogue
from sheetapp.core.text import key
from sheetapp.games.elementals import INFO

Being = Literal["elemental", "human", "animal"]
Kind = Literal["template", "trait", "skill", "vice", "bought"]
Turn = Literal["waiting", "acting", "acted", "acted and left"]

PERSONAL: dict[Kind, str] = {
    "trait": "Personality trait",
    "skill": "Skill to improve",
    "vice": "Vice",
}
KINDS: dict[Kind, str] = {"template": "Template", **PERSONAL, "bought": "Bought with XP"}

MAX_VALUE = 999
MAX_ASPECTS = 60
MAX_ELEMENTS = 20
MAX_TEMPLATES = 100

Value = Annotated[int, Meta(ge=0, le=MAX_VALUE)]
Names = Annotated[tuple[str, ...], Meta(max_length=MAX_ASPECTS)]


class Template(Record, frozen=True, omit_defaults=True):
    """`book` are the authors' aspects, and `house` those added to them.

    `physical` names those that grow with size. An `own` template was made for one sheet.
    """

    name: str = ""
    being: Being = "elemental"
    book: Names = ()
    house: Names = ()
    physical: Names = ()
    own: bool = False

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed element"

    @property
    def aspects(self) -> tuple[str, ...]:
        return self.book + self.house

    def offers(self, name: str) -> bool:
        return key(name) in map(key, self.aspects)


class Aspect(Record, frozen=True):
    name: str = ""
    kind: Kind = "template"
    current: Value = 1
    maximum: Value = 1
    raised: Value = 0  # how much of the maximum XP paid for
    physical: bool = False
    house: bool = False  # one of the house additions to its template
    kept: bool = False  # as a hindrance, this scene
    marked: Value = 0  # damage put here while more is still to place

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed"

    @property
    def lost(self) -> int:
        return max(0, self.maximum - self.current)

    @property
    def standing(self) -> int:
        """What will be left once the damage marked here is taken."""
        return max(0, self.current - self.marked)


class Creature(Sheet, frozen=True, kw_only=True):
    """An elemental, a human or an animal. An elemental's `templates` are its elements."""

    being: Being = "elemental"
    templates: Annotated[tuple[Template, ...], Meta(max_length=MAX_ELEMENTS)] = ()
    form: str = ""
    facts: str = ""
    aspects: Annotated[tuple[Aspect, ...], Meta(max_length=MAX_ASPECTS)] = ()
    xp: Count = 0
    xp_earned: Count = 0
    goal: str = ""
    damage: Count = 0  # taken, and not yet placed
    got_goal: InScene[bool] = False
    turn: InScene[Turn] = "waiting"

    @property
    def points(self) -> int:
        return sum(aspect.current for aspect in self.aspects)

    @property
    def full_points(self) -> int:
        return sum(aspect.maximum for aspect in self.aspects)

    @property
    def out(self) -> bool:
        return bool(self.aspects) and not self.points

    @property
    def to_place(self) -> int:
        return min(self.damage, self.points)

    @property
    def condition(self) -> tuple[int, int]:
        """The points left once any damage is placed, and the full points."""
        return self.points - self.to_place, self.full_points

    @property
    def unmarked(self) -> int:
        """The damage that has no aspect yet."""
        return max(0, self.to_place - sum(each.current - each.standing for each in self.aspects))

    @property
    def hindrances(self) -> tuple[str, ...]:
        return tuple(aspect.title for aspect in self.aspects if aspect.kept)

    def has(self, name: str) -> bool:
        return key(name) in (key(aspect.name) for aspect in self.aspects)


class Prices(Record, frozen=True):
    """In XP. The defaults are the book's."""

    raise_aspect: Count = 40
    template_aspect: Count = 80
    custom_aspect: Count = 120
    element: Count = 200


@cache
def standard_templates() -> tuple[Template, ...]:
    return catalogue("elementals", "templates", tuple[Template, ...])


class Rules(Record, frozen=True):
    prices: Prices = Prices()
    templates: Annotated[tuple[Template, ...], Meta(max_length=MAX_TEMPLATES)] = field(
        default_factory=standard_templates
    )


class Elementals(Document[Creature], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["elementals"]] = "elementals"
    rules: Rules = field(default_factory=Rules)
    round: InScene[Count] = 0  # 0 while the scene has no turn order
    humans_learned: GmOnly[str] = ""
