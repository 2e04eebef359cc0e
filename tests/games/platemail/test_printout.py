"""Platemail's printed sheets."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from sheetapp.core.record import replace
from sheetapp.games.platemail.game import GAME
from sheetapp.games.platemail.printout.sums import CLASSES, arms_figure
from sheetapp.games.platemail.rules.duel import Duel, duel_pool
from sheetapp.games.platemail.rules.skirmish import skirmish_pool
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import compose
from sheetapp.printing.pdf import typeset
from tests.games.platemail.builders import PARCIFAL, SLORTIN
from tests.printing.pdf_reader import assert_tidy, printed, text_of


def pages(doc, paper):
    pdf = typeset(compose([(GAME, doc)], Options(paper=paper))).pdf
    return [page.extract_text() for page in PdfReader(BytesIO(pdf)).pages]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_knight_takes_one_page_and_a_wizard_with_two_helpers_two(paper):
    assert len(pages(PARCIFAL, paper)) == 1
    first, second = pages(SLORTIN, paper)
    assert "Alchemist" in first
    assert all(word in second for word in ("Clutch of Satan", "Craven", "Clumsiness", "Anteater"))


def needs(sheet, rules=PARCIFAL.rules):
    return {row["name"]: row["figures"] for row in arms_figure(rules, sheet).drawn["weapons"]}


def test_what_each_die_needs_is_what_the_rules_roll_against():
    knight = PARCIFAL.sheets[0]
    for weapon, figures in zip(knight.weapons, needs(knight).values(), strict=True):
        armed = replace(knight, in_hand=weapon.id)
        doc = PARCIFAL.put(armed)
        skirmish = [skirmish_pool(armed, ac) for ac in CLASSES]
        duel = [duel_pool(doc, armed, Duel("attack", ac=ac)) for ac in CLASSES]
        expected = [
            text
            for pools in (skirmish, duel)
            for text in (f"{pools[0].modifier:+}", *(str(pool.need) for pool in pools))
        ]
        assert list(figures[:17]) == [*expected, f"{duel_pool(doc, armed, Duel('parry')).need}+"]


def test_the_sums_leave_out_a_passing_condition_and_bare_hands_have_a_row():
    knight = PARCIFAL.sheets[0]
    assert needs(replace(knight, conditions=("disarmed", "knocked down"))) == needs(knight)
    assert needs(replace(knight, weapons=()))["Bare hands†"][:4] == ("+1", "2", "3", "4")


def test_long_house_consequences_and_miracles_keep_their_numbers_and_stay_apart():
    rules, long = PARCIFAL.rules, "Sorely " * 12 + "W" * 60
    rules = replace(
        rules,
        consequences=(replace(rules.consequences[0], name=f"{long} hurt"), *rules.consequences[1:]),
        miracles=(replace(rules.miracles[0], name=f"{long} healed", target=13),),
    )
    for layout in ("sheets", "rules"):
        pdf = printed(replace(PARCIFAL, rules=rules), layout=layout).pdf
        assert_tidy(pdf)
        text = text_of(pdf)
        assert "3+ hits left 1+ Sorely" in text and "hurt 3+ Pushed back" in text
        assert "healed‡ 13" in text
