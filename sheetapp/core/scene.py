"""What a campaign stores of a scene: how it was prepared, and how far it has been played."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from sheetapp.core.record import Count, Record, replace
from sheetapp.core.rows import Row, RowId

MAX_SCENES = 2000
MAX_MEMBERS = 200
MAX_HEADS = 200

Status = Literal["prepared", "running", "aside", "played"]
Fields = dict[str, Any]


class Member(Row, frozen=True, kw_only=True):
    """Someone that a scene brings in. A pattern, or more than one of anybody, gives fresh copies.

    `source` names the part of the bestiary that a pattern came from. An `ally` is on the party's
    side in match-ups.
    """

    sheet: RowId
    count: Annotated[int, Meta(ge=1, le=MAX_HEADS)] = 1
    hidden: bool = False
    ally: bool = False
    source: str = ""


class SavedTurn(Record, frozen=True):
    """The turn's fields of the file, and of each sheet by its id, when a scene was set aside."""

    file: Fields
    sheets: dict[str, Fields]

    @property
    def present(self) -> list[str]:
        return [sheet_id for sheet_id, fields in self.sheets.items() if fields.get("present")]


class Scene(Row, frozen=True, kw_only=True):
    """`revealed` says that the players may see the read-aloud text.

    `hidden` holds the sheets that wait to be revealed. Until then they are not present, so no rule
    can name them. `session` is the one in which the scene was last started or ended.
    """

    name: str = ""
    read_aloud: str = ""
    gm_notes: str = ""
    members: Annotated[tuple[Member, ...], Meta(max_length=MAX_MEMBERS)] = ()
    status: Status = "prepared"
    revealed: bool = False
    hidden: tuple[RowId, ...] = ()
    session: Count = 0
    saved_turn: SavedTurn | None = None

    @property
    def title(self) -> str:
        return self.name.strip() or ("Improvised scene" if self.under_way else "Unnamed scene")

    @property
    def under_way(self) -> bool:
        return self.status in ("running", "aside")

    def without(self, sheet_ids: set[str]) -> "Scene":
        members = tuple(each for each in self.members if each.sheet not in sheet_ids)
        hidden = tuple(each for each in self.hidden if each not in sheet_ids)
        after = replace(self, members=members, hidden=hidden)
        return self if after == self else after
