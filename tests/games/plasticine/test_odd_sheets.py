"""Any sheet that a file can hold is described, and rolled or refused, without a hang."""

from contextlib import suppress
from random import Random
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import RandomDice
from sheetapp.core.record import Refused
from sheetapp.core.rows import with_invented_ids
from sheetapp.games import GAMES
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import Adjustment, Turn
from sheetapp.games.plasticine.model.power import Limitation, LimitRule, Modifier, Part, Power
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.odds import rolls
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import Check
from sheetapp.games.plasticine.rules.parts import KINDS, MODIFIERS
from sheetapp.storage.codec import decode, encode
from tests.games.plasticine.builders import file, hero
from tests.games.plasticine.moves import MOVES


def some(items):
    return st.lists(items, max_size=3).map(tuple)


NAMES = st.sampled_from(["", "Body", " body", "ACT", "DEF", "Move", "Odd"])
EXACT = st.sampled_from(["0", "0.001", "1/999", "2", "9999999"])
PIPS = st.sampled_from([0, 2, 10, 300, 999])
LINKS = st.sampled_from(["", "x", "y", "skill:x"])
RULES = st.sampled_from(get_args(LimitRule))
PARTS = st.builds(
    Part,
    st.sampled_from(["reduce", *KINDS]),
    PIPS | st.just(99_999),
    NAMES,
    some(st.builds(Modifier, st.sampled_from(list(MODIFIERS)), EXACT, NAMES)),
)
LIMITS = some(st.builds(Limitation, NAMES, EXACT, PIPS, PIPS, st.integers(0, 1), RULES, LINKS))
FIELDS = st.fixed_dictionaries(
    {
        "pips": st.tuples(PIPS, PIPS, PIPS, PIPS),
        "powers": some(st.builds(Power, NAMES, NAMES, NAMES, LINKS, some(PARTS), LIMITS, id=LINKS)),
        "skills": some(st.builds(Skill, NAMES, st.just("background"), PIPS, LIMITS, id=LINKS)),
        "adjustments": some(
            st.builds(Adjustment, NAMES, st.sampled_from([-99_999, -3, 0, 99_999]), row=LINKS)
        ),
        "turn": st.builds(Turn, PIPS, st.none() | PIPS, PIPS),
        "helper_count": st.integers(1, 2),
        "has_package": st.booleans(),
    }
)


@given(FIELDS, FIELDS, st.booleans(), st.integers(0, 999))
def test_an_odd_sheet_is_described_and_played(mine, theirs, wild, seed):
    doc, rng = file(hero(**mine), hero("b", owner="a", **theirs), wild_die=wild), Random(seed)
    sheet = doc.sheets[0]
    for each in doc.sheets:
        assert GAME.blocks(doc, each) and GAME.cards(doc, each) and GAME.stat_line(doc, each)
        assert all(hint.text for hint in GAME.hints(doc, each))
    for ask in (
        lambda: rolls.act_odds(doc, sheet),
        lambda: rolls.check_odds(doc, sheet, Check("PER", against="dice", number=10)),
        lambda: rolls.attack_odds(doc, sheet, Attack("x", ("b",), out_of_turn=True)),
    ):
        with suppress(Refused):
            assert all(0 <= each.chance <= 1 for each in ask().headlines)
    for move in MOVES:
        with suppress(Refused):
            after = with_invented_ids(move(doc, rng, RandomDice(rng)).doc)
            assert decode(encode(after), GAMES) == after
