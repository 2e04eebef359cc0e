"""What taking in another laptop's file gives, on either side."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from time import time_ns
from typing import Any, NamedTuple

from sheetapp.core.campaign.families import Aliases, family_of, free_aliases, with_family
from sheetapp.core.campaign.merge.edits import Family
from sheetapp.core.campaign.merge.words import in_a_row, is_rewording
from sheetapp.core.campaign.questions import headline
from sheetapp.core.campaign.recording import recorded
from sheetapp.core.document import AnyDocument, Outcome
from sheetapp.core.exchange import Question
from sheetapp.core.game import AnyGame
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused
from sheetapp.core.text import clipped, shortened

_MOST_PHRASES = 4
_RECENT = 10


class Arrival(NamedTuple):
    """The file afterwards, without its new journal `entries`. `text` is the notice.

    `replay` makes the same changes to another version of the file, for an undo. `asked` are the
    new questions, and `phrases` the changes in words. Without `is_news` it needs no notice.
    """

    doc: Any
    text: str
    entries: tuple[Entry, ...] = ()
    replay: Callable[[Any], Any] = lambda doc: doc
    asked: tuple[Question, ...] = ()
    is_news: bool = False
    phrases: Sequence[str] = ()


def now_ms() -> int:
    return time_ns() // 1_000_000


def summary(phrases: Sequence[str]) -> str:
    more = len(phrases) - _MOST_PHRASES + 1
    return in_a_row(phrases if more < 2 else [*phrases[: _MOST_PHRASES - 1], f"and {more} more"])


def entry_for(
    game: AnyGame,
    doc: AnyDocument,
    sender: str,
    phrases: Sequence[str],
    families: tuple[Family, Family],
    asked: Iterable[Question],
) -> Entry | None:
    """`From the GM: 14 damage, 3 XP`, with the figures before and after, and what is left open."""
    before, after = families
    questions = [headline(game, doc, after, each) for each in asked]
    if not phrases and not questions:
        return None
    title = summary(phrases) or questions[0][:1].lower() + questions[0][1:].rstrip(".")
    rest = phrases[_MOST_PHRASES - 1 :] if len(phrases) > _MOST_PHRASES else ()
    lines = [*_figures(game, doc, before[0], after[0]), *rest, *questions[0 if phrases else 1 :]]
    return Entry(f"From {sender}: {title}", tuple(shortened(lines)))


def with_events(game: AnyGame, before: AnyDocument, arrival: Arrival) -> Arrival:
    """Note in the first entry what a session's recap tells, such as who fell."""
    if not arrival.entries:
        return arrival
    first = recorded(game, before, Outcome(arrival.doc, arrival.entries[0]))
    return arrival._replace(entries=(first, *arrival.entries[1:]))


def is_slight(doc: AnyDocument, entry: Entry | None, phrases: Sequence[str]) -> bool:
    """Whether an entry would only repeat its sender's last, as when notes are still being typed."""
    if not entry or not phrases or entry.lines or not all(map(is_rewording, phrases)):
        return False
    sender = entry.title.partition(": ")[0]
    own = (each.title for each in reversed(doc.journal[-_RECENT:]) if each.title.startswith(sender))
    return next(own, "") == entry.title


def has_amount(phrase: str) -> bool:
    return any(map(str.isdigit, phrase.replace(",", "").split()))


def with_effects(
    game: AnyGame, doc: AnyDocument, family: Family, aliases: Aliases = ()
) -> tuple[AnyDocument, tuple[Entry, ...]]:
    """Put the family in the file, and do what follows for the rest of it."""
    return game.merging().after_arrival(doc, with_family(game, doc, family, aliases))


def replaying(
    game: AnyGame, sheet_id: str, aliases: Aliases, change: Callable[[AnyDocument, Family], Family]
) -> Callable[[AnyDocument], AnyDocument]:
    """Make `change` to a family in any version of a file that has it."""

    def replay(doc: AnyDocument) -> AnyDocument:
        with suppress(Refused):
            family = change(doc, family_of(doc, sheet_id, aliases))
            return with_effects(game, doc, family, free_aliases(doc, sheet_id, family, aliases))[0]
        return doc

    return replay


def _figures(game: AnyGame, doc: AnyDocument, before: Any, after: Any) -> Iterator[str]:
    was, now = game.stat_line(doc, before), game.stat_line(doc, after)
    for label, value in now.items():
        if value != was[label] and max(len(value), len(was[label])) <= 30:
            yield f"{label}: {clipped(was[label]) or 'none'} → {clipped(value) or 'none'}"
