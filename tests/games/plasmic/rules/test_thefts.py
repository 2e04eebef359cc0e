from random import Random

import pytest

from sheetapp.core.campaign.hand_out import character_copy
from sheetapp.core.dice import TypedDice
from sheetapp.core.record import Refused
from sheetapp.core.rows import find_row, with_ids
from sheetapp.games.plasmic.model import Theft
from sheetapp.games.plasmic.rules import mind, stealing, thefts
from sheetapp.games.plasmic.rules.derived import in_mind, room_used, unread_thefts
from sheetapp.games.plasmic.rules.dice import Method
from sheetapp.games.plasmic.rules.slots import slots
from sheetapp.games.plasmic.rules.stealing import Target, Unseen
from sheetapp.storage.codec import encode
from tests.games.plasmic.builders import DOOR, LIGHT, PORTER, hosted, listing, spell, table, wizard

SOURCE = Target("hux", LIGHT)
WON = Theft(id="won")


def campaign(theft=WON, *own_spells, hux=None):
    owner = wizard(hux or hosted(just_cast=True), hosted("Door"), id="hux", role="npc")
    return table(wizard(*own_spells, thefts=(theft,)), owner)


def minds_with_it(doc):
    return [sheet.id for sheet in doc.sheets if find_row(in_mind(sheet), LIGHT)]


def read_by_hand():
    thief = thefts.read(table(wizard(thefts=(WON,))), "ilse", "won", listing()).doc.sheets[0]
    return campaign().put(thief)


def test_a_theft_travels_in_a_copy_and_the_gm_completes_it_once():
    doc = table(wizard())
    doc = stealing.steal(doc, "ilse", Unseen(flexibility=2), Method(called=3), TypedDice(4, 1)).doc
    copy = character_copy(with_ids(doc, Random(1)), "ilse")
    assert b"Weightless" not in encode(copy)
    gms = campaign().put(*copy.sheets)
    ((_, theft),) = thefts.waiting(gms)
    gms = thefts.complete(gms, "ilse", theft.id, SOURCE).doc
    assert (minds_with_it(gms), room_used(gms.sheet("ilse"))) == (["ilse"], 1)
    assert not list(thefts.waiting(gms))
    with pytest.raises(Refused, match="settled already"):
        thefts.complete(gms, "ilse", theft.id, Target("hux", DOOR))


def test_reading_by_hand_first_ends_the_same_as_the_gms_completing_it():
    doc = read_by_hand()
    assert [theft.id for _, theft in thefts.waiting(doc)] == ["won"]
    with pytest.raises(Refused, match="read already"):
        thefts.read(doc, "ilse", "won", listing("Door"))
    with pytest.raises(Refused, match="is not the spell"):
        thefts.complete(doc, "ilse", "won", Target("hux", DOOR))
    both = (thefts.complete(each, "ilse", "won", SOURCE).doc for each in (doc, campaign()))
    assert next(both) == next(both)


def test_a_read_theft_does_not_wait_if_the_owner_has_lost_the_spell_already():
    doc = mind.lose(read_by_hand(), "hux", LIGHT).doc
    assert not list(thefts.waiting(doc))
    settled = thefts.complete_certain(doc, "ilse")[0]
    assert not list(thefts.waiting(settled.put(wizard(hosted(), id="ulmo"))))


def test_a_listing_given_in_the_campaign_settles_the_theft():
    doc = thefts.read(campaign(), "ilse", "won", listing()).doc
    assert doc.sheet("ilse").thefts == (Theft("", LIGHT, True, id="won"),)


def test_a_spell_that_went_home_before_word_came_still_reaches_the_thief():
    doc = thefts.complete(campaign(hux=spell(place="gone")), "ilse", "won", SOURCE).doc
    assert minds_with_it(doc) == ["ilse"]
    with pytest.raises(Refused, match="is not the spell"):
        thefts.complete(campaign(hux=spell()), "ilse", "won", SOURCE)


def test_the_slot_that_was_held_is_room_enough():
    doc = table(wizard(hosted("Door"), hosted("Porter"), flexibility=1, thefts=(WON,)))
    assert slots(thefts.read(doc, "ilse", "won", listing()).doc.sheets[0])[2] == hosted()


@pytest.mark.parametrize(
    ("thief", "word", "reason"),
    [
        (wizard(flexibility=0, thefts=(WON,)), "Avalanche", "only a spell of Magnitude 1"),
        (wizard(hosted(), thefts=(WON,)), "Weightless", "already hosts"),
        (wizard(spell(place="loose"), thefts=(WON,)), "Weightless", "not be drawn back"),
    ],
)
def test_a_spell_that_cannot_be_hosted_is_refused_and_can_be_given_up(thief, word, reason):
    with pytest.raises(Refused, match=reason):
        thefts.read(table(thief), "ilse", "won", listing(word))
    assert not unread_thefts(thefts.dismiss(table(thief), "ilse", "won").doc.sheets[0])


NAMED = Theft("  weightlessness", id="won")


@pytest.mark.parametrize(
    ("doc", "minds"),
    [
        (campaign(NAMED), ["ilse"]),
        (read_by_hand(), ["ilse"]),
        (campaign(), ["hux"]),
        (campaign(NAMED, hux=hosted()), ["hux"]),
        (campaign(NAMED).put(wizard(hosted(just_cast=True), id="ulmo")), ["hux", "ulmo"]),
        (read_by_hand().put(wizard(spell(place="gone"), id="ulmo")), ["ilse", "hux"]),
        (campaign(NAMED, hux=spell(place="gone")), []),
        (campaign(NAMED, hosted()), ["ilse", "hux"]),
    ],
    ids=[
        "named",
        "read",
        "unnamed",
        "not just cast",
        "two owners",
        "marked by hand",
        "gone",
        "hosted already",
    ],
)
def test_an_arriving_theft_completes_itself_only_if_there_is_no_doubt(doc, minds):
    after, entries = thefts.complete_certain(doc, "ilse")
    assert (minds_with_it(after), len(entries)) == (minds, minds == ["ilse"])
    assert thefts.complete_certain(after, "ilse") == (after, ())


def test_the_likeliest_source_comes_first():
    doc = campaign(Theft("The Importunate Door", id="won"), hosted("Sun"))
    doc = doc.put(wizard(hosted("Porter"), id="ulmo"))
    found = thefts.possible_sources(doc, doc.sheets[0], doc.sheets[0].thefts[0])
    assert [each.id for _, each in found] == [DOOR, LIGHT, PORTER]
