"""The game's things in words, for screen and paper."""

from sheetapp.games.masters.model import Master, Masters
from sheetapp.games.masters.rules.derived import damage_dealt, is_exhausted, is_out, live_dice


def status(master: Master) -> str:
    if is_out(master):
        return "retired" if master.role == "player" else "broken"
    return "exhausted" if is_exhausted(master) else ""


def institution_names(doc: Masters) -> dict[str, str]:
    """Each institution's title by its id, after an empty choice."""
    return {"": "", **{institution.id: institution.title for institution in doc.institutions}}


def stat_line(doc: Masters, master: Master) -> dict[str, str]:
    institution = doc.institution(master.champion_of)
    return {
        "Conviction": f"{master.conviction} / {master.full_conviction} {status(master)}".strip(),
        "Dice": " ".join(f"d{master.dice[i].sides}" for i in live_dice(master)),
        "Qualities": ", ".join(quality.name for quality in master.qualities),
        "Deals": str(damage_dealt(master) or ""),
        "Champion of": institution.title if institution else "",
    }
