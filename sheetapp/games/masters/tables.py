"""The Masters' tables: the GM's qualities, and an NPC's columns."""

import dataclasses
from collections.abc import Callable, Sequence

from sheetapp.core.lens import lens
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.rows import invented_id
from sheetapp.core.tables.columns import Column, Pick, choice_column, meter_column, text_column
from sheetapp.core.tables.forms import BY_NAME, HouseTable, RowForm, with_secrets
from sheetapp.core.text import name_key, parse_within
from sheetapp.games.masters.model import Institution, Master, Masters, Quality
from sheetapp.games.masters.rules.creation import with_own_conviction
from sheetapp.games.masters.rules.derived import damage_dealt, quality_damage
from sheetapp.games.masters.rules.edits import with_damage_dealt, with_typed_conviction
from sheetapp.games.masters.rules.qualities import with_typed_qualities
from sheetapp.games.masters.text import ELEMENT_NAMES, institution_names, qualities_text


def quality_form(name: Pick[Quality, str]) -> RowForm[Quality]:
    element: Column[Quality] = choice_column("Element", lambda q: q.element, ELEMENT_NAMES)
    return RowForm("quality", Quality, [text_column("Quality", name), element])


QUALITIES = HouseTable(
    "qualities",
    "Qualities",
    with_secrets(quality_form(lambda q: q.name)),
    lens(lambda rules: rules.qualities),
)


def npc_columns(
    now: Callable[[], Masters], rolls: Callable[[], bool] = lambda: True
) -> list[Column[Master]]:
    """While it `rolls`, qualities give an NPC who has no conviction yet a roll of it."""

    def put_qualities(npc: Master, text: str) -> Master:
        typed = with_typed_qualities(now(), npc, text)
        return with_own_conviction(typed) if rolls() else typed

    def institution(npc: Master) -> str:
        link = npc.champion_of
        return link[1:] if link.startswith(BY_NAME) else institution_names(now()).get(link, "")

    def put_institution(npc: Master, name: str) -> Master:
        named = (
            link
            for link, text in institution_names(now()).items()
            if name_key(text) == name_key(name)
        )
        return replace(npc, champion_of=next(named, BY_NAME + name))

    meter: Column[Master] = meter_column(
        "Conviction", lambda m: (m.conviction, m.full_conviction), 130
    )
    champion: Column[Master] = choice_column(
        "Champion of", lambda m: m.champion_of, lambda: institution_names(now())
    )
    return [
        Column("Qualities", qualities_text, put=put_qualities),
        dataclasses.replace(meter, put=_put_conviction),
        Column(
            "Deals", lambda m: str(damage_dealt(m) or ""), 62, value=damage_dealt, put=_put_deals
        ).also_headed("Damage"),
        champion.in_window_only(),
        Column("Champion of", institution, put=put_institution).in_file_only(),
    ]


def with_imported_npcs(doc: Masters, npcs: Sequence[Master]) -> Masters:
    """Add the NPCs, and each institution that they champion and the campaign lacks."""
    new: dict[str, Institution] = {}

    def linked(npc: Master) -> Master:
        if not npc.champion_of.startswith(BY_NAME):
            return npc
        name = npc.champion_of[1:]
        institution = new.setdefault(
            name_key(name), Institution(name, id=invented_id(npc.id + name))
        )
        return replace(npc, champion_of=institution.id)

    return replace(doc.put(*map(linked, npcs)), institutions=(*doc.institutions, *new.values()))


def _put_conviction(master: Master, text: str) -> Master:
    """Read `9 / 16`, or one number."""
    now, _, full = text.partition("/")
    return with_typed_conviction(master, _number(now), _number(full) if full.strip() else None)


def _put_deals(master: Master, text: str) -> Master:
    return with_damage_dealt(master, _number(text) if text.strip() else quality_damage(master))


def _number(text: str) -> int:
    return parse_within(text, 0, MAX_NUMBER)
