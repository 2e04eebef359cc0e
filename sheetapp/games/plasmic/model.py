"""What a file of Plasmic Spellcasting stores."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from sheetapp.core.document import Document, Sheet
from sheetapp.core.marks import Expiring, Own, Private, Prose, SecretFlag, Together, Whole
from sheetapp.core.record import Count, Record, replace
from sheetapp.core.rows import Row, RowId
from sheetapp.games.plasmic import INFO

MAX_RATING = 9
MAX_PRICE = 99
MAX_MARGIN = 97
MAX_SIDES = 20
MAX_CAPACITY = 21
MAX_CATEGORIES = 10
MAX_OPTIONS = 10
MAX_SPELLS = 200
MAX_EFFECTS = 100
DISCOVERED = 3  # the margin that ends research

Rating = Annotated[int, Meta(ge=0, le=MAX_RATING)]
Price = Annotated[int, Meta(ge=0, le=MAX_PRICE)]
KeptDie = Annotated[int, Meta(ge=1, le=MAX_SIDES)]
Stat = Literal["determination", "flexibility", "discipline"]
Tag = Literal["none", "accommodating", "unsettled"]
Place = Literal["mind", "loose", "gone", "listed"]
Source = Literal["book", "house", "table"]
Span = Literal["minutes", "hour", "night", "day", "open"]
Ending = Literal["it flinched", "you flinched", "backed down"]
Homing = Literal["leave", "resettle", "settle"]

STATS: tuple[Stat, ...] = get_args(Stat)


class Option(Row, frozen=True, omit_defaults=True):
    """One thing that motivity buys. One that `lasts` is noted as running, for its `span`."""

    price: Own[Price]
    text: Own[str] = ""
    lasts: Own[bool] = False
    span: Own[Span] = "open"

    @property
    def name(self) -> str:
        """What its id follows from, in a file that gives none."""
        return self.text


class Category(Row, frozen=True):
    name: Own[str] = ""
    options: Own[Annotated[tuple[Option, ...], Meta(max_length=MAX_OPTIONS)]] = ()


class Resettling(Record, frozen=True):
    """The price of resettling under each tag. `settle` also clears the unsettled tag."""

    accommodating: Own[Price] = 0
    normal: Own[Price] = 1
    unsettled: Own[Price] = 2
    settle: Own[Price] = 3


class Listing(Row, frozen=True, omit_defaults=True):
    """A spell's description and prices. It is a draft until the GM gives it a magnitude.

    Its id is the same in every mind, table and spell file that has this spell.
    """

    name: Own[str] = ""
    effect: Prose = ""
    magnitude: Own[Annotated[int, Meta(ge=1, le=3)] | None] = None
    resettling: Own[Resettling] = Resettling()
    categories: Own[Annotated[tuple[Category, ...], Meta(max_length=MAX_CATEGORIES)]] = ()
    when_accommodating: Prose = ""
    when_unsettled: Prose = ""
    wrinkle: Prose = ""
    temperament: Prose = ""
    source: Own[Source] = "table"
    secret: SecretFlag = False

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed spell"


class Challenge(Record, frozen=True, tag="challenge", tag_field="stage"):
    """The caster has rolled, and may still back down."""

    roll: Own[KeptDie]


class Pick(Record, frozen=True):
    category: Own[RowId]
    option: Own[RowId]


class Spending(Record, frozen=True, tag="spending", tag_field="stage"):
    """Motivity still to spend. While it is `left_to_gm`, the caster plays on without the spell.

    It then holds its `effect_id`, so that spending it on both laptops makes one effect.
    """

    ending: Own[Ending]
    motivity: Own[Price] = 0
    homing: Own[Homing] = "resettle"
    picks: Whole[Annotated[tuple[Pick, ...], Meta(max_length=MAX_CATEGORIES)]] = ()
    left_to_gm: Own[bool] = False
    effect_id: Own[RowId] = ""


class Research(Record, frozen=True):
    """`margin` is None until a year's roll has been won or tied."""

    months: Own[Count] = 0
    margin: Own[Annotated[int, Meta(ge=0, le=DISCOVERED)] | None] = None


