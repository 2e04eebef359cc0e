"""Whom a scene's match-ups are between."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sheetapp.core.campaign import preparing
from sheetapp.core.document import AnyDocument
from sheetapp.core.game import AnyGame
from sheetapp.core.match_ups import MatchUp, MatchUps
from sheetapp.core.record import Refused, replace
from sheetapp.core.scene import Scene


class Group(NamedTuple):
    """So many who are all like this sheet, which is without its notes."""

    sheet: Any
    heads: int

    @property
    def title(self) -> str:
        return preparing.counted(self.heads, self.sheet.title)


class Sides(NamedTuple):
    party: list[Group]
    foes: list[Group]


def sides_of(game: AnyGame, doc: AnyDocument, scene: Scene, rested: bool) -> Sides:
    """All whom starting the scene would bring, with the hidden and everybody's helpers."""
    rules = game.match_ups()

    def groups(first: Any, count: int, fresh: bool) -> Iterator[Group]:
        for sheet in doc.family(first.id):
            if heads := count * (1 if sheet.id == first.id else rules.heads(sheet)):
                sheet = game.rested(doc, sheet) if fresh else sheet
                yield Group(replace(sheet, notes="", gm_notes="", tags=()), heads)

    sides = Sides([group for hero in doc.party for group in groups(hero, 1, rested)], [])
    ours = {rules.side(hero) for hero in doc.party} if rules.side else set()
    for member, sheet in preparing.members(doc, scene):
        if member.count > 1 or all(sheet.id != each.sheet.id for each in sides.party + sides.foes):
            allied = rules.side(sheet) in ours if rules.side else member.ally
            fresh = member.count > 1 and not sheet.pattern
            (sides.party if allied else sides.foes).extend(groups(sheet, member.count, fresh))
    return sides


def match_up(
    rules: MatchUps[Any, Any], doc: AnyDocument, hero: Any, foe: Any, count: int
) -> MatchUp:
    """One that cannot be worked out says why."""
    try:
        return rules.between(doc.put(hero, foe), hero, foe, count)
    except Refused as refusal:
        return MatchUp("no odds", str(refusal), working=str(refusal))
