import pytest

from sheetapp.core.record import Refused
from sheetapp.games.masters.model import Bending
from sheetapp.games.masters.rules import bending
from tests.games.masters.builders import master, roll


@pytest.mark.parametrize("measure", bending.MEASURES)
def test_each_measure_can_be_chosen_and_only_a_doubling_twice(measure):
    once, entry = bending.choose_measures(roll(master(20), "bend", 9).doc, "m", [measure])
    assert (once.sheet("m").bending, entry.lines) == (None, (f"{measure}.",))
    doc, _ = roll(master(20, 12, 4), "bend", 9, 3, 2)
    if measure.startswith("Double"):
        _, entry = bending.choose_measures(doc, "m", [measure] * 2)
        assert entry.lines == (f"{measure}, twice.",)
    else:
        with pytest.raises(Refused, match="twice"):
            bending.choose_measures(doc, "m", [measure] * 2)


def test_every_measure_won_is_chosen_before_another_bend():
    doc, _ = roll(master(20, 12, 4), "bend", 9, 3)
    with pytest.raises(Refused, match="Choose 2"):
        bending.choose_measures(doc, "m", ["Give it a shape"])
    with pytest.raises(Refused, match="last bend"):
        roll(doc, "bend", 3, dice=(2,))


def test_another_action_gives_up_the_strike_but_not_the_measures():
    doc, _ = roll(master(20, 12), "bend", 9, to_strike=True)
    assert roll(doc, "look", 9, dice=(1,)).doc.sheet("m").bending == Bending("fire", 1)
