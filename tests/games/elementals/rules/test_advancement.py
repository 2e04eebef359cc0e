import pytest

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.elementals import text
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import MAX_ELEMENTS, MAX_VALUE, Prices, Rules
from sheetapp.games.elementals.rules import (
    advancement,
    catalogue,
    creation,
    damage,
    edits,
    healing,
    templates,
)
from sheetapp.games.elementals.rules.contest import Called, Contest, Side, roll
from tests.games.elementals.builders import (
    TEMPLATES,
    creature,
    example,
    file,
    id_of,
    ids,
    renamed,
    template,
)

SPEED = id_of("Speed")


def buy(doc, name):
    sheet = doc.sheets[0]
    wanted = catalogue.typed_entry(name, advancement.on_sale(doc.rules, sheet))
    return advancement.buy_aspect(doc, sheet.id, wanted)


def shopper(xp, **fields):
    return file(creature("a", {"Speed": 3}, xp=xp, xp_earned=xp), **fields)


def test_39_xp_does_not_raise_an_aspect():
    with pytest.raises(Refused, match="costs 40 XP, and A has 39"):
        advancement.raise_aspect(shopper(39), "a", SPEED)


def test_raising_lifts_the_current_value_and_the_maximum():
    doc = shopper(40)
    doc, entry = advancement.raise_aspect(
        doc.put(edits.with_current(doc.sheets[0], SPEED, 1)), "a", SPEED
    )
    sheet = doc.sheets[0]
    assert (sheet.aspects[0].current, sheet.aspects[0].maximum) == (2, 4)
    assert (sheet.xp, sheet.xp_earned, entry.points) == (0, 40, -40)


@pytest.mark.parametrize(
    ("name", "price", "house"),
    [("Blast", 80, False), (" smoke", 80, True), ("Mist", 120, True), ("Yodel", 120, False)],
)
def test_a_new_aspect_is_priced_by_where_it_comes_from(name, price, house):
    sheet = buy(shopper(120), name).doc.sheets[0]
    new = sheet.aspects[-1]
    assert (new.name, new.maximum, new.house) == (name.strip().title(), 1, house)
    assert sheet.xp == 120 - price


def test_a_new_element_brings_three_aspects_and_makes_its_template_your_own():
    doc = advancement.buy_element(shopper(280), "a", id_of("Air"), ids("Fly", "Gust", "Whirl")).doc
    assert (text.nature(doc.sheets[0]), doc.sheets[0].points) == ("Fire and Air", 6)
    assert buy(doc, "Vacuum").doc.sheets[0].xp == 0


@pytest.mark.parametrize(
    ("element", "names", "reason"),
    [
        ("Air", ["Fly", "Gust"], "Choose 3"),
        ("Air", ["Fly", "Gust", "Whirl", "Scent"], "Choose 3"),
        ("Air", ["Fly", "Gust", "Dig"], "Choose 3"),
        ("Air", ["Fly", "Gust", "Speed"], "has Speed already"),
        ("Fire", ["Heat", "Burn", "Blast"], "not a new element"),
        ("Human", ["Tough", "Mass", "Reach"], "not a new element"),
    ],
)
def test_a_wrong_element_purchase_is_refused(element, names, reason):
    with pytest.raises(Refused, match=reason):
        advancement.buy_element(shopper(999), "a", id_of(element), ids(*names))


def test_xp_does_not_bring_anyone_back():
    with pytest.raises(Refused, match="out of play"):
        advancement.raise_aspect(damage.hurt(shopper(40), "a", 3).doc, "a", SPEED)


def test_house_prices_are_charged_and_printed_as_house_rules():
    doc = shopper(10, rules=Rules(Prices(raise_aspect=10)))
    assert advancement.raise_aspect(doc, "a", SPEED).doc.sheets[0].xp == 0
    assert repr(GAME.summary(doc)).count("(house rule)") == 1


def test_what_xp_buys_is_not_counted_as_skill_points():
    doc = example("Ithos")
    doc = doc.put(ithos := replace(doc.sheets[0], xp=400, xp_earned=400))
    doc = buy(doc, "Yodel").doc
    doc = advancement.raise_aspect(doc, ithos.id, id_of("Yodel")).doc
    doc = advancement.buy_element(doc, ithos.id, id_of("Wood"), ids("Bark", "Sap", "Roots")).doc
    assert creation.points_spent(doc.sheets[0]) == 5
    assert not list(GAME.hints(doc, doc.sheets[0]))


def test_an_npc_earns_no_xp():
    with pytest.raises(Refused, match="earns no XP"):
        advancement.end_scene(file(creature(role="npc")), "a", got_goal=False)


def test_an_aspect_is_raised_to_the_limit_and_no_further():
    doc = advancement.raise_aspect(
        file(creature("a", {"Speed": MAX_VALUE - 1}, xp=80)), "a", SPEED
    ).doc
    with pytest.raises(Refused, match="999 at most"):
        advancement.raise_aspect(doc, "a", SPEED)


def test_elements_are_bought_to_the_limit_and_only_by_an_elemental():
    held = tuple(template(str(n)) for n in range(MAX_ELEMENTS - 1))
    doc, air = file(creature(templates=held, xp=400)), (id_of("Air"), ids("Fly", "Gust", "Whirl"))
    with pytest.raises(Refused, match="Only an elemental"):
        advancement.buy_element(doc.put(creature(being="human", xp=400)), "a", *air)
    doc = advancement.buy_element(doc, "a", *air).doc
    with pytest.raises(Refused, match="20 elements at most"):
        advancement.buy_element(doc, "a", id_of("Wood"), ids("Bark", "Sap", "Roots"))


def test_a_renamed_template_still_prices_what_is_added_to_it():
    doc = shopper(80)
    flame = templates.with_added_names(replace(TEMPLATES["Fire"], name="Flame"), ("Ash",))
    doc = GAME.with_rules(doc, Rules(templates=(flame,)))
    assert (buy(doc, "Ash").entry.points, text.nature(doc.sheets[0])) == (-80, "Flame")
    assert not catalogue.other_elements(doc.rules, doc.sheets[0])


def test_a_renamed_aspect_is_not_sold_a_second_time():
    doc = shopper(80)
    doc = doc.put(replace(doc.sheets[0], aspects=renamed(doc.sheets[0].aspects, "Speed", "Zoom")))
    with pytest.raises(Refused, match="has Speed already, as Zoom"):
        buy(doc, "Speed")
    assert "Speed" not in repr(GAME.blocks(doc, doc.sheets[0]))


@pytest.mark.parametrize("each", Rules().templates, ids=lambda each: each.name)
def test_every_entry_of_every_template_is_bought_rolled_hurt_and_healed(each):
    for offered in each.aspects:
        doc = file(creature("a", {"Yodel": 1}, being=each.being, templates=(each,), xp=80))
        doc = advancement.buy_aspect(doc, "a", offered).doc
        doc = roll(doc, Contest(Side("a", (), (offered.id,)), Called(7), "me"), TypedDice(3, 4)).doc
        doc = damage.place_damage(doc, "a", offered.id, 1).doc
        doc = healing.heal(doc, "a", {offered.id: 1}).doc
        sheet = advancement.end_scene(doc, "a", got_goal=True).doc.sheets[0]
        bought = sheet.aspect(offered.id)
        assert (sheet.xp, bought.current, bought.house) == (2, 1, offered.house)
