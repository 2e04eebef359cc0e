"""The tables that a file starts with, and the sheets' copies of their rows."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from sheetapp.core.record import replace
from sheetapp.core.resources import catalogue
from sheetapp.core.text import key
from sheetapp.games.platemail.model.character import Character, Overrides
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Armour, Monster, R, Row, Rules, Trait, Weapon


@cache
def house_tables() -> Rules:
    return catalogue("platemail", "tables", Rules)


def from_monster(monster: Monster, sheet_id: str) -> Character:
    attack = Weapon(
        name=monster.attack or "Attack",
        skirmish=monster.modifier,
        attack=monster.modifier,
        source=monster.source,
        book_gives=monster.book_gives,
    )
    return Character(
        id=sheet_id,
        name=monster.name,
        role="npc",
        notes=monster.text,
        level=monster.hit_dice,
        weapons=(attack,),
        important=monster.important,
        overrides=Overrides(
            pool=monster.pool, ac=monster.ac, movement=monster.movement, morale=monster.morale
        ),
    )


_LISTS = ("gifts", "abilities", "weapons", "armour", "items", "spells")


def new_rows(table: Iterable[R], held: Iterable[Row]) -> list[R]:
    """The named rows of a table that are not held yet."""
    names = {"", *(key(each.name) for each in held)}
    return [row for row in table if key(row.name) not in names]


def with_rules(doc: Platemail, rules: Rules) -> Platemail:
    """New tables. A sheet's copy of a row follows it, unless the copy was changed on the sheet."""
    changes: dict[Row, Row] = {}
    for table in ("races", "classes", *_LISTS):
        changes |= _changes(getattr(doc.rules, table), getattr(rules, table))
    sheets = tuple(_following(c, changes) for c in doc.sheets) if changes else doc.sheets
    return replace(doc, rules=rules, sheets=sheets)


def as_in_table(row: R) -> R:
    """Without what is a sheet's own."""
    return replace(row, **_own_part(type(row)()))


def _own_part(row: Row) -> dict[str, Any]:
    if isinstance(row, Trait):
        return {"detail": row.detail}
    return {"worn": row.worn} if isinstance(row, Armour) else {}


def _changes(old: Sequence[Row], new: Sequence[Row]) -> dict[Row, Row]:
    """Rows are matched by name, or by place where one row was renamed."""
    if len(old) == len(new):
        differing = {a: b for a, b in zip(old, new, strict=True) if a != b}
        if len(differing) <= 1:
            return {a: b for a, b in differing.items() if a != type(a)()}
    by_name = {key(row.name): row for row in new}
    kept = set(new)
    return {a: by_name[key(a.name)] for a in old if a not in kept and key(a.name) in by_name}


def _following(c: Character, changes: dict[Row, Row]) -> Character:
    def follow(row: Row | None) -> Row | None:
        new = row and changes.get(as_in_table(row))
        return replace(new, **_own_part(row)) if row and new else row

    lists = {name: tuple(map(follow, getattr(c, name))) for name in _LISTS}
    after = replace(c, race=follow(c.race), character_class=follow(c.character_class), **lists)
    return c if after == c else after


def named(rows: Iterable[R], *names: str) -> tuple[R, ...]:
    """The rows with these names, in the order of the names."""
    by_name = {key(row.name): row for row in rows} if names else {}
    return tuple(by_name[each] for each in map(key, names) if each in by_name)
