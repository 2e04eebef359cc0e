from sheetapp.games.plasticine.rules import defense, turns
from sheetapp.games.plasticine.rules.damage import Effect
from tests.games.plasticine.builders import bodies, campaign, fighter, hurt, offered, rated, thrown

GOONS = [f"g{i}" for i in range(5)]
DEF_ROLLS = (1, 1, 1, 6, 6, 5, 6, 6, 4, 6, 6, 6, 2, 2, 2)


def called(doc, ids, accuracy, amount, *faces, **more):
    return thrown(
        lambda dice: defense.take_attack(doc, ids, accuracy, amount, dice, **more), *faces
    )


def test_one_called_attack_meets_each_def_and_each_resistance():
    doc = campaign(*map(fighter, GOONS[:4]), fighter("g4", powers=offered("Armour")))
    doc, entry = called(doc, GOONS, 17, 9, *DEF_ROLLS)
    assert bodies(doc) == [21, 30, 21, 30, 23]
    assert (entry.title, entry.say) == ("ACC 17 hits 3 of 5: effect 9", "It hits 3 of 5.")
    assert len(entry.throws) == 5


def test_an_acc_alone_marks_those_hit_until_the_effect_comes():
    doc, _ = called(campaign(*map(fighter, GOONS)), GOONS, 17, None, *DEF_ROLLS)
    assert [turns.status(doc, each) for each in doc.sheets] == ["hit", "", "hit", "", "hit"]
    assert [each.id for each in hurt(doc, 3, who="g2").sheets if each.struck] == ["g0", "g4"]
    assert not any(each.struck for each in called(doc, ["g1"], 3, None, 1, 1, 1).doc.sheets)


def test_the_unconscious_and_the_unseeing_defend_badly():
    doc = hurt(campaign(fighter("a"), fighter("b")), 30)
    doc, _ = called(doc, ["a", "b"], 4, 2, 3, 3, 3, effect=Effect("PER"), unseen=True)
    assert [rated(doc, "PER", each) for each in "ab"] == [7, 7]


def test_a_miss_tells_of_what_can_follow_it():
    doc = campaign(fighter("a", powers=offered("Block")))
    entry = called(doc, ["a"], 9, 5, 3, 3, 3).entry
    assert (entry.say, entry.lines[-1]) == ("It misses.", "a can now use Counter.")
    assert called(doc, ["a"], 10, 5, 3, 3, 3).entry.say == "It hits."
