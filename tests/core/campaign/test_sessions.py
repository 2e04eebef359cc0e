"""Sessions, their recaps, and awards."""

import json
from datetime import date
from functools import partial
from random import Random

import pytest

from sheetapp.core.campaign import passing_time, roster, sessions, take_back
from sheetapp.core.campaign.awards import award
from sheetapp.core.campaign.recap import Line, recap
from sheetapp.core.campaign.recording import recorded
from sheetapp.core.campaign.scenes_seen import SceneWatch
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Event
from sheetapp.core.public import Person, PublicView
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.core.scene import Scene
from sheetapp.games import GAMES
from sheetapp.games.masters.rules.advancement import fulfil
from sheetapp.games.plasticine.rules import advancement
from sheetapp.storage.codec import decode
from sheetapp.storage.disk import read_document
from tests.app.campaign.builders import campaign, hero
from tests.core.campaign.laptops import exchange, seated

MASTERS = GAMES["masters"]
CURRENCIES = {
    "masters": [],
    "elementals": ["XP"],
    "plasmic": [],
    "plasticine": ["CP", "fate"],
    "platemail": ["experience", "shillings"],
}


def did(doc, rule, time="2027-01-02T20:00:00"):
    outcome = rule(doc)
    entry = replace(recorded(GAMES[doc.game], doc, outcome), time=time)
    return replace(outcome.doc, journal=(*doc.journal, entry))


def became(doc, after):
    return did(doc, lambda _: Outcome(after, Entry("SECRET title", ("SECRET line",))))


def parts(doc, for_players=False, which=-1):
    return recap(sessions.spans(doc)[which], GAMES[doc.game].info.points, for_players).parts


def felled(doc, *ids):
    return became(doc, doc.put(*(replace(doc.sheet(each), conviction=0) for each in ids)))


@pytest.mark.parametrize("make", [hero, campaign])
def test_each_new_session_is_numbered_and_holds_what_follows(game, make):
    doc = did(replace(make(game), journal=()), lambda d: Outcome(d, Entry("First", note=True)))
    for _ in range(2):
        doc = did(doc, partial(passing_time.new_session, game))
    doc = did(doc, lambda d: passing_time.rest(game, d, 26))
    assert [(s.number, len(s.entries)) for s in sessions.spans(doc)] == [(1, 1), (2, 1), (3, 2)]
    assert recap(sessions.spans(doc)[-1], "", True).about.endswith("1 day and 2 hours of rest")
    doc = did(sessions.renumbered(doc, 12), partial(passing_time.new_session, game))
    assert [span.number for span in sessions.spans(doc)] == [1, 2, 12, 13]
    assert doc.journal[2].title == "Session 12 begins"


def test_a_session_is_dated_by_its_busiest_evening_which_runs_past_midnight():
    times = ["2027-01-02T23:00", "2027-01-09T23:00", "2027-01-10T00:30", "", "soon"]
    span = sessions.Span(1, 0, [Entry("", time=each) for each in times])
    assert span.day == date(2027, 1, 9) and sessions.Span(1, 0, []).date_text == ""


def test_a_recap_tells_scenes_falls_and_deeds_and_the_players_only_what_they_saw():
    doc = campaign(MASTERS)
    ilse, ford = doc.party[0], Scene(id="f", name="The ford", status="running")
    doc = roster.copies(MASTERS, doc, ["guard"], 2, Random(9))
    guards = [sheet.id for sheet in doc.cast if sheet.role == "npc"]
    doc = felled(felled(became(doc, replace(doc, scenes=(ford,))), *guards[:2]), "spy")
    doc = did(doc, lambda d: fulfil(d, ilse.id, ilse.callings[0].id))
    doc = became(doc, roster.set_present(MASTERS, replace(doc, scenes=()), guards, False))
    doc = did(doc, lambda d: Outcome(d, Entry("A fine night", note=True, public=True)))
    theirs, own = parts(doc, for_players=True), parts(doc)
    assert theirs["Scenes"] == [Line("The ford", "With 3 × Guard. 2 × Guard fell.")]
    assert theirs["Deeds"][0].text.startswith("fulfilled a calling")
    assert theirs["Notes"] == [Line("", "A fine night")] and "SECRET" not in repr(theirs)
    assert own["Out of the players' sight"] == [Line("", "SECRET Spy fell.")]
    assert len(own["Notes"]) == 2 and own["Scenes"] == theirs["Scenes"]


def test_a_scene_that_is_resumed_is_told_once():
    names = [("scene", "A"), ("scene ends", "A"), ("scene", "B"), ("scene ends", "B")]
    events = [*(Event(*each) for each in names), Event("scene", "A"), Event("fell", "Odo", "", 1)]
    told = recap(sessions.Span(1, 0, [Entry("", events=tuple(events))]), "", True)
    assert told.parts == {"Scenes": [Line("A", "Odo fell."), Line("B", "")]}


def test_an_award_goes_to_those_chosen_in_every_currency_and_into_the_recap(game):
    doc = replace(read_document(examples(game.info.id)[-1], GAMES), journal=())
    currencies = game.standing().currencies(doc)
    assert [each.name for each in currencies] == CURRENCIES[game.info.id]
    absent, *others = doc.party
    give = partial(award, game, sheet_ids=[s.id for s in (*others, doc.sheets[-1])])
    if not currencies:
        with pytest.raises(Refused):
            give(doc, amounts={"XP": 1})
        return
    after = did(doc, partial(give, amounts={each.name: 3 for each in currencies}))
    assert after.sheet(absent.id) == absent and after.sheets[-1] == doc.sheets[-1]
    for each in currencies:
        gains = {each.held(after, after.sheet(s.id)) - each.held(doc, s) for s in others}
        assert gains == {3}
        with pytest.raises(Refused, match="at most"):
            give(after, amounts={each.name: each.most})
    earned = f"earned {' and '.join(f'3 {each.name}' for each in currencies)}."
    assert parts(after, True)["Earned and spent"] == [Line(s.title, earned) for s in others]


