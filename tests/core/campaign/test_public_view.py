import pytest

from sheetapp.core.campaign.public_view import players_part, redacted
from sheetapp.core.record import replace
from sheetapp.core.scene import Scene
from sheetapp.games import GAMES
from sheetapp.printing.job import Options
from sheetapp.printing.layouts import compose
from sheetapp.storage.codec import decode, encode
from tests.app.campaign.builders import campaign
from tests.secrets import MARKER, campaign_with_secrets


def test_the_players_part_holds_only_their_sheets_and_is_a_sound_file(game):
    doc = campaign_with_secrets(game)
    view = players_part(doc)
    assert encode(doc).count(MARKER.encode()) > 2 * len(doc.sheets)
    assert MARKER.encode() not in encode(view) and b'"spy"' not in encode(view)
    assert {s.id for s in view.sheets} == {s.id for each in doc.party for s in doc.family(each.id)}
    assert decode(encode(view), GAMES) == view == players_part(view)
    assert view == players_part(campaign_with_secrets(game, "other words"))


def test_a_players_own_file_keeps_its_journal(doc):
    assert (players_part(doc).journal == doc.journal) == (
        doc.kind == "character" or not doc.journal
    )


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Wolf 2 bites Ilse.", "Wolf 2 bites Ilse."),
        ("Wolf calls Wolf 2, and Wolf 23.", "… calls Wolf 2, and … 23."),
        ("Wolfram (a.k.a. $1) waits.", "Wolfram … waits."),
        ("Guard knows of SECRET plot", "Guard knows of …"),
    ],
)
def test_a_message_loses_only_its_secrets(text, shown):
    doc = campaign(GAMES["masters"])
    spy, guard = doc.sheet("spy"), doc.sheet("guard")
    others = replace(spy, id="b", name="(a.k.a. $1)"), replace(guard, id="c", name="Wolf 2")
    assert redacted(doc.put(replace(spy, name="Wolf"), *others), text) == shown


@pytest.mark.parametrize("layout", ["sheets", "cards", "roster"])
def test_printing_a_helper_or_the_scene_leaves_out_an_owner_who_is_not_there(game, layout):
    doc = campaign(game)
    doc = doc.put(replace(doc.sheet("guard"), owner="spy"))
    for options in (
        Options(layout=layout, sheet_id="guard"),
        Options(layout=layout, group="scene"),
    ):
        job = repr(compose([(game, doc)], options))
        assert "Guard" in job and "Spy" not in job and "'spy'" not in job


@pytest.mark.parametrize(("revealed", "text"), [(False, ""), (True, "Mist.")])
def test_of_the_scenes_players_know_the_running_ones_name_and_revealed_text(game, revealed, text):
    running = Scene(id="a", name="The ford", status="running", revealed=revealed)
    whole = replace(running, read_aloud="Mist.", gm_notes="A trap", hidden=("spy",))
    doc = replace(game.new_campaign(), scenes=(Scene(id="b", name="The crypt"), whole))
    assert players_part(doc).scenes == (replace(running, read_aloud=text),)
    assert redacted(doc, "The ford, The crypt, A trap") == "The ford, …, …"
