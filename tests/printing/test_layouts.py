"""Every game in every layout: what is on the pages, and what is kept off them."""

import json
import re
from io import BytesIO
from random import Random
from typing import get_args

import pytest
from msgspec import Struct, structs
from pypdf import PdfReader

from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples, resource
from sheetapp.games import GAMES
from sheetapp.printing.markdown import document_markdown
from sheetapp.storage.attachment import attached_characters
from sheetapp.storage.codec import decode
from sheetapp.storage.disk import read_document
from tests.printing.pdf_reader import (
    SECRETS,
    assert_tidy,
    campaign,
    character,
    pages_of,
    png,
    printed,
    text_of,
)

every_game = pytest.mark.parametrize("game_id", list(GAMES))


def everything_in(pdf):
    """The pages, the title, the bookmarks and the attachments."""
    reader = PdfReader(BytesIO(pdf))
    files = [file.content.decode() for file in reader.attachment_list]
    return " ".join((text_of(pdf), str(reader.metadata), str(reader.outline), *files))


def attached_json(pdf):
    (file,) = attached_characters(pdf).files
    return file


def attached(pdf):
    return decode(attached_json(pdf), GAMES)


@every_game
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_new_character_fits_a_page_or_two_with_spells_and_carries_itself(game_id, paper):
    doc = character(game_id, portrait=png())
    pdf, warnings = printed(doc, paper=paper)
    pages = pages_of(pdf)
    assert_tidy(pdf)
    spells = GAMES[game_id].cards(doc, doc.sheets[0])[1:]
    assert len(pages) <= (2 if spells else 1)
    assert round(pages[0].width) == {"a4": 595, "letter": 612}[paper]
    assert doc.title in text_of(pdf)
    assert len(PdfReader(BytesIO(pdf)).pages[0].images) == 1
    assert attached(pdf) == doc
    assert not warnings


def test_a_new_wizard_with_a_full_mind_fits_two_letter_pages():
    docs = (character("plasmic", seed, portrait=png(), notes="A line.") for seed in range(12))
    full = [doc for doc in docs if len(GAMES["plasmic"].cards(doc, doc.sheets[0])) == 1 + 7]
    assert {len(pages_of(printed(doc, paper="letter").pdf)) for doc in full} == {2}


@every_game
def test_the_examples_print_tidily(game_id):
    docs = [read_document(path, GAMES) for path in examples(game_id)]
    pdf, warnings = printed(*docs, gm_notes=True)
    assert_tidy(pdf)
    assert all(sheet.title in text_of(pdf) for doc in docs for sheet in doc.roster)
    assert not warnings
    assert_tidy(printed(*docs, layout="cards").pdf, cards=True)


@every_game
def test_a_blank_holds_nothing_of_the_file(game_id):
    pdf = printed(campaign(game_id), state="blank", paper="letter").pdf
    assert_tidy(pdf)
    assert len(pages_of(pdf)) <= 2
    assert GAMES[game_id].info.title in text_of(pdf)
    assert not any(word in everything_in(pdf) for word in ("Anna", "Campaignname", *SECRETS))


@every_game
@pytest.mark.parametrize("layout", ["sheets", "cards", "roster"])
def test_gm_notes_print_only_when_asked_for(game_id, layout):
    pdf = printed(campaign(game_id), layout=layout).pdf
    assert_tidy(pdf, layout == "cards")
    found = everything_in(pdf)
    assert all(word in found for word in ("Anna", "Boris", "Villain", "Bystander", "npcnote"))
    assert not any(word in found for word in (*SECRETS, "journalentry"))
    asked = text_of(printed(campaign(game_id), layout=layout, gm_notes=True).pdf)
    assert [word for word in SECRETS if word not in asked] == ["campaignsecret"] * (
        layout == "cards"
    )


