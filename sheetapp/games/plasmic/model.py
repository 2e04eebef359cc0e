"""What a file of Plasmic Spellcasting stores."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from sheetapp.core.document import Document, Sheet
from sheetapp.core.marks import Private
from sheetapp.core.record import Count, Record, replace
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
Stat = Literal["determination", "flexibility", "discipline"]
Tag = Literal["none", "accommodating", "unsettled"]
Place = Literal["mind", "loose", "gone", "listed"]
Source = Literal["book", "house", "table"]
Ending = Literal["it flinched", "you flinched", "backed down"]
Homing = Literal["leave", "resettle", "settle"]

STATS: tuple[Stat, ...] = get_args(Stat)


class Option(Record, frozen=True, omit_defaults=True):
    """One thing that motivity buys. One that `lasts` is noted as still running."""

    price: Price
    text: str = ""
    lasts: bool = False


class Category(Record, frozen=True):
    name: str = ""
    options: Annotated[tuple[Option, ...], Meta(max_length=MAX_OPTIONS)] = ()


class Resettling(Record, frozen=True):
    """The price of resettling under each tag. `settle` also clears the unsettled tag."""

    accommodating: Price = 0
    normal: Price = 1
    unsettled: Price = 2
    settle: Price = 3


class Listing(Record, frozen=True, omit_defaults=True):
    """A spell's description and prices. It is a draft until the GM gives it a magnitude."""

    name: str = ""
    effect: str = ""
    magnitude: Annotated[int, Meta(ge=1, le=3)] | None = None
    resettling: Resettling = Resettling()
    categories: Annotated[tuple[Category, ...], Meta(max_length=MAX_CATEGORIES)] = ()
    wrinkle: str = ""
    temperament: str = ""
    source: Source = "table"

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed spell"

    def is_same_spell(self, other: "Listing") -> bool:
        """Two wizards may keep different notes on the temperament of one spell."""
        return replace(other, temperament=self.temperament, source=self.source) == self


class Challenge(Record, frozen=True, tag="challenge", tag_field="stage"):
    """The caster has rolled, and may still back down."""

    roll: Annotated[int, Meta(ge=1, le=MAX_SIDES)]


class Spending(Record, frozen=True, tag="spending", tag_field="stage"):
    """Motivity still to spend. `picks` holds the position of an option for each category."""

    ending: Ending
    motivity: Price = 0
    homing: Homing = "resettle"
    picks: Annotated[tuple[Count | None, ...], Meta(max_length=MAX_CATEGORIES)] = ()


class Research(Record, frozen=True):
    """`margin` is None until a year's roll has been won or tied."""

    months: Count = 0
    margin: Annotated[int, Meta(ge=0, le=DISCOVERED)] | None = None


class Spell(Record, frozen=True, omit_defaults=True):
    """A listing as one wizard knows it. While it is `just_cast`, a rival may race for it."""

    listing: Listing = Listing()
    place: Place = "listed"
    tag: Tag = "none"
    written: bool = False
    just_cast: bool = False
    casting: Challenge | Spending | None = None
    research: Research | None = None

    @property
    def title(self) -> str:
        return self.listing.title


class Effect(Record, frozen=True):
    spell: str = ""
    text: str = ""


class Item(Record, frozen=True):
    name: str = ""
    spell: str = ""


class Wizard(Sheet, frozen=True, kw_only=True):
    """`spells` holds every listing that the wizard has, wherever the spell itself now is."""

    determination: Rating = 0
    flexibility: Rating = 0
    discipline: Rating = 0
    capacity_override: Annotated[int, Meta(ge=0, le=MAX_CAPACITY)] | None = None
    spells: Annotated[tuple[Spell, ...], Meta(max_length=MAX_SPELLS)] = ()
    effects: Annotated[tuple[Effect, ...], Meta(max_length=MAX_EFFECTS)] = ()
    items: tuple[Item, ...] = ()

    def rating(self, stat: Stat) -> int:
        rating: int = getattr(self, stat)
        return rating

    def find(self, listing: Listing) -> int | None:
        found = (i for i, spell in enumerate(self.spells) if spell.listing.is_same_spell(listing))
        return next(found, None)


class Rules(Record, frozen=True):
    """`spells` are the table's own, offered beside the catalogue."""

    house_dice: bool = True
    sides: Annotated[int, Meta(ge=2, le=MAX_SIDES)] = 6
    stat_points: Annotated[int, Meta(ge=0, le=3 * MAX_RATING)] = 6
    highest_stat: Rating = 3
    spells: Annotated[tuple[Listing, ...], Meta(max_length=MAX_SPELLS)] = ()


class Plasmic(Document[Wizard], frozen=True, kw_only=True):
    format: Private[int] = INFO.format
    game: Private[Literal["plasmic"]] = "plasmic"
    rules: Rules = Rules()
