from sheetapp.games.platemail.rules import saves
from sheetapp.games.platemail.rules.dice import Edge
from tests.games.platemail.builders import person


def test_a_save_counts_only_what_is_ticked_and_holy_ground_only_about_magic():
    c = person("Wizard", 3, abilities=["Scholar", "Crafty"], gifts=["Brave"], holy_ground=True)
    plans = [
        saves.Save(edge=Edge(frozenset({"Scholar"}), 1)),
        saves.Save("magic"),
        saves.Save("morale"),
    ]
    found = [saves.save_pool(c, plan) for plan in plans]
    assert [(pool.size, pool.modifier) for pool in found] == [(3, 2), (6, 0), (3, 1)]
