"""The rows of Platemail's tables. A sheet holds its own copy of each row that it uses."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from sheetapp.core.record import Record

MAX_LEVEL = 99
MAX_DICE = 200
MAX_HITS = 200
MAX_TARGET = 30
MAX_BONUS = 20
MAX_CL = 99
MAX_MOVE = 999
MAX_DAYS = 999
MAX_ROWS = 2000
USUAL_TARGET = 6

Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
DiceCount = Annotated[int, Meta(ge=0, le=MAX_DICE)]
Hits = Annotated[int, Meta(ge=0, le=MAX_HITS)]
Target = Annotated[int, Meta(ge=0, le=MAX_TARGET)]
Bonus = Annotated[int, Meta(ge=-MAX_BONUS, le=MAX_BONUS)]
Move = Annotated[int, Meta(ge=-MAX_MOVE, le=MAX_MOVE)]
Days = Annotated[int, Meta(ge=0, le=MAX_DAYS)]
Words = Annotated[tuple[str, ...], Meta(max_length=50)]

Source = Literal["book", "part", "house", "own"]
Tier = Literal["mundane", "heroic", "superheroic"]
Use = Literal[
    "melee", "missile", "parry", "dodge", "damage", "initiative", "cast", "miracle", "save", "any"
]
Grant = Literal["", "devout", "priest", "sidekick", "familiar", "patron", "tower", "any ability"]


class Row(Record, frozen=True, kw_only=True, omit_defaults=True):
    """`source` says whose the figures are: the book's, Sheetapp's (house) or the table's own.

    Where they are the book's in `part`, `book_gives` names that part, and the rest is house.
    """

    name: str = ""
    text: str = ""
    source: Source = "own"
    book_gives: str = ""

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed"

    @property
    def origin(self) -> str:
        return {"book": "Book", "part": "Part house", "house": "House", "own": "Yours"}[self.source]

    @property
    def credit(self) -> str:
        return {
            "book": "From the book.",
            "part": f"House rule, but for the book's {self.book_gives}.",
            "house": "House rule.",
            "own": "Typed at your table.",
        }[self.source]


class Race(Row, frozen=True, kw_only=True):
    """`gifts` names the gifts and curses that all of its people are born with."""

    movement: Move = 20
    gifts: Words = ()


class Class(Row, frozen=True, kw_only=True):
    """`pools` go by level, and the last holds for higher ones. `abilities` come free."""

    pools: Annotated[tuple[DiceCount, ...], Meta(max_length=MAX_LEVEL)] = (1,)
    abilities: Words = ()
    magician: bool = False

    def pool(self, level: int) -> int:
        return self.pools[:level][-1] if self.pools else 1


class Trait(Row, frozen=True, kw_only=True):
    """An ability, gift, curse or magic item. `bonus` goes on each die of the rolls in `uses`.

    `dice` changes every pool. `detail` is the sheet's own, such as whom a Love is for.
    """

    detail: str = ""
    bonus: Bonus = 0
    uses: Annotated[tuple[Use, ...], Meta(max_length=10)] = ()
    tier: Tier = "mundane"
    needs: str = ""
    replaces: bool = False
    grants: Grant = ""
    dice: Bonus = 0
    hits: Bonus = 0
    ac: Bonus = 0
    movement: Move = 0
    morale: Bonus = 0
    reaction: Bonus = 0

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.detail})" if self.detail.strip() else self.title


class Weapon(Row, frozen=True, kw_only=True):
    skirmish: Bonus = 0
    attack: Bonus = 0
    parry: Bonus = 0
    damage: Bonus = 0
    reach: Bonus = 0
    missile: bool = False
    magic: bool = False


class Armour(Row, frozen=True, kw_only=True):
    """A suit gives its `ac`; a shield or the like `adds` it. It `lessens` Consequences rolls."""

    ac: Target = 3
    adds: bool = False
    lessens: Bonus = 0
    movement: Move = 0
    worn: bool = True


class Spell(Row, frozen=True, kw_only=True):
    """A `cl` of 0 is variable: it is chosen at each casting."""

    cl: Annotated[int, Meta(ge=0, le=MAX_CL)] = 1
    priestly: bool = False
    range: str = ""
    save: str = ""
    duration: str = ""

    @property
    def cl_text(self) -> str:
        return str(self.cl or "var.")


class Miracle(Row, frozen=True, kw_only=True):
    """A prayer for `forgiveness` is allowed in sin, once a month."""

    target: Target = USUAL_TARGET
    forgiveness: bool = False


class Consequence(Row, frozen=True, kw_only=True):
    """It comes with `hits_left` or fewer, on `roll` or more. With `days` to heal, it is a wound."""

    hits_left: Hits = 0
    roll: Target = 1
    days: Days = 0
    penalty: Annotated[int, Meta(ge=0, le=MAX_BONUS)] = 0
    conditions: Words = ()


class Monster(Row, frozen=True, kw_only=True):
    hit_dice: Level = 1
    pool: DiceCount = 1
    ac: Target = 3
    attack: str = ""
    modifier: Bonus = 0
    movement: Move = 20
    morale: Bonus = 0
    important: bool = False


class Targets(Record, frozen=True):
    cast: Target = USUAL_TARGET
    heroic: Target = USUAL_TARGET
    unhorse: Target = USUAL_TARGET
    joust_defence: Target = USUAL_TARGET
    break_lance: Target = USUAL_TARGET
    parry: Target = USUAL_TARGET
    dodge: Target = USUAL_TARGET


class Rules(Record, frozen=True):
    targets: Targets = Targets()
    gifts_rolled: Annotated[int, Meta(ge=0, le=12)] = 3
    superheroic_level: Level = 9
    consequence_dice: Annotated[int, Meta(ge=1, le=3)] = 1
    classes: Annotated[tuple[Class, ...], Meta(max_length=MAX_ROWS)] = ()
    races: Annotated[tuple[Race, ...], Meta(max_length=MAX_ROWS)] = ()
    abilities: Annotated[tuple[Trait, ...], Meta(max_length=MAX_ROWS)] = ()
    gifts: Annotated[tuple[Trait, ...], Meta(max_length=MAX_ROWS)] = ()
    weapons: Annotated[tuple[Weapon, ...], Meta(max_length=MAX_ROWS)] = ()
    armour: Annotated[tuple[Armour, ...], Meta(max_length=MAX_ROWS)] = ()
    items: Annotated[tuple[Trait, ...], Meta(max_length=MAX_ROWS)] = ()
    spells: Annotated[tuple[Spell, ...], Meta(max_length=MAX_ROWS)] = ()
    miracles: Annotated[tuple[Miracle, ...], Meta(max_length=MAX_ROWS)] = ()
    consequences: Annotated[tuple[Consequence, ...], Meta(max_length=200)] = ()
    monsters: Annotated[tuple[Monster, ...], Meta(max_length=MAX_ROWS)] = ()


R = TypeVar("R", bound=Row)
