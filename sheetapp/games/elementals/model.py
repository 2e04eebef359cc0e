"""What a file of Tested on Elementals stores."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, field

from sheetapp.core.document import Document, Sheet
from sheetapp.core.marks import (
    Counted,
    GmOnly,
    InScene,
    Own,
    Private,
    Prose,
    SecretFlag,
    Together,
    Whole,
)
from sheetapp.core.record import Count, Record, Refused, Signed
from sheetapp.core.resources import catalogue
from sheetapp.core.rows import Row, find_row
from sheetapp.games.elementals import INFO

Being = Literal["elemental", "human", "animal"]
Kind = Literal["template", "trait", "skill", "vice", "bought"]
Turn = Literal["waiting", "acting", "acted", "acted and left"]
Harm = Literal["nobody", "me", "them", "loser"]  # who can be harmed, as the one who rolls sees it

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
Score = Annotated[Counted[Value], Together("score")]
Experience = Annotated[Counted[Count], Together("experience")]


class TemplateEntry(Row, frozen=True, omit_defaults=True):
    """An aspect that a template offers."""

    name: Own[str] = ""
    house: Own[bool] = False  # an addition to the book's
    physical: Own[bool] = False  # it grows with size


class Template(Row, frozen=True, omit_defaults=True):
    name: Own[str] = ""
    being: Own[Being] = "elemental"
    aspects: Own[Annotated[tuple[TemplateEntry, ...], Meta(max_length=2 * MAX_ASPECTS)]] = ()
    own: Own[bool] = False  # made for one sheet
    secret: SecretFlag = False

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed element"


class Aspect(Row, frozen=True):
    """One taken from a template has the id of its entry there, whatever either is called later."""

    name: Own[str] = ""
    kind: Own[Kind] = "template"
    current: Score = 1
    maximum: Score = 1
    raised: Score = 0  # how much of the maximum XP paid for
    sunk: Score = 0  # damage that a lowered maximum has no room for, until it is raised again
    physical: Own[bool] = False
    house: Own[bool] = False  # one of the house additions to its template
    kept: Own[bool] = False  # as a hindrance, this scene
    marked: Own[Value] = 0  # damage put here while more is still to place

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


class Call(Record, frozen=True):
    """A total that was rolled first, and waits for the other side's."""

    total: Own[Signed]
    harm: Own[Harm] = "nobody"


class Creature(Sheet, frozen=True, kw_only=True):
    """An elemental, a human or an animal. An elemental's `templates` are its elements.

    Each is a copy with the id of the house's template, and serves where the house lacks that.
    """

    being: Own[Being] = "elemental"
    templates: Own[Annotated[tuple[Template, ...], Meta(max_length=MAX_ELEMENTS)]] = ()
    form: Own[str] = ""
    facts: Prose = ""
    belongings: Prose = ""
    aspects: Own[Annotated[tuple[Aspect, ...], Meta(max_length=MAX_ASPECTS)]] = ()
    xp: Experience = 0
    xp_earned: Experience = 0
    goal: Own[str] = ""
    damage: Counted[Count] = 0  # taken, and not yet placed
    call: Whole[Call | None] = None
    spread: GmOnly[bool | None] = None  # whether damage is placed at once; if unset, an NPC's is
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

    def aspect(self, aspect_id: str) -> Aspect:
        if found := find_row(self.aspects, aspect_id):
            return found
        raise Refused("That aspect is no longer on the sheet.")


class Prices(Record, frozen=True):
    """In XP. The defaults are the book's."""

    raise_aspect: Own[Count] = 40
    template_aspect: Own[Count] = 80
    custom_aspect: Own[Count] = 120
    element: Own[Count] = 200


@cache
def standard_templates() -> tuple[Template, ...]:
    return catalogue("elementals", "templates", tuple[Template, ...])


class Rules(Record, frozen=True):
    prices: Own[Prices] = Prices()
    templates: Own[Annotated[tuple[Template, ...], Meta(max_length=MAX_TEMPLATES)]] = field(
        default_factory=standard_templates
    )


class Elementals(Document[Creature], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["elementals"]] = "elementals"
    rules: Own[Rules] = field(default_factory=Rules)
    round: InScene[Count] = 0  # 0 while the scene has no turn order
    humans_learned: GmOnly[str] = ""
