"""The contract that each game fills. It is all that the shared code knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal

from msgspec import Struct

from sheetapp.core.document import D, Outcome, Role, S
from sheetapp.core.late import late_imports
from sheetapp.core.record import replace
from sheetapp.core.rows import new_id
from sheetapp.core.upgrading import Step

with late_imports():
    from random import Random

    from sheetapp.core.blocks import Block, Card

if TYPE_CHECKING:  # an export loads no tables
    from sheetapp.core.match_ups import MatchUps
    from sheetapp.core.merging import Merging
    from sheetapp.core.standing import Standing
    from sheetapp.core.tables.columns import Column
    from sheetapp.core.tables.forms import HouseTable

Strength = Literal["weak", "ordinary", "strong"]
STOCK = "Stock NPCs (house)"


class Info(Struct, frozen=True):
    """What can be said of a game without loading it."""

    id: str
    order: int
    title: str
    credit: str
    blurb: str
    accent: str
    dark_accent: str
    points: str = ""  # the name of what is earned and spent, such as XP
    upgrades: tuple[Step, ...] = ()  # the first takes a file from format 1 to format 2

    @property
    def format(self) -> int:
        """The format that this game's files are written in."""
        return len(self.upgrades) + 1


class Hint(Struct, frozen=True):
    """A rule limit passed or a step left to do. `field` names its anchor in the Build form."""

    text: str
    field: str = ""


class Game(ABC, Generic[D, S]):
    info: Info
    document: type[D]
    sheet_type: type[S]
    has_house_rules = True  # that matter to a player, so that a character has the tab too

    # Making

    @abstractmethod
    def empty(self) -> D:
        """A document with the default house rules and no sheets."""

    def new_sheet(self, doc: D, sheet_id: str, role: Role = "player") -> S:
        """An unfilled sheet, as the Build form or a quick NPC starts."""
        return self.sheet_type(id=sheet_id, role=role)

    @abstractmethod
    def surprise(self, doc: D, sheet: S, rng: Random) -> S:
        """Fill what is empty, the name too, legally. What the user has chosen stays."""

    @abstractmethod
    def random_npc(
        self, doc: D, rng: Random, kind: str = "", strength: Strength | None = None
    ) -> S:
        """A named NPC that fits the game and has no hints, with an id from `rng`.

        `kind` is one of `npc_kinds`. What is not given is left to chance.
        """

    @abstractmethod
    def npc_kinds(self, doc: D) -> Sequence[str]:
        """The kinds of random NPC, as they are listed."""

    def new_character(self, rng: Random, name: str = "") -> D:
        doc = self.empty()
        return doc.put(replace(self.new_sheet(doc, new_id(rng)), name=name))

    def new_campaign(self, name: str = "") -> D:
        return replace(self.empty(), kind="campaign", name=name)

    # Checking

    @abstractmethod
    def hints(self, doc: D, sheet: S) -> Iterable[Hint]:
        """What is still to do on a sheet, and the limits that it passes, in the form's order."""

    def campaign_hints(self, doc: D) -> Iterable[Hint]:
        return ()

    @abstractmethod
    def standing(self) -> "Standing[D, S]":
        """Health, turns and what is earned, for the cast, the players' screen and the recaps."""

    # Changing

    @abstractmethod
    def rested(self, doc: D, sheet: S) -> S:
        """The sheet as if rested and unhurt."""

    def remove(self, doc: D, sheet_ids: Collection[str]) -> D:
        """Delete sheets with their helpers, mending whatever refers to them."""
        return doc.drop(sheet_ids)

    def on_cast_changed(self, doc: D, sheet_ids: Collection[str]) -> D:
        """Follow up on sheets that have just joined or left the scene, or are new copies.

        A game with turns resets their turn state here.
        """
        return doc

    def with_rules(self, doc: D, rules: Any) -> D:
        """The document under other house rules. Copies of table rows on its sheets follow."""
        return replace(doc, rules=rules)

    # Time. `core.campaign.passing_time` chooses the sheets, and titles the entry.

    @abstractmethod
    def end_scene(self, doc: D, sheet_ids: Collection[str]) -> Outcome[D]:
        """Pay these sheets what a scene pays, and end what lasts for a scene or a fight."""

    @abstractmethod
    def rest(self, doc: D, sheet_ids: Collection[str], hours: int) -> Outcome[D]:
        """Let so many hours pass for these sheets."""

    @abstractmethod
    def new_session(self, doc: D, sheet_ids: Collection[str]) -> Outcome[D]:
        """Give these sheets what a new session gives."""

    # Playing across laptops

    @abstractmethod
    def merging(self) -> "Merging[D, S]":
        """The game's part in merging a player's changes with the GM's."""

    # Preparing

    def catalogue_npcs(self, doc: D) -> Mapping[str, Sequence[S]]:
        """The game's own part of the bestiary, by heading: an ordinary NPC of each kind."""
        kinds = self.npc_kinds(doc)
        made = (self.random_npc(doc, Random(kind), kind, "ordinary") for kind in kinds)
        return {STOCK: [replace(npc, name=kind) for kind, npc in zip(kinds, made, strict=True)]}

    def from_campaign(self, doc: D, source: D, npc: S) -> S:
        """An NPC of `source` as it enters `doc`, with no link to what stays behind."""
        return npc

    @abstractmethod
    def match_ups(self) -> "MatchUps[D, S]":
        """The game's usual contest, by the exact odds."""

    # Tables. `now` gives the document as it stands, for columns that depend on it.

    def house_tables(self, now: Callable[[], D]) -> "Sequence[HouseTable[Any]]":
        """The lists in the house rules."""
        return ()

    def npc_columns(self, now: Callable[[], D]) -> "Sequence[Column[S]]":
        """A sheet's columns after its name, in the roster and in a spreadsheet."""
        return ()

    def with_imported_npcs(self, doc: D, sheets: Sequence[S]) -> D:
        """The document with NPCs as a spreadsheet's cells left them, and what they refer to."""
        return doc.put(*sheets)

    # Printing. The name, portrait, notes and GM notes are added for every game.

    @abstractmethod
    def stat_line(self, doc: D, sheet: S) -> Mapping[str, str]:
        """A one-line stat block, by label. Every sheet of a game has the same labels."""

    @abstractmethod
    def blocks(self, doc: D, sheet: S) -> Sequence[Block]:
        """A sheet's page, with its derived numbers and every stored word of the player's."""

    @abstractmethod
    def blank(self, doc: D) -> Sequence[Block]:
        """An empty sheet to fill in by hand."""

    @abstractmethod
    def summary(self, doc: D) -> Sequence[Block]:
        """How to roll, to print under a sheet, with house rules marked as such."""

    @abstractmethod
    def reference(self, doc: D) -> Sequence[Block]:
        """The GM's page of rules, with this file's house rules."""

    @abstractmethod
    def cards(self, doc: D, sheet: S) -> Sequence[Card]:
        """The sheet's own cut-out card, then one for each of its spells.

        Its own has every figure of play. Its first `Tracks` take its hits, also in a scene.
        """

    def campaign_blocks(self, doc: D) -> Sequence[Block]:
        """What the GM's roster prints besides the sheets, such as institutions."""
        return ()


AnyGame = Game[Any, Any]


class Games(Mapping[str, AnyGame], ABC):
    """The games by id. `infos` can be read without loading any."""

    infos: Mapping[str, Info]
