import pytest

from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals import text
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import Prices, Rules
from sheetapp.games.elementals.rules import advancement, creation, damage, edits
from tests.games.elementals.builders import TEMPLATES, creature, example, file


def shopper(xp, **fields):
    return file(creature("a", {"Speed": 3}, xp=xp, xp_earned=xp), **fields)


def test_39_xp_does_not_raise_an_aspect():
    with pytest.raises(Refused, match="costs 40 XP, and A has 39"):
        advancement.raise_aspect(shopper(39), "a", 0)


def test_raising_lifts_the_current_value_and_the_maximum():
    doc = shopper(40)
    doc, entry = advancement.raise_aspect(doc.put(edits.with_current(doc.sheets[0], 0, 1)), "a", 0)
    sheet = doc.sheets[0]
    assert (sheet.aspects[0].current, sheet.aspects[0].maximum) == (2, 4)
    assert (sheet.xp, sheet.xp_earned, entry.points) == (0, 40, -40)


@pytest.mark.parametrize(
    ("name", "price", "house"),
    [("Blast", 80, False), (" smoke", 80, True), ("Mist", 120, True), ("Yodel", 120, False)],
)
def test_a_new_aspect_is_priced_by_where_it_comes_from(name, price, house):
    sheet = advancement.buy_aspect(shopper(120), "a", name).doc.sheets[0]
    new = sheet.aspects[-1]
    assert (new.name, new.maximum, new.house) == (name.strip().title(), 1, house)
    assert sheet.xp == 120 - price


def test_a_new_element_brings_three_aspects_and_makes_its_template_your_own():
    doc = advancement.buy_element(shopper(280), "a", TEMPLATES["Air"], ["Fly", "Gust", "Whirl"]).doc
    assert (text.nature(doc.sheets[0]), doc.sheets[0].points) == ("Fire and Air", 6)
    assert advancement.buy_aspect(doc, "a", "Vacuum").doc.sheets[0].xp == 0


@pytest.mark.parametrize(
    ("element", "names", "reason"),
    [
        ("Air", ["Fly", "Gust"], "Choose 3"),
        ("Air", ["Fly", "Gust", "Dig"], "Choose 3"),
        ("Air", ["Fly", "Gust", "Speed"], "has Speed already"),
        ("Fire", ["Heat", "Burn", "Blast"], "not a new element"),
        ("Human", ["Tough", "Mass", "Reach"], "not a new element"),
    ],
)
def test_a_wrong_element_purchase_is_refused(element, names, reason):
    with pytest.raises(Refused, match=reason):
        advancement.buy_element(shopper(999), "a", TEMPLATES[element], names)


def test_xp_does_not_bring_anyone_back():
    with pytest.raises(Refused, match="out of play"):
        advancement.raise_aspect(damage.hurt(shopper(40), "a", 3).doc, "a", 0)


def test_house_prices_are_charged_and_printed_as_house_rules():
    doc = shopper(10, rules=Rules(Prices(raise_aspect=10)))
    assert advancement.raise_aspect(doc, "a", 0).doc.sheets[0].xp == 0
    assert repr(GAME.summary(doc)).count("(house rule)") == 1


def test_what_xp_buys_is_not_counted_as_skill_points():
    doc = example("Ithos")
    doc = doc.put(ithos := replace(doc.sheets[0], xp=400, xp_earned=400))
    doc = advancement.buy_aspect(doc, ithos.id, "Yodel").doc
    doc = advancement.raise_aspect(doc, ithos.id, 9).doc
    doc = advancement.buy_element(doc, ithos.id, TEMPLATES["Wood"], ["Bark", "Sap", "Roots"]).doc
    assert creation.points_spent(doc.sheets[0]) == 5
    assert not list(GAME.hints(doc, doc.sheets[0]))
