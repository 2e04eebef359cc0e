from random import Random

from sheetapp.core.dice import RandomDice, TypedDice
from sheetapp.core.record import replace
from sheetapp.games.platemail.model.tables import Rules, Trait
from sheetapp.games.platemail.rules import creation
from sheetapp.games.platemail.rules.catalogue import copy_of
from tests.games.platemail.builders import RULES, alone, held, person


def test_gifts_are_read_from_two_dice_and_a_repeat_is_rolled_again():
    doc = creation.roll_gifts(alone(person()), "a", TypedDice(1, 1, 1, 1, 6, 6, 2, 1)).doc
    assert doc.sheets[0].gifts == tuple(copy_of(RULES.gifts[i]) for i in (0, 35, 6))
    short = replace(
        alone(person()),
        rules=Rules(gifts=(Trait(id="a", name="A"), Trait(), Trait(id="b", name="B"))),
    )
    assert len(creation.roll_gifts(short, "a", RandomDice(Random(1))).doc.sheets[0].gifts) == 2


def test_a_change_of_race_or_class_swaps_its_free_rows_even_when_they_were_renamed():
    c = creation.with_race(RULES, person("Cleric"), held("races", "Hobbit"))
    c = replace(c, gifts=(replace(c.gifts[0], name="Wee"),))
    assert (creation.rolled_gifts(c), creation.chosen_abilities(c)) == (0, 0)
    c = creation.with_race(RULES, c, held("races", "Elf"))
    c = creation.with_class(RULES, c, held("classes", "Wizard"))
    assert [each.name for each in c.traits] == ["Ancient language", "Literacy", "Acute Hearing"]


def test_a_sidekick_does_not_carry_its_masters_name():
    c = person(gifts=["Side-kick"], abilities=["Sorcerous Tower"], tower="Zards")
    assert [each.name for each in creation.helpers_due(alone(c), c)] == ["Side-kick"]
    doc = creation.add_helper(alone(replace(c, name="The spy")), "a", "sidekick", Random(1)).doc
    assert "spy" not in repr(doc.sheets[1]) and not creation.helpers_due(doc, c)


def test_the_filthy_rich_have_twenty_purses_whatever_the_gift_is_called():
    rich = replace(person(), gifts=(replace(held("gifts", "Filthy Rich"), name="Loaded"),))
    assert (creation.usual_purse(rich), creation.usual_purse(person())) == ((4, 20), (4, 1))
