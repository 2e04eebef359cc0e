"""What the players' screen is told of a scene and of its rolls."""

from contextlib import suppress
from importlib import import_module
from random import Random

import msgspec
import pytest

from sheetapp.core.campaign.public_view import players_sheets, public_roll, public_view
from sheetapp.core.campaign.recording import recorded
from sheetapp.core.dice import RandomDice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Event, Face, Shown, Throw
from sheetapp.core.public import MAX_PEOPLE, Die, PublicRoll, PublicView
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_ids
from sheetapp.core.scene import Scene
from sheetapp.games import GAMES
from tests.app.campaign.builders import campaign
from tests.games.scrambling import renamed
from tests.secrets import MARKER, campaign_with_secrets

MASTERS = GAMES["masters"]
THROWS = (Throw((Face(6, 5, "+2 pass", "good"),), "Mine"), Throw((Face(8, 1),), "Theirs"))


def written(game, doc, outcome, secret=False):
    entry = recorded(game, doc, outcome, secret)
    return with_ids(replace(outcome.doc, journal=(*doc.journal, entry)), Random(1), doc)


def rolled(doc, sheet_id, secret=False):
    entry = Entry(MARKER, (MARKER,), THROWS, MARKER, shown=Shown((sheet_id,), "wins", 7))
    return written(MASTERS, doc, Outcome(doc, entry), secret)


def test_after_any_play_the_view_has_no_secret_and_rolls_name_only_who_rolled(game):
    moves = import_module(f"tests.games.{game.info.id}.moves").MOVES
    doc, rng, public = campaign_with_secrets(game), Random(5), 0
    for seed, move in enumerate(rng.sample(moves * 6, 6 * len(moves))):
        with suppress(Refused):
            outcome = move(doc, Random(seed), RandomDice(Random(seed)))
            twin = move(renamed(doc, rng), Random(seed), RandomDice(Random(seed)))
            assert twin.entry.shown == outcome.entry.shown
            doc = written(game, doc, outcome)
            public += doc.journal[-1].public
            view = public_view(game, doc)
            stored = msgspec.json.encode(view)
            assert msgspec.json.decode(stored, type=PublicView) == view
            met = [sheet.title for sheet in doc.cast if MARKER in sheet.title]
            assert met or MARKER.encode() not in stored
    assert public > 3


def test_the_party_has_figures_and_npcs_only_words(game):
    doc = campaign_with_secrets(game)
    theirs = {sheet.title for sheet in players_sheets(doc)}
    people = public_view(game, doc).people
    assert sorted(each.name for each in people) == sorted(sheet.title for sheet in doc.cast)
    assert all((each.name in theirs) == each.party == bool(each.figure) for each in people)


@pytest.mark.parametrize(("left", "word"), [(20, "unhurt"), (19, "hurt"), (1, "hurt"), (0, "down")])
def test_an_npcs_condition_is_a_word(left, word):
    doc = campaign(MASTERS)
    doc = doc.put(replace(doc.sheet("guard"), conviction=left, full_conviction=20))
    assert {p.name: p.condition for p in public_view(MASTERS, doc).people}["Guard"] == word


def test_a_roll_shows_the_rollers_own_dice_and_only_the_partys_total():
    doc = campaign(MASTERS)
    doc = rolled(rolled(doc, doc.party[0].id), "guard")
    dice = (Die(6, 5, "good"),)
    assert public_view(MASTERS, doc).rolls == (
        PublicRoll("Guard: wins", dice),
        PublicRoll("Ilse: 7, wins", dice),
    )


def test_a_secret_roll_or_one_from_outside_the_scene_never_shows():
    doc = rolled(rolled(campaign(MASTERS), "spy"), "guard", secret=True)
    doc = doc.put(replace(doc.sheet("spy"), present=True))
    assert public_view(MASTERS, doc).rolls == ()


def test_a_roll_goes_when_its_roller_is_hidden_or_the_scene_changes():
    doc = rolled(campaign(MASTERS), "guard")
    assert public_roll(doc.put(replace(doc.sheet("guard"), present=False)), doc.journal[-1]) is None
    begun = replace(doc, scenes=(Scene(id="a", name="The ford", status="running"),))
    doc = written(MASTERS, doc, Outcome(begun, Entry("")))
    assert doc.journal[-1].events[-2:] == (Event("scene", "The ford"), Event("met", "Guard", "", 1))
    assert public_view(MASTERS, doc).rolls == ()


def test_in_a_crowd_too_large_to_list_the_party_is_still_listed():
    doc = campaign(MASTERS)
    crowd = (replace(doc.sheet("guard"), id=f"g{i}") for i in range(200))
    view = public_view(MASTERS, replace(doc, sheets=(*crowd, *doc.sheets)))
    assert len(view.people) == MAX_PEOPLE and view.more_people == 200 + len(doc.cast) - MAX_PEOPLE
    assert "Ilse" in [each.name for each in view.people]
