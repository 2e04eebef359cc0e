from tests.games.platemail.builders import hint_texts, person


def test_an_ability_needs_its_level_and_its_forerunner_unless_one_is_a_demigod():
    assert "Steel Thews needs level 5" in hint_texts(person(abilities=["Steel Thews"]))
    assert "Steel Thews needs Powerful" in hint_texts(person(level=5, abilities=["Steel Thews"]))
    god = person(abilities=["Steel Thews"], gifts=["Demigod"])
    assert not [text for text in hint_texts(god) if "needs" in text]
