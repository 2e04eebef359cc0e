"""Blocks to Markdown, in which users' text stays text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from sheetapp.core import blocks as b
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import Printout
from sheetapp.printing.letters import printable

# An underscore within a word, or an ampersand that starts no entity, is already plain.
_INLINE = re.compile(r"[\\`*\[\]<>|~$#]|&(?=\w+;)|(?<![^\W_])_|_(?![^\W_])")
_LINE_START = re.compile(r"^(?:\d+(?=[.)](?: |$))|(?=[-+](?: |$)|[-=: ]+$))")


def document_markdown(
    game: AnyGame, doc: AnyDocument, gm_notes: bool = False, private_notes: bool = False
) -> str:
    """Every sheet, with its derived numbers."""
    paragraphs = []
    for i, piece in enumerate(Printout(game, doc, Options(gm_notes=gm_notes)).pieces()):
        level = 2 if i else 1
        paragraphs.append(_heading(level, piece.title, piece.subtitle))
        if not i:
            paragraphs.append(f"{game.info.title}, by {game.info.credit}")
        paragraphs += _blocks(piece.blocks, level + 1)
    if private_notes:
        from sheetapp.core.notes import notes
        from sheetapp.printing.notes import note_sections

        shown = ("sheet", "file") if gm_notes and doc.kind == "campaign" else ("sheet",)
        if pages := note_sections(doc, (note for note in notes(doc) if note.kind not in shown)):
            paragraphs += _blocks([b.Section("Private notes", pages)], 2)
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _blocks(blocks: Iterable[b.Block], level: int) -> Iterator[str]:
    """A paragraph for each block, but none for lines to write on."""
    for block in blocks:
        match block:
            case b.Section() | b.Card():
                aside = block.aside if isinstance(block, b.Section) else block.subtitle
                yield _heading(level, block.title, aside)
                yield from _blocks(block.blocks, level + 1)
            case b.Columns():
                yield from _blocks((each for part in block.parts for each in part), level)
            case b.Figure() | b.Overleaf():
                yield from _blocks(block.blocks, level)
            case b.Text():
                yield block.text and _with_lead(block.lead, block.text)
            case b.Fields():
                yield _list(_labelled(label, value) for label, value in block.items if value)
            case b.Stats():
                shown = (stat for stat in block.items if stat.value or not stat.pencil)
                yield _list(_labelled(stat.label, stat.value, stat.detail) for stat in shown)
            case b.Shapes():
                yield _list(
                    _labelled(
                        die.label,
                        f"d{die.sides}" if die.sides else "",
                        die.box if die.ticked else "",
                    )
                    for die in block.items
                )
            case b.Checks():
                yield _list(
                    f"[{'x' if c.ticked else ' '}] "
                    + _with_lead(c.lead, "\n".join(filter(None, (c.text, c.detail))))
                    for c in block.items
                    if c.lead or c.text or c.detail
                )
            case b.Tracks():
                yield _list(
                    _labelled(
                        track.label, f"{track.size - track.lost} / {track.size}", track.detail
                    )
                    for track in block.items
                    if track.size or track.detail
                )
            case b.Table():
                yield _table(block)
            case b.Lines():
                pass


def _escaped(text: str, line_break: str = "  \n") -> str:
    def line(raw: str) -> str:
        return _LINE_START.sub(r"\g<0>\\", _INLINE.sub(r"\\\g<0>", raw.strip()))

    return line_break.join(map(line, printable(text).strip().split("\n")))


def _heading(level: int, title: str, aside: str) -> str:
    text = f"{title} ({aside})" if aside else title
    return f"{'#' * min(level, 6)} {_escaped(text, ' ')}"


def _with_lead(lead: str, text: str) -> str:
    bold = _escaped(lead, " ")
    return f"**{bold}** {_escaped(text)}".strip() if bold else _escaped(text)


def _labelled(label: str, value: str, detail: str = "") -> str:
    return _with_lead(f"{label}:" if label else "", f"{value} ({detail})" if detail else value)


def _list(items: Iterable[str]) -> str:
    return "\n".join("- " + item.replace("\n", "\n  ") for item in items)


def _table(table: b.Table) -> str:
    if not table.rows:
        return ""
    count = max(map(len, (table.headers, *table.rows)))

    def row(cells: Sequence[str], detail: str) -> str:
        cells = [*cells, *[""] * (count - len(cells))]
        if any(table.details):
            cells.append(detail)
        return f"| {' | '.join(_escaped(cell, '<br>') for cell in cells)} |"

    details = (*table.details, *[""] * len(table.rows))
    rule = "|" + " --- |" * (count + 1 if any(table.details) else count)
    return "\n".join((row(table.headers, ""), rule, *map(row, table.rows, details)))