@every_game
@pytest.mark.parametrize("layout", ["sheets", "cards", "roster"])
def test_what_a_player_is_handed_holds_nothing_of_the_campaign(game_id, layout):
    doc = campaign(game_id)
    hidden = (*SECRETS, "Campaignname", "Villain", "journalentry")
    party = everything_in(printed(doc, layout=layout, group="party").pdf)
    assert "Anna" in party and "Boris" in party
    assert not any(word in party for word in hidden)
    one = everything_in(printed(doc, layout=layout, sheet_id=doc.sheets[0].id).pdf)
    assert "annanote" in one
    assert not any(word in one for word in (*hidden, "Boris"))


@every_game
def test_markdown_holds_secrets_only_when_asked_for(game_id):
    game, doc = GAMES[game_id], campaign(game_id)
    shown = document_markdown(game, doc)
    assert all(sheet.title in shown for sheet in doc.sheets)
    assert not any(word in shown for word in (*SECRETS, "journalentry"))
    assert all(word in document_markdown(game, doc, gm_notes=True) for word in SECRETS)


@every_game
def test_the_attachment_holds_nothing_left_off_the_pages(game_id):
    game, doc = GAMES[game_id], read_document(examples(game_id)[0], GAMES)
    doc = doc.put(*(replace(s, notes="ownnote", gm_notes="sheetsecret") for s in doc.sheets))
    doc = replace(doc, journal=(Entry("journalentry"),), notes="campaignsecret")
    pdf = printed(doc, notes=False, state="fresh", gm_notes=True).pdf
    assert "sheetsecret" in text_of(pdf)
    assert "ownnote" not in everything_in(pdf)
    assert not any(word.encode() in attached_json(pdf) for word in (*SECRETS, "journalentry"))
    assert all(game.rested(doc, sheet) == sheet for sheet in attached(pdf).sheets)


def prose_in(value):
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from prose_in(each)
    elif isinstance(value, str) and value.count(" ") > 1:
        yield value


@every_game
def test_every_sentence_of_the_players_in_an_attachment_is_on_the_pages(game_id):
    files = resource("games", game_id).glob("*.json")
    stock = set(prose_in([json.loads(file.read_bytes()) for file in files]))
    for path in examples(game_id):
        doc = read_document(path, GAMES)
        if doc.kind == "character":
            pdf = printed(doc).pdf
            page = re.sub(r"\W", "", text_of(pdf)).lower()
            for text in set(prose_in(json.loads(attached_json(pdf))["sheets"])) - stock:
                assert all(word in page for word in re.findall(r"\w+", text.lower())), text


@every_game
@pytest.mark.parametrize("layout", ["sheets", "cards", "roster"])
def test_long_names_and_notes_flow_on(game_id, layout):
    notes = " ".join(f"n{i}n" for i in range(900)) + " " + "Ю" * 300
    doc = character(game_id, name="Ж" * 200, notes=notes)
    pdf = printed(doc, layout=layout).pdf
    assert_tidy(pdf, layout == "cards")
    text = text_of(pdf)
    assert set(notes.split()[:-1]) <= set(text.split())
    assert text.count("Ю") == 300 and text.count("Ж") >= 200


def lengthened(value):
    """With a very long word added to each of the user's own names and sentences."""
    if isinstance(value, tuple):
        return tuple(map(lengthened, value))
    if not isinstance(value, Struct):
        return value
    changed = {}
    for field in structs.fields(value):
        own = getattr(value, field.name)
        typed = (
            str in (field.type, *get_args(field.type)[:1])
            and isinstance(own, str)
            and own[:1].isupper()
        )
        changed[field.name] = f"{own} {'Ж' * 90}" if typed else lengthened(own)
    return replace(value, **changed)


@every_game
@pytest.mark.parametrize("layout", ["sheets", "cards", "roster", "journal"])
def test_a_long_word_in_every_text_of_a_campaign_stays_inside_the_margins(game_id, layout):
    doc = lengthened(read_document(examples(game_id)[-1], GAMES))
    pdf = printed(doc, layout=layout, gm_notes=True).pdf
    assert_tidy(pdf, layout == "cards")
    assert text_of(pdf).count("Ж") >= 90


