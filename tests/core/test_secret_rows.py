"""A secret row of a house table reaches no player, and still works on a sheet that has it."""

from random import Random

import pytest

from sheetapp.core.campaign import house_rules
from sheetapp.core.campaign.hand_out import character_copy, starter
from sheetapp.core.campaign.public_view import players_part
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.core.secret_rows import with_secret_rows_of
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Quality, Rules
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import compose
from sheetapp.storage.codec import encode
from sheetapp.storage.disk import read_document
from tests.secrets import MARKER, secret_tables, with_secret_rows


@pytest.fixture
def plain(game):
    return read_document(examples(game.info.id)[-1], GAMES)


def test_every_table_can_keep_a_secret_but_what_every_sheet_has(game, plain):
    others = {t.name for t in game.house_tables(lambda: plain)} - set(secret_tables(game, plain))
    assert all(name == "monsters" or name.startswith("package-") for name in others)


def test_no_secret_row_is_handed_out_shown_or_printed_for_players(game, plain):
    doc = with_secret_rows(game, plain)
    own = doc.party[0].id
    for handed in (starter(game, doc), character_copy(doc, own), players_part(doc)):
        assert MARKER.encode() not in encode(handed)
    layouts = [Options(layout=each) for each in ("sheets", "cards", "roster")]
    for options in (*layouts, Options(sheet_id=own), Options(state="blank")):
        assert MARKER not in repr(compose([(game, doc)], options)), options
    try:
        assert MARKER not in repr(compose([(game, doc)], Options(layout="tables")))
    except Refused as refusal:
        assert "no rows" in str(refusal)
    assert MARKER in repr(compose([(game, doc)], Options(layout="tables", gm_notes=True)))


def test_a_sheet_plays_the_same_when_every_row_that_it_uses_is_secret(game, plain):
    doc = plain
    tables = secret_tables(game, plain)
    tables.pop("miracles", None)  # no sheet holds one: anyone devout prays for all that are known
    for table in tables.values():
        doc = table.with_rows(doc, [replace(row, secret=True) for row in table.rows(doc)])
    for sheet in plain.party:
        was, now = (character_copy(each, sheet.id) for each in (plain, doc))
        assert not any(table.rows(now) for table in tables.values())
        assert game.stat_line(now, now.sheets[0]) == game.stat_line(was, was.sheets[0])
        assert game.blocks(now, now.sheets[0]) == game.blocks(was, was.sheets[0])
        assert set(game.hints(now, now.sheets[0])) <= set(game.hints(was, was.sheets[0]))


def test_adopting_keeps_a_campaigns_secret_rows_and_gives_a_character_none(game, plain):
    doc = with_secret_rows(game, plain)
    for rules in (game.empty().rules, starter(game, doc).rules):
        after = house_rules.with_adopted(game, doc, rules)
        assert encode(after.rules).count(MARKER.encode()) == len(secret_tables(game, doc))
    player = house_rules.with_adopted(game, game.new_character(Random(1)), doc.rules)
    assert MARKER.encode() not in encode(player)


def test_a_secret_row_takes_the_place_of_its_namesake_but_never_of_another_of_ones_own():
    wild, tame = Quality("Wild", id="a", secret=True), Quality("Tame", id="b")
    twin, theirs = Quality("Wild", id="c"), Quality("wild", "fire", id="d")
    assert with_secret_rows_of(Rules((theirs, tame)), Rules((wild,))) == Rules((wild, tame))
    assert with_secret_rows_of(Rules((twin,)), Rules((twin, wild))) == Rules((twin, wild))