class Spell(Row, frozen=True, omit_defaults=True):
    """A listing as one wizard knows it. While it is `just_cast`, a rival may race for it.

    `raced_by` holds the sheets that have lost that race. `slot` is its number in the mind, or 0
    for the first that is free.
    """

    listing: Own[Listing] = Listing()
    place: Annotated[Own[Place], Together("stay")] = "listed"
    tag: Annotated[Own[Tag], Together("stay")] = "none"
    written: Own[bool] = False
    just_cast: Own[bool] = False
    raced_by: Whole[tuple[str, ...]] = ()
    casting: Annotated[Whole[Challenge | Spending | None], Together("stay")] = None
    research: Whole[Research | None] = None
    slot: Own[Count] = 0

    @property
    def name(self) -> str:
        """What its id follows from, in a file that gives none."""
        return self.listing.name

    @property
    def title(self) -> str:
        return self.listing.title

    @property
    def listing_id(self) -> str:
        """Which spell this is. A listing begun on this sheet goes by its row's id."""
        return self.listing.id or self.id

    @property
    def listing_with_id(self) -> Listing:
        """The listing as it goes to another mind or file."""
        return replace(self.listing, id=self.listing_id)


class Theft(Row, frozen=True):
    """A spell won from a rival or a stray that is not in this file, known only by `name`.

    It is unread, and takes a `slot`, until it has a `spell_id` or is `settled`. The GM's campaign
    settles it, once, as it takes the spell from its owner.
    """

    name: Own[str] = ""
    spell_id: Own[RowId] = ""
    settled: Own[bool] = False
    slot: Own[Count] = 0


class Effect(Row, frozen=True):
    """A casting that is still running. `spell` names it if `spell_id` leads to nothing.

    With 0 `hours_left` it ends in a few minutes, and with None only by hand.
    """

    spell: Own[str] = ""
    text: Own[str] = ""
    spell_id: Own[RowId] = ""
    hours_left: Own[Count | None] = None


class Item(Row, frozen=True):
    """An object that houses a spell. `spell` names it if `spell_id` leads to nothing."""

    name: Own[str] = ""
    spell: Own[str] = ""
    spell_id: Own[RowId] = ""


class Wizard(Sheet, frozen=True, kw_only=True):
    """`spells` holds every listing that the wizard has, wherever the spell itself now is.

    `race_roll` is a thief's roll, made first, that waits for the owner's.
    """

    determination: Own[Rating] = 0
    flexibility: Own[Rating] = 0
    discipline: Own[Rating] = 0
    capacity_override: Own[Annotated[int, Meta(ge=0, le=MAX_CAPACITY)] | None] = None
    spells: Own[Annotated[tuple[Spell, ...], Meta(max_length=MAX_SPELLS)]] = ()
    effects: Expiring[Annotated[tuple[Effect, ...], Meta(max_length=MAX_EFFECTS)]] = ()
    items: Own[tuple[Item, ...]] = ()
    thefts: Expiring[tuple[Theft, ...]] = ()
    race_roll: Own[KeptDie | None] = None

    def rating(self, stat: Stat) -> int:
        rating: int = getattr(self, stat)
        return rating


class Rules(Record, frozen=True):
    """`spells` are the table's own, offered beside the catalogue."""

    house_dice: Own[bool] = True
    sides: Own[Annotated[int, Meta(ge=2, le=MAX_SIDES)]] = 6
    stat_points: Own[Annotated[int, Meta(ge=0, le=3 * MAX_RATING)]] = 6
    highest_stat: Own[Rating] = 3
    spells: Own[Annotated[tuple[Listing, ...], Meta(max_length=MAX_SPELLS)]] = ()


class Plasmic(Document[Wizard], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["plasmic"]] = "plasmic"
    rules: Own[Rules] = Rules()
