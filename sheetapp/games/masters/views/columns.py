"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.core.record import MAX_NUMBER
from sheetapp.core.tables.columns import Column, choice_column, meter_column
from sheetapp.core.text import within
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.creation import with_own_conviction
from sheetapp.games.masters.rules.derived import damage_dealt, quality_damage
from sheetapp.games.masters.rules.edits import with_damage_dealt, with_typed_conviction
from sheetapp.games.masters.rules.qualities import with_typed_qualities
from sheetapp.games.masters.text import institution_names, qualities_text
from sheetapp.state.ref import FileRef


def columns(file: FileRef[Masters]) -> list[Column[Master]]:
    def put_qualities(npc: Master, text: str) -> Master:
        typed = with_typed_qualities(file.get(), npc, text)
        return typed if file.session.preferences.typed_dice else with_own_conviction(typed)

    meter: Column[Master] = meter_column(
        "Conviction", lambda m: (m.conviction, m.full_conviction), 130
    )
    return [
        Column("Qualities", qualities_text, put=put_qualities),
        changed(meter, put=_put_conviction),
        Column(
            "Deals", lambda m: str(damage_dealt(m) or ""), 62, value=damage_dealt, put=_put_deals
        ),
        choice_column(
            "Champion of", lambda m: m.champion_of, lambda: institution_names(file.get())
        ),
    ]


def story(master: Master) -> Iterator[tuple[str, str]]:
    """What the GM builds on, for the Party page."""
    for calling in master.callings:
        yield "Calling", "" if calling.fulfilled else f"{calling.atrocity} {calling.pledge}".strip()
    for regret in master.regrets:
        yield f"Regret of {regret.kind}", "" if regret.set_right else regret.text


def _put_conviction(master: Master, text: str) -> Master:
    """Read `9 / 16`, or one number."""
    now, _, full = text.partition("/")
    return with_typed_conviction(master, _number(now), _number(full) if full.strip() else None)


def _put_deals(master: Master, text: str) -> Master:
    return with_damage_dealt(master, _number(text) if text.strip() else quality_damage(master))


def _number(text: str) -> int:
    return within(text, 0, MAX_NUMBER)
