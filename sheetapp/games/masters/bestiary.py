"""NPCs that are ready to use, and those that come from another campaign."""

from sheetapp.core.record import replace
from sheetapp.core.rows import invented_id, with_invented_ids, without_ids
from sheetapp.core.text import name_key
from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.catalogue import NpcKind, suggestions


def catalogue() -> list[Master]:
    """One of each kind, with its first two qualities. Each rolls conviction as it enters."""
    return [_stock_npc(kind) for kind in suggestions().npcs]


def from_campaign(doc: Masters, source: Masters, npc: Master) -> Master:
    """A champion stays one only of an institution that has the same name here."""
    served = source.institution(npc.champion_of)
    alike = (
        each for each in doc.institutions if served and name_key(each.name) == name_key(served.name)
    )
    return replace(npc, champion_of=next((each.id for each in alike), ""))


def _stock_npc(kind: NpcKind) -> Master:
    qualities = tuple(each for each in suggestions().qualities if each.name in kind.qualities[:2])
    npc = Master(id=invented_id(kind.title), name=kind.title, role="npc")
    return with_invented_ids(replace(npc, qualities=without_ids(qualities)))
