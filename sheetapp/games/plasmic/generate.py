"""Random wizards."""

from functools import cache
from random import Random

from sheetapp.core.game import Strength
from sheetapp.core.record import Record, replace
from sheetapp.core.resources import catalogue
from sheetapp.core.rows import new_id
from sheetapp.games.plasmic.model import MAX_SPELLS, STATS, Plasmic, Stat, Wizard
from sheetapp.games.plasmic.rules.catalogue import lacks_prices, on_offer
from sheetapp.games.plasmic.rules.creation import starting_spells_due
from sheetapp.games.plasmic.rules.derived import capacity, find_listing, in_mind, stat_points
from sheetapp.games.plasmic.rules.mind import room_error, with_hosted

_WEIGHTS = {1: 9, 2: 3, 3: 1}
_KINDS: dict[str, Stat] = {
    "Spell thief": "flexibility",
    "Duellist": "discipline",
    "Scholar": "determination",
}
# The rating of the kind's own stat, the range of the others, and the spells in mind
_STRENGTHS = {"weak": (2, (1, 1), 1), "ordinary": (3, (1, 2), 2), "strong": (3, (2, 3), 4)}


class Suggestions(Record, frozen=True):
    names: tuple[str, ...]
    epithets: tuple[str, ...]
    habits: tuple[str, ...]


@cache
def suggestions() -> Suggestions:
    return catalogue("plasmic", "suggestions", Suggestions)


def surprise(doc: Plasmic, wizard: Wizard, rng: Random) -> Wizard:
    if not wizard.name.strip():
        ideas = suggestions()
        wizard = replace(wizard, name=f"{rng.choice(ideas.names)} {rng.choice(ideas.epithets)}")
    points = doc.rules.stat_points
    if wizard.role == "npc":
        points = stat_points(wizard) or rng.randint(3, 8)
    return _with_spells(doc, _with_stats(doc, wizard, points, rng), rng)


def npc_kinds() -> list[str]:
    return list(_KINDS)


def random_npc(
    doc: Plasmic, rng: Random, kind: str = "", strength: Strength | None = None
) -> Wizard:
    """One to three spells are enough to run, and a free slot is a threat to other wizards."""
    npc = Wizard(id=new_id(rng), role="npc", notes=rng.choice(suggestions().habits))
    if kind or strength:
        best, others, spells = _STRENGTHS[strength or "ordinary"]
        forte = _KINDS[kind or rng.choice(npc_kinds())]
        for stat in STATS:
            rating = best if stat == forte else rng.randint(*others)
            npc = replace(npc, **{stat: min(rating, doc.rules.highest_stat)})
        npc = surprise(doc, npc, rng)
        return replace(npc, spells=npc.spells[:spells])
    npc = surprise(doc, npc, rng)
    return replace(npc, spells=npc.spells[: rng.randint(1, 3)])


def _with_stats(doc: Plasmic, wizard: Wizard, points: int, rng: Random) -> Wizard:
    """Points go to the stats still at 0 for as long as they fit there, and Flexibility first."""
    empty = [stat for stat in STATS if not wizard.rating(stat)]
    while stat_points(wizard) < points:
        below = [stat for stat in STATS if wizard.rating(stat) < doc.rules.highest_stat]
        if not below:
            break
        stat: Stat = rng.choice([each for each in below if each in empty] or below)
        if not wizard.flexibility or (len(in_mind(wizard)) > capacity(wizard)):
            stat = "flexibility" if "flexibility" in below else stat
        wizard = replace(wizard, **{stat: wizard.rating(stat) + 1})
    return wizard


def _with_spells(doc: Plasmic, wizard: Wizard, rng: Random) -> Wizard:
    def random_order(magnitude: int | None) -> float:
        return rng.expovariate(_WEIGHTS[magnitude or 1])

    for listing in sorted(on_offer(doc), key=lambda listing: random_order(listing.magnitude)):
        if not starting_spells_due(wizard) or len(wizard.spells) >= MAX_SPELLS:
            break
        fits = not room_error(wizard, listing.magnitude or 1)
        if fits and not find_listing(wizard, listing) and not lacks_prices(listing):
            wizard = with_hosted(wizard, listing)
    return wizard
