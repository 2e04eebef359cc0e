"""The contests, to print under a sheet."""

from sheetapp.core.blocks import Block, Section, Table, Text
from sheetapp.games.plasmic.model import Plasmic
from sheetapp.games.plasmic.text import dice_rule


def summary(doc: Plasmic) -> list[Block]:
    rows = (
        (
            "Cast",
            "Discipline against Magnitude",
            "It flinches: you spend margin + 2. You flinch: it spends margin + 2. Back down: "
            "0 motivity, and it resettles free. Not resettled, it leaves, and you cannot catch it.",
        ),
        (
            "Steal",
            "Flexibility against theirs",
            "Needs room. No roll if it was not resettled. A tie goes to its owner.",
        ),
        ("Catch", "Flexibility against 1 to 3", "Needs room. A win or a tie catches the stray."),
        (
            "Learn",
            "Determination against Magnitude",
            "Many days and a text. Win by 3+: accommodating. Lose: unsettled, but learned.",
        ),
        (
            "Discover",
            "The same, after a year",
            "Win by 3+: hosted. By 0 to 2: +1 for each six months more. Lose: a wasted year.",
        ),
    )
    parts: list[Block] = [Table(("", "Roll", "Result"), rows, (0, 0, 1))]
    if doc.rules.house_dice:
        casting = "A caster rolls first, and may then back down; a tie starts again."
        parts.append(Text(f"{dice_rule(doc.rules)} {casting}", "House dice.", quiet=True))
    return [Section("Contests", tuple(parts))]
