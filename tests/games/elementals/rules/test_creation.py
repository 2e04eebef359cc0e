from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused, replace
from sheetapp.games import GAMES
from sheetapp.games.elementals import text
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import KINDS, Aspect, Creature, Rules, Template
from sheetapp.games.elementals.rules import catalogue, creation, edits
from sheetapp.games.elementals.text import aspect_line
from sheetapp.storage.codec import decode, encode
from tests.games.elementals.builders import TEMPLATES, creature, example, file, npc, values

RULES = Rules()


def hints(sheet):
    return [hint.text for hint in GAME.hints(file(sheet), sheet)]


def test_every_template_has_ten_aspects_and_the_books_are_kept_apart():
    assert [len(set(each.aspects)) for each in RULES.templates] == [10] * 15
    from_the_book = [len(each.book) for each in RULES.templates]
    assert from_the_book == [3, 6, 7, 3, 2, 7, 2, 7, 2, 4, 5, 6, 10, 0, 0]


@pytest.mark.parametrize(
    "element", catalogue.templates_for(RULES, "elemental"), ids=lambda each: each.name
)
def test_every_element_supplies_nine_aspects_worth_fourteen(element):
    begun = creation.with_pick(RULES, Creature(id="a", templates=(element,)), "Yodel")
    sheet = GAME.surprise(file(begun), begun, Random(1))
    assert (len(sheet.aspects), sheet.points, text.nature(sheet)) == (9, 14, element.name)
    assert sheet.has("Yodel")
    assert not hints(sheet)


def test_changing_element_keeps_what_still_fits():
    sheet = creature("a", {"Heat": 1, "Speed": 3, "Yodel": 1})
    assert values(creation.with_template(RULES, sheet, TEMPLATES["Air"])) == {
        "Speed": 3,
        "Yodel": 1,
    }


def test_a_humans_physical_aspects_start_at_five_and_follow_the_tick():
    human = npc("Human", "Tough, Mass, Reach, Notice")
    assert values(human) == {"Tough": 5, "Mass": 5, "Reach": 5, "Notice": 1}
    assert hints(human) == ["Spend 5 more skill points"]
    assert creation.with_physical("human", human.aspects[0], False).maximum == 1
    assert creation.with_physical("human", human.aspects[3], True).current == 5


def test_a_stat_line_reads_as_people_type_it_and_as_it_is_shown():
    human = npc("Human", " tough: +6 ,Notice 1 / 3,, Room 101 2, greedy")
    assert aspect_line(human) == "Tough 6, Notice 1/3, Room 101 2, Greedy 1"
    assert edits.with_typed_aspects(RULES, human, aspect_line(human)) == human
    for wrong in ("Tough 7/6", "Tough 1000", "Tough -2"):
        with pytest.raises(Refused, match="Tough 4/6"):
            npc("Human", wrong)


def test_a_sheet_follows_the_house_template_and_keeps_its_copy_where_there_is_none():
    changed = replace(TEMPLATES["Fire"], house=("Ash",))
    assert catalogue.sheet_templates(Rules(templates=(changed,)), creature()) == (changed,)
    assert catalogue.sheet_templates(Rules(templates=()), creature()) == (TEMPLATES["Fire"],)


def test_house_additions_are_marked_on_paper():
    doc = example("Ithos")
    page = repr(GAME.blocks(doc, doc.sheets[0]))
    assert "Glow† +1" in page
    assert "Heat +2" in page
    assert "house rule" in page


NAMES = st.sampled_from(["", " ", "Heat", "heat", "Tough", "Brave"])
NUMBERS = st.sampled_from([0, 1, 3, 999])
ASPECTS = st.builds(Aspect, NAMES, st.sampled_from(list(KINDS)), NUMBERS, NUMBERS, NUMBERS)
ODD_TEMPLATES = st.lists(st.builds(Template, NAMES, own=st.booleans()), max_size=2).map(tuple)
ODD_SHEETS = st.builds(
    Creature,
    id=st.just("a"),
    being=st.sampled_from(["elemental", "human", "animal"]),
    templates=ODD_TEMPLATES,
    aspects=st.lists(ASPECTS, max_size=60).map(tuple),
    damage=NUMBERS,
)


@given(ODD_SHEETS, ODD_TEMPLATES, st.integers(0, 99))
def test_any_sheet_under_any_templates_can_be_described_filled_and_saved(sheet, templates, seed):
    doc, rng = file(sheet, rules=Rules(templates=templates)), Random(seed)
    assert GAME.blocks(doc, sheet) and GAME.cards(doc, sheet) and GAME.stat_line(doc, sheet)
    assert all(hint.field for hint in GAME.hints(doc, sheet))
    made = (
        GAME.surprise(doc, sheet, rng),
        GAME.random_npc(doc, rng),
        GAME.new_sheet(doc, "b", "npc"),
    )
    campaign = replace(doc.put(*made), kind="campaign")
    assert decode(encode(campaign), GAMES) == campaign
