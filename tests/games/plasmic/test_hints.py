import pytest

from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import Category
from sheetapp.games.plasmic.rules import mind
from tests.games.plasmic.builders import DOOR, full, hosted, own, table, wizard


def hints(sheet):
    return [hint.text for hint in GAME.hints(table(sheet), sheet)]


def test_a_mind_starts_full_but_losing_a_spell_is_no_fault():
    assert hints(wizard(hosted())) == ["Choose 4 more spells: a mind starts full"]
    assert not hints(mind.without_hosted(full(determination=3), DOOR))
    assert not hints(wizard(flexibility=0, determination=3, discipline=3))


def test_limits_that_are_passed_are_hints():
    assert hints(wizard(hosted("Avalanche"), hosted(), flexibility=0, discipline=5)) == [
        "Discipline goes up to 3 (house rule)",
        "Stats add up to 6, not 7 (house rule)",
        "The mind holds 1 spell, not 2",
        "Flexibility 0 cannot host Murl's Forensic Avalanche: only Magnitude 1",
    ]


@pytest.mark.parametrize(
    ("determination", "wanted"),
    [
        (2, ["Spend 1 more stat point (house rule)"]),
        (3, []),
        (4, ["Determination goes up to 3 (house rule)", "Stats add up to 6, not 7 (house rule)"]),
    ],
)
def test_stats_are_hinted_at_on_each_side_of_the_budget_but_not_for_an_npc(determination, wanted):
    assert hints(full(determination=determination)) == wanted
    assert not hints(full(determination=determination, role="npc"))


@pytest.mark.parametrize(
    ("held", "wanted"),
    [
        (own(), []),
        (own(place="mind"), ["Tea is in the mind, but still a draft"]),
        (own(""), ["Name the new spell"]),
        (own(categories=(Category("Heat"),)), []),
        (own(magnitude=1, categories=(Category("Heat"),)), ["Tea has a category with no prices"]),
    ],
)
def test_an_unfinished_listing_is_hinted_at(held, wanted):
    assert hints(wizard(held, role="npc")) == wanted
