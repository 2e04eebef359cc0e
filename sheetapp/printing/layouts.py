"""Documents and options to pages. What is kept secret from a page is decided here."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sheetapp.core.blocks import Block, Card, Section, Text
from sheetapp.core.campaign.attached import as_attachment
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.campaign.roster import families
from sheetapp.core.direction import mixed_phrases
from sheetapp.core.document import AnyDocument, Sheet
from sheetapp.core.game import AnyGame
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.scene import Scene
from sheetapp.printing.decks import card_piece, decks_joined
from sheetapp.printing.job import Deck, Job, Options, Pages, Piece

with late_imports():
    from sheetapp.core.campaign.preparing import scene_with_id
    from sheetapp.core.gm_data import without_gm_data
    from sheetapp.core.secret_rows import without_secret_rows
    from sheetapp.printing.journal import journal_blocks
    from sheetapp.printing.roster import Line, stat_table
    from sheetapp.printing.scene import printed_members, scene_blocks

Source = tuple[AnyGame, AnyDocument]


class _Family(NamedTuple):
    """A sheet and its helpers, with the document that their numbers are worked out from."""

    doc: AnyDocument
    sheets: tuple[Sheet, ...]
    handed_out: bool


def compose(sources: Sequence[Source], options: Options) -> Job:
    """Lay out files as one PDF. Raises `Refused` if the options leave nothing to print."""
    printouts = [Printout(game, doc, options) for game, doc in sources]
    parts = decks_joined([part for printout in printouts for part in printout.parts()])
    if not parts:
        raise Refused("There are no sheets to print.")
    title = ", ".join(printout.title for printout in printouts)
    attachment = printouts[0].attachment() if len(printouts) == 1 else None
    phrases = frozenset(each for printout in printouts for each in printout.phrases())
    return Job(title, options.paper, parts, attachment, phrases)


def title_of(game: AnyGame, doc: AnyDocument, options: Options) -> str:
    if options.state == "blank":
        return f"{game.info.title}, blank sheet"
    if options.layout == "tables":
        return "House tables"
    if options.layout == "rules":
        return "Rules at a glance"
    if options.layout in ("notes", "recaps"):
        return f"{doc.title}, {options.layout}"
    if options.scene_id:
        return scene_with_id(doc, options.scene_id).title
    if options.sheet_id:
        return str(doc.sheet(options.sheet_id).title)
    return "The party" if doc.kind == "campaign" and options.group == "party" else doc.title


def carries_character(doc: AnyDocument, options: Options) -> bool:
    """Whether the PDF gets an attachment: only one character's full sheet shows all it holds."""
    one = doc.kind == "character" or bool(options.sheet_id)
    return one and options.layout == "sheets" and options.state != "blank"


