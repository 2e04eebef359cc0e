"""What happened in a session, told from its entries' events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetapp.core.blocks import Block, Section, Text
from sheetapp.core.campaign.passing_time import duration
from sheetapp.core.campaign.sessions import Span
from sheetapp.core.journal import Entry, Event
from sheetapp.core.text import listed, plural, signed

NOTES = "Notes"
NOTHING = "Nothing to tell yet."


class Line(NamedTuple):
    lead: str
    text: str


class Recap(NamedTuple):
    title: str
    about: str
    parts: dict[str, list[Line]]

    @property
    def text(self) -> str:
        parts = (
            "\n".join((heading, *("- " + ": ".join(filter(None, line)) for line in lines)))
            for heading, lines in self.parts.items()
        )
        return "\n\n".join(("\n".join(filter(None, (self.title, self.about))), *parts))

    @property
    def blocks(self) -> tuple[Block, ...]:
        return tuple(
            Section(heading, tuple(_block(line) for line in lines))
            for heading, lines in self.parts.items()
        ) or (Text(NOTHING, quiet=True),)


@dataclass
class _Scene:
    name: str = ""
    met: Counter[str] = field(default_factory=Counter)
    fell: Counter[str] = field(default_factory=Counter)


def recap(span: Span, points: str, for_players: bool) -> Recap:
    """The players' form takes no entry's title, but for the notes that were marked for them.

    `points` is the game's name for those in entries that were written before events were kept.
    """
    entries = span.entries
    events = [event for entry in entries for event in entry.events if not event.secret]
    parts = {
        "Scenes": list(_scenes(events)),
        "Deeds": list(_deeds(events)),
        "Earned and spent": list(_points(entries)),
        NOTES: [Line("", e.title) for e in entries if e.note and (e.public or not for_players)],
    }
    if not for_players:
        parts["Earned and spent"] += _older_points(entries, points)
        parts["Out of the players' sight"] = list(_secrets(entries))
    rolls = sum(bool(e.throws) and (e.public or not for_players) for e in entries)
    hours = sum(event.amount for event in events if event.kind == "rest")
    about = [span.date_text]
    about += [plural(rolls, "roll")] if rolls else []
    about += [f"{duration(hours)} of rest"] if hours > 0 else []
    told = {heading: lines for heading, lines in parts.items() if lines}
    return Recap(span.title, " · ".join(filter(None, about)), told)


def _scenes(events: Iterable[Event]) -> Iterator[Line]:
    """A scene that was set aside and resumed is told once."""
    scenes: list[_Scene] = []
    running: _Scene | None = None
    for event in events:
        if event.kind == "scene":
            running = next((s for s in scenes if event.name and s.name == event.name), None)
        if event.kind not in ("scene", "scene ends", "met", "fell"):
            continue
        if running is None:
            scenes.append(running := _Scene())
        if event.kind == "met":
            running.met[event.name] = max(running.met[event.name], event.amount)
        elif event.kind == "fell":
            running.fell[event.name] += event.amount
        else:
            running.name = event.name
            running = running if event.kind == "scene" else None
    for scene in scenes:
        told = [f"With {_heads(scene.met)}."] if +scene.met else []
        told += [f"{_heads(scene.fell, scene.met)} fell."] if +scene.fell else []
        if scene.name or told:
            yield Line(scene.name, " ".join(told))


def _heads(counts: Counter[str], among: Counter[str] | None = None) -> str:
    """One goes without its count, unless it is one of several."""
    several = (among or Counter()) | counts
    return listed(f"{n} × {name}" if several[name] > 1 else name for name, n in (+counts).items())


def _deeds(events: Iterable[Event]) -> Iterator[Line]:
    deeds = defaultdict(list)
    for event in events:
        if event.kind == "deed":
            deeds[event.name].append(event.text.rstrip("."))
    return (Line(name, "; ".join(dict.fromkeys(done)) + ".") for name, done in deeds.items())


def _points(entries: Iterable[Entry]) -> Iterator[Line]:
    sums: dict[str, dict[str, Counter[str]]] = defaultdict(
        lambda: {"earned": Counter(), "spent": Counter()}
    )
    for entry in entries:
        for event in entry.events:
            if event.kind == "points" and event.amount and not event.secret:
                verb = "earned" if (event.amount > 0) != entry.takes_back else "spent"
                amount = -abs(event.amount) if entry.takes_back else abs(event.amount)
                sums[event.name][verb][event.text] += amount
    for name, verbs in sums.items():
        parts = {**verbs, "gave back": -verbs["earned"], "got back": -verbs["spent"]}
        told = [
            f"{verb} {listed(f'{amount} {currency}' for currency, amount in (+amounts).items())}"
            for verb, amounts in parts.items()
            if +amounts
        ]
        if told:
            yield Line(name, "; ".join(told) + ".")


def _older_points(entries: Sequence[Entry], points: str) -> Iterator[Line]:
    for entry in entries:
        if entry.points and not any(event.kind == "points" for event in entry.events):
            yield Line("", f"{entry.title} ({signed(entry.points)} {points or 'points'})")


def _secrets(entries: Sequence[Entry]) -> Iterator[Line]:
    fell: Counter[str] = Counter()
    for event in (event for entry in entries for event in entry.events):
        if event.secret and event.kind == "fell":
            fell[event.name] += event.amount
    if +fell:
        yield Line("", f"{_heads(fell)} fell.")
    yield from (Line("", entry.title) for entry in entries if entry.shown and not entry.public)


def _block(line: Line) -> Text:
    return Text(line.text, f"{line.lead}:") if line.lead and line.text else Text("".join(line))
