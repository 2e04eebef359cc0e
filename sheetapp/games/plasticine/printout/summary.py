"""How to roll, to print under a sheet."""

from sheetapp.core.blocks import (
    Block,
    Section,
    Text,
)
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.text import (
    SPECIFICITY,
    difficulty_guide,
)


def summary(doc: Plasticine) -> list[Block]:
    rules = doc.rules
    lines = {
        "Skills.": f"Add all that apply. {difficulty_guide()} {SPECIFICITY}",
        "ACT.": "Each round, 13 or more acts, highest first; each failure adds +1 to the next try. "
        "Move, attack, or hold the action.",
        "Attack.": "ACC must beat DEF. −6 for a side that cannot perceive the other, +1d6 ACC from "
        "behind, DEF 0 if not resisting. The effect, less resistance, changes the statistic by "
        "that many CP, and heals a pip an hour. At 0 Body you are unconscious.",
    }
    if rules.fate_points:
        lines["Fate."] = "A point doubles the pips for one action. 3 pips are 1d6."
    if rules.wild_die:
        lines["Wild die."] = (
            "A 6 adds and rolls on. A 1 is dropped and the next roll subtracted; "
            "if that is a 1 too, the total is 0."
        )
    return [Section("Rolling", tuple(Text(text, lead) for lead, text in lines.items()))]


def prices_text(rules: Rules) -> str:
    return (
        "A pip of an attribute, skill, pool, Detect or Signal is 1 CP; of Reduce, 5. "
        "Background skill 1 a die, Resist 5 a point, Move 1 for 5 m, Push 1 a class. "
        "Multiply by modifiers, and divide by 1 + limitations."
    ) + (" ACT is 3 a pip." if rules.later_prices else "")
