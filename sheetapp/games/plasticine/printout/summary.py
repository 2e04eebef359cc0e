"""How to roll, to print under a sheet, and the GM's page of rules."""

from sheetapp.core.blocks import (
    Block,
    Columns,
    Section,
    Table,
    entries,
)
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.wording import limitations_text
from sheetapp.games.plasticine.text import (
    SPECIFICITY,
    difficulty_guide,
    package_text,
    power_label,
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
    return [Section("Rolling", entries(lines))]


def reference(doc: Plasticine) -> list[Block]:
    rules = doc.rules
    parts = (
        (
            "Reduce a statistic",
            "5 a pip",
            "Range, area, slow healing. ×2 each: Improve, through obstacles, selective, constant, "
            "other resistance",
        ),
        ("Resist", "5 a point", ""),
        ("Move", "1 for 5 m", "Through obstacles ×2"),
        ("Push", "1 a class", "Range. Class 1 is a person, and each doubles it"),
        ("Detect", "1 a pip", "Range, area. ×2 each: penetrating, analyze, constant"),
        ("Signal", "1 a pip", "Range, recipients. ×2 each: penetrating, complex, constant"),
        (
            "Attribute, skill, pool",
            "1 a pip",
            "A background skill is 1 a die" + (". ACT is 3 a pip" if rules.later_prices else ""),
        ),
    )
    ranges = "5 m ×3, 10 m ×4, 30 m ×6, 1 km ×11." + (
        " An attack: ×2 to 30 m, and ×2.5 beyond." if rules.later_prices else ""
    )
    prices = {
        "Range.": ranges,
        "Limitations.": "Divide by 1 + their sum. 0.25 is barely limiting, 0.5 severely and 1 "
        "extremely.",
        "Variants and helpers.": "A variant is a tenth of its power. A helper is a fifth of its "
        "CP, and again for each doubling.",
    }
    running = {
        "Problems.": "5 CP, 5 more if common, 5 more if severe. Due every third session; if "
        "common, every second.",
        "A session.": "It earns 1 to 5 CP, and everything heals.",
        "Rulings.": "Ties go to the defender. Improve Body heals, up to 30. A power and its "
        "variants share uses and a cooldown.",
    }
    caps = {"attribute": rules.attribute_cap, "skill": rules.skill_cap}
    limits = [f"{name} {dice_text(pips)}" for name, pips in caps.items() if pips]
    limits += [f"raw strength {rules.raw_strength_cap}"] if rules.raw_strength_cap else []
    house = {
        "Start.": f"{rules.starting_points} CP, and {rules.least_from_problems} to "
        f"{rules.most_from_problems} from problems.",
        "Caps.": ", ".join(limits),
        "Free.": package_text(rules.package).strip(".: "),
        "Powers.": ", ".join(map(power_label, rules.powers)),
        "Limitations.": limitations_text(rules.limitations),
    }
    table = Table(("Part", "CP", "Modifiers"), parts, (0, 0, 1))
    return [
        *summary(doc),
        Section("Prices", (table, *entries(prices))),
        Columns(
            ((Section("Running it", entries(running)),), (Section("House rules", entries(house)),))
        ),
    ]


def prices_text(rules: Rules) -> str:
    return (
        "A pip of an attribute, skill, pool, Detect or Signal is 1 CP; of Reduce, 5. "
        "Background skill 1 a die, Resist 5 a point, Move 1 for 5 m, Push 1 a class. "
        "Multiply by modifiers, and divide by 1 + limitations."
    ) + (" ACT is 3 a pip." if rules.later_prices else "")
