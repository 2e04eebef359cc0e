import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals.model import MAX_ASPECTS, Rules
from sheetapp.games.elementals.rules import creation, damage, edits
from sheetapp.games.elementals.text import aspect_line
from tests.games.elementals.builders import creature, id_of, npc, renamed

RULES = Rules()
FLAME = creature("a", {"Speed": 3, "Heat": 2})


def test_a_stat_line_reads_as_people_type_it_and_as_it_is_shown():
    human = npc("Human", " tough: +6 ,Notice 1 / 3,, Room 101 2, greedy, Mass 0/999")
    assert aspect_line(human) == "Tough 6, Notice 1/3, Room 101 2, Greedy 1, Mass 0/999"
    assert edits.with_typed_aspects(RULES, human, aspect_line(human)) == human


@pytest.mark.parametrize("line", ["Tough 7/6", "Tough 1000", "Tough -1"])
def test_a_number_that_an_aspect_cannot_have_is_refused(line):
    with pytest.raises(Refused, match="Tough 4/6"):
        npc("Human", line)


def test_a_line_holds_as_many_aspects_as_a_sheet():
    names = [f"n{n}" for n in range(MAX_ASPECTS + 1)]
    assert len(edits.parse_names(",".join(names[1:]))) == MAX_ASPECTS
    with pytest.raises(Refused, match="more than 60"):
        edits.parse_names(",".join(names))


@pytest.mark.parametrize(
    ("line", "same"),
    [
        ("Sturdy 7, Notice 4", True),
        ("Sturdy 6, Notice 4", False),
        ("Greedy 7, Notice 4", False),
        ("Sturdy 7, Wary 4", False),
        ("Sturdy 7", False),
    ],
)
def test_a_line_with_only_a_name_changed_renames_the_aspect(line, same):
    after = edits.with_typed_aspects(RULES, npc("Human", "Tough 7, Notice 4"), line)
    assert aspect_line(after) == line
    assert (after.aspects[0].id == id_of("Tough"), after.aspects[0].physical) == (same, same)
    assert (creation.points_spent(after) == 5) == same


def test_no_more_damage_is_stored_than_there_are_points():
    sheet = edits.with_damage(FLAME, 150)
    assert sheet.damage == 5
    assert edits.with_aspects(sheet, sheet.aspects[1:]).damage == 2
    assert edits.with_current(sheet, id_of("Speed"), -1).damage == 2


def test_renaming_an_aspect_keeps_the_damage_that_is_marked():
    sheet = damage.with_mark(replace(FLAME, damage=3), id_of("Heat"))
    assert edits.with_aspects(sheet, renamed(sheet.aspects, "Heat", "Warm")).unmarked == 2
    assert edits.with_current(sheet, id_of("Speed"), 2).unmarked == 3


@pytest.mark.parametrize(("xp", "earned"), [(15, 55), (4, 44)])
def test_xp_set_by_hand_moves_what_was_earned(xp, earned):
    assert edits.with_xp(creature(xp=10, xp_earned=50), xp).xp_earned == earned


def test_the_roster_changes_an_npcs_nature_and_aspects_but_not_a_players():
    assert edits.with_chosen_nature(RULES, npc("Human", "Bite 2"), id_of("Pet")).being == "animal"
    assert edits.with_chosen_nature(RULES, FLAME, id_of("Fire")) == FLAME
    with pytest.raises(Refused, match="in Build"):
        edits.with_chosen_nature(RULES, FLAME, id_of("Air"))
    with pytest.raises(Refused, match="in Build"):
        edits.with_typed_aspects(RULES, FLAME, "Heat 9")
