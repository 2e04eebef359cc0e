"""Who can be chosen as the foe, the ally or the target of a roll."""

from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Aim
from sheetapp.games.platemail.rules import derived


def others(doc: Platemail, c: Character) -> list[Character]:
    """Everyone else in the scene, the other sides first."""
    cast = (each for each in doc.cast if each.id != c.id)
    return sorted(cast, key=lambda each: each.side_name == c.side_name)


def likely_foe(doc: Platemail, c: Character, last: str = "") -> str:
    """A standing enemy: the opponent in a duel, the `last` fought, or one who duels as `c` does."""
    enemies = (each for each in doc.cast if c.present and each.side_name != c.side_name)
    ranked = sorted(
        enemies,
        key=lambda each: (each.id != c.opponent, each.id != last, each.duelling != c.duelling),
    )
    return next((each.id for each in ranked if not derived.out_of_action(each)), "")


def within_reach(doc: Platemail, c: Character) -> list[Character]:
    """Those whom a spell or miracle can be aimed at: the caster, helpers, and the scene."""
    family = doc.sheets if doc.kind == "character" else doc.family(c.id)
    return list({each.id: each for each in (c, *family, *others(doc, c))}.values())


def usual_targets(doc: Platemail, c: Character, aim: Aim) -> tuple[str, ...]:
    if aim == "foes":
        return tuple(filter(None, [likely_foe(doc, c)]))
    return (c.id,)


def standing_by_side(doc: Platemail) -> dict[str, tuple[str, ...]]:
    sides: dict[str, list[str]] = {}
    for each in doc.cast:
        if not derived.out_of_action(each):
            sides.setdefault(each.side_name, []).append(each.id)
    return {side: tuple(ids) for side, ids in sides.items()}


def foe_ac(doc: Platemail, foe_id: str, called: int) -> int:
    foe = doc.find(foe_id)
    return derived.ac(foe).total if foe else called
