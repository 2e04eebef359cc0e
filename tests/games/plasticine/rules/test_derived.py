import pytest

from sheetapp.core.record import replace
from sheetapp.games.plasticine.game import GAME
from sheetapp.games.plasticine.model.character import Adjustment
from sheetapp.games.plasticine.model.document import Package
from sheetapp.games.plasticine.model.traits import Extra
from sheetapp.games.plasticine.rules import attacks, derived, edits, owned, variants
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.wording import power_text
from tests.games.plasticine.builders import (
    attack,
    file,
    hero,
    hurt,
    limit,
    offered,
    part,
    power,
    rated,
    skill,
    use,
)
from tests.games.plasticine.moves import figures


def renamed(doc, field, name):
    """With the first row of a list under another name."""
    first, *rest = getattr(doc.sheets[0], field)
    first = replace(first, **{"path" if field == "skills" else "name": name})
    return doc.put(replace(doc.sheets[0], **{field: (first, *rest)}))


def test_one_style_pool_counts_at_a_time_and_attacking_takes_it_up():
    powers, _ = variants.added(offered("Sword specialist", "Knife"), offered("Bow specialist"))
    doc = file(hero(powers=powers))
    assert [rated(doc, a) for a in ("ACC", "DEF", "ACT")] == [15, 15, 9]
    assert attacks.accuracy(doc, doc.sheets[0], Attack("Knife")).pips == 9
    doc, _ = attack(doc, *[1] * 6, power=doc.sheets[0].powers[2].id, defense="called")
    assert [rated(doc, a) for a in ("ACC", "DEF", "ACT")] == [18, 9, 12]


def test_which_of_two_pools_counts_does_not_depend_on_their_order():
    both = offered("Sword specialist", "Bow specialist")
    assert [rated(file(hero(powers=each)), "ACC") for each in (both, both[::-1])] == [18, 18]


def test_a_split_that_has_outgrown_its_pool_is_cut_short():
    small = replace(offered("Sword specialist")[0], parts=(part("pool", 8),))
    assert [derived.bonus(small, a) for a in ("ACC", "DEF")] == [6, 2]


def test_a_limited_extra_counts_while_in_use():
    doc = file(hero(extras=(Extra("ACC", 3, in_use=True), Extra("ACC", 6, id="bow"))))
    assert rated(doc, "ACC") == 12
    sheet = owned.put_in_use(doc, doc.sheets[0], "extra:bow")
    assert (rated(doc.put(sheet), "ACC"), sheet.extras[1].in_use, sheet.states) == (18, True, ())


def test_a_rating_shows_its_working():
    doc = hurt(file(hero(has_package=True)), 4, "PER")
    working = derived.rating(doc, doc.sheets[0], "PER").working
    assert working == "6 free + 9 bought − 4 adjusted = 11 pips, or 3d6+2"


@pytest.mark.parametrize("name", ["Computers", "", "Body", "ACC", "Sword"])
def test_a_drained_skill_stays_drained_under_any_name(name):
    doc = file(hero(skills=(skill("Hacking", 9),), powers=offered("Sword")))
    before = hurt(doc, 6, "hacking")
    after = renamed(before, "skills", name)
    assert derived.skills(after, after.sheets[0])[0].pips == 3
    assert figures(after) == figures(before)


def test_an_effect_on_a_power_falls_on_its_dearest_part_wherever_that_stands():
    doc = hurt(file(hero(powers=(power(part("pool", 12), part("reduce", 9)),))), 10, "Power")
    (drained,) = derived.powers(
        renamed(doc, "powers", "Move"), renamed(doc, "powers", "Move").sheets[0]
    )
    assert [each.amount for each in drained.parts] == [12, 7]


def test_an_adjustment_whose_row_has_gone_leads_to_nothing():
    doc = hurt(file(hero(skills=(skill("Law", 9),))), 6, "Law")
    doc = doc.put(replace(doc.sheets[0], skills=(replace(skill("Law", 9), id="new"),)))
    assert derived.skills(doc, doc.sheets[0])[0].pips == 9


def test_names_typed_by_hand_become_links_that_outlast_a_renaming():
    wards = power(part("resist", 2, "law"), part("improve", 3, "Law"))
    doc = file(hero(skills=(skill("Law", 9),), powers=(wards,), adjustments=(Adjustment("LAW"),)))
    doc = renamed(doc.put(owned.linked(doc, doc.sheets[0])), "skills", "Lore")
    assert power_text(derived.powers(doc, doc.sheets[0])[0]) == "Resist Lore 2; Improve Lore 1d6"
    doc = attack(hurt(doc, 5, "Lore"), 1, targets=("a",)).doc
    assert derived.skills(doc, doc.sheets[0])[0].pips == 9 - 1 - 3 + 1


def test_a_package_powers_state_follows_it_when_the_package_is_rearranged():
    dash = power(part("move", 9), name="Dash", limitations=(limit(uses=2),))
    doc = file(hero(has_package=True), package=Package(powers=(dash, *offered("Sword"))))
    doc = use(doc, "package:Dash").doc
    turned = replace(doc.rules, package=Package(powers=doc.rules.package.powers[::-1]))
    assert figures(GAME.with_rules(doc, turned)) == figures(doc)


def test_the_packages_profession_is_named_for_each_character():
    doc = file(hero(has_package=True), hero("b", has_package=True))
    profession = doc.rules.package.skills[0].id
    doc = doc.put(edits.with_skill_name(doc.sheets[0], profession, "Lawyer"))
    assert [owned.skills(doc, sheet)[0].title for sheet in doc.sheets] == [
        "Profession: Lawyer",
        "Profession",
    ]
    assert edits.with_skill_name(doc.sheets[0], profession, "") == hero(has_package=True)


def test_taking_up_a_variant_puts_its_main_power_away_and_back():
    guard = power(part("attribute", 3, "DEF"), name="Guard", variant_of="Sword specialist")
    doc = file(hero(powers=(*offered("Sword specialist"), guard)))
    for chosen, defense in (("Guard", 12), ("Sword specialist", 15)):
        doc = doc.put(owned.put_in_use(doc, doc.sheets[0], chosen))
        assert rated(doc, "DEF") == defense