def test_a_typed_note_is_deleted_and_no_other_entry_is():
    begins = (Event("session", amount=2),)
    journal = (Entry("Roll"), Entry("Old", note=True, events=begins), Entry("Next"))
    doc = replace(hero(MASTERS), journal=journal, session=2)
    assert sessions.without_note(doc, 1).journal == (journal[0], Entry("Next", events=begins))
    with pytest.raises(Refused):
        sessions.without_note(doc, 0)


def older(game_id, *entries, **fields):
    raw = {"format": 1, "game": game_id, "kind": "campaign", "journal": entries, **fields}
    return [
        (s.number, len(s.entries)) for s in sessions.spans(decode(json.dumps(raw).encode(), GAMES))
    ]


@pytest.mark.parametrize("game_id", ["masters", "elementals", "plasmic", "platemail"])
def test_an_older_journal_is_parted_at_its_new_sessions(game_id):
    new = {"title": "A new session begins" if game_id == "plasmic" else "A new session"}
    roll, note = {"title": "Roll"}, new | {"note": True}
    assert older(game_id, new, roll, note, new, new, roll, new) == [(1, 3), (2, 3), (3, 1)]


def test_an_older_journal_with_no_new_sessions_is_parted_by_the_evenings_of_play():
    def at(time, rolled=True):
        return {
            "title": "x",
            "time": f"2026-03-{time}:00:00+01:00",
            "throws": [{"faces": []}][:rolled],
        }

    entries = at("01T10", False), at("02T22"), at("03T01"), at("05T12", False), at("09T19", False)
    assert older("masters", *entries, at("09T20")) == [(1, 4), (2, 2)]


def test_an_older_campaign_that_counted_its_sessions_keeps_its_numbers():
    entries = [{"title": each} for each in ("Roll", "Session 7 begins", "A new session")]
    assert older("plasticine", *entries, session=7) == [(6, 1), (7, 2)]


def test_one_who_fell_among_several_is_counted():
    events = Event("met", "Guard", amount=3), Event("fell", "Guard", amount=1)
    span = sessions.Span(1, 0, [Entry("", events=events)])
    assert recap(span, "", True).parts["Scenes"] == [Line("", "With 3 × Guard. 1 × Guard fell.")]


@pytest.mark.parametrize("turned_down", [True, False])
def test_what_is_turned_down_or_undone_was_neither_earned_nor_spent(turned_down):
    game = GAMES["plasticine"]
    gm, player = seated(hero(game))
    for points in (2, 5):
        before = gm.doc.sheets
        gm.doc = did(gm.doc, partial(advancement.award, sheet_id=gm.id, points=points))
        gm.doc = did(gm.doc, lambda doc: passing_time.rest(game, doc, 1))
        exchange(gm, player)
    if turned_down:
        link = player.doc.exchange.links[0]
        last = link.receipts[-1].time
        player.doc = did(player.doc, lambda d: take_back.turn_down(game, d, link.campaign, last))
    else:
        gm.doc = replace(gm.doc, sheets=before, journal=gm.doc.journal[:-2])
    exchange(gm, player)
    for side in (gm, player):
        told = recap(sessions.spans(side.doc)[-1], "CP", False)
        assert [line.text for line in told.parts["Earned and spent"]] == ["earned 2 CP."]
        assert told.about.endswith("1 hour of rest")


def test_each_new_session_of_the_gms_is_one_of_the_players(game):
    gm, player = seated(hero(game))
    for _ in range(3):
        player.take(gm.do(passing_time.new_session(game, gm.doc)).share())
    assert [span.number for span in sessions.spans(player.doc)][-3:] == [2, 3, 4]


def test_a_player_is_told_of_each_scene_once_the_screen_has_left_it():
    def view(name, *conditions):
        guards = (Person(f"Guard {n}", each) for n, each in enumerate(conditions, 1))
        return PublicView(scene=name, people=(Person("Ilse", party=True), *guards))

    views = (
        view("The f", "unhurt", "unhurt"),
        view("The ford", "down", "unhurt"),
        view("Mar"),
        view("Market"),
        view("The ford", "down", "unhurt"),
        view("The ford", "down", "down"),
        view(""),
    )
    entries = list(filter(None, map(SceneWatch().see, views)))
    assert recap(sessions.Span(1, 0, entries), "", False).parts["Scenes"] == [
        Line("The ford", "With 2 × Guard. 2 × Guard fell."),
        Line("Market", ""),
    ]


def test_a_player_who_was_away_has_each_award_in_its_own_session():
    game = GAMES["plasticine"]
    gm, player = seated(hero(game))
    gm.act(advancement.award, 5).share()
    gm.do(passing_time.new_session(game, gm.doc)).share()
    player.take(gm.act(advancement.award, 2).share())
    earned = [parts(player.doc, which=n)["Earned and spent"][0].text for n in (-2, -1)]
    assert earned == ["earned 5 CP.", "earned 2 CP."]


def test_one_who_joins_in_the_twelfth_session_is_in_the_twelfth():
    gm, player = seated(hero(MASTERS), replace(MASTERS.new_campaign("Saturdays"), session=12))
    exchange(gm, player)
    assert [span.number for span in sessions.spans(player.doc)] == [12]
