"""Changes made by hand that have knock-on effects."""

from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.masters.model import (
    MAX_DICE,
    Calling,
    Die,
    Element,
    Institution,
    Master,
    Regret,
    RegretKind,
)
from sheetapp.games.masters.rules.derived import quality_damage


def with_full_conviction(master: Master, full: int) -> Master:
    """Set full conviction by hand. Someone unhurt stays unhurt."""
    now = full if master.conviction == master.full_conviction else master.conviction
    return replace(master, full_conviction=full, conviction=now)


def with_typed_conviction(master: Master, now: int, full: int | None) -> Master:
    """Set both values. One number alone is both for the unhurt, and the present one otherwise."""
    if full is None:
        hurt = master.conviction < master.full_conviction
        full = master.full_conviction if hurt or not now else now
    return replace(master, conviction=now, full_conviction=full)


def with_full_power(institution: Institution, full: int) -> Institution:
    """Set full power by hand. One that is unharmed stays so."""
    now = full if institution.power == institution.full_power else institution.power
    return replace(institution, full_power=full, power=now)


def with_suggested_calling(calling: Calling, idea: Calling) -> Calling:
    """Take a suggestion's words. It stays the same calling, with its institution."""
    return replace(calling, atrocity=idea.atrocity, pledge=idea.pledge)


def with_damage_dealt(npc: Master, amount: int) -> Master:
    """Set the damage by hand. What the qualities give anyway is no override."""
    return replace(npc, damage_override=None if amount == quality_damage(npc) else amount)


def with_die_added(master: Master, element: Element) -> Master:
    if len(master.dice) >= MAX_DICE:
        raise Refused(f"A sheet holds {plural(MAX_DICE, 'die', 'dice')} at most.")
    return replace(master, dice=(*master.dice, Die(element)))


def regret_of(master: Master, kind: RegretKind) -> Regret:
    return next((regret for regret in master.regrets if regret.kind == kind), Regret(kind))


def with_regret(master: Master, new: Regret) -> Master:
    """Replace the first regret of its kind, or add it."""
    old = regret_of(master, new.kind)
    regrets = tuple(new if regret is old else regret for regret in master.regrets)
    return replace(master, regrets=regrets if old in master.regrets else (*regrets, new))
