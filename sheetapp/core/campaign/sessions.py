"""The journal parted into numbered sessions, and the typed notes in it."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from sheetapp.core.document import AnyDocument, D
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace, with_item, without_item

_NIGHT = timedelta(hours=6)  # so long after midnight still counts as the evening before


class Span(NamedTuple):
    """One session: its number, and its entries, of which the first is the journal's `start`th."""

    number: int
    start: int
    entries: Sequence[Entry]

    @property
    def title(self) -> str:
        return f"Session {self.number}"

    @property
    def day(self) -> date | None:
        """The evening on which most was written, since a session may be begun or prepared early."""
        days: Counter[date] = Counter()
        for hour, count in Counter(entry.time[:13] for entry in self.entries).items():
            with suppress(ValueError, OverflowError):
                days[(datetime.fromisoformat(hour) - _NIGHT).date()] += count
        return max(days, key=lambda day: (days[day], day), default=None)

    @property
    def date_text(self) -> str:
        return f"{day.day} {day:%B %Y}" if (day := self.day) else ""


def spans(doc: AnyDocument) -> list[Span]:
    """Every session, oldest first. The last is the present one, which may have no entries yet."""
    starts = [
        (i, event.amount)
        for i, entry in enumerate(doc.journal)
        for event in entry.events
        if event.kind == "session"
    ]
    if not starts or starts[0][0]:
        starts.insert(0, (0, max(0, starts[0][1] - 1) if starts else doc.session))
    starts[-1] = starts[-1][0], doc.session
    ends = [*(start for start, _ in starts[1:]), len(doc.journal)]
    return [Span(n, i, doc.journal[i:end]) for (i, n), end in zip(starts, ends, strict=True)]


def span_numbered(doc: AnyDocument, number: int) -> Span:
    if found := [span for span in spans(doc) if span.number == number]:
        return found[-1]
    raise Refused(f"The journal has no session {number}. The present one is {doc.session}.")


def renumbered(doc: D, number: int) -> D:
    """Give the present session another number, as for a campaign that began on paper."""
    present = spans(doc)[-1]
    if not present.entries:
        return replace(doc, session=number)
    first = present.entries[0]
    events = tuple(replace(e, amount=number) if e.kind == "session" else e for e in first.events)
    title = f"Session {number} begins" if first.title == f"{present.title} begins" else first.title
    journal = with_item(doc.journal, present.start, replace(first, title=title, events=events))
    return replace(doc, session=number, journal=journal)


def without_note(doc: D, index: int) -> D:
    """Delete a typed note. If it began a session, the next entry does so."""
    note = _note_at(doc, index)
    doc = replace(doc, journal=without_item(doc.journal, index))
    if not note.events or index == len(doc.journal):
        return doc
    following = doc.journal[index]
    return _with_entry(doc, index, replace(following, events=note.events + following.events))


def with_note_public(doc: D, index: int, public: bool) -> D:
    return _with_entry(doc, index, replace(_note_at(doc, index), public=public))


def _note_at(doc: AnyDocument, index: int) -> Entry:
    if index >= len(doc.journal) or not doc.journal[index].note:
        raise Refused("That note is no longer in the journal.")
    return doc.journal[index]


def _with_entry(doc: D, index: int, entry: Entry) -> D:
    return replace(doc, journal=with_item(doc.journal, index, entry))
