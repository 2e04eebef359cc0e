import pytest

from sheetapp.core.record import replace
from sheetapp.games.elementals.model import Rules
from sheetapp.games.elementals.rules import catalogue, templates
from tests.games.elementals.builders import TEMPLATES, creature, file, id_of, ids, template, values

FIRE = TEMPLATES["Fire"]


@pytest.mark.parametrize(
    ("typed", "same_as"),
    [
        ("Glow, Hungry, Smoke", "Glow, Hungry, Smoke"),
        ("Soot, Glow, Hungry", "Smoke, Glow, Hungry"),
        ("Glow, Hungry, Ash", "Glow, Hungry, Ash"),
        ("Soot, Glow", "Soot, Glow"),
        ("Smoke, heat, Glow, Hungry, Ash", "Smoke, Glow, Hungry, Ash"),
    ],
)
def test_typed_additions_keep_their_ids_when_moved_or_typed_over(typed, same_as):
    after = templates.with_added_names(FIRE, tuple(typed.split(", ")))
    assert after.aspects[:7] == FIRE.aspects[:7]
    assert tuple(entry.id for entry in after.aspects[7:]) == ids(*same_as.split(", "))
    assert all(entry.house for entry in after.aspects[7:])


def test_a_physical_entry_stays_so_when_renamed_until_it_is_toggled():
    pet = TEMPLATES["Pet"]
    pet = templates.with_added_names(pet, ("Bulk", *templates.added_names(pet)[1:]))
    pet = templates.with_physical_toggled(pet, id_of("Bite"))
    assert [entry.name for entry in pet.aspects if entry.physical] == ["Bulk", "Quick", "Paws"]


def test_a_pick_is_renamed_with_its_entry_in_the_sheets_own_template():
    glass = template("Glass", "Shrap", "Clear", own=True)
    sheet = creature("a", {"Shrap": 3, "Yodel": 1}, templates=(glass,))
    assert values(templates.with_own_names(sheet, ("Sharp", "Clear"))) == {"Sharp": 3, "Yodel": 1}


def test_a_sheet_follows_the_house_template_and_keeps_its_copy_where_there_is_none():
    changed = templates.with_added_names(FIRE, ("Ash",))
    assert catalogue.sheet_templates(Rules(templates=(changed,)), creature()) == (changed,)
    assert catalogue.sheet_templates(Rules(templates=()), creature()) == (FIRE,)
    own = replace(FIRE, own=True)
    assert catalogue.latest(Rules(templates=(changed,)), own) == own


def test_under_other_rules_a_sheet_joins_their_template_of_its_name():
    mine, theirs = template("Glass", "Clear"), replace(template("glass", "Lens"), id="theirs")
    doc = file(creature(templates=(mine, FIRE)))
    after = templates.with_rules(doc, Rules(templates=(template("Paper"), theirs)))
    assert after.sheets[0].templates == (theirs, FIRE)
