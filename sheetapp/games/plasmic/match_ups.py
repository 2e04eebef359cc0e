"""Match-ups: who would win the race for a spell."""

from fractions import Fraction

from sheetapp.core.match_ups import GRAVE, MatchUp, MatchUps
from sheetapp.core.odds import percent
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import Plasmic, Wizard
from sheetapp.games.plasmic.odds import kept
from sheetapp.games.plasmic.rules.derived import capacity, in_mind, room_used


def chance_to_steal(doc: Plasmic, thief: Wizard, owner: Wizard, thieves: int = 1) -> Fraction:
    """The chance that any of the thieves wins a resettled spell. Each has a race of their own."""
    margins = kept(doc.rules.sides, thief.flexibility) - kept(doc.rules.sides, owner.flexibility)
    return 1 - margins.chance(lambda margin: margin <= 0) ** thieves


def _has_room(wizard: Wizard) -> bool:
    return room_used(wizard) < capacity(wizard)


def _between(doc: Plasmic, hero: Wizard, foe: Wizard, count: int) -> MatchUp:
    if not doc.rules.house_dice:
        raise Refused("No odds without the house dice")

    def line(verb: str, thief: Wizard, owner: Wizard, chance: Fraction) -> str:
        if not in_mind(owner):
            return f"{verb} nothing"
        return f"{verb} {percent(chance)}{'' if _has_room(thief) else ', given room'}"

    loses = chance_to_steal(doc, foe, hero, count)
    return MatchUp(
        line("steals", hero, foe, chance_to_steal(doc, hero, foe)),
        line("loses", foe, hero, loses),
        loses >= 2 * GRAVE and _has_room(foe) and bool(in_mind(hero)),
        f"Flexibility {hero.flexibility} against {foe.flexibility}. A tie goes to the owner.",
    )


MATCH_UPS = MatchUps(
    "The race for a spell just cast",
    "House rule: the odds are those of the house dice. The caster resettles the spell, and each "
    "of a group races for it in turn. A spell that is not resettled is stolen with no roll. "
    "“Given room” marks a thief whose mind is full, and who must first let a spell go.",
    lambda wizard: f"mind {room_used(wizard)} / {capacity(wizard)}",
    _between,
)
