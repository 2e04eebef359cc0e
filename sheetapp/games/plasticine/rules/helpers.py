"""Helpers that are paid for, and a sheet for each of several like ones."""

from collections.abc import Collection

from sheetapp.core.late import late_imports
from sheetapp.core.record import replace
from sheetapp.core.rows import invented_id
from sheetapp.games.plasticine.model.character import Character, Turn
from sheetapp.games.plasticine.model.document import Plasticine

with late_imports():
    from sheetapp.core.campaign.roster import sheets_by_id

_BUILD = ("problems", "has_package", "skill_names", "attributes", "extras", "skills", "powers")
MOST_LIKE = 50  # like helpers that get a sheet each


def bought(doc: Plasticine, sheet_id: str) -> tuple[Character, ...]:
    """A sheet's helpers, with one for each lot of like ones."""
    return tuple(each for each in doc.helpers(sheet_id) if not each.like_number)


def lot(doc: Plasticine, first: Character) -> list[Character]:
    """A helper and then the others like it, including those that have no sheet in the file yet.

    A new one's id follows from its number, so that two laptops make the same sheet.
    """
    count = min(MOST_LIKE, first.helper_count) if first.owner else 1
    known = {each.like_number: each for each in doc.helpers(first.id)}
    others = (
        known.get(number)
        or Character(
            id=invented_id(first.id, number),
            name=f"{first.title} {number}",
            role=first.role,
            owner=first.id,
            helper_kind=first.helper_kind,
            like_number=number,
        )
        for number in range(2, count + 1)
    )
    return [first, *others]


def mustered(doc: Plasticine, sheet_ids: Collection[str]) -> Plasticine:
    """Give each helper that is like one of these a sheet, and bring it in if the first is in."""
    changed = []
    for first in sheets_by_id(doc, sheet_ids):
        for other in lot(doc, first)[1:]:
            each = replace(other, **{name: getattr(first, name) for name in _BUILD})
            joins = first.present and not each.present
            changed.append(replace(each, present=True, turn=Turn()) if joins else each)
    return doc.put(*changed)


def unmustered(doc: Plasticine) -> list[str]:
    """Those in the scene who stand for several, and are still the only one with a sheet."""
    several = (sheet for sheet in doc.cast if sheet.owner and sheet.helper_count != 1)
    return [s.id for s in several if not any(each.like_number for each in doc.helpers(s.id))]


def with_helper(doc: Plasticine, helper: Character) -> Plasticine:
    """Store a changed helper. If there are now fewer like it, the last of them go."""
    surplus = (each for each in doc.helpers(helper.id) if each.like_number > helper.helper_count)
    return doc.put(helper).drop(each.id for each in surplus)
