from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.diff import describe
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.core.text import shortened
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Calling, Die, Master, Quality
from tests.app.campaign.builders import campaign, hero

THEON = Master(
    id="t",
    name="Theon",
    conviction=22,
    dice=(Die("fire", id="4"), Die("air", id="8")),
    callings=(Calling("The pits.", "Close them.", id="p"),),
    qualities=(Quality("Fat", "water", id="f"), Quality("Brave", id="b")),
)


def changed(**fields):
    return describe(THEON, replace(THEON, **fields))


def test_a_field_is_named_with_its_old_and_new_value():
    assert changed() == []
    assert changed(conviction=0, damage_override=3, present=True) == [
        "Present: no → yes",
        "Conviction: 22 → 0",
        "Damage override: none → 3",
    ]


def test_rows_are_followed_by_id():
    assert changed(qualities=(Quality("Brave", "air", id="b"), Quality("Large", id="l"))) == [
        "Qualities › Brave › Element: “self” → “air”",
        "Qualities: added Large",
        "Qualities: removed Fat",
    ]
    assert changed(
        callings=(Calling("The pits.", "Close them.", True, id="p"), Calling(id="n"))
    ) == [
        "Callings › The pits. › Fulfilled: no → yes",
        "Callings: added Unnamed",
    ]
    assert changed(dice=THEON.dice[::-1]) == ["Dice: in another order"]


def test_a_long_text_is_quoted_from_where_it_differs():
    old = replace(THEON, notes="word " * 500 + "alive")
    (line,) = describe(old, replace(old, notes="word " * 500 + "dead"))
    assert line == "Notes: “…word word word alive” → “…word word word dead”"


def test_secrets_are_never_quoted():
    doc = campaign(GAMES["masters"])
    guard = replace(doc.sheet("guard"), gm_notes="SECRET too", tags=())
    after = replace(doc.put(guard), notes="SECRET twist", journal=(*doc.journal, Entry("SECRET")))
    assert describe(doc, after) == [
        "Notes: changed",
        "Guard › GM notes: changed",
        "Guard › Tags: removed",
        "Journal: 1 entry more",
    ]


def test_a_long_list_ends_with_a_count():
    assert shortened(list("abcde"), 3) == ["a", "b", "… and 3 more"]


@given(st.sampled_from(list(GAMES)), st.integers(0, 99))
def test_any_difference_gives_short_plain_lines(game_id, seed):
    game = GAMES[game_id]
    doc = hero(game, seed=seed)
    npc = replace(game.random_npc(doc, Random(seed)), id=doc.sheets[0].id)
    lines = describe(doc, doc.put(npc))
    assert lines
    assert [line for line in lines if len(line) > 260 or "=" in line or "\n" in line] == []
