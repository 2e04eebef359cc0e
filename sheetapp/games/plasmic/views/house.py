"""The House rules page: the dice, the stats, and the table's own spells."""

from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import MAX_RATING, MAX_SIDES, STATS, Plasmic
from sheetapp.games.plasmic.text import dice_rule
from sheetapp.games.plasmic.views.shared.file_drops import drops_to_table
from sheetapp.games.plasmic.views.shared.spellbook import table_spells
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.fields import check_field, number_field
from sheetapp.ui.labels import Label, house_badge
from sheetapp.ui.layout import STRETCH, Card, Scrolled, column, labelled, row

_STATS = "The book does not say how a wizard comes by the three stats."
_SPELLS = (
    "Offered beside the catalogue, and to random wizards, once they have a Magnitude. Receive a "
    "player's draft here, finish it, and send it back. Players get all that are not secret."
)


def page(file: FileRef[Plasmic]) -> QWidget:
    rules = file.at(lambda doc: doc.rules)
    about = rules.view(lambda r: f"The book's dice are lost. {dice_rule(r)}")
    sides = number_field(rules.at(lambda r: r.sides), "Sides of a die", 2, MAX_SIDES)
    dice = Card(
        "Dice",
        Label(about, "muted", wrap=True),
        labelled("Sides of a die", sides),
        check_field(rules.at(lambda r: r.house_dice), "Offer these before the table's result"),
        STRETCH,
        aside=house_badge(),
    )
    points = rules.at(lambda r: r.stat_points)
    highest = number_field(rules.at(lambda r: r.highest_stat), "Highest stat", most=MAX_RATING)
    stats = Card(
        "Stats",
        Label(_STATS, "muted", wrap=True),
        labelled("Stat points", number_field(points, "Stat points", most=len(STATS) * MAX_RATING)),
        labelled("Highest stat", highest),
        STRETCH,
        aside=house_badge(),
    )
    spells = Card(
        "The table's own spells",
        Label(_SPELLS, "muted", wrap=True),
        table_spells(file),
        aside=house_badge(),
    )
    drops_to_table(file)
    return Scrolled(column(row((dice, 1), (stats, 1), gap=10), spells, STRETCH, gap=10))
