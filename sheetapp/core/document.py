"""One immutable document a file. A character and a campaign are the same type."""

from collections.abc import Iterable
from operator import attrgetter, indexOf
from typing import Annotated, Any, Generic, Literal, NamedTuple, Self, TypeVar

from msgspec import Meta

from sheetapp.core.exchange import Exchange
from sheetapp.core.journal import Entry
from sheetapp.core.marks import Counted, GmOnly, InScene, Own, Private, Prose
from sheetapp.core.record import Count, Record, Refused, replace
from sheetapp.core.rows import Row, RowId
from sheetapp.core.scene import MAX_SCENES, Scene

MAX_PAGES = 5000
MAX_SHEETS = 20_000
MAX_HOURS_PASSED = 10**9

Kind = Literal["character", "campaign"]
Role = Literal["player", "npc"]


class TimePassed(Record, frozen=True, omit_defaults=True):
    """A character's own clock, by which a break that both laptops took is known for one."""

    scenes: Counted[Count] = 0
    hours: Counted[Annotated[int, Meta(ge=0, le=MAX_HOURS_PASSED)]] = 0
    sessions: Counted[Count] = 0


class Sheet(Record, frozen=True, kw_only=True):
    """What every sheet has. Each game adds its own fields, all with defaults.

    `owner` is the id of the sheet that a helper, sidekick or familiar belongs to.
    A `pattern` is nobody: a prepared scene makes copies of it, and of its helpers. Each copy goes
    at the end of the scene that it is a `copy_for`.
    """

    id: Own[Annotated[str, Meta(min_length=1, max_length=100)]]
    name: Own[str] = ""
    role: Own[Role] = "player"
    owner: Own[str] = ""
    notes: Prose = ""
    gm_notes: GmOnly[str] = ""
    tags: GmOnly[tuple[str, ...]] = ()
    present: InScene[bool] = False
    pattern: GmOnly[bool] = False
    copy_for: GmOnly[RowId] = ""
    time_passed: Own[TimePassed] = TimePassed()
    portrait: Own[bytes] = b""

    @property
    def title(self) -> str:
        return self.name.strip() or "Unnamed"


S = TypeVar("S", bound=Sheet)


class Draft(Record, frozen=True):
    """Words that wait in a box, such as a journal note before Enter. `sheet` is an id, or empty."""

    box: str
    text: str
    sheet: str = ""


class NotePage(Row, frozen=True):
    name: str = ""
    text: str = ""


class Document(Record, Generic[S], frozen=True, kw_only=True):
    """A file. Each game's subclass sets `format`, `game` and `rules`, and adds its own state.

    In a character file the first sheet is the character, and the rest are its helpers. `name`
    is a campaign's own. So is `notes`, its first page of notes, which the other `pages` follow.
    """

    format: Private[int] = 1
    game: Private[str]
    kind: Private[Kind] = "character"
    name: Private[str] = ""
    notes: GmOnly[str] = ""
    session: Private[Count] = 1
    sheets: Own[tuple[S, ...]] = ()
    rules: Own[Record] = Record()
    scenes: GmOnly[Annotated[tuple[Scene, ...], Meta(max_length=MAX_SCENES)]] = ()
    exchange: Private[Exchange[S]] = Exchange()
    drafts: Private[tuple[Draft, ...]] = ()
    pages: Private[Annotated[tuple[NotePage, ...], Meta(max_length=MAX_PAGES)]] = ()
    journal: Private[tuple[Entry, ...]] = ()

    @property
    def title(self) -> str:
        if self.kind == "character":
            return self.sheets[0].title
        return self.name.strip() or "Unnamed campaign"

    def find(self, sheet_id: str) -> S | None:
        try:
            return self.sheets[indexOf(map(attrgetter("id"), self.sheets), sheet_id)]
        except ValueError:
            return None

    def sheet(self, sheet_id: str) -> S:
        sheet = self.find(sheet_id)
        if sheet is None:
            raise Refused("That sheet is no longer in this file.")
        return sheet

    def helpers(self, sheet_id: str) -> tuple[S, ...]:
        """The sheets that belong directly to this one."""
        return tuple(_by_owner(self.sheets).get(sheet_id, ()))

    def family(self, sheet_id: str) -> tuple[S, ...]:
        """A sheet, then its helpers, then theirs."""
        return tuple(self._with_helpers([self.sheet(sheet_id)]))

    @property
    def roster(self) -> tuple[S, ...]:
        """Everybody: the sheets without the scenes' patterns and their helpers."""
        patterns = {s.id for s in self._with_helpers([s for s in self.sheets if s.pattern])}
        return tuple(s for s in self.sheets if s.id not in patterns) if patterns else self.sheets

    @property
    def running_scene(self) -> Scene | None:
        """None between scenes, and in an improvised one that has nothing to keep."""
        return next((scene for scene in self.scenes if scene.status == "running"), None)

    @property
    def cast(self) -> tuple[S, ...]:
        """Those present in a campaign's scene."""
        return tuple(sheet for sheet in self.sheets if sheet.present)

    @property
    def party(self) -> tuple[S, ...]:
        """The players' characters, without their helpers."""
        return tuple(s for s in self.sheets if s.role == "player" and not s.owner)

    @property
    def party_and_helper_ids(self) -> set[str]:
        return {sheet.id for head in self.party for sheet in self.family(head.id)}

    def draft(self, box: str, sheet_id: str = "") -> str:
        return next((d.text for d in self.drafts if (d.box, d.sheet) == (box, sheet_id)), "")

    def with_draft(self, draft: Draft) -> Self:
        """With this text in its box. Empty drafts go, and so do those of deleted sheets."""
        drafts = {(each.box, each.sheet): each for each in (*self.drafts, draft)}.values()
        kept = (each for each in drafts if each.text and (not each.sheet or self.find(each.sheet)))
        return replace(self, drafts=tuple(kept))

    def put(self, *sheets: S) -> Self:
        """Each sheet takes the place of the one with its id, or goes at the end."""
        by_id = {sheet.id: sheet for sheet in (*self.sheets, *sheets)}
        return replace(self, sheets=tuple(by_id.values()))

    def drop(self, sheet_ids: Iterable[str]) -> Self:
        """Without these sheets and their helpers, in scenes too. `Game.remove` mends the rest."""
        gone = set(sheet_ids)
        gone |= {s.id for s in self._with_helpers([s for s in self.sheets if s.id in gone])}
        sheets = tuple(s for s in self.sheets if s.id not in gone)
        return replace(self, sheets=sheets, scenes=tuple(s.without(gone) for s in self.scenes))

    def _with_helpers(self, found: list[S]) -> list[S]:
        owned = dict(_by_owner(self.sheets))
        for sheet in found:
            found.extend(owned.pop(sheet.id, ()))
        return found


_last_owners: list[tuple[object, dict[str, list[Any]]]] = [(None, {})]


def _by_owner(sheets: tuple[S, ...]) -> dict[str, list[S]]:
    """Each owner's helpers. The last answer is kept, since a roster asks once for every sheet."""
    known, owned = _last_owners[0]
    if known is not sheets:
        owned = {}
        for sheet in sheets:
            if sheet.owner:
                owned.setdefault(sheet.owner, []).append(sheet)
        _last_owners[0] = sheets, owned
    return owned


AnyDocument = Document[Any]
D = TypeVar("D", bound=AnyDocument)


class Outcome(NamedTuple, Generic[D]):
    """What a rule gives back: the changed document, and the entry for the window to add to it."""

    doc: D
    entry: Entry
