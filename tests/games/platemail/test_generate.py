from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.rules import creation
from tests.games.platemail.builders import RULES, alone, hint_texts


@given(st.integers(0, 2**32), st.integers(1, 20), st.sampled_from(RULES.classes))
def test_surprise_me_is_legal_at_any_level_and_keeps_what_was_chosen(seed, level, own):
    start = creation.with_class(RULES, Character(id="a", level=level, name="Ann"), own)
    c = GAME.surprise(alone(start), start, Random(seed))
    assert (c.name, c.level, c.character_class, hint_texts(c)) == ("Ann", level, own, [])


def test_empty_tables_still_give_a_character_and_a_page():
    doc = replace(alone(), rules=Rules())
    c = GAME.random_npc(doc, Random(1))
    assert c.weapons and GAME.blocks(doc, c) and GAME.summary(doc)
