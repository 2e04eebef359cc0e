"""The numbers that are typed straight into the roster and the cast."""

from collections.abc import Iterator
from dataclasses import replace as changed

from sheetapp.core.record import Refused, replace
from sheetapp.core.text import within
from sheetapp.games.masters.generate import all_qualities
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.views.build import institution_names
from sheetapp.state.ref import FileRef
from sheetapp.ui.tables.columns import Column, choice_column, meter_column


def columns(file: FileRef[Masters]) -> list[Column[Master]]:
    def put_qualities(npc: Master, text: str) -> Master:
        known = {q.name.casefold(): q for q in (*all_qualities(file.get()), *npc.qualities)}
        wanted = [name.strip() for name in text.split(",") if name.strip()]
        for name in wanted:
            if name.casefold() not in known:
                raise Refused(f"“{name[:40]}” is not a quality yet. Add it under House rules.")
        return replace(npc, qualities=tuple(known[name.casefold()] for name in wanted))

    meter: Column[Master] = meter_column(
        "Conviction", lambda m: (m.conviction, m.full_conviction), 130
    )
    return [
        Column("Qualities", lambda m: ", ".join(q.name for q in m.qualities), put=put_qualities),
        changed(meter, put=_put_conviction),
        Column(
            "Deals", lambda m: str(m.damage or ""), 62, value=lambda m: m.damage, put=_put_deals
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
    own = _number(text) if text.strip() else master.quality_damage
    return replace(master, damage_override=None if own == master.quality_damage else own)


def _number(text: str) -> int:
    return within(text, 0, 999)
