"""The figures and worked examples that survive in the book."""

from fractions import Fraction

import pytest

from sheetapp.core.dice import NeedDice, TypedDice
from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.platemail.model.character import Casting, Split
from sheetapp.games.platemail.odds.casting import casting_odds
from sheetapp.games.platemail.odds.rolls import heroic_odds
from sheetapp.games.platemail.rules import creation, derived
from sheetapp.games.platemail.rules.catalogue import named
from sheetapp.games.platemail.rules.dice import Edge, Pool, throw_pools
from sheetapp.games.platemail.rules.heroic import Intent, hero, roll_heroic
from sheetapp.games.platemail.rules.joust import roll_joust
from tests.games.platemail.builders import (
    RULES,
    SLORTIN,
    TOLL,
    alone,
    cast_spell,
    monster,
    person,
    row,
    scene,
)

GLARBAG = person("Wizard", 8, "glarbag", weapons=["Magic staff"])
BALROG = monster("balrog", 10, 7, 3, important=True)
BRIDGE = Intent(False, "Collapse the bridge", item=f"weapon {GLARBAG.weapons[0].id}")


def notes(throw):
    return [face.note for face in throw.faces]


def test_parcifal_unhorses_leslie_and_is_unhurt():
    doc = TOLL.put(replace(TOLL.sheet("parcifal"), split=Split(3, "unhorse")))
    dice = TypedDice(2, 4, 4, 1, 4, 5, 2, 4, 5, 5)
    doc, entry = roll_joust(doc, "parcifal", "leslie", 0, Edge(), dice)
    assert [notes(throw) for throw in entry.throws] == [
        ["+2 fail", "+2 pass", "+2 pass"],
        ["+3 fail", "+3 pass", "+3 pass"],
        ["+3 fail", "+3 fail", "+3 pass", "+3 pass"],
    ]
    assert doc.sheet("leslie").conditions == ("knocked down",)
    assert not doc.sheet("parcifal").hurts and not dice.left


def test_glarbag_wins_marginally_and_then_loses_clearly():
    doc = scene(GLARBAG, BALROG)
    dice = TypedDice(6, 6, 6, 5, 5, 4, 3, 2, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6)
    after, entry = roll_heroic(doc, "glarbag", BRIDGE, "balrog", Intent(), dice)
    assert entry.say == "5 against 4. Glarbag wins: a marginal success."
    assert after.sheets == doc.sheets
    dice = TypedDice(6, 6, *[5] * 6, *[6] * 7, 1, 2, 3)
    _, entry = roll_heroic(doc, "glarbag", Intent(False), "balrog", Intent(False), dice)
    assert entry.title == "Glarbag against Balrog. Balrog wins: a spectacular success"


@pytest.mark.parametrize(
    ("modifier", "ac", "faces", "value", "passes"),
    [(0, 7, (6, 3), 6, 0), (0, 7, (6, 6), 7, 1), (0, 8, (6, 6, 3), 7, 0), (5, 3, (1,), 1, 0)],
)
def test_a_further_six_adds_one_and_a_one_always_fails(modifier, ac, faces, value, passes):
    dice = TypedDice(*faces)
    thrown = throw_pools(dice, "", Pool(1, (("", modifier),), ac))
    assert (thrown.dice[0].value, thrown.passes, dice.left) == (value, passes, ())


def test_only_the_sixes_that_fall_short_are_asked_for_again():
    with pytest.raises(NeedDice) as need:
        throw_pools(TypedDice(6, 6, 5, 6), "Ann", Pool(3, (), 7), Pool(1, (("", 1),), 7))
    assert need.value.sides == (6, 6)


def test_a_first_level_casters_second_one_fells_him():
    doc = alone(person("Wizard", spells=["Charm"]))
    for faces, left in (((1,), 1), ((4,), 1), ((1, 2), 0)):
        doc = cast_spell(doc, "Charm", *faces).doc
        assert derived.hits_left(doc.sheets[0]) == left
    assert derived.out_of_action(doc.sheets[0]) == "down"
    assert doc.sheets[0].casting is None


