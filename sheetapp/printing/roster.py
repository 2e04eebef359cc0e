"""The GM's roster as a table, with a line for each sheet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sheetapp.core.blocks import Table

_HALF_LINE = 48  # letters


class Line(NamedTuple):
    name: str
    stats: Mapping[str, str]
    notes: Sequence[tuple[str, str]]


def stat_table(lines: Sequence[Line]) -> Table:
    """A row for each line. A long list goes under its row if its column would be too narrow."""
    widths = {
        label: max(len(label), longest)
        for label in lines[0].stats
        if (longest := max(len(line.stats[label]) for line in lines))
    }
    widest = max(widths, key=widths.__getitem__, default="")
    others = sum(widths.values()) - widths.get(widest, 0) + max(len(line.name) for line in lines)
    under = [widest] if min(others, widths.get(widest, 0)) > _HALF_LINE else []
    labels = [label for label in widths if label not in under]

    def details(line: Line) -> str:
        parts = [*((label, line.stats[label]) for label in under), *line.notes]
        told = [f"{title}: {text}" for title, text in parts if text]
        return ("\n" if sum(map(len, told)) > 2 * _HALF_LINE else " · ").join(told)

    rows = tuple((line.name, *(line.stats[label] for label in labels)) for line in lines)
    return Table(("Name", *labels), rows, details=tuple(map(details, lines)))
