"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.core.record import replace
from sheetapp.core.text import within
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.catalogue import qualities_named
from sheetapp.games.masters.rules.derived import damage_dealt, quality_damage
from sheetapp.games.masters.rules.edits import with_damage_dealt
from sheetapp.games.masters.text import institution_names
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.columns import Column, choice_column, meter_column


def columns(file: FileRef[Masters]) -> list[Column[Master]]:
    def put_qualities(npc: Master, text: str) -> Master:
        wanted = [name.strip() for name in text.split(",") if name.strip()]
        return replace(npc, qualities=qualities_named(file.get(), npc, wanted))

    meter: Column[Master] = meter_column(
        "Conviction", lambda m: (m.conviction, m.full_conviction), 130
    )
    return [
        Column("Qualities", lambda m: ", ".join(q.name for q in m.qualities), put=put_qualities),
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
    """`9 / 16`, or one number for both."""
    now, _, full = text.partition("/")
    if not full.strip():
        return replace(master, conviction=_number(now), full_conviction=_number(now))
    return replace(master, conviction=_number(now), full_conviction=_number(full))


def _put_deals(master: Master, text: str) -> Master:
    return with_damage_dealt(master, _number(text) if text.strip() else quality_damage(master))


def _number(text: str) -> int:
    return within(text, 0, 999)
