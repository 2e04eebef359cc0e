"""One undo step. It takes back the user's own change, and keeps what has arrived since."""

from collections.abc import Callable, Hashable
from typing import Any, Protocol

from msgspec import Struct
from PySide6.QtGui import QUndoCommand

from sheetapp.core.document import AnyDocument
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace


class Arrived(Struct, frozen=True):
    """Changes from another laptop: how to make them to any version, and their journal entries."""

    replay: Callable[[Any], Any]
    entries: tuple[Entry, ...]


class Holder(Protocol):
    doc: Any
    arrivals: list[Arrived]

    def swap(self, doc: Any) -> None: ...


class Step(QUndoCommand):
    """Swaps two documents. Of their journals it holds only the ends that differ."""

    def __init__(self, session: Holder, after: AnyDocument, label: str, merge: Hashable):
        super().__init__(" ".join(label.split())[:60])
        before = session.doc
        grew = after.journal[: len(before.journal)] == before.journal
        self._shared = len(before.journal) if grew else 0
        self._before, self._after = self._cut(before), self._cut(after)
        self.entries = self._after.journal if grew else ()  # those that it adds
        self._arrivals = len(session.arrivals)  # how many both documents have had
        self._session = session
        self._merge = merge

    def id(self) -> int:
        return -1 if self._merge is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, Step):
            return False
        if (other._merge, other._arrivals) != (self._merge, self._arrivals):
            return False
        self._after = other._after
        self.setObsolete(replace(self._after, exchange=self._before.exchange) == self._before)
        return True

    def undo(self) -> None:
        self._before, self._after = self._caught_up(self._before, self._after)
        self._show(self._before)

    def redo(self) -> None:
        self._after, self._before = self._caught_up(self._after, self._before)
        self._show(self._after)

    def _caught_up(self, wanted: AnyDocument, left: AnyDocument) -> tuple[AnyDocument, AnyDocument]:
        """The document to show and the one to leave, each with all that has arrived."""
        if not (missed := self._session.arrivals[self._arrivals :]):
            return wanted, left
        self._arrivals += len(missed)
        journal = (*wanted.journal, *(entry for each in missed for entry in each.entries))
        for each in missed:
            wanted = each.replay(wanted)
        return replace(wanted, journal=journal), self._cut(self._session.doc)

    def _cut(self, doc: AnyDocument) -> AnyDocument:
        return replace(doc, journal=doc.journal[self._shared :])

    def _show(self, doc: AnyDocument) -> None:
        now = self._session.doc
        journal = now.journal[: self._shared] + doc.journal
        self._session.swap(replace(doc, journal=journal, drafts=now.drafts, exchange=now.exchange))
