"""An NPC's columns, in the roster, the cast and a spreadsheet."""

import dataclasses

from sheetapp.core.lens import Lens
from sheetapp.core.tables.columns import Column, check_column, meter_column, number_column
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import MAX_LEVEL, MAX_MOVE
from sheetapp.games.platemail.rules import derived, edits
from sheetapp.games.platemail.tables.columns import bonus_column
from sheetapp.games.platemail.text import attack_text


def npc_columns() -> list[Column[Character]]:
    hits: Column[Character] = meter_column(
        "Hits", lambda c: (derived.hits_left(c), derived.hits(c).total), 116
    )
    ac = _figure("ac").get
    filed: list[Column[Character]] = [
        number_column("Move", _figure("movement"), most=MAX_MOVE),
        bonus_column("Morale", _figure("morale")),
        check_column("Important", lambda c: c.important),
        Column("Race", lambda c: c.race.title if c.race else ""),
        Column("Class", lambda c: c.character_class.title if c.character_class else ""),
    ]
    level: Column[Character] = number_column("Level", lambda c: c.level, 1, MAX_LEVEL)
    return [
        level.in_file_only().also_headed("Hit dice", "HD"),
        dataclasses.replace(hits, put=edits.with_typed_hits),
        Column(
            "Pool",
            lambda c: str(derived.combat_dice(c)),
            52,
            value=derived.combat_dice,
            put=edits.with_typed_pool,
        ),
        Column("AC", lambda c: str(ac(c)), 42, value=ac, put=edits.with_typed_ac),
        Column("Attack", attack_text, 124, put=edits.with_typed_attack),
        *(each.in_file_only() for each in filed),
    ]


def _figure(field: str) -> Lens[Character, int]:
    """A derived number. Setting it overrides the rules, unless they give the same."""
    total = derived.FIGURES[field][1]
    return Lens(lambda c: total(c).total, lambda c, number: edits.overridden(c, field, number))
