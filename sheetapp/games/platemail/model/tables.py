"""The rows of Platemail's tables. A sheet holds its own copy of each row that it uses."""

from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from sheetapp.core.marks import GmOnly, Own, SecretFlag, Whole
from sheetapp.core.record import Record
from sheetapp.core.rows import Row, RowId
from sheetapp.core.text import name_key

MAX_LEVEL = 99
MAX_DICE = 200
MAX_HITS = 200
MAX_TARGET = 30
MAX_BONUS = 20
MAX_CL = 99
MAX_MOVE = 999
MAX_DAYS = 999
MAX_ROWS = 20_000
MAX_CONSEQUENCES = 200
USUAL_TARGET = 6
HEROIC_LEVEL = 5

Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
DiceCount = Annotated[int, Meta(ge=0, le=MAX_DICE)]
Hits = Annotated[int, Meta(ge=0, le=MAX_HITS)]
Target = Annotated[int, Meta(ge=0, le=MAX_TARGET)]
Bonus = Annotated[int, Meta(ge=-MAX_BONUS, le=MAX_BONUS)]
Move = Annotated[int, Meta(ge=-MAX_MOVE, le=MAX_MOVE)]
Days = Annotated[int, Meta(ge=0, le=MAX_DAYS)]
Words = Annotated[tuple[str, ...], Meta(max_length=50)]

Link = str
"""The id of a row. A name stands here only while no row has that name."""
Links = Annotated[tuple[Link, ...], Meta(max_length=50)]

Source = Literal["book", "part", "house", "own"]
Tier = Literal["mundane", "heroic", "superheroic"]
Use = Literal[
    "melee",
    "missile",
    "parry",
    "dodge",
    "damage",
    "initiative",
    "cast",
    "miracle",
    "save",
    "magic",
    "any",
]
Grant = Literal[
    "",
    "devout",
    "priest",
    "sidekick",
    "familiar",
    "patron",
    "tower",
    "any ability",
    "rage",
    "wealth",
]
Aim = Literal["foes", "friends", "self"]
Special = Literal["", "dispel", "absolve", "revive", "holy ground"]


class TableRow(Row, frozen=True, kw_only=True, omit_defaults=True):
    """A row of a table, or a sheet's copy of the row whose id is `table_id`.

    `source` says whose the figures are: the book's, Sheetapp's (house) or the table's own. Where
    they are the book's in `part`, `book_gives` names that part, and the rest is house.
    """

    table_id: Own[RowId] = ""
    name: Own[str] = ""
    text: Own[str] = ""
    source: Own[Source] = "own"
    book_gives: Own[str] = ""
    secret: SecretFlag = False

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed"

    def answers_to(self, link: Link) -> bool:
        return bool(link.strip()) and (
            link in (self.id, self.table_id) or name_key(link) == name_key(self.name)
        )


class Race(TableRow, frozen=True, kw_only=True):
    """`gifts` are the gifts and curses that all of its people are born with."""

    movement: Own[Move] = 20
    gifts: Own[Links] = ()


class Class(TableRow, frozen=True, kw_only=True):
    """`pools` go by level, and the last holds for higher ones. `abilities` come free."""

    pools: Whole[Annotated[tuple[DiceCount, ...], Meta(max_length=MAX_LEVEL)]] = (1,)
    abilities: Own[Links] = ()
    magician: Own[bool] = False

    def pool(self, level: int) -> int:
        return self.pools[:level][-1] if self.pools else 1


class Trait(TableRow, frozen=True, kw_only=True):
    """An ability, gift, curse or magic item. `bonus` goes on each die of the rolls in `uses`.

    With `uses` and no bonus, its text is shown at those rolls. With a `weapon_kind`, it counts
    only with such a weapon. `dice` changes every pool. It `regenerates` hits each turn, or `heals`
    them once and is gone. `detail` is the sheet's own, such as whom a Love is for.
    """

    detail: Own[str] = ""
    bonus: Own[Bonus] = 0
    uses: Own[Annotated[tuple[Use, ...], Meta(max_length=10)]] = ()
    weapon_kind: Own[str] = ""
    tier: Own[Tier] = "mundane"
    needs: Own[Link] = ""
    replaces: Own[bool] = False
    grants: Own[Grant] = ""
    dice: Own[Bonus] = 0
    hits: Own[Bonus] = 0
    ac: Own[Bonus] = 0
    movement: Own[Move] = 0
    morale: Own[Bonus] = 0
    reaction: Own[Bonus] = 0
    regenerates: Own[Hits] = 0
    heals: Own[Hits] = 0

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.detail})" if self.detail.strip() else self.title


class Weapon(TableRow, frozen=True, kw_only=True):
    """`kind` is a word, such as sword, that an ability can ask for."""

    kind: Own[str] = ""
    skirmish: Own[Bonus] = 0
    attack: Own[Bonus] = 0
    parry: Own[Bonus] = 0
    damage: Own[Bonus] = 0
    reach: Own[Bonus] = 0
    missile: Own[bool] = False
    magic: Own[bool] = False


