from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import Plasmic, Rules
from tests.games.plasmic.builders import hosted, table, wizard


@given(st.integers(0, 27), st.integers(0, 9), st.integers(0, 999))
def test_a_random_wizard_is_legal_under_any_house_rules(points, highest, seed):
    doc = Plasmic(rules=Rules(stat_points=points, highest_stat=highest))
    made = GAME.surprise(doc, GAME.new_sheet(doc, "new"), Random(seed))
    assert not list(GAME.hints(doc, made))


def test_surprise_me_keeps_what_was_chosen():
    start = wizard(hosted("Sun"), determination=0, flexibility=0, discipline=3)
    made = GAME.surprise(table(start), start, Random(4))
    assert (made.name, made.discipline, made.spells[0]) == ("Ilse", 3, hosted("Sun"))
    assert not list(GAME.hints(table(made), made))
