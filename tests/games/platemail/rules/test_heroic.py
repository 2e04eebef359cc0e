import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.character import Feat
from sheetapp.games.platemail.rules.heroic import (
    Intent,
    best_intent,
    hero,
    heroic_items,
    roll_heroic,
    settle_heroic,
)
from tests.games.platemail.builders import RULES, alone, held, lefts, monster, person, row, scene


def test_heroic_combat_needs_level_5_or_a_magic_weapon_to_hand():
    assert hero(RULES, person(level=5), Intent()).pool.size == 5
    for c in (person(level=4), person(weapons=["Magic staff"], conditions=("disarmed",))):
        with pytest.raises(Refused, match="level 5"):
            hero(RULES, c, Intent())
    assert hero(RULES, monster("wasp", 2, pool=5), Intent()).pool.size == 5


def test_one_heroic_ability_and_one_item_count_and_no_mundane_ability():
    c = person("Wizard", 2, weapons=["Magic staff"], abilities=["Agile", "Steel Thews"])
    best = best_intent(c, True)
    intents = best, best._replace(ability=row("abilities", "Agile").id), best_intent(c, False)
    assert [hero(RULES, c, each).pool.modifier for each in intents] == [3, 1, 0]


def test_the_best_ability_is_one_for_the_weapon_in_hand():
    c = person(level=5, weapons=["Bow"], abilities=["Steel Thews", "Deadeye"])
    assert best_intent(c, True).ability == row("abilities", "Deadeye").id


def test_a_monster_uses_its_attack_or_else_a_chosen_item():
    c = replace(monster("demon", 6, modifier=3), items=(held("items", "Talisman of Dispel"),))
    intents = Intent(), Intent(False), Intent(item=next(iter(heroic_items(c))))
    assert [hero(RULES, c, each).pool.modifier for each in intents] == [3, 0, 1]


@pytest.mark.parametrize(
    ("theirs", "title", "left"),
    [
        (Feat(2), "A heroic tie", 6),
        (Feat(1), "Deals 1 hit", 6),
        (Feat(4), "Takes 2 hits", 4),
        (Feat(4, False), "The foe's full success", 6),
    ],
)
def test_a_heroic_margin_is_hits_only_for_a_foe_that_means_harm(theirs, title, left):
    doc, entry = settle_heroic(alone(person(level=6, feat=Feat(2))), "a", theirs, TypedDice(1, 1))
    assert (entry.result, lefts(doc), doc.sheets[0].feat) == (title, [left], None)


@pytest.mark.parametrize(
    ("mine", "theirs", "verdict"), [(6, 2, "wins"), (6, 6, "a tie"), (2, 6, "loses")]
)
def test_the_table_sees_who_won_a_heroic_turn(mine, theirs, verdict):
    doc, calm = scene(person(level=5), person(level=5, sheet_id="b")), Intent(False)
    dice = TypedDice(mine, 2, 2, 2, 2, theirs, 2, 2, 2, 2)
    assert roll_heroic(doc, "a", calm, "b", calm, dice).entry.shown.words.endswith(verdict)
