"""What a file stores so that a character and its GM's copy stay in step.

The player's file owns the character. The GM's changes to the copy are numbered, and the player's
file notes the last number that it has dealt with. Numbers and times are milliseconds since 1970,
raised where the clock is behind, so that a file put back from a backup reuses none.
"""

from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from msgspec import Meta

from sheetapp.core.journal import Entry
from sheetapp.core.record import Count, Record, replace

S = TypeVar("S")

Moment = Annotated[int, Meta(ge=0, le=10**14)]
Key = Annotated[str, Meta(pattern=r"^([0-9a-f]{16})?$", max_length=16)]
"""An id or a digest, or none. It is safe in a file's name."""


class Edit(Record, frozen=True, omit_defaults=True):
    """One value's change, as JSON. `place` is a sheet's id, and then field names and rows' ids.

    A row that is not there is null. At a list of rows, the values are its ids in order.
    """

    place: Annotated[tuple[str, ...], Meta(min_length=1, max_length=20)]
    old: Any = None
    new: Any = None


class Question(Record, frozen=True):
    """Edits that are held back until either side takes or leaves them.

    In a `clash` both sides changed one thing. What both wrote down may have happened `twice`.
    Copies with no common version are `unlike`.
    """

    id: Key
    kind: Literal["clash", "twice", "unlike"]
    edits: tuple[Edit, ...]


class Change(Record, frozen=True, omit_defaults=True):
    """What the GM changed between two sendings, or the GM's answer to a question.

    `then` is what followed on the GM's copy, such as a floor; the player's side works out its own.
    With `since`, it stands for all changes above that number, and cannot be taken in part.
    One that is `unsent` has not left the campaign, so later changes may still join it.
    """

    number: Moment
    edits: tuple[Edit, ...] = ()
    then: tuple[Edit, ...] = ()
    questions: tuple[Question, ...] = ()
    answers: Key = ""
    taken: bool = False
    since: Moment | None = None
    unsent: bool = False


class Receipt(Record, frozen=True, omit_defaults=True):
    """What reached the player at a `time`, with the edits that it made there."""

    time: Moment
    text: str
    edits: tuple[Edit, ...] = ()
    turned_down: bool = False


class Seat(Record, frozen=True, omit_defaults=True):
    """A character's place in a table folder. `sent` and `digest` are its last copy's there.

    `rules` is the digest of the table's house rules that the player last answered.
    """

    id: Key
    folder: str
    name: str = ""
    joined: Moment = 0
    sent: Moment = 0
    digest: Key = ""
    rules: Key = ""


class Link(Record, frozen=True, omit_defaults=True):
    """What a character knows of one campaign.

    When last `heard` from, the GM had the copy made at `seen`, and sheets with this `digest`.
    It is `unsure` if it began as the GM's PDF, with changes in it that had no number yet.
    """

    campaign: Key
    dealt: Moment = 0
    seen: Moment = 0
    heard: Moment = 0
    digest: Key = ""
    questions: tuple[Question, ...] = ()
    receipts: tuple[Receipt, ...] = ()
    seat: Seat | None = None
    unsure: bool = False


class Member(Record, Generic[S], frozen=True, omit_defaults=True):
    """What a campaign knows of the character whose sheet there is `sheet`.

    `sheets` are those of the player's copy made at `seen`, with the `changes` that it had not
    `dealt` with. `sent` is the last number given. `aliases` pair the player's ids with the
    campaign's, where those differ. `refusals` and `rolls` are those already in the journal.
    """

    sheet: str
    sheets: Annotated[tuple[S, ...], Meta(min_length=1)]
    aliases: tuple[tuple[str, str], ...] = ()
    seen: Moment = 0
    heard: Moment = 0
    dealt: Moment = 0
    sent: Moment = 0
    changes: tuple[Change, ...] = ()
    questions: tuple[Question, ...] = ()
    refusals: tuple[Moment, ...] = ()
    seat: Key = ""
    rolls: tuple[Key, ...] = ()


class Letter(Record, frozen=True, omit_defaults=True):
    """What makes a file a player's copy or a GM's hand-back, until it is changed.

    A hand-back's sheets have this `digest`, and include its `changes`, up to `number`. They are
    built on the player's copy made at `seen`, which had `dealt` with the earlier ones.
    """

    sender: Literal["player", "gm"]
    made: Moment = 0
    left_out: tuple[Literal["notes", "state", "questions"], ...] = ()
    campaign: Key = ""
    name: str = ""
    digest: Key = ""
    seen: Moment = 0
    dealt: Moment = 0
    number: Moment = 0
    session: Count = 0
    changes: tuple[Change, ...] = ()
    rolls: Annotated[tuple[Entry, ...], Meta(max_length=100)] = ()


class Exchange(Record, Generic[S], frozen=True, omit_defaults=True):
    """A campaign has an `id`, `members` and perhaps a table `folder`. A character has `links`."""

    id: Key = ""
    folder: str = ""
    members: tuple[Member[S], ...] = ()
    turned_away: tuple[Key, ...] = ()
    links: tuple[Link, ...] = ()
    letter: Letter | None = None

    def member(self, sheet_id: str) -> Member[S] | None:
        return next((each for each in self.members if each.sheet == sheet_id), None)

    def link(self, campaign: str) -> Link:
        """The link to this campaign, or a new one."""
        return next((each for each in self.links if each.campaign == campaign), Link(campaign))

    @property
    def is_seated(self) -> bool:
        """Whether this is a character at a table folder."""
        return any(each.seat for each in self.links)

    def dated(self, saved: int) -> Self:
        """A file that does not say when it was made counts as made when it was `saved`."""
        letter = self.letter or Letter("player")
        return replace(self, letter=replace(letter, made=letter.made or saved))
