"""Whom a scene's match-ups are between."""

from typing import Any, NamedTuple

from sheetapp.core.campaign import preparing
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.match_ups import MatchUp, MatchUps
from sheetapp.core.record import Refused, replace
from sheetapp.core.scene import Scene


class Sides(NamedTuple):
    """The party, and each kind of foe with its head count. No sheet has its notes."""

    party: list[Any]
    foes: list[tuple[Any, int]]

    @property
    def headings(self) -> list[str]:
        return [preparing.counted(count, foe.title) for foe, count in self.foes]


def sides_of(game: AnyGame, doc: AnyDocument, scene: Scene, rested: bool) -> Sides:
    """The members as starting the scene would bring them, hidden ones too."""

    def bare(sheet: Any, fresh: bool) -> Any:
        return replace(game.rested(doc, sheet) if fresh else sheet, notes="", gm_notes="", tags=())

    return Sides(
        [bare(hero, rested) for hero in doc.party],
        [
            (bare(sheet, member.count > 1 and not sheet.pattern), member.count)
            for member, sheet in preparing.members(doc, scene)
            if sheet.role == "npc"
        ],
    )


def match_up(
    rules: MatchUps[Any, Any], doc: AnyDocument, hero: Any, foe: Any, count: int
) -> MatchUp:
    """One that cannot be worked out says why."""
    try:
        return rules.between(doc.put(hero, foe), hero, foe, count)
    except Refused as refusal:
        return MatchUp("no odds", str(refusal), working=str(refusal))
