from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.dice import TypedDice
from sheetapp.core.record import replace
from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import Listing, Plasmic, Rules, Spell
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.catalogue import roll_magnitude, shipped
from sheetapp.games.plasmic.rules.edits import edited_listing
from tests.games.plasmic.builders import full, hosted, listing, table, wizard
from tests.printing.pdf_reader import assert_tidy, character, pages_of, printed, text_of


def hints(sheet):
    return [hint.text for hint in GAME.hints(table(sheet), sheet)]


def test_weightlessness_has_the_books_prices_and_the_rest_are_marked_as_ours():
    book, *ours = shipped()
    prices = [[option.price for option in each.options] for each in book.categories]
    assert (book.source, prices) == ("book", [[0, 1, 2], [0, 1, 2, 3], [0, 1, 2]])
    assert len({each.name for each in ours}) == len(ours) >= 13
    assert all(each.source == "house" and each.wrinkle for each in ours)
    assert sum(each.magnitude == 1 for each in shipped()) >= 0.85 * len(shipped())


@pytest.mark.parametrize("spell", shipped(), ids=lambda spell: spell.name)
def test_a_spell_does_something_at_zero_and_cannot_have_everything_at_five(spell):
    assert all(each.options[0].price == 0 for each in spell.categories)
    dearest = sum(each.options[-1].price for each in spell.categories)
    assert dearest + spell.resettling.normal > 5


def test_a_listing_stops_being_the_books_when_its_terms_change():
    book = listing("Weightless")
    assert edited_listing(book, replace(book, temperament="Shy")).source == "book"
    assert edited_listing(book, replace(book, magnitude=2)).source == "table"


def test_magnitude_is_rolled_90_9_and_1_in_100():
    doc = Plasmic(rules=Rules(spells=(Listing("Idea"),)))
    rolled = (roll_magnitude(doc, None, 0, TypedDice(face)).doc for face in range(1, 101))
    assert Counter(each.rules.spells[0].magnitude for each in rolled) == {1: 90, 2: 9, 3: 1}


def test_a_mind_starts_full_but_losing_a_spell_is_no_fault():
    assert hints(wizard(hosted())) == ["Choose 4 more spells: a mind starts full"]
    assert not hints(mind.without_hosted(full(determination=3), 0))
    assert not hints(wizard(flexibility=0, determination=3, discipline=3))


def test_limits_that_are_passed_are_hints():
    assert hints(wizard(hosted("Avalanche"), hosted(), flexibility=0, discipline=5)) == [
        "Discipline goes up to 3 (house rule)",
        "Stats add up to 6, not 7 (house rule)",
        "The mind holds 1 spell, not 2",
        "Flexibility 0 cannot host Murl's Forensic Avalanche: only Magnitude 1",
    ]


@given(st.integers(0, 27), st.integers(0, 9), st.integers(0, 999))
def test_a_random_wizard_is_legal_under_any_house_rules(points, highest, seed):
    doc = Plasmic(rules=Rules(stat_points=points, highest_stat=highest))
    made = GAME.surprise(doc, GAME.new_sheet(doc, "new"), Random(seed))
    assert not list(GAME.hints(doc, made))


def test_surprise_me_keeps_what_was_chosen():
    start = wizard(hosted("Sun"), determination=0, flexibility=0, discipline=3)
    made = GAME.surprise(table(start), start, Random(4))
    assert (made.name, made.discipline, made.spells[0]) == ("Ilse", 3, hosted("Sun"))
    assert not hints(made)


def test_the_pdf_prints_each_hosted_spell_with_its_prices_on_two_pages():
    longest = sorted(shipped(), key=lambda each: len(repr(each)))[-7:]
    spells = tuple(Spell(each, "mind") for each in longest)
    pdf = printed(character("plasmic", flexibility=3, spells=spells)).pdf
    assert_tidy(pdf)
    assert len(pages_of(pdf)) == 2
    text = text_of(pdf).replace(" ", "")
    for option in (o for each in longest for c in each.categories for o in c.options):
        assert f"({option.price}){option.text}".replace(" ", "") in text
    assert "housespell" in text
    assert "Housedice." in text
