"""Taking on other house rules, and what that would do to the players' sheets."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from sheetapp.core import blocks as b
from sheetapp.core.campaign.roster import families, names
from sheetapp.core.diff import describe
from sheetapp.core.document import AnyDocument, D, Outcome
from sheetapp.core.game import AnyGame, Game
from sheetapp.core.journal import Entry
from sheetapp.core.record import Record, Refused
from sheetapp.core.secret_rows import with_secret_rows_of, without_secret_rows
from sheetapp.core.text import shortened

Values = dict[tuple[str, str], str]


def with_adopted(game: Game[D, Any], doc: D, rules: Record) -> D:
    """A campaign keeps its secret rows, and gains any others. A character gains none."""
    offered = rules if doc.kind == "campaign" else without_secret_rows(rules)
    return game.with_rules(doc, with_secret_rows_of(offered, doc.rules))


def adopt(game: Game[D, Any], doc: D, rules: Record) -> Outcome[D]:
    after = with_adopted(game, doc, rules)
    if after.rules == doc.rules:
        raise Refused("Those are the house rules here already.")
    lines = shortened(rule_changes(game, doc, after.rules))
    return Outcome(after, Entry("House rules adopted", tuple(lines)))


def rule_changes(game: AnyGame, doc: AnyDocument, rules: Record) -> list[str]:
    """A line for each setting that would change, and for each row of a house table."""
    from sheetapp.core.tables.changes import table_changes

    lines, old = [], doc.rules
    for table in game.house_tables(lambda: doc):
        changed = table_changes(table.form, table.place.get(old), table.place.get(rules))
        lines += [f"{table.title} › {line}" for line in changed]
        old, rules = table.place.put(old, ()), table.place.put(rules, ())
    return describe(old, rules) + lines


def effects(game: AnyGame, doc: AnyDocument, after: AnyDocument) -> Iterator[str]:
    """A line for each change to a player's sheet, its printout or its hints. NPCs are counted."""
    heads = doc.party if doc.kind == "campaign" else doc.sheets[:1]
    theirs = [sheet for family in families(doc, (s.id for s in heads)) for sheet in family]
    for sheet in theirs:
        adopted = after.sheet(sheet.id)
        groups = _printed_changes(
            _printed_values(game, doc, sheet), _printed_values(game, after, adopted)
        )
        if own := groups.pop("", None):
            yield f"{sheet.title}: {', '.join(own)}"
        lines = [f"{group}: {', '.join(changes)}" for group, changes in groups.items()]
        rows = dict.fromkeys(_changed_rows(sheet, adopted))
        lines += (f"{name} changes with its table." for name in rows if name not in groups)
        old = [hint.text for hint in game.hints(doc, sheet)]
        new = [hint.text for hint in game.hints(after, adopted)]
        lines += (f"New hint: {text}" for text in new if text not in old)
        lines += (f"No longer a hint: {text}" for text in old if text not in new)
        yield from (f"{sheet.title} › {line}" for line in lines)
    told, now_stored = {sheet.id for sheet in theirs}, {sheet.id: sheet for sheet in after.sheets}
    if others := [s for s in doc.sheets if s.id not in told and s != now_stored[s.id]]:
        yield f"The new rules also change {names(others)}."


def _printed_changes(was: Values, now: Values) -> dict[str, list[str]]:
    """Each group's changes."""
    groups: dict[str, list[str]] = defaultdict(list)
    for group, label in was | now:
        old, new = (values.get((group, label), "") for values in (was, now))
        if old != new:
            groups[group].append(f"{label} {old or 'none'} → {new or 'none'}")
    return groups


def _changed_rows(old: Any, new: Any) -> Iterator[str]:
    """The names of a sheet's copies of table rows that say something else now."""
    for field in old.__struct_fields__:
        was, now = getattr(old, field), getattr(new, field)
        pairs = zip(was, now, strict=False) if isinstance(was, tuple) else [(was, now)]
        for before, row in pairs if was != now else ():
            if isinstance(row, Record) and describe(before, row):
                yield getattr(row, "title", field)


def _printed_values(game: AnyGame, doc: AnyDocument, sheet: Any) -> Values:
    stats = {("", label): text for label, text in game.stat_line(doc, sheet).items()}
    return stats | dict(_values(game.blocks(doc, sheet)))


def _values(blocks: Iterable[b.Block], title: str = "") -> Iterator[tuple[tuple[str, str], str]]:
    """The values of a printed page, by their section or row and their label."""
    for block in blocks:
        match block:
            case b.Section() | b.Card():
                yield from _values(block.blocks, block.title)
            case b.Figure() | b.Overleaf():
                yield from _values(block.blocks, title)
            case b.Columns():
                yield from _values(each for part in block.parts for each in part)
            case b.Fields():
                yield from ((("", label), value) for label, value in block.items)
            case b.Stats():
                yield from (((title, s.label), s.value) for s in block.items)
            case b.Table():
                for first, *cells in block.rows:
                    labels = ((first.rstrip("*†‡"), header) for header in block.headers[1:])
                    yield from zip(labels, cells, strict=False)
