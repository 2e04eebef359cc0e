import pytest

from sheetapp.core.record import replace, with_item
from sheetapp.games.elementals.game import GAME
from sheetapp.games.elementals.model import Rules
from tests.games.elementals.builders import aspect, example, file, npc, template

ITHOS = example("Ithos").sheets[0]
TEN = ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j"]


def hints(sheet):
    return [(hint.field, hint.text) for hint in GAME.hints(file(sheet), sheet)]


def with_first(**fields):
    return replace(ITHOS, aspects=with_item(ITHOS.aspects, 0, replace(ITHOS.aspects[0], **fields)))


def with_extra(*aspects):
    return replace(ITHOS, aspects=(*ITHOS.aspects, *aspects))


def without(name):
    return replace(ITHOS, aspects=tuple(each for each in ITHOS.aspects if each.name != name))


@pytest.mark.parametrize(
    ("sheet", "field", "words"),
    [
        (replace(ITHOS, name=" "), "name", "Choose a name"),
        (replace(ITHOS, templates=()), "element", "Choose an element"),
        (without("Glow"), "aspects", "1 more aspect"),
        (with_extra(aspect("Blast")), "aspects", "6 aspects, not 7"),
        (with_extra(aspect("Lazy", kind="vice")), "vice", "one vice"),
        (with_extra(aspect("heat", kind="bought", id="other")), "by hand", "more than once"),
        (with_extra(aspect("", kind="bought")), "by hand", "no name"),
        (with_extra(aspect("Yodel", kind="bought", raised=1)), "points", "starts at +1"),
        (with_first(current=3), "by hand", "above its maximum"),
        (with_first(current=1, maximum=1), "points", "1 more skill point"),
        (with_first(current=3, maximum=3), "points", "6 skill points"),
        (replace(ITHOS, xp=5, xp_earned=4), "xp", "More XP"),
    ],
)
def test_one_step_past_a_limit_gives_one_hint(sheet, field, words):
    [(found, text)] = hints(sheet)
    assert (found, words in text) == (field, True)


@pytest.mark.parametrize(
    "sheet",
    [
        ITHOS,
        replace(ITHOS, xp=5, xp_earned=5),
        with_first(current=0),
        with_first(current=3, maximum=3, raised=1),
        with_extra(aspect("Yodel", kind="bought")),
    ],
)
def test_a_sheet_at_its_limits_has_no_hints(sheet):
    assert not hints(sheet)


def test_a_blank_sheet_is_asked_for_everything_in_the_forms_order():
    fields = [field for field, _ in hints(GAME.new_sheet(file(), "a"))]
    assert fields == ["name", "element", "aspects", "trait", "skill", "vice", "points"]


@pytest.mark.parametrize(
    ("nature", "line", "expected"),
    [
        ("Human", "Tough 7, Notice 4", []),
        ("Human", "Tough 5, Notice 6", []),
        ("Human", "Tough 4, Notice 6", ["Tough starts at +5, before any XP"]),
        ("Human", "", ["Pick some aspects", "Spend 5 more skill points"]),
        ("Human", "a 6,b,c,d,e,f,g,h,i", []),
        (
            "Human",
            "a 6,b,c,d,e,f,g,h,i,j",
            ["Nobody starts with more than 9 aspects, and here are 10"],
        ),
        ("Fire", "Heat 6", []),
        ("Predator", "Bite 10, Mass 2, Wary 6", []),
        ("Predator", "Bite 15", []),
        ("Predator", "Bite 16", ["6 skill points are spent, of 5"]),
        ("Predator", "Wary 7", ["6 skill points are spent, of 5"]),
        ("Pet", "Bite 2, Loyal 2", ["Spend 3 more skill points"]),
    ],
)
def test_npc_limits_are_hints(nature, line, expected):
    assert [text for _, text in hints(npc(nature, line))] == expected


@pytest.mark.parametrize(
    ("name", "names", "hinted"),
    [("Glass", TEN, 0), ("Glass", TEN[1:], 1), ("Glass", [*TEN, "k"], 1), (" ", TEN, 1)],
)
def test_a_template_has_a_name_and_ten_aspects(name, names, hinted):
    made = template(name, *names)
    assert len(list(GAME.campaign_hints(file(rules=Rules(templates=(made,)))))) == hinted
    assert len(hints(replace(ITHOS, templates=(replace(made, own=True),)))) == hinted
