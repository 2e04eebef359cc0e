import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.games.platemail.rules import casting
from sheetapp.games.platemail.rules.dice import Edge
from tests.games.platemail.builders import alone, person, row


def test_holy_ground_doubles_dice_and_safe_ones_and_each_casting_counts_its_own():
    doc, bolt = alone(person("Wizard", 2, holy_ground=True)), row("spells", "Lightning")
    doc = casting.cast(doc, "a", bolt, 4, Edge(), TypedDice(1, 1, 1, 1)).doc
    assert (doc.sheets[0].casting.cl, doc.sheets[0].hurts) == (4, ())
    doc = casting.cast(casting.stop(doc, "a").doc, "a", bolt, 1, Edge(), TypedDice(1, 6, 2, 2)).doc
    assert (doc.sheets[0].casting, doc.sheets[0].hurts) == (None, ())
    with pytest.raises(Refused, match="Priest"):
        casting.cast(doc, "a", row("spells", "Exorcism"), 1, Edge(), TypedDice())