@every_game
def test_the_journal_prints_its_days_faces_and_workings(game_id):
    pdf = printed(campaign(game_id), layout="journal").pdf
    assert_tidy(pdf)
    assert "2026-03-04 journalentry 19:30 Attack · d6: 5 (hit) workings" in text_of(pdf)
    assert not any(word in everything_in(pdf) for word in SECRETS)


def test_the_journal_prints_notes_points_and_what_was_said():
    throw = Throw((Face(6, 2), Face(6, 3), Face(8, 7)))
    journal = (Entry("Dear diary", note=True), Entry("Won", (), (throw,), "Mine", 3))
    text = text_of(printed(replace(character("elementals"), journal=journal), layout="journal").pdf)
    assert "UNDATED Note Dear diary Won d6: 2, 3 · d8: 7 “Mine” +3 XP" in text


def test_a_long_list_goes_under_its_row_only_in_a_crowded_roster():
    def roster(game_id):
        return text_of(printed(read_document(examples(game_id)[-1], GAMES), layout="roster").pdf)

    assert "Spells: " in roster("plasmic")
    assert "Aspects: " not in roster("elementals")


def test_a_fresh_sheet_and_its_attachment_are_unhurt():
    doc = character("masters", full_conviction=31, conviction=17)
    assert "17" in text_of(printed(doc).pdf)
    fresh = printed(doc, state="fresh").pdf
    assert "17" not in text_of(fresh)
    assert attached(fresh).sheets[0].conviction == 31


def test_the_rules_summary_can_be_left_out():
    assert "A die dies on" in text_of(printed(character("masters")).pdf)
    assert "A die dies on" not in text_of(printed(character("masters"), summary=False).pdf)


def test_helpers_follow_their_character_and_travel_with_it():
    doc = character("masters", name="Anna")
    helper = replace(GAMES["masters"].random_npc(doc, Random(1)), name="Mule", notes="mulenote")
    doc = doc.put(replace(helper, owner=doc.sheets[0].id))
    assert "Mule With Anna" in text_of(printed(doc).pdf)
    assert attached(printed(doc).pdf) == doc
    assert "mulenote" not in everything_in(printed(doc, notes=False).pdf)


@pytest.mark.parametrize(
    ("group", "names"), [("npcs", ["Villain", "Bystander"]), ("scene", ["Villain"])]
)
def test_cards_can_be_for_npcs_or_the_scene(group, names):
    text = text_of(printed(campaign("masters"), layout="cards", group=group).pdf)
    assert [name for name in ("Anna", "Villain", "Bystander") if name in text] == names


def test_each_of_the_party_starts_a_page_and_their_cards_share_one():
    docs = [character("masters", seed) for seed in range(3)]
    assert len(pages_of(printed(*docs).pdf)) == 3
    assert len(pages_of(printed(*docs, layout="cards").pdf)) == 1


@pytest.mark.parametrize("options", [{"layout": "cards"}, {"layout": "roster"}, {"state": "blank"}])
def test_only_a_sheet_carries_its_character(options):
    with pytest.raises(Refused, match="carries no character"):
        attached_json(printed(character("masters"), **options).pdf)


def test_cards_of_nobody_are_refused():
    with pytest.raises(Refused, match="no sheets"):
        printed(GAMES["masters"].new_campaign(), layout="cards")


@pytest.mark.parametrize(
    "portrait", [b"junk", png()[:40], b"\xff\xd8\xff\xe0junk", b"<svg/>"], ids=repr
)
def test_a_damaged_portrait_is_reported_and_the_sheet_prints(portrait):
    pdf, (warning,) = printed(character("masters", name="Anna", portrait=portrait))
    assert "portrait of Anna" in warning
    assert "Anna" in text_of(pdf)
    assert attached(pdf).sheets[0].portrait == b""
