import pytest

from sheetapp.core.record import replace
from tests.games.platemail.builders import hint_texts, person, row


def test_an_ability_needs_its_level_and_its_forerunner_unless_one_is_a_demigod():
    assert "Steel Thews needs level 5" in hint_texts(person(abilities=["Steel Thews"]))
    assert "Steel Thews needs Powerful" in hint_texts(person(level=5, abilities=["Steel Thews"]))
    god = person(abilities=["Steel Thews"], gifts=["Demigod"])
    assert not [text for text in hint_texts(god) if "needs" in text]


READY = {"gifts": ["Brave", "Cad", "Lame"], "weapons": ["Sword"], "race": row("races", "Human")}
SKILLS = ["Agile", "Archer", "Crafty", "Nimble"]


@pytest.mark.parametrize(
    ("fields", "hints"),
    [
        ({"abilities": SKILLS[:1]}, ["Choose at least 1 more ability"]),
        ({"abilities": SKILLS[:2]}, []),
        ({"abilities": SKILLS[:3], "armour": ["Mail", "Shield"]}, []),
        ({"abilities": SKILLS}, ["4 abilities are more than the 3 usual at this level"]),
        ({"armour": ["Mail", "Plate"]}, ["Only the best suit of armour that is worn counts"]),
        ({"gifts": ["Brave", "Cad"]}, ["Roll 1 gift or curse"]),
        ({"spells": ["Ward"]}, ["Only magicians learn spells, and a Hero is not one"]),
    ],
)
def test_each_limit_has_a_hint_only_past_it(fields, hints):
    assert hint_texts(person(**(READY | {"abilities": SKILLS[:2]} | fields))) == hints


def test_an_npc_needs_only_a_name_and_a_class_that_differs_from_its_table_is_told():
    assert hint_texts(person(role="npc")) == []
    c = person(**READY, abilities=SKILLS[:2])
    c = replace(c, character_class=replace(c.character_class, pools=(2,)))
    assert hint_texts(c) == ["The tables give a Hero another combat pool: choose it again"]
