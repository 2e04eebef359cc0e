"""What format 1 stored, after its upgrade."""

import json
from pathlib import Path

import pytest

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games import GAMES
from sheetapp.games.platemail.rules import creation, derived, effects
from sheetapp.games.platemail.rules.dice import bonus_parts
from sheetapp.storage.codec import decode
from tests.games.platemail.builders import RULES, held, row

MOVED = {
    2: [
        r"\$\.sheets\[\d+\]\.(in_hand|penalty_dice)",
        r".*\.(needs|(races\[\d+\]|race)\.gifts\[\d+\]|(classes\[\d+\]|character_class)\.abilities\[\d+\])",
        r"\$\.(rules|sheets\[\d+\])\.(gifts\[\d+\]\.grants|items\[\d+\]\.uses\[0\])",
        r"\$\.sheets\[8\]\.abilities",
        r"\$\.rules\.abilities\[19\]\.text",
    ]
}
"""The places that the step to each format rewrites. Each is tested here."""

FROZEN = Path(__file__).parents[2] / "storage" / "format-1"


def read(raw):
    return decode(json.dumps({"format": 1, "game": "platemail"} | raw).encode(), GAMES)


def frozen(kind):
    return json.loads((FROZEN / f"platemail.{kind}.json").read_bytes())


def sheet(**fields):
    return read({"sheets": [{"id": "a", **fields}]}).sheets[0]


def test_the_old_house_tables_become_todays():
    older = tuple(each for each in RULES.monsters if each.name not in ("Bowman", "Captain"))
    assert read(frozen("campaign")).rules == replace(RULES, monsters=older)


@pytest.mark.parametrize(
    ("kind", "numbers"),
    [
        (
            "sheet",
            [
                [7, 6, 8, 16, 1, -1, 4, 6, 6, 0, 2, 1, 5, 5],
                [2, 2, 3, 20, 0, 0, 2, 2, 2, 0, 0, 0, 0, 0],
                [1, 1, 3, 20, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0],
                [1, 1, 3, 20, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0],
            ],
        ),
        (
            "campaign",
            [
                [6, 6, 8, 16, 1, 1, 6, 6, 6, 0, 2, 1, 3, 5],
                [3, 1, 3, 20, 0, -2, 1, 1, 3, 0, 0, -1, 3, 5],
                [1, 1, 4, 20, 0, 0, 1, 1, 1, 0, 0, -1, 3, 3],
                [1, 1, 3, 20, 0, 0, 1, 1, 1, 0, 0, 0, 0, 0],
                [4, 4, 7, 16, 0, -1, 4, 4, 4, 0, 1, 1, 1, 1],
                [1, 1, 3, 16, -1, 0, 0, 1, 1, 1, 0, -1, 0, 0],
                [1, 1, 3, 16, -1, 0, 1, 1, 1, 0, 0, -1, 0, 0],
                [4, 3, 4, 20, 1, 2, 4, 3, 4, 0, 0, 1, 3, 0],
                [6, 4, 5, 22, 2, 0, 6, 4, 6, 0, 0, 1, 0, 0],
            ],
        ),
    ],
)
def test_every_derived_number_is_what_it_was(kind, numbers):
    def figures(c):
        totals = [figure(c).total for _, figure in derived.FIGURES.values()]
        now = derived.hits_left(c), derived.combat_dice(c), derived.level_dice(c), c.penalty_dice
        pool = sum(n for _, n in bonus_parts(c, "melee")), derived.weapon(c).skirmish
        return [
            *totals,
            *now,
            *pool,
            creation.rolled_gifts(c),
            0 if c.monster else creation.chosen_abilities(c),
        ]

    assert list(map(figures, read(frozen(kind)).sheets)) == numbers


@pytest.mark.parametrize(("place", "name"), [(0, "Axe"), (1, "Bow"), (2, "Bare hands")])
def test_the_weapon_in_hand_is_held_by_its_id(place, name):
    c = sheet(weapons=[{"name": "Axe"}, {"name": "Bow"}], in_hand=place)
    assert derived.weapon(replace(c, weapons=c.weapons[::-1])).name == name


@pytest.mark.parametrize("dice", [0, 1, 3])
def test_penalty_dice_stay_as_they_were_set(dice):
    assert sheet(hurts=[{"penalty": 1}], penalty_dice=dice).penalty_dice == dice


def test_a_casting_and_a_need_are_linked_and_an_unknown_need_is_kept():
    c = read(frozen("campaign")).sheet("slortin")
    assert find_row(c.spells, c.casting.spell_id).name == "Black Binding"
    abilities = [{"name": "Oak"}, {"name": "Iron", "needs": "oak", "replaces": True}]
    c = sheet(abilities=[*abilities, {"name": "Fire", "needs": "Dragon blood"}])
    assert [each.needs for each in c.abilities] == ["", c.abilities[0].id, "Dragon blood"]


def test_a_sheets_stock_rows_gain_their_rules_and_follow_the_table():
    c = read(frozen("campaign")).sheet("ak-jael-bar")
    assert all(each == held("spells", each.name) for each in c.spells)
    assert c.has("rage") and c.race.table_id == row("races", "Human").id


def test_a_row_that_was_reworded_or_set_otherwise_gains_nothing():
    c = sheet(
        spells=[{"name": "Blur", "text": "You turn invisible."}],
        gifts=[{"name": "Rage!", "text": "When struck, you bite.", "grants": "patron"}],
    )
    assert not effects.has_effect(c.spells[0]) and c.gifts[0].grants == "patron"


def test_a_troll_that_is_in_play_regenerates():
    c = sheet(role="npc", notes="Heals a hit each turn, unless burnt.")
    assert [each.regenerates for each in c.traits] == [1]


def test_two_copies_that_differ_agree_on_the_rows_that_both_have():
    mine = sheet(weapons=[{"name": "Axe"}, {"name": "Bow"}], hurts=[{"text": "Gash"}])
    theirs = sheet(weapons=[{"name": "Bow"}], hurts=[{"text": "Cut"}, {"text": "Gash"}])
    assert (mine.weapons[1], mine.hurts[0]) == (theirs.weapons[0], theirs.hurts[1])
