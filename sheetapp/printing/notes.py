"""A file's notes and recaps as pieces to print."""

from collections.abc import Iterable

from sheetapp.core import notes
from sheetapp.core.blocks import Section, Text
from sheetapp.core.campaign import sessions
from sheetapp.core.campaign.recap import recap
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.notes import Note
from sheetapp.core.record import Refused
from sheetapp.printing.job import Options, Piece


def note_pieces(_: AnyGame, doc: AnyDocument, options: Options) -> list[Piece]:
    found = [note for note in notes.notes(doc) if options.note_key in ("", note.key)]
    if not (sections := note_sections(doc, found)):
        raise Refused("There are no notes to print.")
    return [Piece(doc.title, sections, "Notes")]


def note_sections(doc: AnyDocument, found: Iterable[Note]) -> tuple[Section, ...]:
    """Each page that has text."""
    texts = ((note.title, notes.text_of(doc, note).strip()) for note in found)
    return tuple(Section(title, (Text(text),)) for title, text in texts if text)


def recap_pieces(game: AnyGame, doc: AnyDocument, options: Options) -> list[Piece]:
    """A campaign's are in the players' form, unless the options ask for the GM's notes."""
    number, for_players = options.session, doc.kind == "campaign" and not options.gm_notes
    spans = sessions.spans(doc) if number is None else [sessions.span_numbered(doc, number)]
    recaps = (recap(span, game.info.points, for_players) for span in spans)
    return [Piece(f"{doc.title}: {each.title}", each.blocks, each.about) for each in recaps]
