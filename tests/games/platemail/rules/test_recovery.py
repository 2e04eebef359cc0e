from sheetapp.games.platemail.model.character import Hurt
from sheetapp.games.platemail.rules import derived, recovery
from tests.games.platemail.builders import alone, person


def test_hours_heal_hits_and_days_heal_wounds_with_their_penalty_dice():
    c = person(level=4, hurts=(Hurt("Winded", 0, 1), Hurt("Bone", 14, 1)), penalty_dice=2)
    states = [recovery.rested(c, days) for days in (0, 13, 14)]
    assert [(derived.hits_left(s), s.penalty_dice) for s in states] == [(3, 1), (3, 1), (4, 0)]
    assert recovery.heal(alone(c), "a", 1).doc.sheets[0].hurts == (Hurt("Winded", 0, 1),)
