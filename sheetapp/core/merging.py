"""What a game adds to the merge of two sides' changes, beyond the marks on its fields."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from sheetapp.core.document import D, S
from sheetapp.core.journal import Entry


class Wording(NamedTuple):
    """How a change to a field is told. `label` names the field, or one row of a list.

    `up` is for a number that rises, a row that is added or a value that is set, and `down` for
    the reverse. They may hold `{name}`, or `{n}` with `{s}` for its plural. `says` is by value.
    What is `minor` is told last, and not at all beside the roll that it came of.
    """

    label: str
    up: str = ""
    down: str = ""
    says: Mapping[Any, str] = MappingProxyType({})
    minor: bool = False


class Merging(Generic[D, S]):
    """`words` go by `Record.field` or by `field`. A field with none is told by its name.

    None marks one that is only bookkeeping: it is never told, and never clashes.
    """

    words: Mapping[str, Wording | None] = MappingProxyType({})

    def done_by_both(self, doc: D, base: S, theirs: S, ours: S) -> S:
        """The base, with what `theirs` did that `ours` has also done in a form of its own.

        That then counts once. The same change to one counted field needs no help here.
        """
        return base

    def settled(self, merged: S, theirs: S, ours: S) -> S:
        """Apply the rules to a sheet that both sides changed. Its counts may be out of range."""
        return merged

    def fate(self, sheet: S) -> str:
        """A word for being out of play, if the sheet is."""
        return ""

    def points(self, before: S, after: S) -> int:
        """The points earned between two versions, for the journal."""
        return 0

    def after_arrival(self, before: D, after: D) -> tuple[D, tuple[Entry, ...]]:
        """What an arrival does to the rest of the file. Doing it again must change nothing."""
        return after, ()
