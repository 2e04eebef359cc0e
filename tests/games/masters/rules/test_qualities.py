import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import without_ids
from sheetapp.games.masters.model import Masters, Quality
from sheetapp.games.masters.rules import attacks
from sheetapp.games.masters.rules.catalogue import suggestions
from sheetapp.games.masters.rules.creation import roll_conviction, with_own_conviction
from sheetapp.games.masters.rules.derived import damage_dealt
from sheetapp.games.masters.rules.qualities import (
    add_quality,
    with_quality_name,
    with_typed_qualities,
)
from sheetapp.games.masters.text import qualities_text
from tests.games.masters.builders import ME, changed, mines

BOOK = {
    (4, 10): "Glass cannon, Motorized, Red-hot, Flaming",
    (6, 8): "Man made, Digging, Mineral, Armored",
    (8, 2): "Fast, Flying, Cowardly, Intelligent",
    (12, 6): "Strong, Large, Brave, Famous",
    (20, 4): "Undead, Swimming, Fat, Emotional",
}


def typed(doc, text):
    return doc.put(with_typed_qualities(doc, doc.sheet("d"), text))


def unrolled():
    return changed(mines(6), "d", conviction=0, full_conviction=0)


@pytest.mark.parametrize("quality", suggestions().qualities, ids=lambda each: each.name)
def test_each_quality_gives_its_die_and_its_damage_in_a_scene(quality):
    sides, deals = next(k for k, names in BOOK.items() if quality.name in names.split(", "))
    doc, entry = roll_conviction(typed(unrolled(), quality.name), "d", TypedDice(sides))
    assert [face.sides for face in entry.throws[0].faces] == [sides]
    assert attacks.attack(doc, "d", [ME]).doc.sheet("m").attacks[0].damage == deals


def test_the_catalogue_has_the_books_twenty_and_random_npcs_use_no_others():
    names = {quality.name for quality in suggestions().qualities}
    assert names == set(", ".join(BOOK.values()).split(", "))
    assert {name for kind in suggestions().npcs for name in kind.qualities} <= names


def test_names_are_read_as_people_type_them():
    drakon = typed(mines(6), " man-made;RED HOT,,  glass  cannon ,").sheet("d")
    assert qualities_text(drakon) == "Man made, Red-hot, Glass cannon"
    assert not drakon.new_qualities


def test_retyping_keeps_the_rows_that_stay():
    before = mines(6).sheet("d").qualities
    after = typed(mines(6), "Brave, Brave").sheet("d").qualities
    assert after == (before[2], without_ids(before[2]))


def test_a_new_quality_waits_for_its_element_and_then_joins_the_list():
    doc = typed(unrolled(), "Famous, Intelligent, Cruel")
    assert qualities_text(doc.sheet("d")) == "Famous, Intelligent, Cruel"
    assert with_own_conviction(doc.sheet("d")).full_conviction == 0
    with pytest.raises(Refused, match="Cruel"):
        roll_conviction(doc, "d", TypedDice(1, 1))
    doc = doc.put(replace(doc.sheet("d"), id="e", new_qualities=("cruel", "Tall")))
    doc, _ = add_quality(doc, "Cruel", "fire", roll=True)
    assert doc.rules.qualities == (Quality("Cruel", "fire"),)
    assert [(damage_dealt(s), s.new_qualities, s.conviction > 0) for s in doc.sheets[1:]] == [
        (18, (), True),
        (18, ("Tall",), False),
    ]
    assert damage_dealt(typed(doc, "cruel").sheet("d")) == 10


def test_a_second_new_quality_joins_the_first():
    doc = typed(unrolled(), "Cruel, Tall")
    for name in ("Cruel", "Tall"):
        doc, _ = add_quality(doc, name, "air", roll=False)
    assert [each.name for each in doc.rules.qualities] == ["Cruel", "Tall"]
    assert doc.sheet("d").full_conviction == 0


@pytest.mark.parametrize(("old", "element"), [("", "fire"), ("Hot", "self")])
def test_a_known_name_gives_its_element_only_to_an_empty_row(old, element):
    assert with_quality_name(Masters(), Quality(old), "flaming").element == element
