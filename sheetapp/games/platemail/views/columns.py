"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import derived, edits
from sheetapp.games.platemail.text import attack_text
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.columns import Column, meter_column


def columns(file: FileRef[Platemail]) -> list[Column[Character]]:
    meter: Column[Character] = meter_column(
        "Hits", lambda c: (derived.hits_left(c), derived.hits(c).total), 116
    )
    return [
        changed(meter, put=edits.with_typed_hits),
        Column(
            "Pool",
            lambda c: str(derived.combat_dice(c)),
            52,
            value=derived.combat_dice,
            put=edits.with_typed_pool,
        ),
        Column("AC", lambda c: str(_ac(c)), 42, value=_ac, put=edits.with_typed_ac),
        Column("Attack", attack_text, 124, put=edits.with_typed_attack),
    ]


def story(c: Character) -> Iterator[tuple[str, str]]:
    """What the GM builds on, for the Party page."""
    yield "Gifts and curses", ", ".join(each.full_title for each in c.gifts)
    yield "Abilities", ", ".join(each.title for each in c.live_abilities)
    yield "Spells", ", ".join(each.title for each in c.spells)
    yield "Patron", c.patron


def _ac(c: Character) -> int:
    return derived.ac(c).total
