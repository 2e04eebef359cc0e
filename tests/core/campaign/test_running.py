import json
from importlib import import_module
from random import Random

import pytest

from sheetapp.core.campaign import passing_time, preparing, roster, running
from sheetapp.core.campaign.public_view import public_view
from sheetapp.core.dice import RandomDice
from sheetapp.core.diff import describe
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import with_ids
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode
from sheetapp.storage.disk import read_document
from tests.app.campaign.builders import campaign
from tests.core.campaign.scene_builders import names, started, typed, with_ambush
from tests.storage.test_frozen_values import HERE as FROZEN

RUFFIANS = ["Ruffian 1", "Ruffian 2", "Ruffian 3"]


def reopened(doc):
    return decode(encode(doc), GAMES)


def test_starting_brings_the_party_with_helpers_and_numbered_copies_but_not_the_hidden(game):
    doc, entry = running.start(game, with_ambush(game), "ambush", Random(16))
    assert names(doc.cast) == ["Ilse", "Mule", "Guard", *RUFFIANS]
    assert names(running.hidden(doc)) == ["Lurker 1", "Lurker 2"]
    assert (entry.title, entry.lines) == ("Ambush begins", ("With Guard and 3 × Ruffian.",))
    assert b"Lurker" not in encode(public_view(game, doc)) and reopened(doc) == doc


def test_the_hidden_are_revealed_one_by_one_and_can_be_hidden_again(game):
    doc = started(game, with_ambush(game))
    first, second = running.hidden(doc)
    doc = running.reveal(game, doc, [first.id]).doc
    assert (names(doc.cast)[-1], running.hidden(doc)) == ("Lurker 1", [second])
    doc = running.with_arrivals(game, doc, ["guard"], Random(16), hide=True)
    assert names(running.hidden(doc)) == ["Guard", "Lurker 2"]


def test_ending_pays_as_the_game_does_and_clears_the_copies_that_are_not_kept(game):
    before = with_ambush(game)
    doc = replace(started(game, before), session=4)
    doc = preparing.in_roster(doc, doc.cast[-1].id)
    after, entry = running.end(game, doc)
    paid = passing_time.end_scene(game, doc)
    assert after.party == paid.doc.party and entry == replace(paid.entry, title="Ambush ends")
    assert names(after.roster) == [*names(before.roster), "Ruffian 3"]
    assert names(after.cast) == ["Ilse", "Mule"]
    assert after.scenes[0] == replace(before.scenes[0], status="played", session=4)


