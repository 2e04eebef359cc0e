"""Words that several rules use in their journal lines."""

from collections.abc import Sequence

from sheetapp.core.late import late_imports
from sheetapp.core.text import listed, plural, signed
from sheetapp.games.platemail.model.character import Character, Enchantment, Ending
from sheetapp.games.platemail.model.tables import Effect, Special
from sheetapp.games.platemail.rules.derived import hits_left, out_of_action

with late_imports():
    from sheetapp.core.campaign.passing_time import duration


def hits_called(count: int, ac: int, *damages: int) -> str:
    if not count:
        return f"No hit against AC {ac}."
    return f"{plural(count, 'hit')} against AC {ac}, damage {' and '.join(map(signed, damages))}."


SPECIALS: dict[Special, str] = {
    "": "",
    "dispel": "ends enchantments up to its CL",
    "absolve": "ends sin",
    "revive": "calls back the dead",
    "holy ground": "holy ground",
}
_ENDINGS = {"fight": "for the fight", "focus": "while the caster focuses", "hand": "until ended"}


def few_names(names: Sequence[str], most: int) -> str:
    """`Ann, Bob and 3 more`."""
    if len(names) <= most:
        return listed(names)
    return listed([*names[: most - 1], f"{len(names) - most + 1:,} more"])


def passes_text(count: int) -> str:
    return plural(count, "pass", "passes")


def lost_action_text(name: str) -> str:
    return f"{name} is stunned, and loses the action"


def effect_text(effect: Effect) -> str:
    """`2 hits each turn, held`."""
    per = " for each CL" if effect.per_cl else ""
    when = " each turn" if effect.each_turn else ""
    parts = {
        f"{plural(effect.hits, 'hit')}{per}{when}": effect.hits,
        f"heals {effect.heals}{per}{when}": effect.heals,
        effect.condition: effect.condition,
        f"no longer {listed(effect.ends)}": effect.ends,
        f"{signed(effect.bonus)} on each die in a fight": effect.bonus,
        f"{signed(effect.ac)} AC": effect.ac,
        f"{signed(effect.morale)} morale": effect.morale,
        SPECIALS[effect.special]: effect.special,
    }
    return ", ".join(text for text, value in parts.items() if value)


def ending_text(ends: Ending, left: int) -> str:
    if ends in ("turns", "hours"):
        return f"for {plural(left, 'turn') if ends == 'turns' else duration(left)}"
    return _ENDINGS[ends]


def enchantment_text(each: Enchantment) -> str:
    return f"{effect_text(each.effect)}, {ending_text(each.ends, each.left)}"


def recovery_lines(before: Character, after: Character) -> tuple[str, ...]:
    """One line for all that has healed or ended on a sheet, or none."""
    changes = []
    if hits_left(after) != hits_left(before):
        changes.append(f"hits {hits_left(before)} → {hits_left(after)}")
    if after.penalty_dice != before.penalty_dice:
        changes.append(f"penalty dice {before.penalty_dice} → {after.penalty_dice}")
    was, now = _states(before), _states(after)
    if gone := [each for each in was if each not in now]:
        changes.append(f"no longer {listed(gone)}")
    if after.holy_ground and not before.holy_ground:
        changes.append("on holy ground")
    if after.hurts != before.hurts and (days := max((h.days for h in after.hurts), default=0)):
        changes.append(f"wounds need {plural(days, 'more day')}")
    return (f"{before.title}: {'; '.join(changes)}.",) if changes else ()


def _states(c: Character) -> list[str]:
    flags = {
        "in sin": c.in_sin,
        "on holy ground": c.holy_ground,
        "slain": out_of_action(c) == "slain",
    }
    under = (f"under {each.name}" for each in c.enchantments)
    return [*c.conditions, *under, *(text for text, on in flags.items() if on)]
