from sheetapp.core.dice import TypedDice
from sheetapp.games.platemail.model.character import Split, Tilt
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import Edge
from sheetapp.games.platemail.rules.joust import roll_joust, settle_joust
from tests.games.platemail.builders import alone, person


def test_both_riders_can_fall_or_be_hurt_at_once():
    doc = alone(person(level=4, weapons=["War lance"], split=Split(1, "injure")))
    doc = roll_joust(doc, "a", "", 7, Edge(), TypedDice(5, 5, 4, 6)).doc
    assert doc.sheets[0].tilt == Tilt("injure", 2, 1, 2)
    doc, entry = settle_joust(doc, "a", Tilt("injure", 3, 1), TypedDice(1, 1))
    assert entry.title == "Joust: The foe takes 1 hit. A takes 2 hits"
    assert (derived.hits_left(doc.sheets[0]), doc.sheets[0].tilt) == (2, None)