def test_a_second_playing_has_fresh_copies_and_the_same_wounded_guard():
    game = GAMES["plasticine"]
    doc = started(game, with_ambush(game))
    doc = doc.put(*(replace(sheet, wounds=9) for sheet in doc.cast))
    doc = started(game, running.end(game, doc).doc)
    assert {s.name: s.wounds for s in doc.cast[2:]} == {"Guard": 9} | dict.fromkeys(RUFFIANS, 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_fight_that_is_set_aside_goes_on_exactly_as_it_stood(game, seed):
    """Even after another scene, played by other people, and a restart."""
    moves, rng = import_module(f"tests.games.{game.info.id}.moves"), Random(seed)
    doc = started(game, with_ambush(game))
    for move in rng.choices(moves.MOVES, k=25):
        try:
            after = with_ids(move(doc, rng, RandomDice(rng)).doc, rng, doc)
        except Refused:
            continue
        doc = after if len(after.cast) >= len(doc.cast) else doc
    elsewhere = started(game, doc, "market")
    assert names(elsewhere.cast) == ["Ilse", "Mule"] and not running.hidden(elsewhere)
    assert getattr(elsewhere, "round", 0) == getattr(game.empty(), "round", 0)
    resumed = started(game, reopened(typed(game, elsewhere, "2 spy", present=True)))
    assert [scene.status for scene in resumed.scenes] == ["running", "aside"]
    resumed = preparing.without_scene(game, resumed, "market")
    assert (
        describe(replace(doc, scenes=(replace(doc.scenes[0], session=doc.session),)), resumed) == []
    )


def test_the_turn_of_one_scene_does_not_reach_into_the_next():
    game = GAMES["platemail"]
    doc = replace(started(game, with_ambush(game)), round=3)
    doc = doc.put(replace(doc.party[0], thrown=True, leader=True, side="Us"))
    ilse = started(game, doc, "market").party[0]
    assert (ilse.thrown, ilse.leader, ilse.side) == (False, True, "Us")


def test_a_duellists_initiative_and_dice_wait_in_the_scene_that_is_set_aside():
    game = GAMES["platemail"]
    doc = started(game, with_ambush(game))
    doc = doc.put(*(replace(each, initiative=5, dice_spent=1) for each in doc.cast))
    elsewhere = started(game, doc, "market")
    assert {(each.initiative, each.dice_spent) for each in elsewhere.sheets} == {(None, 0)}
    resumed = started(game, reopened(running.end(game, elsewhere).doc))
    assert {(each.initiative, each.dice_spent) for each in resumed.cast} == {(5, 1)}


def test_an_improvised_scene_needs_no_record_and_leaves_none(game):
    doc = campaign(game)
    assert running.end(game, doc) == passing_time.end_scene(game, doc)
    crowded = typed(game, doc, "2 guard", "Bob", present=True)
    assert names(crowded.cast) == ["Ilse", "Guard", "Guard 2", "Guard 3", "Bob"]
    after = running.end(game, crowded).doc
    assert (after.scenes, names(after.sheets)) == ((), [*names(doc.sheets), "Bob"])


def test_the_running_scene_of_a_format_1_campaign_can_be_set_aside_and_resumed(game):
    frozen = (read_document(path, GAMES) for path in sorted(FROZEN.glob("format-1/*.json")))
    doc = next(d for d in frozen if (d.game, d.kind) == (game.info.id, "campaign"))
    assert running.has_scene(doc)
    aside = running.set_aside(game, doc, Random(16)).doc
    assert not running.has_scene(aside)
    assert replace(started(game, reopened(aside), aside.scenes[0].id), scenes=()) == doc


def test_what_cannot_be_done_is_refused(game):
    doc = with_ambush(game)
    for rule in (
        lambda: running.set_aside(game, doc, Random(16)),
        lambda: running.reveal(game, doc, ["guard"]),
        lambda: running.start(game, doc, "gone", Random(16)),
        lambda: running.start(game, started(game, doc), "ambush", Random(16)),
        lambda: preparing.without_scene(game, started(game, doc), "ambush"),
        lambda: typed(game, doc, "201 guard", scene_id="market"),
        lambda: typed(game, doc, "0 guard", present=True),
    ):
        with pytest.raises(Refused):
            rule()


def test_patterns_are_in_no_roster_and_no_rest():
    game = GAMES["plasticine"]
    doc = with_ambush(game)
    pattern = replace(doc.sheets[-1], wounds=5)
    doc = doc.put(pattern, replace(doc.sheet("guard"), id="dog", name="Dog", owner=pattern.id))
    assert names(doc.roster) == ["Ilse", "Mule", "Guard", "SECRET Spy"]
    doc = passing_time.new_session(game, passing_time.rest(game, doc, 9).doc).doc
    doc = running.reveal(game, doc := started(game, doc), doc.running_scene.hidden).doc
    assert [(s.name, s.wounds) for s in doc.cast[-2:]] == [("Lurker 2", 5), ("Dog", 0)]


def test_a_duplicate_has_patterns_of_its_own_and_a_deleted_scene_takes_its_own_along(game):
    before = with_ambush(game)
    doc = preparing.duplicated(before, "ambush", "again", Random(16))
    assert names(doc.scenes) == ["Ambush", "Ambush (copy)", "Market"]
    shared = {m.sheet for m in doc.scenes[0].members} & {m.sheet for m in doc.scenes[1].members}
    assert shared == {"guard"}
    assert preparing.without_scene(game, doc, "again") == before
    assert names(preparing.moved(doc, "market", "ambush").scenes)[:2] == ["Market", "Ambush"]


def test_deleting_someone_names_each_scene_that_loses_them(game):
    doc = typed(game, with_ambush(game), "guard", present=True)
    doc = running.set_aside(game, doc, Random(16)).doc
    after, entry = roster.delete(game, doc, ["guard"])
    assert entry.lines == tuple(
        f"The scene “{name}” loses Guard." for name in ("Ambush", "Improvised scene")
    )
    assert len(reopened(after).scenes[0].members) == 2
    assert names(started(game, after, after.scenes[-1].id).cast) == ["Ilse"]


def by_hand(game, **scene):
    sheets = [{"id": "a", "name": "Hero"}, {"id": "g", "name": "Goon", "role": "npc"}]
    file = {"format": game.info.format, "game": game.info.id, "kind": "campaign", "sheets": sheets}
    return decode(json.dumps(file | {"scenes": [scene, scene]}).encode(), GAMES)


def test_a_scene_written_by_hand_opens_and_starts(game):
    words = {"name": "Ford", "read_aloud": "Mist.\nRain.", "gm_notes": "A trap."}
    doc = by_hand(game, **words, members=[{"sheet": "g", "count": 2}])
    assert doc.scenes[0].read_aloud == "Mist.\nRain." and doc.scenes[0].id != doc.scenes[1].id
    assert names(started(game, doc, doc.scenes[0].id).cast) == ["Hero", "Goon 2", "Goon 3"]


@pytest.mark.parametrize(
    ("scene", "place"),
    [
        ({"members": [{"sheet": "nobody", "count": 1}]}, "$.scenes[0].members[0].sheet"),
        ({"members": [{"sheet": "g", "count": 0}]}, "$.scenes[0].members[0].count"),
        ({"status": "Running"}, "$.scenes[1].status"),
        ({"saved_turn": {"file": {"round": "two"}, "sheets": {}}}, "$.scenes[0].saved_turn"),
    ],
)
def test_a_faulty_scene_is_refused_with_its_place(scene, place):
    with pytest.raises(Refused) as refusal:
        by_hand(GAMES["platemail"], **scene)
    assert place in str(refusal.value)


def test_each_example_has_three_prepared_scenes_that_can_be_played_in_turn(game):
    doc = read_document(examples(game.info.id)[-1], GAMES)
    prepared = [scene for scene in doc.scenes if scene.status == "prepared"]
    assert len(prepared) == 3 and all(s.read_aloud and s.gm_notes and s.members for s in prepared)
    for scene in prepared:
        doc = started(game, running.end(game, doc).doc, scene.id)
        assert [hint for sheet in doc.cast for hint in game.hints(doc, sheet)] == []
