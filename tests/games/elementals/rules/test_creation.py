from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_invented_ids
from sheetapp.games import GAMES
from sheetapp.games.elementals import text
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import KINDS, MAX_ASPECTS, Aspect, Creature, Rules, Template
from sheetapp.games.elementals.rules import catalogue, creation, templates
from sheetapp.games.elementals.text import aspect_line
from sheetapp.storage.codec import decode, encode
from tests.games.elementals.builders import (
    TEMPLATES,
    aspect,
    creature,
    example,
    file,
    id_of,
    npc,
    renamed,
    values,
)

RULES = Rules()


def hints(sheet):
    return [hint.text for hint in GAME.hints(file(sheet), sheet)]


def test_every_template_has_ten_aspects_and_the_books_are_kept_apart():
    assert [len(set(each.aspects)) for each in RULES.templates] == [10] * 15
    from_the_book = [len(templates.book_names(each)) for each in RULES.templates]
    assert from_the_book == [3, 6, 7, 3, 2, 7, 2, 7, 2, 4, 5, 6, 10, 0, 0]


@pytest.mark.parametrize(
    "element", catalogue.templates_for(RULES, "elemental"), ids=lambda each: each.name
)
def test_every_element_supplies_nine_aspects_worth_fourteen(element):
    begun = creation.with_written_in(RULES, Creature(id="a", templates=(element,)), "Yodel")
    sheet = GAME.surprise(file(begun), begun, Random(1))
    assert (len(sheet.aspects), sheet.points, text.nature(sheet)) == (9, 14, element.name)
    assert "Yodel" in values(sheet)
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


def test_a_renamed_pick_goes_or_stays_with_its_entry():
    sheet = creature("a", {"Heat": 1, "Speed": 3})
    sheet = replace(sheet, aspects=renamed(renamed(sheet.aspects, "Heat", "Warm"), "Speed", "Zoom"))
    assert values(creation.with_template(RULES, sheet, TEMPLATES["Air"])) == {"Zoom": 3}


def test_changing_element_keeps_what_xp_raised_and_the_other_elements():
    held = tuple(TEMPLATES[name] for name in ("Fire", "Air", "Wood"))
    sheet = replace(creature(templates=held), aspects=(aspect("Heat", 2, raised=1),))
    after = creation.with_template(RULES, sheet, TEMPLATES["Air"])
    assert (text.nature(after), values(after)) == ("Air and Wood", {"Heat": 2})
    assert text.nature(creation.with_template(RULES, sheet, TEMPLATES["Human"])) == "Human"


def test_a_pick_is_put_back_unless_xp_went_into_it():
    sheet = creation.with_pick_toggled(RULES, creature(), id_of("Heat"))
    assert values(sheet) == {"Heat": 1}
    assert creation.with_pick_toggled(RULES, sheet, id_of("Heat")) == creature()
    raised = replace(sheet, aspects=(aspect("Heat", 2, raised=1),))
    with pytest.raises(Refused, match="XP went into Heat"):
        creation.with_pick_toggled(RULES, raised, id_of("Heat"))


def test_an_aspect_is_held_once_and_a_sheet_fills_to_its_limit():
    sheet = creature("a", {str(n): 1 for n in range(MAX_ASPECTS - 2)})
    sheet = creation.with_personal(sheet, "vice", "Hungry")
    with pytest.raises(Refused, match=r"has Hungry already\.$"):
        creation.with_written_in(RULES, sheet, "hungry")
    with pytest.raises(Refused, match=r"has 1 already\.$"):
        creation.with_written_in(RULES, sheet, "1")
    sheet = creation.with_written_in(RULES, sheet, "Heat")
    with pytest.raises(Refused, match="60 aspects at most"):
        creation.with_written_in(RULES, sheet, "Burn")


def test_a_vice_is_reworded_and_goes_when_cleared_unless_it_holds_points():
    sheet = creation.with_personal(creature("a", {"Heat": 1}), "vice", "Vain")
    assert values(creation.with_personal(sheet, "vice", "Lazy")) == {"Heat": 1, "Lazy": 1}
    assert values(creation.with_personal(sheet, "vice", "")) == {"Heat": 1}
    strong = replace(sheet, aspects=(creation.with_maximum(sheet.aspects[1], 2),))
    assert values(creation.with_personal(strong, "vice", "")) == {"": 2}


@pytest.mark.parametrize(
    ("nature", "being", "expected"),
    [
        ("Human", "human", {"Tough": 5, "Notice": 1}),
        ("Predator", "animal", {"Mass": 1, "Stalk": 1}),
        ("Water", "elemental", {"Flow": 1, "Drench": 1}),
    ],
)
def test_a_quick_npc_can_be_of_any_nature(nature, being, expected):
    sheet = creation.with_nature(RULES, GAME.new_sheet(file(), "a", "npc"), TEMPLATES[nature])
    assert (text.nature(sheet), sheet.being, values(sheet)) == (nature, being, expected)


def test_typed_aspects_keep_their_numbers_through_a_change_of_nature():
    sheet = creation.with_nature(RULES, npc("Human", "Tough 6, Bite 2/4"), TEMPLATES["Pet"])
    assert (aspect_line(sheet), sheet.aspects[1].physical) == ("Tough 6, Bite 2/4", True)


def test_npcs_are_made_as_strong_from_renamed_templates():
    def disguised(row):
        return replace(row, name=f"Other {row.name}")

    changed = (
        replace(disguised(t), aspects=tuple(map(disguised, t.aspects))) for t in RULES.templates
    )
    plain, doc = file(), file(rules=Rules(templates=tuple(changed)))
    assert values(GAME.new_sheet(doc, "a", "npc")) == {"Other Tough": 5, "Other Notice": 1}
    for seed in range(20):
        made = [GAME.random_npc(each, Random(seed)) for each in (plain, doc)]
        assert made[0].points == made[1].points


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
def test_any_sheet_under_any_templates_can_be_described_filled_and_saved(sheet, house, seed):
    doc, rng = with_invented_ids(file(sheet, rules=Rules(templates=house))), Random(seed)
    sheet = doc.sheets[0]
    assert GAME.blocks(doc, sheet) and GAME.cards(doc, sheet) and GAME.stat_line(doc, sheet)
    assert all(hint.field for hint in GAME.hints(doc, sheet))
    made = (
        GAME.surprise(doc, sheet, rng),
        GAME.random_npc(doc, rng),
        GAME.new_sheet(doc, "b", "npc"),
    )
    campaign = replace(doc.put(*made), kind="campaign")
    assert decode(encode(campaign), GAMES) == campaign
