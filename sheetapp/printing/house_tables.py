"""The house tables as blocks."""

from collections.abc import Iterator, Sequence
from typing import Any

from sheetapp.core.blocks import Section, Table
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.gm_data import without_gm_data
from sheetapp.core.tables.columns import Column
from sheetapp.core.tables.forms import RowForm

_LINE = 95  # letters across a page
_CELL = 28  # letters, above which a column goes under its row if the line is too full
_NAME = 40
_BESIDE = 30  # letters that the details need for a column of their own


def table_sections(game: AnyGame, doc: AnyDocument, secrets: bool) -> Iterator[Section]:
    """A section for each table that has rows. Only `secrets` prints what is the GM's."""
    rules = doc.rules if secrets else without_gm_data(doc).rules
    for table in game.house_tables(lambda: doc):
        if rows := table.place.get(rules):
            blocks = map(table.printed, rows) if table.printed else (_table(table.form, rows),)
            yield Section(table.title, tuple(blocks), "House rules")


def _table(form: RowForm[Any], rows: Sequence[Any]) -> Table:
    """A column for each that has something in it. Long and rare ones are its rows' details."""
    texts = {c.title: [_text(c, row) for row in rows] for c in form.file_columns[1:] if c.printed}
    filled = {t: sum(text not in ("", "0") for text in cells) for t, cells in texts.items()}
    widths = {t: max(len(t), *map(len, texts[t])) + 2 for t in texts if filled[t]}
    names = [form.columns[0].text(row) for row in rows]
    on_view = {each.title for each in form.window_columns}
    under = [
        t for t in widths if t not in on_view and (widths[t] > _CELL or filled[t] * 4 < len(rows))
    ]
    across = [title for title in widths if title not in under]
    while sum(map(widths.__getitem__, across)) + min(_NAME, max(map(len, names))) > _LINE:
        widest = max(across, key=lambda title: (title not in on_view, widths[title]))
        across.remove(widest)
        under.append(widest)

    def details(i: int) -> str:
        told = [t for t in widths if t in under and texts[t][i] not in ("", "0")]
        parts = [_labelled(title, texts[title][i]) for title in told]
        return ("\n" if sum(map(len, parts)) > 2 * _LINE else " · ").join(parts)

    cells = tuple((name, *(texts[title][i] for title in across)) for i, name in enumerate(names))
    lines = tuple(map(details, range(len(rows))))
    headers = (form.columns[0].title, *across)
    taken = sum(map(widths.__getitem__, across)) + max(map(len, names))
    if not under or taken + _BESIDE > _LINE or max(map(len, lines)) > 2 * _LINE:
        return Table(headers, cells, details=lines)
    whole = tuple((*row, line) for row, line in zip(cells, lines, strict=True))
    return Table((*headers, "Details"), whole, (*(0 for _ in headers), 1))


def _labelled(title: str, text: str) -> str:
    if title in ("What it does", "Effect"):
        return text
    return title if text == "yes" else f"{title}: {text}"


def _text(column: Column[Any], row: Any) -> str:
    if column.kind == "check" and column.value:
        return "yes" if column.value(row) else ""
    return column.text(row)
