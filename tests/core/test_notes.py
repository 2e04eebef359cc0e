"""A file's pages of notes."""

import json

import pytest

from sheetapp.core import notes
from sheetapp.core.campaign.hand_out import character_copy, starter
from sheetapp.core.document import NotePage
from sheetapp.core.lens import Gone
from sheetapp.core.record import replace
from sheetapp.core.scene import Scene
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode
from tests.app.campaign.builders import campaign, hero

MASTERS = GAMES["masters"]
PAGES = (
    NotePage("Day 10", "Élodie owes us\nten obols for the ferry", id="a"),
    NotePage("", "", id="b"),
    NotePage("Day 9", "Rain", id="c"),
)


def titles(found):
    return [note.title for note in found]


def test_the_notes_of_an_older_campaign_are_its_first_page_and_keep_their_name(game):
    raw = {"format": 1, "game": game.info.id, "kind": "campaign", "notes": "The plot"}
    doc = decode(json.dumps(raw).encode(), GAMES)
    (first,) = notes.notes(doc)
    assert notes.text_of(doc, first) == "The plot"
    assert json.loads(encode(notes.with_text(doc, first, "Thickens")))["notes"] == "Thickens"


def test_a_characters_first_page_is_on_the_sheet_and_the_only_one_in_a_copy(game):
    doc = replace(hero(game), pages=PAGES)
    assert titles(notes.notes(doc)) == ["On the sheet", "Day 9", "Day 10", "Untitled page"]
    doc = notes.with_text(doc, notes.notes(doc)[0], "A limp")
    copy = character_copy(doc, doc.sheets[0].id)
    assert (copy.sheets[0].notes, copy.pages, starter(game, doc).pages) == ("A limp", (), ())


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("elodie FERRY", ["Day 10"]),
        ("day rain", ["Day 9"]),
        ("ferry", ["Day 10", "The ford: GM notes"]),
        ("of spy", ["SECRET Spy: GM notes"]),
        ("zebra", []),
    ],
)
def test_a_search_finds_pages_and_the_notes_of_sheets_and_scenes(query, found):
    scenes = (Scene(id="s", name="The ford", gm_notes="No ferry"),)
    doc = replace(campaign(MASTERS), pages=PAGES, scenes=scenes)
    assert titles(results := notes.search(doc, query)) == found
    assert all(notes.text_of(notes.with_text(doc, each, "x"), each) == "x" for each in results)


def test_an_excerpt_starts_near_the_word():
    assert notes.excerpt(PAGES[0].text, "ferry") == "…obols for the ferry"
    assert notes.excerpt(PAGES[0].text, "") == "Élodie owes us"


def test_a_deleted_page_is_gone():
    doc = replace(hero(MASTERS), pages=PAGES)
    with pytest.raises(Gone):
        notes.text_of(notes.without_page(doc, "c"), notes.notes(doc)[1])
