import re
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.campaign import house_rules, roster, take_in
from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.campaign.letters import shared
from sheetapp.core.record import Refused, replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode
from tests.app.campaign.builders import campaign, hero
from tests.core.campaign.laptops import CLOCK

GAME = GAMES["masters"]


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
        for each in ids[:1]:
            doc, file = shared(doc, each, next(CLOCK), rng)
            handed += [file, character_copy(doc, each)]
        file = rng.choice(handed)
        known = take_in.known_sheet(doc, file)
        match rng.randrange(6):
            case 0:
                doc = roster.copies(game, doc, ids, 2, rng)
            case 1:
                doc = roster.delete(game, doc, ids).doc
            case 2:
                doc = roster.set_present(game, doc, ids, rng.random() < 0.5)
            case 3:
                doc = roster.quick_npc(game, doc, rng, present=True)
            case 4 if known:
                doc = take_in.update(game, doc, known.id, file, next(CLOCK), rng).doc
            case _:
                doc = take_in.join(game, doc, file, next(CLOCK), rng).doc
    for each in (doc, *handed):
        assert decode(encode(each), GAMES) == each
