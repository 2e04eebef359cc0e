import json
from functools import reduce
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused
from sheetapp.core.rows import find_row
from sheetapp.games import GAMES
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Spending
from sheetapp.games.plasmic.rules.catalogue import shipped
from sheetapp.games.plasmic.rules.derived import capacity, room_used
from sheetapp.games.plasmic.rules.edits import have_same_terms
from sheetapp.games.plasmic.rules.motivity import bill
from sheetapp.storage.codec import decode
from tests.games.plasmic.builders import LIGHT, hosted, listing, picks
from tests.storage.builders import ODD_VALUES
from tests.storage.builders import places as json_places

MOVED = {2: [r".*\.casting\.picks.*", r".*\.options\[\d+\]\.lasts"]}
"""The places that the step to each format rewrites. Each is tested here."""

FROZEN = Path(__file__).parents[2] / "storage" / "format-1"
WRITTEN = json.loads((FROZEN / "spells" / "written.spell.json").read_bytes())
BOOK = WRITTEN["plasmic_spell"] | {"source": "book", "temperament": ""}


def read(**fields):
    raw = {"format": 1, "game": "plasmic", "sheets": [{"id": "ilse", **fields}]}
    return decode(json.dumps(raw).encode(), GAMES).sheets[0]


def test_a_copy_from_the_catalogue_becomes_the_catalogues_spell_in_a_sheet_or_a_spell_file():
    assert read(spells=[{"listing": BOOK, "place": "mind"}]).spells == (hosted(),)
    assert spell_file.from_text(json.dumps(WRITTEN | {"plasmic_spell": BOOK})) == listing()


@pytest.mark.parametrize("name", ["plasmic.sheet.json", "plasmic.campaign.json"])
def test_the_frozen_files_keep_their_figures_and_get_the_catalogues_new_terms(name):
    old = json.loads((FROZEN / "decoded" / name).read_bytes())
    doc = decode((FROZEN / name).read_bytes(), GAMES)
    for was, sheet in zip(old["sheets"], doc.sheets, strict=True):
        room = was["capacity_override"] or (1, 3, 5, 7)[min(was["flexibility"], 3)]
        assert (capacity(sheet), room_used(sheet)) == (
            room,
            sum(each["place"] == "mind" for each in was["spells"]),
        )
        for before, each in zip(was["spells"], sheet.spells, strict=True):
            if each.listing.source != "table":
                assert have_same_terms(each.listing, find_row(shipped(), each.id))
            if isinstance(each.casting, Spending):
                pairs = zip(each.listing.categories, before["casting"]["picks"], strict=False)
                wanted = {c.options[n] for c, n in pairs if n is not None}
                assert wanted <= {option for _, option in bill(each, each.casting).bought}


def test_picks_become_ids_and_one_that_was_edited_away_is_dropped():
    casting = {
        "stage": "spending",
        "ending": "it flinched",
        "motivity": 5,
        "picks": [None, 2, 9, 1],
    }
    (cast,) = read(spells=[{"listing": BOOK, "place": "mind", "casting": casting}]).spells
    assert cast.casting.picks == picks(listing(), "a feather's")


@pytest.mark.parametrize(("source", "lasts"), [("house", True), ("table", False)])
def test_only_an_unedited_copy_gets_new_lasting_options_and_the_catalogues_id(source, lasts):
    categories = [{"name": "Persists", "options": [{"price": 0, "text": "for a minute"}]}]
    old = {"name": "The Inclement Familiar", "categories": categories, "source": source}
    (weather,) = read(spells=[{"listing": old}]).spells
    assert weather.listing.categories[0].options[0].lasts == lasts
    assert (weather.listing_id == listing("Inclement").id) == lasts


def test_effects_and_items_are_linked_by_name_and_effects_get_their_spans():
    effects = [
        {"spell": "Weightlessness", "text": "Duration: a minute; Weight: a cat's"},
        {"spell": "Weightlessness", "text": "Duration: until you dismiss it"},
        {"spell": "Forgotten", "text": "Duration: a minute"},
    ]
    items = [{"name": "Wand", "spell": " weightlessness"}, {"name": "Hat"}]
    sheet = read(spells=[{"listing": BOOK}, {}], effects=effects, items=items)
    assert [(x.spell_id, x.hours_left) for x in sheet.effects] == [
        (LIGHT, 0),
        (LIGHT, None),
        ("", None),
    ]
    assert [item.spell_id for item in sheet.items] == [LIGHT, ""]


def test_two_differing_copies_agree_on_a_spells_id_and_namesakes_do_not():
    draft, finished = {"listing": {"name": "Tea"}}, {"listing": {"name": "Tea", "magnitude": 1}}
    players, gms = read(spells=[draft]), read(spells=[{"listing": BOOK}, finished, finished])
    assert players.spells[0].id == gms.spells[1].id != gms.spells[2].id
    assert spell_file.from_text('{"format": 1, "plasmic_spell": {"name": "Tea"}}').id == (
        players.spells[0].listing_id
    )


@given(st.sampled_from(list(json_places(WRITTEN))), st.sampled_from(ODD_VALUES))
def test_an_odd_value_in_an_older_spell_file_is_refused_or_kept(place, value):
    raw = json.loads(json.dumps(WRITTEN))
    *trail, last = place
    reduce(lambda node, step: node[step], trail, raw)[last] = value
    try:
        found = spell_file.from_text(json.dumps(raw))
    except Refused as refusal:
        assert "spell" in str(refusal)
    else:
        assert spell_file.from_text(spell_file.to_text(found)) == found
