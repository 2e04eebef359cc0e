import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.character import (
    EMPTY_HANDED,
    Casting,
    Character,
    Enchantment,
    Hurt,
)
from sheetapp.games.platemail.model.tables import Effect, Trait
from sheetapp.games.platemail.rules import derived, edits
from sheetapp.games.platemail.rules.damage import with_hurts
from tests.games.platemail.builders import RULES, hurts, monster, person, row


def test_the_weapon_in_hand_stays_there_when_the_list_changes():
    c = person(weapons=["Dagger", "Sword", "Mace"], in_hand=row("weapons", "Sword").id)
    lists = c.weapons[1:], c.weapons[::2], c.weapons[::-1], ()
    names = [derived.weapon(edits.with_weapons(c, each)).name for each in lists]
    assert names == ["Sword", "Dagger", "Sword", "Bare hands"]


def test_with_none_chosen_the_best_weapon_is_in_hand_but_a_new_one_does_not_take_its_place():
    c = person(weapons=["Dagger", "Sword"])
    assert {derived.weapon(replace(c, weapons=c.weapons[::n])).name for n in (1, -1)} == {"Sword"}
    assert (
        derived.weapon(edits.with_weapons(person(weapons=["Dagger"]), c.weapons)).name == "Dagger"
    )
    empty = replace(c, in_hand=EMPTY_HANDED)
    assert derived.weapon(edits.with_weapons(empty, c.weapons[1:])).name == "Bare hands"


@pytest.mark.parametrize(
    ("c", "text", "level", "hits"),
    [
        (monster("m"), "4", 4, (4, 4)),
        (monster("m", 4, hurts=hurts(0)), "2", 4, (2, 4)),
        (monster("m"), "2 / 5", 5, (2, 5)),
        (person(level=3), "2", 3, (2, 3)),
        (person(level=3), "2/5", 3, (2, 5)),
    ],
)
def test_hits_are_typed_as_left_and_full(c, text, level, hits):
    c = edits.with_typed_hits(c, text)
    assert (c.level, (derived.hits_left(c), derived.hits(c).total)) == (level, hits)


def test_a_typed_number_is_an_override_only_where_it_differs():
    c = person(level=3, hurts=(Hurt(penalty=1),))
    assert [edits.with_typed_pool(c, text).overrides.pool for text in "24"] == [None, 5]
    assert [edits.with_typed_ac(c, text).overrides.ac for text in "36"] == [None, 6]


def test_a_typed_armour_class_shows_as_typed_under_a_spell():
    c = monster("m", enchantments=(Enchantment(effect=Effect(ac=1)),))
    assert derived.ac(edits.with_typed_ac(c, "6")).total == 6


def test_a_typed_attack_changes_the_weapon_in_hand_or_makes_one():
    c = person(weapons=["Sword"])
    assert edits.with_typed_attack(c, "Sword 0") == c
    held = derived.weapon(edits.with_typed_attack(c, "+2"))
    assert (held.name, held.skirmish, held.attack, held.source) == ("Sword", 2, 0, "own")
    bear = edits.with_typed_attack(Character(id="b", role="npc"), "Claws −1")
    assert derived.weapon(bear).attack == -1
    with pytest.raises(Refused, match="such as"):
        edits.with_typed_attack(c, "Claws")


def test_a_row_typed_over_is_the_tables_own_and_one_that_is_moved_or_reworded_is_not():
    old = RULES.weapons[:3]
    new = old[2], replace(old[1], damage=5), replace(old[0], text="Sharp.")
    assert [each.source for each in edits.with_edited_rows(old, new)] == ["house", "own", "house"]


def test_a_need_typed_on_the_sheet_is_linked_to_its_own_ability():
    rows = Trait(id="x", name="Oak"), Trait(id="y", name="Iron", needs="oak")
    assert edits.with_abilities(RULES, person(), rows).abilities[1].needs == "x"


def test_penalty_dice_set_by_hand_leave_no_debt_when_their_hurt_heals():
    c = edits.with_penalty_dice(person(level=3, hurts=(Hurt(id="h", penalty=2),)), 0)
    c = edits.without_hurt(c, "h")
    assert (c.hurts, with_hurts(c, Hurt(penalty=1)).penalty_dice) == ((), 1)


def test_one_enchantment_is_ended_and_a_casting_is_never_finished_by_hand():
    c = person(enchantments=(Enchantment(id="x"), Enchantment(id="y")), casting=Casting("", 3))
    assert [each.id for each in edits.without_enchantment(c, "x").enchantments] == ["y"]
    assert edits.with_casting_counts(c, passes=3).casting.passes == 2
