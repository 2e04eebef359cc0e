"""The house tables."""

import dataclasses
from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from sheetapp.core.lens import lens
from sheetapp.core.record import replace
from sheetapp.core.tables.cells import cell_text
from sheetapp.core.tables.forms import HouseTable, RowForm, with_secrets
from sheetapp.core.text import name_key
from sheetapp.games.platemail.model.tables import MAX_CONSEQUENCES, MAX_ROWS, R
from sheetapp.games.platemail.rules import catalogue, edits
from sheetapp.games.platemail.tables import rows
from sheetapp.games.platemail.tables.columns import Tables


def house_tables(tables: Tables) -> list[HouseTable[Any]]:
    forms: dict[str, tuple[str, RowForm[Any]]] = {
        "classes": ("Classes", rows.class_form(tables)),
        "races": ("Races", rows.race_form(tables)),
        "abilities": ("Abilities", rows.ability_form(tables)),
        "gifts": ("Gifts and curses", rows.GIFT),
        "weapons": ("Weapons", rows.WEAPON),
        "armour": ("Armour", rows.ARMOUR),
        "items": ("Magic items", rows.ITEM),
        "spells": ("Spells", rows.SPELL),
        "miracles": ("Miracles", rows.MIRACLE),
        "consequences": ("Consequences", rows.CONSEQUENCE),
        "monsters": ("Monsters", rows.MONSTER),
    }
    return [
        HouseTable(name, title, _in_house(name, form), lens(attrgetter(name)), catalogue.with_rules)
        for name, (title, form) in forms.items()
    ]


def _in_house(name: str, form: RowForm[R]) -> RowForm[R]:
    """The form for a table whose rows are no copies, and credit only figures that they have."""

    def finish(old: R | None, row: R, _: Sequence[R]) -> R:
        row = replace(row, table_id=old.table_id if old else "")
        if old:
            return edits.with_edited_rows((old,), (row,))[0]
        if row.source == "own":
            return row
        namesakes = [
            r
            for r in getattr(catalogue.house_tables(), name)
            if name_key(r.name) == name_key(row.name)
        ]
        altered = namesakes and _figures(form, row) not in (_figures(form, r) for r in namesakes)
        return replace(row, source="own", book_gives="") if altered else row

    most = MAX_CONSEQUENCES if name == "consequences" else MAX_ROWS
    in_house = dataclasses.replace(form, finish=finish, most=most)
    return in_house if name == "monsters" else with_secrets(in_house)


def _figures(form: RowForm[R], row: R) -> list[str]:
    """A row's numbers and ticks."""
    figures = (c for c in form.file_columns if c.value and isinstance(c.value(row), int))
    return [cell_text(column, row) for column in figures]
