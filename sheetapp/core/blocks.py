"""What a game prints, as data. Typst sets these in its design, and one module writes Markdown.

Every string is plain text, never markup. An empty value prints as room for a pencil.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from msgspec import Struct


class _Block(Struct, frozen=True, tag=str.lower):
    pass


class Section(_Block, frozen=True):
    """A ruled heading over its blocks, with an optional small `aside` at its right."""

    title: str
    blocks: tuple[Block, ...]
    aside: str = ""


class Columns(_Block, frozen=True):
    """Stacks of blocks side by side. `widths` are shares, equal if left out."""

    parts: tuple[tuple[Block, ...], ...]
    widths: tuple[int, ...] = ()


class Text(_Block, frozen=True):
    """A paragraph after a bold `lead`. A `quiet` one is italic, for reminders.

    One to read `aloud` is larger. With no text, the lead is followed by a line to write on.
    """

    text: str
    lead: str = ""
    quiet: bool = False
    aloud: bool = False


class Fields(_Block, frozen=True):
    """Label and value pairs, `across` to a row, each value on a line to write on."""

    items: tuple[tuple[str, str], ...]
    across: int = 2


class Stat(Struct, frozen=True):
    """A boxed number over its label. In a `pencil` box the value is small, in a corner."""

    label: str
    value: str = ""
    pencil: bool = False
    detail: str = ""


class Stats(_Block, frozen=True):
    items: tuple[Stat, ...]


class Shape(Struct, frozen=True):
    """A die's outline over its label and a box to tick. 0 sides is a die not yet chosen."""

    sides: int
    label: str
    box: str = ""
    ticked: bool = False


class Shapes(_Block, frozen=True):
    items: tuple[Shape, ...]


class Check(Struct, frozen=True):
    """A box to tick, a bold `lead`, the text, and a second line of `detail`."""

    text: str
    lead: str = ""
    ticked: bool = False
    detail: str = ""


class Checks(_Block, frozen=True):
    """One to a line. With `across` above 1 they share lines, as many as fit."""

    items: tuple[Check, ...]
    across: int = 1


class Track(Struct, frozen=True):
    """A row of `size` pips, of which the last `lost` are crossed out.

    `spare` dotted pips follow, to ink in as it grows. A long track prints as numbers.
    """

    label: str
    size: int
    lost: int = 0
    detail: str = ""
    spare: int = 0


class Tracks(_Block, frozen=True):
    items: tuple[Track, ...]
    across: int = 1


class Table(_Block, frozen=True):
    """`widths` are shares, where 0 fits the text. `spare` empty rows follow, to write in.

    `details` holds a line for under each row, or "". Columns of numbers are centred.
    """

    headers: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    widths: tuple[int, ...] = ()
    spare: int = 0
    details: tuple[str, ...] = ()


class Lines(_Block, frozen=True):
    """Ruled lines to write on."""

    count: int


class Card(_Block, frozen=True):
    """One cut-out card. Within a sheet it is a section."""

    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""


class Figure(_Block, frozen=True):
    """A part of a page that the game's design draws from `drawn`, such as a wheel of dice.

    Its `blocks` say the same plainly, for Markdown and for the preview of new house rules. The one
    named "head" starts a page and takes in the name and portrait; anywhere else its blocks print.
    """

    name: str
    blocks: tuple[Block, ...]
    drawn: dict[str, Any]


class Overleaf(_Block, frozen=True):
    """What starts a character's second page, after its rules summary and notes."""

    blocks: tuple[Block, ...]


Block = (
    Section
    | Columns
    | Text
    | Fields
    | Stats
    | Shapes
    | Checks
    | Tracks
    | Table
    | Lines
    | Card
    | Figure
    | Overleaf
)


def entries(texts: Mapping[str, str]) -> tuple[Text, ...]:
    """A paragraph for each lead that has a text."""
    return tuple(Text(text, lead) for lead, text in texts.items() if text)
