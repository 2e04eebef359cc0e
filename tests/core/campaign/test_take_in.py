import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.campaign import house_rules, roster, take_in
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode
from tests.app.campaign.builders import campaign, hero

GAME = GAMES["masters"]


def arrive(doc, file):
    return take_in.arrival(GAME, doc, file, Random(7))


def edited(file, **fields):
    return file.put(replace(file.sheets[0], **fields))


def test_two_players_who_began_from_one_file_stay_apart():
    doc = campaign(GAME)
    ilse = character_copy(doc, doc.sheets[0].id)
    vera = edited(ilse, name="Vera")
    doc = take_in.join(GAME, doc, arrive(doc, vera), Random(7)).doc
    later = arrive(doc, edited(vera, notes="Later."))
    assert (later.known.name, later.changes) == ("Vera", ["Notes: none → “Later.”"])
    doc = take_in.update(GAME, doc, later).doc
    assert [(s.name, s.notes, len(doc.helpers(s.id))) for s in doc.party] == [
        ("Ilse", "", 1),
        ("Vera", "Later.", 1),
    ]


def test_a_copy_that_was_kept_beside_another_is_known_when_it_comes_again():
    doc = campaign(GAME)
    file = edited(character_copy(doc, doc.sheets[0].id), notes="Later.")
    doc = take_in.join(GAME, doc, arrive(doc, file), Random(7)).doc
    again = arrive(doc, file)
    assert (again.known.name, again.changes) == ("Ilse 2", [])


def test_the_gms_notes_on_a_helper_who_has_gone_pass_to_the_owner():
    doc = campaign(GAME)
    arrived = arrive(doc, hero(GAME))
    assert arrived.changes == ["Helpers › Removed Mule"]
    after = take_in.update(GAME, doc, arrived).doc
    assert after.find("mule") is None
    assert after.sheets[0].gm_notes == f"{doc.sheets[0].gm_notes}\nMule: SECRET of mule"


def test_a_file_cannot_overwrite_another_sheet_or_write_the_gms_notes():
    doc, file = campaign(GAME), edited(hero(GAME, "Vera", 5), gm_notes="Be kind.", present=True)
    file = file.put(replace(file.sheets[0], id="spy", owner=file.sheets[0].id))
    after = take_in.join(GAME, doc, arrive(doc, file), Random(7)).doc
    assert after.sheets[:4] == doc.sheets
    assert [(s.gm_notes, s.present) for s in after.sheets[4:]] == [("", False)] * 2


def test_adopting_the_same_rules_is_refused():
    with pytest.raises(Refused, match="already"):
        house_rules.adopt(GAME, hero(GAME), hero(GAME).rules)


def test_adopting_shows_a_changed_cost_and_the_hint_that_follows():
    game = GAMES["plasticine"]
    doc = hero(game)
    after = house_rules.adopt(game, doc, replace(doc.rules, later_prices=True)).doc
    lines = list(house_rules.effects(game, doc, after))
    assert any(re.fullmatch(r"Ilse › CP: .*unspent \d+ → [-−]\d+", line) for line in lines), lines
    assert any(line.startswith("Ilse › New hint: ") for line in lines)


def test_adopting_tells_of_helpers_and_names_the_npcs_that_change():
    game = GAMES["platemail"]
    doc = campaign(game)
    ilse, human = doc.sheets[0], doc.rules.races[0]
    doc = doc.put(replace(ilse, id="mule", name="Mule", owner=ilse.id, race=human))
    doc = doc.put(replace(doc.sheet("mule"), id="guard", name="Guard", owner="", role="npc"))
    races = (replace(human, text="Changed."), *doc.rules.races[1:])
    after = house_rules.adopt(game, doc, replace(doc.rules, races=races)).doc
    *lines, last = house_rules.effects(game, doc, after)
    assert "Mule › Human changes with its table." in lines
    assert last.startswith("The new rules also change Guard")


def test_an_owner_and_its_helper_are_copied_once_with_new_ids():
    doc = campaign(GAME)
    after = roster.copies(GAME, doc, [doc.sheets[0].id, "mule"], 2, Random(9))
    assert [s.name for s in after.party] == ["Ilse", "Ilse 2", "Ilse 3"]
    assert [len(after.family(s.id)) for s in after.party] == [2, 2, 2]
    assert len({s.id for s in after.sheets}) == 8


def test_more_copies_than_a_file_holds_are_refused():
    with pytest.raises(Refused, match="20,000"):
        roster.copies(GAME, campaign(GAME), ["guard"], 10**9, Random(7))


@given(st.sampled_from(list(GAMES)), st.integers(0, 10**6))
def test_whatever_the_gm_does_the_campaign_and_its_handouts_reopen(game_id, seed):
    game, rng = GAMES[game_id], Random(seed)
    doc = decode(examples(game_id)[-1].read_bytes(), GAMES)
    handed = []
    for _ in range(10):
        ids = [sheet.id for sheet in rng.sample(doc.sheets, min(2, len(doc.sheets)))]
        handed += [character_copy(doc, each) for each in ids[:1]]
        arrived = take_in.arrival(game, doc, rng.choice(handed), rng)
        match rng.randrange(6):
            case 0:
                doc = roster.copies(game, doc, ids, 2, rng)
            case 1:
                doc = roster.delete(game, doc, ids).doc
            case 2:
                doc = roster.set_present(game, doc, ids, rng.random() < 0.5)
            case 3:
                doc = roster.quick_npc(game, doc, rng, present=True)
            case 4 if arrived.known:
                doc = take_in.update(game, doc, arrived).doc
            case _:
                doc = take_in.join(game, doc, arrived, rng).doc
    for each in (doc, *handed):
        assert decode(encode(each), GAMES) == each
