"""The contests, to print under a sheet, and the GM's page of rules."""

from sheetapp.core.blocks import Block, Columns, Section, Table, Text, entries
from sheetapp.games.plasmic.model import Listing, Plasmic
from sheetapp.games.plasmic.text import MAGNITUDE_ODDS, dice_rule, resettling_prices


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


def reference(doc: Plasmic) -> list[Block]:
    rules = doc.rules
    usual = ", ".join(f"{each.price} {each.text}" for each in resettling_prices(Listing()).options)
    casting = {
        "Motivity.": "One option from each category. Any excess is your call. Most castings have "
        "3 to 5.",
        "Resettling.": f"Usually {usual}.",
        "A flinch.": "You spend the motivity, as the spell would like it spent.",
        "A loose spell.": "A rival with room may take it. In a few minutes it goes home.",
    }
    wizards = {
        "The mind.": "3, 5 or 7 spells at Flexibility 1, 2 or 3. At 0, one of Magnitude 1.",
        "Stats.": f"House rule: {rules.stat_points} points, and each stat from 0 to "
        f"{rules.highest_stat}.",
        "A new spell.": "The player drafts it. You price it, so that 0 motivity still does "
        "something, and say what its tags do.",
        "Its Magnitude.": f"{MAGNITUDE_ODDS}.",
    }
    rulings = {
        "Tags.": "Paying to clear unsettled also resettles. Stolen, caught and discovered spells "
        "have no tag.",
        "Stealing.": "A resettled spell can be stolen until its caster casts another, or a few "
        "minutes pass. Each rival has one race for it.",
        "Room.": "A full mind must release a spell first. No mind hosts the same spell twice.",
    }
    page: list[Block] = [
        *summary(doc),
        Columns(((Section("Casting", entries(casting)),), (Section("Wizards", entries(wizards)),))),
        Section("Rulings", entries(rulings), "where the book is unclear"),
    ]
    if own := tuple(
        (each.title, str(each.magnitude or "draft"), each.effect) for each in rules.spells
    ):
        table = Table(("Spell", "Magnitude", "Effect"), own, (0, 0, 1))
        page.append(Section("The table's own spells", (table,)))
    return page