class Armour(TableRow, frozen=True, kw_only=True):
    """A suit gives its `ac`; a shield or the like `adds` it. It `lessens` Consequences rolls."""

    ac: Own[Target] = 3
    adds: Own[bool] = False
    lessens: Own[Bonus] = 0
    movement: Own[Move] = 0
    worn: Own[bool] = True


class Effect(Record, frozen=True, omit_defaults=True):
    """What a spell or a miracle does to each target that does not save.

    `hits` and `heals` are multiplied by the CL if `per_cl`. They come at once, or at the end of
    `each_turn`. `bonus` goes on each die in a fight. `ends` lists conditions.
    """

    aim: Own[Aim] = "foes"
    hits: Own[Hits] = 0
    heals: Own[Hits] = 0
    per_cl: Own[bool] = False
    each_turn: Own[bool] = False
    condition: Own[str] = ""
    ends: Own[Words] = ()
    bonus: Own[Bonus] = 0
    ac: Own[Bonus] = 0
    morale: Own[Bonus] = 0
    special: Own[Special] = ""


class Magic(TableRow, frozen=True, kw_only=True):
    """A spell or a miracle. The rules read `save` and `duration` as the rulebook prints them."""

    save: Own[str] = ""
    duration: Own[str] = ""
    effect: Whole[Effect] = Effect()


class Spell(Magic, frozen=True, kw_only=True):
    """A `cl` of 0 is variable: it is chosen at each casting."""

    cl: Own[Annotated[int, Meta(ge=0, le=MAX_CL)]] = 1
    priestly: Own[bool] = False
    range: Own[str] = ""

    @property
    def cl_text(self) -> str:
        return str(self.cl or "var.")


class Miracle(Magic, frozen=True, kw_only=True):
    """A prayer for `forgiveness` is allowed in sin, once a month."""

    target: Own[Target] = USUAL_TARGET
    forgiveness: Own[bool] = False


class Consequence(TableRow, frozen=True, kw_only=True):
    """It comes with `hits_left` or fewer, on `roll` or more. With `days` to heal, it is a wound."""

    hits_left: Own[Hits] = 0
    roll: Own[Target] = 1
    days: Own[Days] = 0
    penalty: Own[Annotated[int, Meta(ge=0, le=MAX_BONUS)]] = 0
    conditions: Own[Words] = ()


class Monster(TableRow, frozen=True, kw_only=True):
    hit_dice: Own[Level] = 1
    pool: Own[DiceCount] = 1
    ac: Own[Target] = 3
    attack: Own[str] = ""
    modifier: Own[Bonus] = 0
    movement: Own[Move] = 20
    morale: Own[Bonus] = 0
    regenerates: Own[Hits] = 0
    important: Own[bool] = False


class Targets(Record, frozen=True):
    cast: Own[Target] = USUAL_TARGET
    heroic: Own[Target] = USUAL_TARGET
    unhorse: Own[Target] = USUAL_TARGET
    joust_defence: Own[Target] = USUAL_TARGET
    break_lance: Own[Target] = USUAL_TARGET
    parry: Own[Target] = USUAL_TARGET
    dodge: Own[Target] = USUAL_TARGET


class Rules(Record, frozen=True):
    targets: Own[Targets] = Targets()
    gifts_rolled: Own[Annotated[int, Meta(ge=0, le=12)]] = 3
    superheroic_level: Own[Level] = 9
    consequence_dice: Own[Annotated[int, Meta(ge=1, le=3)]] = 1
    classes: Own[Annotated[tuple[Class, ...], Meta(max_length=MAX_ROWS)]] = ()
    races: Own[Annotated[tuple[Race, ...], Meta(max_length=MAX_ROWS)]] = ()
    abilities: Own[Annotated[tuple[Trait, ...], Meta(max_length=MAX_ROWS)]] = ()
    gifts: Own[Annotated[tuple[Trait, ...], Meta(max_length=MAX_ROWS)]] = ()
    weapons: Own[Annotated[tuple[Weapon, ...], Meta(max_length=MAX_ROWS)]] = ()
    armour: Own[Annotated[tuple[Armour, ...], Meta(max_length=MAX_ROWS)]] = ()
    items: Own[Annotated[tuple[Trait, ...], Meta(max_length=MAX_ROWS)]] = ()
    spells: Own[Annotated[tuple[Spell, ...], Meta(max_length=MAX_ROWS)]] = ()
    miracles: Own[Annotated[tuple[Miracle, ...], Meta(max_length=MAX_ROWS)]] = ()
    consequences: Own[Annotated[tuple[Consequence, ...], Meta(max_length=MAX_CONSEQUENCES)]] = ()
    monsters: GmOnly[Annotated[tuple[Monster, ...], Meta(max_length=MAX_ROWS)]] = ()


R = TypeVar("R", bound=TableRow)
