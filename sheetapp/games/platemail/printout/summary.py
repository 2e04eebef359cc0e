"""How to roll, and the Consequences table, to print under a sheet, and the GM's page of rules."""

from sheetapp.core.blocks import Block, Columns, Figure, Section, Table, Text, entries
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.tables import HEROIC_LEVEL, Consequence, Rules
from sheetapp.games.platemail.printout.marks import KEY, marked_name
from sheetapp.games.platemail.printout.sums import CLASSES, miracle_targets, modifier_text, tariff
from sheetapp.games.platemail.rules.conditions import CONDITIONS
from sheetapp.games.platemail.rules.damage import consequence_band
from sheetapp.games.platemail.rules.dice import Pool

_SHARES = (6, 5)


def rules_summary(rules: Rules) -> list[Block]:
    t = rules.targets
    rolls = {
        "Dice": "A 1 fails. Reroll a 6: each further 6 adds one.",
        "Skirmish": "The pool against AC. Each pass is a hit.",
        "Save, morale, miracle": "Level dice, usually against 6.",
        "Duel": f"Spend the pool a die or two at a time: attack, parry ({t.parry}†) or dodge "
        f"({t.dodge}†). Initiative is a d6 plus reach and abilities†.",
        "Joust": f"Split the pool. Injure (AC; lance and charge count), unhorse ({t.unhorse}) or "
        f"break a lance ({t.break_lance}†), by beating their defence ({t.joust_defence}).",
        "Heroic": f"Level {HEROIC_LEVEL} or a magic weapon. Level dice against {t.heroic}, with "
        "one heroic ability and one item. The margin: hits, or 1 marginal, 2 full, 3 spectacular.",
        "Cast": f"Level dice against {t.cast} each turn, until the passes reach the CL. Natural 1s "
        "beyond your level are hits. Holy ground doubles your level.",
    }
    texts = tuple(Text(text, f"{lead}.") for lead, text in rolls.items())
    page = Section("Rolls", texts, "† Sheetapp's house rule")
    if not rules.consequences:
        return [page]
    tops = sorted({row.hits_left for row in rules.consequences})
    bands = [
        (f"{name} left", [_consequence(row) for row in consequence_band(rules, top)])
        for top, name in reversed(list(zip(tops, _band_names(tops), strict=True)))
    ]
    plain = tuple(Text("; ".join(map(" ".join, rows)), f"{name}.") for name, rows in bands)
    how = Text(f"{rules.consequence_dice}d6 + damage − armour. Wounds take days.", quiet=True)
    ours = any(row.source == "house" for row in rules.consequences)
    chart = (how, Figure("bands", plain, {"bands": bands}))
    beside = Section("Consequences", chart, "house rule" if ours else "")
    return [Columns(((page,), (beside,)), _SHARES)]


def reference(rules: Rules) -> list[Block]:
    needs = tuple(
        (modifier_text(bonus), *(str(Pool(1, (("", bonus),), target).need) for target in CLASSES))
        for bonus in range(-1, 5)
    )
    chart = Table(("Modifier", *map(str, CLASSES)), needs)
    running = {
        "Hits.": "A lesser NPC loses a die with each, and is slain at 0. Anyone else, and anyone "
        "in a duel, rolls Consequences.",
        "Skirmish.": "Both sides strike at once. NPCs roll Consequences there without damage or "
        "armour.",
        "Single out.": "On a save, a foe must duel or retreat. A leader's retreat makes that side "
        "check morale.",
        "Monsters.": "In heroic combat, the higher of hit dice and pool, with the skirmish "
        "modifier to harm.",
    }
    page: list[Block] = [
        *rules_summary(rules),
        Columns(
            (
                (Section("Fights", entries(running)),),
                (Section("Each die needs", (chart,), "by AC or target"),),
            ),
            _SHARES,
        ),
    ]
    states = entries({f"{name.capitalize()}.": each.text for name, each in CONDITIONS.items()})
    half = (len(states) + 1) // 2
    page.append(Section("Conditions", (Columns((states[:half], states[half:])),), "house rule"))
    armour = [(marked_name(a), signed(a.ac) if a.adds else str(a.ac)) for a in rules.armour]
    weapons = [(marked_name(w), modifier_text(w.skirmish)) for w in rules.weapons]
    lists = (
        ("Weapons", weapons, "in a skirmish"),
        ("Armour", armour, "armour class"),
        ("Miracles", miracle_targets(rules.miracles), "targets"),
    )
    page += (Section(title, (tariff(items),), aside) for title, items, aside in lists if items)
    start = (
        f"Gifts and curses rolled: {rules.gifts_rolled}. Superheroic abilities start at level "
        f"{rules.superheroic_level}."
    )
    return [*page, Text(start, "A new character†."), Text(KEY, quiet=True)]


def _band_names(tops: list[int]) -> list[str]:
    """`0 hits`, `1–2 hits`, `3+ hits`, for the rising `hits_left` of the Consequences table."""
    lows = [0, *(top + 1 for top in tops[:-1])]
    spans = [
        str(low) if low == top else f"{low}–{top}" for low, top in zip(lows, tops, strict=True)
    ]
    return [f"{span} hits" for span in (*spans[:-1], f"{lows[-1]}+")]


def _consequence(row: Consequence) -> tuple[str, str]:
    marks = [plural(row.days, "day")] if row.days else []
    marks += [f"−{plural(row.penalty, 'die', 'dice')}"] if row.penalty else []
    marks += [each for each in row.conditions if each != row.title.lower()]
    return f"{row.roll}+", row.title + (f" ({', '.join(marks)})" if marks else "")
