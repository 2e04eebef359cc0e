"""The tables that a file starts with, the links between their rows, and the sheets' copies."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

from sheetapp.core.record import replace
from sheetapp.core.resources import catalogue
from sheetapp.core.rows import with_invented_ids
from sheetapp.core.text import name_key
from sheetapp.games.platemail.model.character import Character, Overrides
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import (
    Class,
    Link,
    Monster,
    R,
    Race,
    Rules,
    TableRow,
    Trait,
    Weapon,
)

_COPIES = {
    "races": "race",
    "classes": "character_class",
    **{name: name for name in ("gifts", "abilities", "weapons", "armour", "items", "spells")},
}
"""For each table, the field of a sheet that holds copies of its rows."""

Relink = Callable[[Link], Link]


@cache
def house_tables() -> Rules:
    return with_links(catalogue("platemail", "tables", Rules))


def named(rows: Iterable[R], *names: str) -> tuple[R, ...]:
    """The rows with these names, in the order of the names."""
    by_name = {name_key(row.name): row for row in rows} if names else {}
    return tuple(by_name[each] for each in map(name_key, names) if each in by_name)


def linked(rows: Iterable[R], link: Link) -> R | None:
    return next((row for row in rows if row.answers_to(link)), None)


def link_name(rows: Iterable[TableRow], link: Link) -> str:
    """What to show and to export for a link. One that leads to no row is shown as it was typed."""
    if row := linked(rows, link):
        return row.title
    return "" if re.fullmatch("[0-9a-f]{16}", link) else link


def link_names(rows: Sequence[TableRow], links: Iterable[Link]) -> str:
    return ", ".join(filter(None, (link_name(rows, link) for link in links)))


def to_ids(rows: Iterable[TableRow], before: Iterable[TableRow] = ()) -> Relink:
    """Make a function that turns a row's name into its id.

    A link to one of the rows `before` that has gone turns back into its name, so that it finds
    the row when that is typed or imported again.
    """
    rows = [row for row in rows if row.id]
    ids = {each for row in rows for each in (row.id, row.table_id)}
    by_name = {name_key(row.name): row.table_id or row.id for row in rows if row.name.strip()}
    gone = {row.id: row.name for row in before if row.id not in ids}

    def relink(link: Link) -> Link:
        link = gone.get(link, link) if link else link
        return link if link in ids else by_name.get(name_key(link), link)

    return relink


def with_links(rules: Rules, before: Rules | None = None) -> Rules:
    """Turn the names in `Race.gifts`, `Class.abilities` and `Trait.needs` into ids."""
    before = before or rules
    gift, ability = to_ids(rules.gifts, before.gifts), to_ids(rules.abilities, before.abilities)
    tables = {name: getattr(rules, name) for name in ("races", "classes", "abilities")}
    after = {
        name: tuple(_relinked(r, gift, ability) for r in rows) for name, rows in tables.items()
    }
    return replace(rules, **{name: rows for name, rows in after.items() if rows != tables[name]})


def copy_of(row: R) -> R:
    """A table's row for a sheet, where it will get an id of its own."""
    return replace(row, id="", table_id=row.id, secret=False)


def new_rows(table: Iterable[R], held: Iterable[TableRow]) -> list[R]:
    """The named rows of a table that are not held yet, as a copy or under the same name."""
    held = list(held)
    names = {"", *(name_key(each.name) for each in held)}
    ids = {each.table_id for each in held} - {""}
    return [row for row in table if name_key(row.name) not in names and row.id not in ids]


def as_in_table(row: R) -> R:
    """Without its ids, or what is a sheet's own."""
    return replace(row, table_id="", **_own_part(type(row)()))


