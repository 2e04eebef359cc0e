"""One character's rules: hurts, fights, magic and growth."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import RandomDice, TypedDice
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail import casting, clashes, fights, figures, growth, hurts, saves
from sheetapp.games.platemail.clashes import Intent
from sheetapp.games.platemail.fights import Duel, Skirmish
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.hurts import Blow
from sheetapp.games.platemail.model import Blows, Character, Feat, Hurt, Split, Tilt
from sheetapp.games.platemail.pools import Edge
from sheetapp.games.platemail.tables import Consequence, Rules, Trait
from tests.games.platemail.folk import RULES, alone, monster, person, row, scene


def hint_texts(c):
    return [hint.text for hint in GAME.hints(alone(c), c)]


def test_consequences_worsen_as_hits_run_out():
    c = hurts.take(RULES, person(level=4), 4, Blow(), TypedDice(4, 4, 5, 4)).sheet
    assert [each.text for each in c.hurts] == ["Pushed back", "Disarmed", "Winded", "A bad wound"]
    assert (c.penalty_dice, figures.out_of_action(c)) == (1, "down")


def test_weapon_and_armour_modify_consequences_except_for_npcs_in_a_skirmish():
    knight = person(level=6, armour=["Plate"])
    npc = replace(knight, role="npc", important=True)
    blows = [(knight, Blow(3, skirmish=True)), (npc, Blow(3)), (npc, Blow(3, skirmish=True))]
    assert [hurts.consequence_modifier(*each) for each in blows] == [1, 1, 0]


def test_a_lesser_npc_loses_a_die_and_rolls_consequences_only_in_a_duel():
    ogre = hurts.take(RULES, monster("ogre", 4), 2, Blow(), TypedDice()).sheet
    assert (figures.hits_left(ogre), figures.combat_dice(ogre), figures.level_dice(ogre)) == (
        2,
        2,
        2,
    )
    ogre = hurts.take(RULES, monster("ogre", 4), 1, Blow(duel=True), TypedDice(5)).sheet
    assert (ogre.conditions, ogre.penalty_dice) == (("stunned",), 0)


def test_a_typed_in_consequences_table_is_played_by():
    table = (Consequence(name="Ouch", roll=2), Consequence(name="Lost ear", roll=11, days=9))
    rules = Rules(consequences=table, consequence_dice=2)
    assert hurts.take(rules, person(level=3), 1, Blow(), TypedDice(6, 4, 6)).sheet.hurts == (
        Hurt("Lost ear", 9),
    )
    assert len(hurts.take(Rules(), person(level=3), 9, Blow(), TypedDice()).sheet.hurts) == 3


def test_hours_heal_hits_and_days_heal_wounds_with_their_penalty_dice():
    c = person(level=4, hurts=(Hurt("Winded", 0, 1), Hurt("Bone", 14, 1)), penalty_dice=2)
    states = [hurts.rested(c, days) for days in (0, 13, 14)]
    assert [(figures.hits_left(s), s.penalty_dice) for s in states] == [(3, 1), (3, 1), (4, 0)]
    assert hurts.heal(alone(c), "a", 1).doc.sheets[0].hurts == (Hurt("Winded", 0, 1),)


def test_the_end_of_a_turn_lands_blows_bleeds_and_fills_the_pool():
    c = person(level=6, conditions=("bleeding", "stunned"), dice_spent=4, blows=Blows(1))
    c = hurts.next_turn(alone(c), "a", TypedDice(1)).doc.sheets[0]
    assert (figures.hits_left(c), c.conditions, c.dice_spent, c.blows) == (
        4,
        ("bleeding",),
        0,
        None,
    )


def test_a_save_counts_only_what_is_ticked_and_holy_ground_only_about_magic():
    c = person("Wizard", 3, abilities=["Scholar", "Crafty"], gifts=["Brave"], holy_ground=True)
    plans = [
        saves.Save(edge=Edge(frozenset({"Scholar"}), 1)),
        saves.Save("magic"),
        saves.Save("morale"),
    ]
    found = [saves.save_pool(c, plan) for plan in plans]
    assert [(pool.size, pool.modifier) for pool in found] == [(3, 2), (6, 0), (3, 1)]


def test_allies_join_one_pot_each_with_their_own_modifier():
    doc = alone(
        person(level=2, weapons=["Battle axe"]), person(sheet_id="b", weapons=["Dagger"], owner="a")
    )
    plan = Skirmish(5, charge=True, allies=("b",), allied_dice=1, allied_modifier=3)
    entry = fights.skirmish(doc, "a", plan, TypedDice(3, 2, 4, 2)).entry
    assert [f.note for f in entry.throws[0].faces] == ["+2 pass", "+2 fail", "fail", "+3 pass"]


def test_a_duel_pool_is_spent_and_a_hit_waits_for_a_parry():
    doc = scene(person(level=3, weapons=["Mace"]), person(level=2, sheet_id="b", weapons=["Sword"]))
    doc = fights.duel(doc, "a", Duel("attack", 2, foe="b"), TypedDice(3, 4)).doc
    assert (doc.sheet("b").blows, doc.sheet("b").hurts) == (Blows(2, 1), ())
    with pytest.raises(Refused, match="Only one die"):
        fights.duel(doc, "a", Duel("attack", 2), TypedDice())
    doc = fights.duel(doc, "b", Duel("parry"), TypedDice(5)).doc
    assert doc.sheet("b").blows == Blows(1, 1)
    doc = fights.duel(doc, "b", Duel("dodge"), TypedDice(5, 3)).doc
    assert (doc.sheet("b").blows, doc.sheet("b").conditions) == (None, ("disarmed",))
    assert figures.weapon(doc.sheet("b")).name == "Bare hands"


def test_initiative_adds_reach_and_abilities():
    doc = alone(person(weapons=["Spear"], abilities=["Agile"]))
    assert fights.roll_initiative(doc, "a", Edge(), TypedDice(4)).doc.sheets[0].initiative == 7


def test_both_riders_can_fall_or_be_hurt_at_once():
    doc = alone(person(level=4, weapons=["War lance"], split=Split(1, "injure")))
    doc = clashes.joust(doc, "a", "", 7, Edge(), TypedDice(5, 5, 4, 6)).doc
    assert doc.sheets[0].tilt == Tilt("injure", 2, 1, 2)
    doc, entry = clashes.settle_joust(doc, "a", Tilt("injure", 3, 1), TypedDice(1, 1))
    assert entry.title == "Joust: The foe takes 1 hit. A takes 2 hits"
    assert (figures.hits_left(doc.sheets[0]), doc.sheets[0].tilt) == (2, None)


def test_heroic_combat_needs_level_or_magic_and_takes_no_mundane_ability():
    with pytest.raises(Refused, match="level 5"):
        clashes.hero(RULES, person(level=4), Intent())
    c = person("Wizard", 2, weapons=["Magic staff"], abilities=["Agile", "Steel Thews"])
    intents = [Intent(ability=name, item="Magic staff") for name in ("Agile", "Steel Thews")]
    assert [clashes.hero(RULES, c, each).pool.modifier for each in intents] == [1, 3]
    assert clashes.hero(RULES, monster("wasp", 2, pool=5), Intent()).pool.size == 5


@pytest.mark.parametrize(("theirs", "left"), [(Feat(2), 6), (Feat(4), 4), (Feat(4, False), 6)])
def test_a_heroic_margin_is_hits_only_for_a_foe_that_means_harm(theirs, left):
    doc = alone(person(level=6, feat=Feat(2)))
    doc = clashes.settle_heroic(doc, "a", theirs, TypedDice(1, 1)).doc
    assert (figures.hits_left(doc.sheets[0]), doc.sheets[0].feat) == (left, None)


def test_holy_ground_doubles_dice_and_safe_ones_and_each_casting_counts_its_own():
    doc, bolt = alone(person("Wizard", 2, holy_ground=True)), row("spells", "Lightning")
    doc = casting.cast(doc, "a", bolt, 4, Edge(), TypedDice(1, 1, 1, 1)).doc
    assert (doc.sheets[0].casting.cl, doc.sheets[0].hurts) == (4, ())
    doc = casting.cast(casting.stop(doc, "a").doc, "a", bolt, 1, Edge(), TypedDice(1, 6, 2, 2)).doc
    assert (doc.sheets[0].casting, doc.sheets[0].hurts) == (None, ())
    with pytest.raises(Refused, match="Priest"):
        casting.cast(doc, "a", row("spells", "Exorcism"), 1, Edge(), TypedDice())


def test_in_sin_only_forgiveness_is_heard_and_once_a_month():
    guidance, forgiveness = (
        row("miracles", f"Prayer for {n}") for n in ("Guidance", "Forgiveness")
    )
    with pytest.raises(Refused, match="Devout"):
        saves.pray(alone(person()), "a", guidance, Edge(), TypedDice())
    doc = alone(person(abilities=["Devout"], in_sin=True))
    with pytest.raises(Refused, match="In sin"):
        saves.pray(doc, "a", guidance, Edge(), TypedDice())
    doc = hurts.rest(saves.pray(doc, "a", forgiveness, Edge(), TypedDice(2)).doc, ["a"], 29).doc
    with pytest.raises(Refused, match="1 more day"):
        saves.pray(doc, "a", forgiveness, Edge(), TypedDice())
    doc = saves.pray(hurts.rest(doc, ["a"], 1).doc, "a", forgiveness, Edge(), TypedDice(6)).doc
    assert doc.sheets[0].in_sin and doc.sheets[0].penance_shown
    assert not saves.absolve(doc, "a").doc.sheets[0].in_sin


def test_gifts_are_read_from_two_dice_and_a_repeat_is_rolled_again():
    doc = growth.roll_gifts(alone(person()), "a", TypedDice(1, 1, 1, 1, 6, 6, 2, 1)).doc
    assert doc.sheets[0].gifts == (RULES.gifts[0], RULES.gifts[35], RULES.gifts[6])
    short = replace(alone(person()), rules=Rules(gifts=(Trait(name="A"), Trait(), Trait(name="B"))))
    assert len(growth.roll_gifts(short, "a", RandomDice(Random(1))).doc.sheets[0].gifts) == 2


def test_an_ability_needs_its_level_and_its_forerunner_unless_one_is_a_demigod():
    assert "Steel Thews needs level 5" in hint_texts(person(abilities=["Steel Thews"]))
    assert "Steel Thews needs Powerful" in hint_texts(person(level=5, abilities=["Steel Thews"]))
    god = person(abilities=["Steel Thews"], gifts=["Demigod"])
    assert not [text for text in hint_texts(god) if "needs" in text]


def test_a_sheet_follows_the_tables_unless_its_own_row_was_changed():
    own = replace(row("weapons", "Sword"), damage=3, source="own")
    love = replace(row("gifts", "Love"), detail="Ann")
    doc = alone(replace(person(level=2), weapons=(row("weapons", "Sword"), own), gifts=(love,)))
    rules = replace(
        RULES,
        classes=(replace(RULES.classes[0], name="Champion", pools=(2, 5)), *RULES.classes[1:]),
        weapons=(replace(row("weapons", "Sword"), damage=1),),
        gifts=(replace(row("gifts", "Love"), bonus=2),),
    )
    c = GAME.with_rules(doc, rules).sheets[0]
    assert (figures.pool(c).total, [each.damage for each in c.weapons]) == (5, [1, 3])
    assert (c.gifts[0].bonus, c.gifts[0].detail) == (2, "Ann")


@given(st.integers(0, 2**32), st.integers(1, 20), st.sampled_from(RULES.classes))
def test_surprise_me_is_legal_at_any_level_and_keeps_what_was_chosen(seed, level, own):
    start = growth.with_class(RULES, Character(id="a", level=level, name="Ann"), own)
    c = GAME.surprise(alone(start), start, Random(seed))
    assert (c.name, c.level, c.character_class, hint_texts(c)) == ("Ann", level, own, [])


def test_empty_tables_still_give_a_character_and_a_page():
    doc = replace(alone(), rules=Rules())
    c = GAME.random_npc(doc, Random(1))
    assert c.weapons and GAME.blocks(doc, c) and GAME.summary(doc)


def test_the_weapon_in_hand_stays_there_when_the_list_changes():
    c = person(weapons=["Dagger", "Sword", "Mace"], in_hand=1)
    lists = (c.weapons[1:], c.weapons[::2], (c.weapons[1], c.weapons[0], c.weapons[2]))
    held = [figures.weapon(growth.with_weapons(c, each)).name for each in lists]
    assert held == ["Sword", "Dagger", "Sword"]
