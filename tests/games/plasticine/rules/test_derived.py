from sheetapp.core.record import replace
from sheetapp.games.plasticine.model.power import Style
from sheetapp.games.plasticine.model.traits import Extra
from sheetapp.games.plasticine.rules import attacks, derived, edits
from sheetapp.games.plasticine.rules.attacks import Attack
from tests.games.plasticine.builders import attack, file, hero, offered, part, rated


def test_one_style_pool_counts_at_a_time_and_attacking_takes_it_up():
    doc = file(hero(powers=offered("Sword specialist", "Bow specialist", "Knife")))
    assert [rated(doc, a) for a in ("ACC", "DEF", "ACT")] == [15, 15, 9]
    assert attacks.accuracy(doc, doc.sheets[0], Attack(2)).pips == 9
    doc, _ = attack(doc, *[1] * 6, power=1, defense="called")
    assert [rated(doc, a) for a in ("ACC", "DEF", "ACT")] == [18, 9, 12]


def test_a_split_never_gives_more_than_its_pool():
    assert edits.with_share(Style("", 6, 6, 0), "ACT", 9, 12) == Style("", 0, 3, 9)
    assert edits.with_share(Style("", 6, 6, 0), "DEF", 99, 12) == Style("", 0, 12, 0)
    small = replace(offered("Sword specialist")[0], parts=(part("pool", 8),))
    assert [derived.bonus(small, a) for a in ("ACC", "DEF")] == [6, 2]


def test_a_limited_extra_counts_while_in_use():
    assert rated(file(hero(extras=(Extra("ACC", 3, in_use=True), Extra("ACC", 6)))), "ACC") == 12