def with_rules(doc: Platemail, rules: Rules) -> Platemail:
    """New tables. A sheet's copy of a row follows it, unless the copy was changed on the sheet."""
    rules = with_links(with_invented_ids(rules) if _has_new_names(rules) else rules, doc.rules)
    changes = {
        field: found
        for table, field in _COPIES.items()
        if (found := _changes(getattr(doc.rules, table), getattr(rules, table)))
    }
    gift, ability = (
        to_ids(rules.gifts, doc.rules.gifts),
        to_ids(rules.abilities, doc.rules.abilities),
    )

    def follow(field: str, copy: Any) -> Any:
        if isinstance(copy, tuple):
            return tuple(follow(field, each) for each in copy)
        if copy and (change := changes.get(field, {}).get(copy.table_id or copy.id)):
            old, new = change
            if as_in_table(copy) == as_in_table(old):
                copy = replace(new, **_own_part(copy))
            copy = replace(copy, table_id=new.id)
        return copy and _relinked(copy, gift, ability)

    same_ids = all(
        [each.id for each in getattr(rules, name)] == [each.id for each in getattr(doc.rules, name)]
        for name in ("gifts", "abilities")
    )
    fields = {*changes, *(() if same_ids else ("race", "character_class", "abilities"))}

    def following(c: Character) -> Character:
        after = replace(c, **{field: follow(field, getattr(c, field)) for field in fields})
        return c if after == c else after

    return replace(
        doc, rules=rules, sheets=tuple(map(following, doc.sheets)) if fields else doc.sheets
    )


def with_adopted_rules(doc: Platemail, rules: Rules) -> Platemail:
    """Another file's tables. A campaign keeps its monsters and gains new ones; a player, none."""
    own = doc.rules.monsters
    ids = {each.id for each in own}
    more = [each for each in new_rows(rules.monsters, own) if each.id not in ids]
    return with_rules(
        doc, replace(rules, monsters=(*own, *more) if doc.kind == "campaign" else own)
    )


def from_monster(monster: Monster, sheet_id: str) -> Character:
    credit: dict[str, Any] = {"source": monster.source, "book_gives": monster.book_gives}
    attack = Weapon(
        name=monster.attack or "Attack",
        skirmish=monster.modifier,
        attack=monster.modifier,
        **credit,
    )
    nature = Trait(
        name=monster.name,
        text=monster.text,
        uses=("any",),
        regenerates=monster.regenerates,
        **credit,
    )
    sheet = Character(
        id=sheet_id,
        name=monster.name,
        role="npc",
        level=monster.hit_dice,
        abilities=(nature,) if monster.text or monster.regenerates else (),
        weapons=(attack,),
        important=monster.important,
        overrides=Overrides(
            pool=monster.pool, ac=monster.ac, movement=monster.movement, morale=monster.morale
        ),
    )
    return with_invented_ids(sheet)


def _has_new_names(rules: Rules) -> bool:
    """Say whether a row that can be linked to has a name and no id yet, as an imported one has."""
    return any(row.name and not row.id for row in (*rules.gifts, *rules.abilities))


def _relinked(row: R, gift: Relink, ability: Relink) -> R:
    links: dict[str, Any] = {}
    if isinstance(row, Race):
        links["gifts"] = tuple(map(gift, row.gifts))
    elif isinstance(row, Class):
        links["abilities"] = tuple(map(ability, row.abilities))
    elif isinstance(row, Trait):
        links["needs"] = ability(row.needs)
    same = all(getattr(row, name) == value for name, value in links.items())
    return row if same else replace(row, **links)


def _own_part(row: TableRow) -> dict[str, Any]:
    own = ("id", "detail", "worn", "secret")
    return {name: getattr(row, name) for name in own if hasattr(row, name)}


def _changes(old: Sequence[R], new: Sequence[R]) -> dict[str, tuple[R, R]]:
    """Each changed row, as it was and is, by its old id. Another file's rows match by name."""
    by_id, by_name = {row.id: row for row in new}, {name_key(row.name): row for row in new}
    pairs = ((row, by_id.get(row.id) or by_name.get(name_key(row.name))) for row in old if row.id)
    return {was.id: (was, now) for was, now in pairs if now and now != was}
