"""What holds for every game's design."""

import re
from collections import defaultdict
from io import BytesIO
from random import Random

import pytest
from msgspec import Struct, structs
from pypdf import PdfReader

from sheetapp.core.blocks import Track, Tracks
from sheetapp.core.marks import text_fields
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import Row
from sheetapp.core.scene import Member, Scene
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Quality
from sheetapp.storage.disk import read_document
from tests.printing.overfull import overfull
from tests.printing.pdf_reader import assert_tidy, character, pages_of, poppler, printed, text_of

every_game = pytest.mark.parametrize("game_id", list(GAMES))
papers = pytest.mark.parametrize("paper", ["a4", "letter"])


def files(game_id, kind):
    docs = (read_document(path, GAMES) for path in examples(game_id))
    return [doc for doc in docs if doc.kind == kind]


def smallest_type(pdf):
    """In points, on the pages and in their footers."""
    sizes = defaultdict(set)

    def note(text, matrix, text_matrix, font, size):
        if text.strip():
            sizes[matrix[5] + matrix[3] * text_matrix[5] < 30].add(round(size * abs(matrix[0]), 1))

    for page in PdfReader(BytesIO(pdf)).pages:
        page.extract_text(visitor_text=note)
    return min(sizes[False]), min(sizes[True])


@every_game
def test_type_is_nine_points_or_more_and_seven_on_cards(game_id):
    (campaign,) = files(game_id, "campaign")
    scene = {"scene_id": campaign.scenes[0].id}
    for options in ({}, {"state": "blank"}, {"layout": "rules"}, {"layout": "roster"}, scene):
        body, footer = smallest_type(printed(campaign, **options).pdf)
        assert body >= 9 and footer >= 7, options
    assert min(smallest_type(printed(campaign, layout="cards").pdf)) >= 7


@every_game
@papers
def test_each_example_has_a_page_and_another_for_spells_or_helpers(game_id, paper):
    for doc in files(game_id, "character"):
        more = len(doc.sheets) > 1 or len(GAMES[game_id].cards(doc, doc.sheets[0])) > 1
        assert len(pages_of(printed(doc, paper=paper).pdf)) <= 1 + more, doc.title


@every_game
def test_random_characters_fit_a_letter_page_and_another_for_spells_or_helpers(game_id):
    docs = [character(game_id, seed, notes="A line.") for seed in range(8)]
    cards = GAMES[game_id].cards
    most = sum(1 + (len(d.sheets) > 1 or len(cards(d, d.sheets[0])) > 1) for d in docs)
    assert len(pages_of(printed(*docs, paper="letter").pdf)) <= most


NOT_WORDS = re.compile(r"id|.*_id|owner|needs|row|part|skill|variant_of|in_hand|value|amount")
NOT_PRINTED = {
    *(f"{row}.book_gives" for row in ("Race", "Class", "Trait", "Weapon", "Armour", "Spell")),
    "TemplateEntry.name",  # one that is held goes by its aspect's name
    "Item.spell",  # the spell that it links to gives its name
    "Modifier.name",  # most kinds have none
    *(f"{sheet}.copy_for" for sheet in ("Master", "Creature", "Wizard", "Character")),
    *("Master.champion_of", "Character.opponent", "Character.side"),  # the GM's
}


def planted(value, mark, found):
    """With a word of its own added to each of the player's texts, empty ones too."""
    if isinstance(value, tuple):
        return tuple(planted(each, mark, found) for each in value)
    if not isinstance(value, Struct):
        return value
    changed = {}
    for name, own in structs.asdict(value).items():
        if name in text_fields(type(value)) and isinstance(own, str):
            if not NOT_WORDS.fullmatch(name):
                found[word := f"{mark}z{len(found)}z"] = f"{type(value).__name__}.{name}"
                changed[name] = f"{own} {word}".strip()
        else:
            changed[name] = planted(own, mark, found)
    return replace(value, **changed)


@every_game
def test_every_word_that_a_player_can_store_is_on_the_pages(game_id):
    for doc in files(game_id, "character"):
        found = {}
        doc = replace(doc, sheets=planted(doc.sheets, "w", found))
        pdf = printed(doc, gm_notes=True).pdf
        text = text_of(pdf).lower()
        assert {field for word, field in found.items() if word not in text} <= NOT_PRINTED
        assert_tidy(pdf)


@every_game
@papers
def test_an_overfull_character_flows_on_and_no_entry_is_split_from_its_details(game_id, paper):
    doc, entries, lists = overfull(game_id), [], {}
    for name, rows in structs.asdict(doc.sheets[0]).items():
        if isinstance(rows, tuple) and rows and isinstance(rows[0], Row):
            lists[name] = ()
            for row in rows:
                entries.append(found := {})
                lists[name] += (planted(row, f"e{len(entries)}", found),)
    pdf = printed(doc.put(replace(doc.sheets[0], **lists)), paper=paper).pdf
    assert_tidy(pdf)
    pages = [
        set(re.findall(r"e\d+z\d+z", page)) for page in poppler(pdf, "-raw").lower().split("\f")
    ]
    assert len(pages) > 2
    for first, *details in filter(None, entries):
        with_first = set().union(*(page for page in pages if first in page))
        assert set(details) & set().union(*pages) <= with_first, first


