"""A table with a column of each kind, which belongs to no game."""

from typing import Literal

from sheetapp.core.record import Signed
from sheetapp.core.rows import Row, RowId
from sheetapp.core.tables.columns import (
    Column,
    check_column,
    choice_column,
    number_column,
    prose_column,
    text_column,
)
from sheetapp.core.tables.forms import RowForm
from sheetapp.core.tables.headings import text_grids
from sheetapp.core.tables.importing import plan_import


class Rune(Row, frozen=True):
    name: str = ""


class Arm(Row, frozen=True):
    name: str = ""
    kind: Literal["melee", "ranged"] = "melee"
    magic: bool = False
    bonus: Signed = 0
    story: str = ""
    runes: tuple[Rune, ...] = ()
    lit: RowId = ""


COLUMNS = [
    text_column("Arm", lambda arm: arm.name),
    choice_column("Kind", lambda arm: arm.kind, {"melee": "Melee", "ranged": "Ranged"}),
    check_column("Magic", lambda arm: arm.magic),
    Column("Total", lambda arm: str(arm.bonus + arm.magic)),
    number_column("Bonus", lambda arm: arm.bonus, -20, 20).also_headed("To hit"),
    prose_column("Story", lambda arm: arm.story),
]
ARMS = RowForm("arm", Arm, COLUMNS)


def imported(text, rows=(), pasted=False, form=ARMS):
    return plan_import(form, rows, text_grids(text), "Arms", pasted)
