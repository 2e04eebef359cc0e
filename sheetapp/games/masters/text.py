"""The game's things in words, for screen and paper."""

from sheetapp.core.dice import pool_name
from sheetapp.games.masters.model import SIDES, CallingLink, Die, Master, Masters, Structure
from sheetapp.games.masters.rules.attacks import Target
from sheetapp.games.masters.rules.creation import conviction_dice
from sheetapp.games.masters.rules.derived import (
    QUALITY_DAMAGE,
    damage_dealt,
    is_exhausted,
    is_master,
    is_out,
    live_dice,
    strength_left,
)
from sheetapp.games.masters.rules.institutions import linked_calling

ELEMENT_NAMES = {e: f"{Die(e).name}, {QUALITY_DAMAGE[e]} damage" for e in SIDES}


def status(master: Master) -> str:
    if is_out(master):
        return "retired" if master.role == "player" else "broken"
    return "exhausted" if is_exhausted(master) else ""


def live_dice_text(master: Master) -> str:
    return " ".join(f"d{die.sides}" for die in live_dice(master))


def qualities_text(npc: Master) -> str:
    return ", ".join((*(quality.name for quality in npc.qualities), *npc.new_qualities))


def structure_state(structure: Structure) -> str:
    left = strength_left(structure)
    return "fallen" if structure.damage and not left else f"{left} left"


def attack_text(doc: Masters, victim: Master) -> str:
    """The first attack that waits on a sheet. It names only an attacker who is in the scene."""
    if not victim.attacks:
        return ""
    first, *more = victim.attacks
    attacker = doc.find(first.attacker)
    who = f"{attacker.title} attacks" if attacker and attacker.present else "Attacked"
    return f"{who} for {first.damage}{f', with {len(more)} more to come' if more else ''}."


def targets(doc: Masters, attacker: Master) -> dict[Target, str]:
    """Name the others in the scene who still stand, the other side first, then what they built."""
    others = [sheet for sheet in doc.cast if sheet.id != attacker.id and not is_out(sheet)]
    others.sort(key=lambda sheet: sheet.role == attacker.role)
    built = {
        Target(sheet.id, each.id): f"{each.title}, built by {sheet.title}"
        for sheet in doc.cast
        for each in sheet.structures
        if strength_left(each)
    }
    return {Target(sheet.id): sheet.title for sheet in others} | built


def patients(doc: Masters, helper: Master) -> dict[Target, str]:
    """Name the others in the scene who can be healed or defended, the helper's own side first."""
    others = [sheet for sheet in doc.cast if sheet.id != helper.id and status(sheet) != "retired"]
    others.sort(key=lambda sheet: sheet.role != helper.role)
    return {Target(sheet.id): sheet.title for sheet in others}


def institution_names(doc: Masters) -> dict[str, str]:
    """Each institution's title by its id, after an empty choice."""
    return {"": "", **{institution.id: institution.title for institution in doc.institutions}}


def stat_line(doc: Masters, master: Master) -> dict[str, str]:
    institution = doc.institution(master.champion_of)
    return {
        "Conviction": f"{master.conviction} / {master.full_conviction} {status(master)}".strip(),
        "Dice": live_dice_text(master),
        "Qualities": qualities_text(master),
        "Deals": str(damage_dealt(master) or ""),
        "Champion of": institution.title if institution else "",
    }


def conviction_range(master: Master) -> str:
    sides = conviction_dice(master)
    if not sides:
        return "" if is_master(master) else "Each quality gives a die."
    mean = (sum(sides) + len(sides)) / 2
    return f"{pool_name(sides)}: {len(sides)} to {sum(sides)}, {mean:g} on average"


def calling_text(doc: Masters, link: CallingLink) -> str:
    """`Theon: Children dig the silver.`"""
    calling = linked_calling(doc, link)
    return f"{doc.sheet(link.sheet).title}: {calling.atrocity or calling.pledge}" if calling else ""
