"""What to print, and the pages that result, as data for the template."""

import re
from typing import Literal

from msgspec import Struct

from sheetapp.core.blocks import Block
from sheetapp.core.document import AnyDocument

Paper = Literal["a4", "letter"]
Layout = Literal["sheets", "cards", "roster", "journal", "tables", "rules", "notes", "recaps"]
State = Literal["current", "fresh", "blank"]
Group = Literal["everyone", "party", "npcs", "scene"]

WITHOUT_SHEETS = ("journal", "tables", "rules", "notes", "recaps")
_LETTER = re.compile(r"_(US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE|BZ|United States|Canada|Mexico)\b")


def paper_for(locale_name: str) -> Paper:
    """The usual paper of a locale such as `en_US.UTF-8`."""
    return "letter" if _LETTER.search(locale_name) else "a4"


class Options(Struct, frozen=True, kw_only=True):
    """What to print. `group` chooses among a campaign's sheets, unless `sheet_id` names one.

    With a `scene_id`, the sheets are that scene's members, after its words.
    `note_key` chooses one page of the notes, and `session` one recap.
    """

    paper: Paper = "a4"
    layout: Layout = "sheets"
    state: State = "current"
    group: Group = "everyone"
    sheet_id: str = ""
    scene_id: str = ""
    note_key: str = ""
    session: int | None = None
    notes: bool = True
    summary: bool = True
    gm_notes: bool = False


class Piece(Struct, frozen=True):
    """A sheet or a card."""

    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
    portrait: bytes = b""


class Pages(Struct, frozen=True, tag="pages"):
    """Sheets that follow one another, starting on a new page.

    What is left of the last page is ruled for a pencil under the heading `ruled`, if not None.
    A later lot `resumes` the pages of that title.
    """

    game: str
    credit: str
    pieces: tuple[Piece, ...]
    ruled: str | None = None
    design: str = ""  # the id of the game, or none for the plain design
    large: bool = False  # in larger type, for a page that is read at arm's length
    resumes: str | None = None


class Deck(Struct, frozen=True, tag="deck"):
    """Cards to cut out, starting on a new page.

    One that `runs_on` into the next lot leaves that its last cards, unless they fill a page. So
    many faces of its first card are `skipped`, since the lot before has set them.
    """

    title: str
    credit: str
    pieces: tuple[Piece, ...]
    design: str = ""
    runs_on: bool = False
    skipped: int = 0


class Job(Struct, frozen=True):
    """One PDF. `attachment` is the character that it shows, if it shows just one.

    `phrases` are the users' own that mix directions, as `core.direction` finds them.
    """

    title: str
    paper: Paper
    parts: tuple[Pages | Deck, ...]
    attachment: AnyDocument | None = None
    phrases: frozenset[str] = frozenset()