class Printout:
    """One file under one set of options."""

    def __init__(self, game: AnyGame, doc: AnyDocument, options: Options) -> None:
        self._game, self._doc, self._options = game, doc, options
        self.title = title_of(game, doc, options)
        self._credit = f"{game.info.title}, by {game.info.credit}"
        self._scene = scene_with_id(doc, options.scene_id) if options.scene_id else None
        if self._scene:
            chosen = families(doc, (sheet.id for _, sheet in printed_members(doc, self._scene)))
        else:
            among = doc.sheets if options.sheet_id else doc.roster  # a pattern, from its own page
            chosen = families(doc, (sheet.id for sheet in among if self._is_chosen(sheet)))
        self._families = [self._family(tuple(sheets)) for sheets in chosen]
        self._sheets_with_gm_notes = {s.id: s for s in doc.sheets} if options.gm_notes else {}
        self._prints_campaign = (
            doc.kind == "campaign"
            and not (options.sheet_id or options.scene_id)
            and options.group != "party"
        )

    def parts(self) -> list[Pages | Deck]:
        if self._options.state == "blank":
            doc = without_gm_data(replace(self._doc, sheets=()))
            blocks = (*self._game.blank(doc), *self._summary(doc))
            return [self._pages(Piece("", blocks), ruled="Notes")]
        match self._options.layout:
            case "sheets" | "roster" if self._scene:
                return [self._scene_pages(self._scene)]
            case "sheets":
                return list(self._sheets())
            case "cards":
                cards = tuple(self._cards())
                return [Deck(self.title, self._credit, cards, self._game.info.id)] if cards else []
            case "roster":
                return [self._pages(self._roster(), ruled="Notes")]
            case "journal":
                entries = journal_blocks(self._doc.journal, self._game.info.points)
                return [self._pages(Piece(self._doc.title, entries, "Journal"))]
            case "notes" | "recaps":
                from sheetapp.printing.notes import note_pieces, recap_pieces

                make = note_pieces if self._options.layout == "notes" else recap_pieces
                ruled = "Next time" if self._options.layout == "recaps" else None
                return [
                    self._pages(
                        *make(self._game, self._doc, self._options), ruled=ruled, large=True
                    )
                ]
            case "rules":
                doc = replace(self._doc, sheets=())
                rules = self._game.reference(
                    doc if self._options.gm_notes else without_gm_data(doc)
                )
                return [self._pages(Piece(self.title, tuple(rules)), ruled="Notes", large=True)]
            case "tables":
                from sheetapp.printing.house_tables import table_sections

                secrets = self._options.gm_notes or self._doc.kind == "character"
                if not (sections := tuple(table_sections(self._game, self._doc, secrets))):
                    raise Refused("The house tables have no rows to print.")
                return [self._pages(Piece(self.title, sections), ruled="Notes")]

    def pieces(self) -> Iterator[Piece]:
        """Every sheet in full, with no rules summary."""
        if self._prints_campaign:
            yield Piece(self.title, self._campaign_blocks())
        for family in self._families:
            yield from self._pieces(family)

    def attachment(self) -> AnyDocument | None:
        doc, options = self._doc, self._options
        if not carries_character(doc, options):
            return None
        return as_attachment(doc, self._families[0].doc, options.notes, options.state != "fresh")

    def phrases(self) -> Iterator[str]:
        doc, journal = self._doc, self._options.layout in ("journal", "recaps")
        sheets = doc.sheets if journal else (s for f in self._families for s in f.sheets)
        notes = (entry.title for entry in doc.journal if journal and entry.note)
        gm_sheets = self._sheets_with_gm_notes.values()
        return mixed_phrases((replace(doc, sheets=()), *sheets, *gm_sheets, *notes))

    # Choosing

    def _is_chosen(self, sheet: Sheet) -> bool:
        """Whether to print the sheet. Its helpers come along with it, and its owner never does."""
        if self._options.sheet_id:
            return sheet.id == self._options.sheet_id
        if self._doc.kind == "character":
            return not sheet.owner
        return {
            "everyone": not sheet.owner,
            "party": not sheet.owner and sheet.role == "player",
            "npcs": not sheet.owner and sheet.role == "npc",
            "scene": sheet.present,
        }[self._options.group]

    def _family(self, sheets: tuple[Sheet, ...]) -> _Family:
        """The sheets as they print. Whatever a player may be handed is first copied out."""
        doc, options = self._doc, self._options
        alone = doc.kind == "character" or bool(options.sheet_id) or options.group == "party"
        handed_out = alone or (sheets[0].role == "player" and options.layout != "roster")
        if handed_out:
            doc = character_copy(replace(doc, sheets=sheets), sheets[0].id)
            sheets = doc.sheets
        if options.state == "fresh":
            sheets = tuple(self._game.rested(doc, sheet) for sheet in sheets)
        if not options.notes:
            sheets = tuple(replace(sheet, notes="") for sheet in sheets)
        return _Family(replace(doc, sheets=sheets) if handed_out else doc, sheets, handed_out)

    # Sheets

    def _sheets(self) -> Iterator[Pages]:
        for family in self._families:
            if family.handed_out:
                first, *helpers = self._pieces(family, self._summary(family.doc))
                own = family.sheets[0]
                under_notes = own.notes.strip() and not self._gm_notes(own)
                yield self._pages(first, *helpers, ruled="" if under_notes else "Notes")
        if self._prints_campaign:
            rest = [p for f in self._families if not f.handed_out for p in self._pieces(f)]
            blocks = self._campaign_blocks()
            if rest or blocks or not self._families:
                yield self._pages(Piece(self.title, blocks), *rest)

    def _scene_pages(self, scene: Scene) -> Pages:
        """A helper has as many heads as the member that it comes with."""
        printed = {family.sheets[0].id: family for family in self._families}
        cast = [
            (member, self._with_notes(self._game.cards(family.doc, sheet)[0], sheet))
            for member, head in printed_members(self._doc, scene)
            if (family := printed.get(head.id))
            for sheet in family.sheets
        ]
        blocks = tuple(scene_blocks(scene, self._options.gm_notes, cast))
        return self._pages(Piece(scene.title, blocks, self._doc.title), ruled="Notes", large=True)

    def _pieces(self, family: _Family, summary: Sequence[Block] = ()) -> Iterator[Piece]:
        names = {sheet.id: sheet.title for sheet in family.sheets}
        for sheet in family.sheets:
            blocks = (
                *self._game.blocks(family.doc, sheet),
                *(() if sheet.owner else summary),
                *(
                    Text(text, "Tags.") if title == "Tags" else Section(title, (Text(text),))
                    for title, text in self._notes(sheet)
                ),
            )
            subtitle = f"With {names[sheet.owner]}" if sheet.owner in names else ""
            yield Piece(sheet.title, blocks, subtitle, sheet.portrait)

    def _pages(self, *pieces: Piece, ruled: str | None = None, large: bool = False) -> Pages:
        return Pages(self._game.info.title, self._credit, pieces, ruled, self._game.info.id, large)

    def _summary(self, doc: AnyDocument) -> Sequence[Block]:
        return self._game.summary(doc) if self._options.summary else ()

    def _notes(self, sheet: Sheet) -> list[tuple[str, str]]:
        own = [("Notes", sheet.notes.strip())] if sheet.notes.strip() else []
        return own + self._gm_notes(sheet)

    def _gm_notes(self, sheet: Sheet) -> list[tuple[str, str]]:
        original = self._sheets_with_gm_notes.get(sheet.id)
        notes = (
            [("GM notes", original.gm_notes.strip()), ("Tags", ", ".join(original.tags))]
            if original
            else []
        )
        return [(title, text) for title, text in notes if text]

    def _campaign_blocks(self) -> tuple[Block, ...]:
        notes = self._doc.notes.strip() if self._options.gm_notes else ""
        secret = [Section("GM notes", (Text(notes),))] if notes else []
        rules = self._doc.rules if self._options.gm_notes else without_secret_rows(self._doc.rules)
        return (*self._game.campaign_blocks(replace(self._doc, rules=rules)), *secret)

    # Cards and the roster

    def _cards(self) -> Iterator[Piece]:
        for family in self._families:
            for sheet in family.sheets:
                own, *spells = self._game.cards(family.doc, sheet)
                yield card_piece(self._with_notes(own, sheet), sheet.portrait)
                yield from map(card_piece, spells)

    def _with_notes(self, card: Card, sheet: Sheet) -> Card:
        notes = dict(self._notes(sheet))
        about = " · ".join(filter(None, (card.subtitle, notes.pop("Tags", ""))))
        told = (Text(text, f"{title}.") for title, text in notes.items())
        return Card(card.title, (*card.blocks, *told), about)

    def _roster(self) -> Piece:
        blocks: list[Block] = []
        for title, role in (("The party", "player"), ("NPCs", "npc")):
            lines = [
                Line(sheet.title, self._game.stat_line(family.doc, sheet), self._notes(sheet))
                for family in self._families
                if family.sheets[0].role == role
                for sheet in family.sheets
            ]
            if lines:
                blocks.append(Section(title, (stat_table(lines),)))
        if self._prints_campaign:
            blocks += self._campaign_blocks()
        return Piece(self.title, tuple(blocks), "Roster")