def test_the_sample_characters_have_the_books_figures():
    found = [[f(c).total for _, f in derived.FIGURES.values()] for c in SLORTIN.sheets[:2]]
    assert found == [[3, 1, 3, 20, 0, -2], [1, 1, 4, 20, 0, 0]]
    assert [len(c.abilities) for c in SLORTIN.sheets[:2]] == [7, 5]
    assert derived.ac(TOLL.sheet("parcifal")).working == "Plate 6, Shield +1, Agile +1"


def test_the_two_odds_that_were_worked_out_by_hand():
    mine, theirs = hero(RULES, GLARBAG, BRIDGE), hero(RULES, BALROG, Intent())
    win = heroic_odds(mine.pool, theirs.pool).headlines[0].chance
    casting_3 = casting_odds(RULES, person("Wizard", 3), Casting("", 3), Pool(3, (), 6))
    unhurt = casting_3.headlines[0].chance
    assert (round(win, 4), round(unhurt, 4)) == (Fraction("0.0144"), Fraction("0.6299"))


def test_the_house_tables_agree_with_the_book():
    assert {each.pool(1) for each in RULES.classes} == {1}
    given = {("Wizard", 3): 1, ("Samurai", 3): 3, ("Knight", 4): 4, ("Hero", 6): 6}
    assert {(name, n): row("classes", name).pool(n) for name, n in given} == given
    assert {each.skirmish for each in RULES.weapons} == {-1, 0, 1}
    assert len(RULES.gifts) == 36
    orc, hobbit = (
        creation.with_race(RULES, person(), row("races", r)) for r in ("Half-orc", "Hobbit")
    )
    assert (derived.reaction(orc).total, derived.movement(hobbit).total) == (-4, 11)


def test_leprosy_costs_a_die_but_never_the_last():
    lepers = [person(level=level, gifts=["Leprosy"]) for level in (1, 3)]
    assert [(derived.combat_dice(c), derived.level_dice(c)) for c in lepers] == [(1, 1), (2, 2)]


NAMED = {
    "abilities": "Agile, Alchemist, Ancient language, Crafty, Devout, Familiar, Laboratory, "
    "Leadership, Library, Literacy, Perception, Powerful, Priest, Scholar, Sorcerous Tower, "
    "Steel Thews, Swordmaster",
    "gifts": "Acute Hearing, Amore, Brave, Cad, Commanding Voice, Craven, Demigod, Demonic, "
    "Filthy Rich, Goblin Blood, Hideous, Leprosy, Love, Loyalty, Midget, Patron, Rage!, "
    "Side-kick, Syphilis",
    "spells": "Awake the dead, Black binding, Blur, Call Forth the Devil's Playground, Charm, "
    "Clumsiness, Clutch of Satan, Control, Create Colossus, Firestorm, Holy place, Lightning, "
    "Magic Wood, Mirage, Pentagram, Seek the Safe path, Summoning, Ward, Whirling Vortex, "
    "Wizard Light",
    "miracles": "Call Back the Dying, Confound Magical Forces, Courage of the Righteous, "
    "Cure Minor Disease, Defy Evil or the Undead, Prayer for Forgiveness, Prayer for Guidance",
}


@pytest.mark.parametrize("table", NAMED)
def test_all_that_the_book_names_is_in_the_tables_and_credited_to_it(table):
    names = NAMED[table].split(", ")
    rows = named(getattr(RULES, table), *names)
    assert len(rows) == len(names)
    assert {each.source for each in rows} <= {"book", "part"}


def test_the_sample_spells_have_the_books_casting_levels():
    levels = [[spell.cl for spell in c.spells] for c in SLORTIN.sheets[:2]]
    assert levels == [[3, 3, 1, 3, 0, 0], [1, 1, 2, 1, 1, 1]]


def test_every_row_says_whose_it_is_and_names_only_rows_that_exist():
    for table in (getattr(RULES, name) for name in RULES.__struct_fields__):
        for each in table if isinstance(table, tuple) else ():
            assert each.source != "own" and bool(each.book_gives) == (each.source == "part")
    links = [(RULES.abilities, each.abilities) for each in RULES.classes]
    links += [(RULES.gifts, each.gifts) for each in RULES.races]
    links += [(RULES.abilities, (each.needs,)) for each in RULES.abilities if each.needs]
    assert all(find_row(table, each) for table, ids in links for each in ids)