def with_a_number_changed(value, path=""):
    """Each copy that has one of its whole numbers one off, and where that is."""
    if isinstance(value, tuple):
        for i, item in enumerate(value):
            for where, changed in with_a_number_changed(item, path):
                yield where, (*value[:i], changed, *value[i + 1 :])
    elif isinstance(value, Struct):
        for name, own in structs.asdict(value).items():
            for where, changed in with_a_number_changed(own, f"{path}.{name}"):
                yield where, replace(value, **{name: changed})
    elif type(value) is int:
        yield path, value - 1 if value > 1 or path.endswith("current") else value + 1


@every_game
def test_a_card_has_every_figure_that_the_sheet_has(game_id):
    game, lost = GAMES[game_id], set()
    docs = [*files(game_id, "character"), *files(game_id, "campaign")]
    for doc, sheet in [(each, sheet) for each in docs for sheet in each.sheets[:4]]:
        page, cards = game.blocks(doc, sheet), game.cards(doc, sheet)
        for where, changed in with_a_number_changed(sheet):
            after = doc.put(changed)
            if game.cards(after, changed) == cards and game.blocks(after, changed) != page:
                lost.add(where)
    assert lost == set()


@every_game
def test_every_spell_has_a_card_wherever_it_is(game_id):
    game = GAMES[game_id]
    for doc in (*files(game_id, "character"), *files(game_id, "campaign")):
        for sheet in doc.sheets:
            titles = sorted(spell.title for spell in getattr(sheet, "spells", ()))
            assert sorted(card.title for card in game.cards(doc, sheet)[1:]) == titles


@every_game
def test_each_example_scene_is_one_page_with_its_words_and_members(game_id):
    (doc,) = files(game_id, "campaign")
    for scene in doc.scenes:
        pdf = printed(doc, scene_id=scene.id, gm_notes=True, paper="letter").pdf
        assert_tidy(pdf)
        assert len(pages_of(pdf)) == 1
        text = "".join(text_of(pdf).split())
        names = (doc.sheet(member.sheet).title for member in scene.members)
        for words in (scene.read_aloud, scene.gm_notes, *names):
            assert "".join(words.split()) in text


def scene_of(game_id, *counts, **fields):
    """The pages of a scene with a random NPC for each count."""
    game, rng = GAMES[game_id], Random(1)
    doc = game.new_campaign()
    npcs = [replace(game.random_npc(doc, rng), **fields) for _ in counts]
    members = (
        Member(sheet=npc.id, count=n, id=npc.id) for npc, n in zip(npcs, counts, strict=True)
    )
    scene = Scene(name="Ambush", members=tuple(members), id="scene")
    doc = replace(doc.put(*npcs), scenes=(scene,))
    return printed(doc, scene_id="scene", gm_notes=True, paper="letter").pdf


@every_game
def test_each_head_of_a_member_has_its_own_row_of_boxes(game_id):
    (page,) = pages_of(scene_of(game_id, 6, 1, 1, 1, name="Bowman"))
    columns = defaultdict(list)
    for word in sorted(page.words, key=lambda word: word.top):
        columns[round(word.left)].append(word.text)
    assert any("1 2 3 4 5 6" in " ".join(column) for column in columns.values())


@every_game
def test_a_crowd_with_long_words_flows_on(game_id):
    pdf = scene_of(game_id, 60, 1, name="Ж" * 150, gm_notes="Ж" * 150, tags=("Ж" * 40,))
    assert_tidy(pdf)
    assert text_of(pdf).count("Ж") == 680 and {"58", "59"} <= set(text_of(pdf).split())


def test_an_unrolled_conviction_has_firm_pips_to_its_average():
    (doc,) = files("masters", "campaign")
    bowman = next(sheet for sheet in doc.sheets if sheet.name == "Bowman")
    (card,) = GAMES["masters"].cards(doc, bowman)
    assert Tracks((Track("Conviction", 11, spare=9),)) in card.blocks


@every_game
def test_the_rules_reference_is_one_page_with_nothing_of_the_campaign(game_id):
    (doc,) = files(game_id, "campaign")
    pdf = printed(doc, layout="rules", paper="letter").pdf
    assert_tidy(pdf)
    assert len(pages_of(pdf)) == 1
    assert not any(name in text_of(pdf) for name in (doc.title, doc.sheets[0].title))


@pytest.mark.parametrize(
    ("game_id", "change", "shown"),
    [
        ("masters", lambda r: {"qualities": (Quality("Gilded", "earth", id="q"),)}, "Gilded"),
        ("elementals", lambda r: {"prices": replace(r.prices, element=777)}, "(house rule) 777"),
        ("plasmic", lambda r: {"sides": 12}, "as many d12"),
        ("plasticine", lambda r: {"raw_strength_cap": 777}, "raw strength 777"),
        ("platemail", lambda r: {"targets": replace(r.targets, cast=9)}, "against 9 each turn"),
    ],
)
def test_the_rules_reference_follows_the_house_rules(game_id, change, shown):
    doc = GAMES[game_id].new_campaign()
    doc = replace(doc, rules=replace(doc.rules, **change(doc.rules)))
    assert shown in text_of(printed(doc, layout="rules").pdf)
