from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules.catalogue import catalogue
from tests.games.plasticine.builders import campaign, file, hero, hint_texts, rated


@given(st.integers(0, 2**32), st.sampled_from(catalogue().tiers), st.booleans())
def test_a_surprise_is_legal_at_every_power_level(seed, tier, later):
    doc = file(
        starting_points=tier.points,
        least_from_problems=tier.least_from_problems,
        most_from_problems=tier.most_from_problems,
        later_prices=later,
    )
    doc = doc.put(GAME.surprise(doc, GAME.new_sheet(doc, "a"), Random(seed)))
    assert not hint_texts(doc)
    assert doc.sheets[0].powers


def test_a_surprise_keeps_what_was_chosen_and_the_caps():
    doc = file(attribute_cap=10, skill_cap=6, raw_strength_cap=20)
    chosen = hero(pips=(1, 0, 0, 0), has_package=True, skills=(Skill("Law"),))
    for seed in range(20):
        sheet = GAME.surprise(doc, chosen, Random(seed))
        assert (sheet.name, sheet.attributes.action, sheet.skills) == ("a", 1, chosen.skills)
        assert not [
            text for text in hint_texts(doc.put(sheet)) if "cap" in text or "too many" in text
        ]


def test_each_kind_of_character_finds_its_own_skills():
    for kind in (*catalogue().heroes, *catalogue().npcs):
        assert tuple(catalogue().skill(path).path for path in kind.skills) == kind.skills


def test_new_npcs_have_the_base_package_among_their_dice():
    doc = campaign()
    doc = doc.put(GAME.new_sheet(doc, "a", "npc"), GAME.random_npc(doc, Random(1)))
    assert [sheet.has_package for sheet in doc.sheets] == [True, True]
    assert {rated(doc, each) for each in ATTRIBUTES} == {9}
