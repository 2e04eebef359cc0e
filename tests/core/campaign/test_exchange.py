"""A character changed on both laptops: nobody's change is lost, or counted twice."""

import json
from pathlib import Path
from random import Random

import pytest

from sheetapp.core.campaign import members, take_back, take_in
from sheetapp.core.campaign.attached import as_attachment
from sheetapp.core.campaign.changes import MOST_CHANGES
from sheetapp.core.campaign.hand_out import as_new_character, character_copy
from sheetapp.core.exchange import Change, Edit
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.games import GAMES
from sheetapp.games.masters.rules import damage
from sheetapp.games.plasticine.rules import advancement
from sheetapp.games.platemail.model.tables import Weapon
from sheetapp.storage.codec import decode, encode
from tests.app.campaign.builders import campaign, hero
from tests.core.campaign.laptops import CLOCK, Laptop, exchange, seated
from tests.games.masters.builders import master

MASTERS, PLASTICINE, PLATEMAIL = (GAMES[each] for each in ("masters", "plasticine", "platemail"))
FORMAT_1 = Path(__file__).parents[2] / "storage" / "format-1"


def theon(conviction=35):
    return seated(master(4, 6, 8, conviction=conviction))


def knight():
    doc = hero(PLATEMAIL)
    weapons = (Weapon(name="Sword", id="s"), Weapon(name="Bow", id="b"))
    return seated(doc.put(replace(doc.sheets[0], weapons=weapons, patron="Nobody", shillings=10)))


def names(rows):
    return sorted(row.name for row in rows)


def test_an_award_that_crosses_a_copy_counts_once():
    gm, player = seated(hero(PLASTICINE))
    back = gm.act(advancement.award, 5).share()
    gm.take(player.set(notes="Hello.").share())
    assert gm.sheet.awarded == 5
    assert player.take(back) == "From the GM: 5 CP"
    exchange(gm, player)
    assert (player.sheet.awarded, player.doc.journal[0].points) == (5, 5)


def test_a_file_that_comes_again_or_late_changes_nothing_and_says_why():
    gm, player = theon()
    first, second = gm.act(damage.hurt, 3).share(), gm.act(damage.hurt, 4).share()
    assert player.take(second) == "From the GM: 7 damage"  # though the first never came
    old, new = player.share(), player.act(damage.hurt, 1).share()
    gm.take(new)
    before = gm.doc, player.doc
    notices = [player.take(second), player.take(first), gm.take(new), gm.take(old), gm.take(second)]
    assert (gm.doc, player.doc) == before and gm.sheet.conviction == 27
    reasons = ["taken in before", "older", "taken in before", "older", "your own hand-back"]
    assert all(reason in notice for reason, notice in zip(reasons, notices, strict=True))


@pytest.mark.parametrize("who", [0, 1], ids=["gm", "player"])
def test_the_same_amount_counts_once_until_either_says_it_was_a_second(order, who):
    gm, player = sides = theon()
    exchange(gm.act(damage.hurt, 7), player.act(damage.hurt, 7), order)
    (asked,) = sides[who].asked
    assert (player.sheet.conviction, asked.is_clash) == (28, False)
    assert (asked.text, asked.take) == (
        "You both noted 7 damage, so it counts once",
        "It was a second one",
    )
    sides[who].answer(taken=True)
    exchange(gm, player, order)
    assert (player.sheet.conviction, gm.asked, player.asked) == (21, [], [])


@pytest.mark.parametrize(("own", "left"), [((7, 4), 24), ((11,), 24), ((7, 5), 12)])
def test_blows_that_both_noted_while_nothing_got_through_count_once(order, own, left):
    gm, player = theon()
    for amount in (7, 4):
        gm.act(damage.hurt, amount).share()
    gm.set(notes="Limps.")
    for amount in own:
        player.act(damage.hurt, amount)
    exchange(gm, player, order)
    assert (player.sheet.conviction, player.sheet.notes) == (left, "Limps.")
    while player.asked:
        player.answer(taken=True)
    assert player.sheet.conviction == 35 - 11 - sum(own)


def test_a_second_blow_that_both_sides_own_up_to_counts_once(order):
    gm, player = theon()
    exchange(gm.act(damage.hurt, 7), player.act(damage.hurt, 7))
    gm.answer(taken=True)
    player.answer(taken=True)
    exchange(gm, player, order)
    assert player.sheet.conviction == 21


def test_the_same_amount_is_another_blow_once_the_first_has_been_seen():
    gm, player = theon()
    exchange(gm, player.act(damage.hurt, 7))
    exchange(gm.act(damage.hurt, 7), player)
    assert (player.sheet.conviction, player.asked) == (21, [])


def test_each_adds_a_weapon_and_both_are_kept_in_the_players_order(order):
    gm, player = knight()
    gm.set(weapons=(*gm.sheet.weapons, Weapon(name="Axe")))
    player.set(weapons=(Weapon(name="Axe"), *player.sheet.weapons[::-1]))
    exchange(gm, player, order)
    assert [each.name for each in player.sheet.weapons] == ["Axe", "Bow", "Sword", "Axe"]


@pytest.mark.parametrize("deletes", [0, 1], ids=["gm deletes", "player deletes"])
def test_a_row_that_one_deletes_and_the_other_edits_is_a_clash(order, deletes):
    gm, player = sides = knight()
    sword, bow = player.sheet.weapons
    sides[deletes].set(weapons=(bow,))
    sides[1 - deletes].set(weapons=(replace(sword, attack=2), bow))
    own, gms = player.sheet.weapons, gm.sheet.weapons
    exchange(gm, player, order)
    assert player.sheet.weapons == own and [each.is_clash for each in gm.asked] == [True]
    player.answer(taken=True)
    exchange(gm, player, order)
    assert (set(gm.sheet.weapons), gm.asked) == (set(gms), [])


@pytest.mark.parametrize(("taken", "patron"), [(True, "The Abbess"), (False, "Saint Wulfric")])
@pytest.mark.parametrize("who", [0, 1], ids=["gm", "player"])
def test_in_a_clash_the_players_value_stands_until_either_settles_it(order, who, taken, patron):
    gm, player = sides = knight()
    exchange(gm.set(patron="The Abbess", shillings=15), player.set(patron="Saint Wulfric"), order)
    exchange(gm.set(shillings=20), player)
    assert (player.sheet.patron, player.sheet.shillings) == ("Saint Wulfric", 20)
    assert [each.values for each in (*gm.asked, *player.asked)] == [
        "Theirs: Saint Wulfric (kept). Yours: The Abbess.",
        "Yours: Saint Wulfric (kept). The GM's: The Abbess.",
    ]
    sides[who].answer(taken)
    exchange(gm, player, order)
    assert (player.sheet.patron, gm.asked, player.asked) == (patron, [], [])


def test_a_row_for_which_a_full_list_has_no_room_is_kept_in_view(order):
    gm, player = knight()
    gm.set(weapons=(*gm.sheet.weapons, Weapon(name="Axe")))
    player.set(weapons=(*player.sheet.weapons, *[Weapon(name="Dart")] * 98))
    exchange(gm, player, order)
    with pytest.raises(Refused, match="100 at most"):
        player.answer(taken=True)
    player.set(weapons=player.sheet.weapons[:2]).answer(taken=True)
    assert names(player.sheet.weapons) == ["Axe", "Bow", "Sword"]


def test_taking_back_what_was_sent_and_restoring_each_travel_as_a_change():
    gm, player = theon()
    last_week = player.doc.sheets
    exchange(gm.act(damage.hurt, 14), player)
    assert player.take(gm.set(conviction=35).share()) == "From the GM: 14 healed"
    exchange(gm.act(damage.hurt, 5), player.set(notes="Tonight."))
    player.doc = replace(player.doc, sheets=last_week)
    exchange(gm, player)
    assert gm.family == last_week


def test_a_player_turns_an_arrival_down_and_the_gm_sees_that():
    gm, player = theon(10)
    player.act(damage.hurt, 6).take(gm.act(damage.hurt, 7).share())
    player.turn_down()
    copy = player.share()
    assert gm.take(copy).splitlines() == [
        "Theon turned down: 4 damage, retired",
        "From Theon: 3 damage",
    ]
    exchange(gm, player)
    titles = [each.title for each in gm.doc.journal]
    assert gm.sheet.conviction == 4 and sum("turned down" in each for each in titles) == 1


def test_a_duplicate_is_at_no_table_and_a_moved_character_carries_on():
    gm, player = theon()
    exchange(gm.act(damage.hurt, 3), player)
    assert as_new_character(player.doc, Random(1)).exchange.links == ()
    back = gm.act(damage.hurt, 4).share()
    player.take(back)
    for file in (player.doc, player.share(), back):
        new_gm, moved = Laptop(gm.doc, gm.id), Laptop(take_back.as_own(file))
        exchange(new_gm.act(damage.hurt, 5), moved.act(damage.hurt, 1))
        assert (moved.sheet.conviction, moved.asked) == (22, [])


def test_each_of_two_gms_changes_apply_once_even_when_they_are_alike(order):
    gm, player = seated(hero(PLASTICINE))
    other = Laptop(PLASTICINE.new_campaign("Tuesdays"), player.id)
    other.take(player.share())
    gm.act(advancement.award, 5), other.act(advancement.award, 5)
    for each in (gm, other, gm):
        exchange(each, player, order)
    assert [each.sheet.awarded for each in (gm, other, player)] == [10, 10, 10]


@pytest.mark.parametrize("dealt", [False, True])
def test_what_a_pdf_leaves_out_is_no_change(dealt):
    gm, player = theon()
    exchange(gm, player.set(notes="A clue.").act(damage.hurt, 5))
    back = gm.act(damage.hurt, 3).share()
    if dealt:
        player.take(back)
    printed = character_copy(player.set(name="Theon of Kos").doc, player.id)
    printed = printed.put(replace(MASTERS.rested(printed, printed.sheets[0]), notes=""))
    gm.take(as_attachment(player.doc, printed, notes=False, state=False))
    assert (gm.sheet.name, gm.sheet.conviction, gm.sheet.notes) == ("Theon of Kos", 27, "A clue.")
    exchange(gm, player)
    assert (player.sheet.conviction, player.asked) == (27, [])


def test_the_gms_own_pdf_does_not_pass_for_the_players_answer():
    gm, player = theon()
    gm.act(damage.hurt, 3).share()
    printed = as_attachment(gm.doc, character_copy(gm.doc, gm.id), notes=True, state=True)
    assert "your own" in gm.take(printed)
    exchange(gm, player)
    assert player.sheet.conviction == 32


def test_a_character_opened_from_the_gms_pdf_gets_no_change_twice(order):
    gm, _ = theon()
    gm.act(damage.hurt, 7)
    printed = as_attachment(gm.doc, character_copy(gm.doc, gm.id), notes=True, state=True)
    player = Laptop(take_back.as_own(printed))
    exchange(gm.act(damage.hurt, 3), player, order)
    assert [each.values for each in player.asked] == ["Yours: 28 (kept). The other: 25."]
    exchange(gm.act(damage.hurt, 1), player, order)
    assert player.sheet.conviction == 27


def test_what_the_gm_took_back_before_handing_back_is_not_in_the_file():
    gm, player = theon()
    gm.set(notes="SECRET, in the wrong box").take(player.act(damage.hurt, 1).share())
    assert b"SECRET" not in encode(gm.set(notes="").share())


def test_format_1_files_are_joined_with_a_choice_for_each_difference(order):
    raw = json.loads(next(FORMAT_1.glob("platemail*sheet.json")).read_bytes())
    own, gms = json.loads(json.dumps(raw)), raw | {"kind": "campaign", "journal": []}
    own["sheets"][0] |= {"shillings": 7, "notes": "Shared.\nMine."}
    own["sheets"][0]["weapons"][0]["name"] = "Renamed"
    gms["sheets"][0] |= {"shillings": 30, "notes": "Shared.\nThe GM's."}
    gms["sheets"][0]["weapons"].append({"name": "Gift", "attack": 5, "damage": 4})
    player = Laptop(decode(json.dumps(own).encode(), GAMES))
    gm, weapons = Laptop(decode(json.dumps(gms).encode(), GAMES), player.id), player.sheet.weapons
    exchange(gm, player, order)
    assert names(player.sheet.weapons) == sorted([*names(weapons), "Gift"])
    assert (player.sheet.shillings, player.sheet.notes) == (7, "Shared.\nMine.\nThe GM's.")
    asked = [each.text for each in player.asked]
    assert asked == [each.text for each in gm.asked] and sum("weapon “" in a for a in asked) == 3
    player.answer(True, next(i for i, each in enumerate(player.asked) if "shillings" in each.text))
    exchange(gm.set(experience=gm.sheet.experience + 2), player)
    assert (gm.sheet.shillings, len(gm.asked)) == (30, len(asked) - 1)


def test_format_1_copies_that_agree_need_no_choice(game):
    file = decode(next(FORMAT_1.glob(f"{game.info.id}*sheet.json")).read_bytes(), GAMES)
    gm, player = Laptop(replace(file, kind="campaign")), Laptop(file)
    gm.take(file)
    exchange(gm, player)
    assert (gm.asked, player.doc.sheets, player.doc.journal) == ([], file.sheets, file.journal)


def test_a_character_made_in_the_campaign_is_handed_out_and_stays_in_step(game):
    gm = Laptop(campaign(game))
    first = gm.share()
    assert b"SECRET" not in encode(first)
    player = Laptop(take_back.as_own(first))
    exchange(gm.set(name="Ilse the Bold"), player.set(notes="Mine."), "crossing")
    assert (player.sheet.name, gm.sheet.notes, gm.asked) == ("Ilse the Bold", "Mine.", [])


@pytest.mark.parametrize("got", [0, 5, 50, 190])
def test_a_year_without_a_reply_keeps_a_hand_back_small_and_loses_nothing(got):
    gm, player = knight()
    for n in range(1, 201):
        back = gm.set(shillings=10 + n).share()
        if n == got:
            player.take(back)
    assert len(back.exchange.letter.changes) == MOST_CHANGES
    player.take(back)
    if got == 50:  # among those that were joined into one
        player.answer(taken=True)
    exchange(gm, player)
    assert (player.sheet.shillings, gm.asked, gm.doc.exchange.members[0].changes) == (210, [], ())


def test_a_file_put_back_from_a_backup_doubles_nothing_and_loses_nothing():
    gm, player = knight()
    unsent, old = gm.set(shillings=15).doc, player.doc
    exchange(gm, player)
    restored = Laptop(unsent, gm.id)
    exchange(restored, player, "player first")
    exchange(restored.set(shillings=16), player)
    assert player.sheet.shillings == 16
    behind = Laptop(old)
    behind.take(restored.share())
    assert [each.values for each in behind.asked] == ["Yours: 10 (kept). The other: 16."]


def test_restoring_a_campaign_leaves_what_a_player_has_played_since():
    gm, player = theon()
    earlier = gm.doc
    hurt = gm.act(damage.hurt, 3).doc
    assert members.with_players_changes_kept(earlier, hurt) == (earlier, [])
    exchange(gm, player.set(notes="Mine."))
    restored, kept = members.with_players_changes_kept(earlier, gm.doc)
    assert (restored.sheets, kept) == (gm.doc.sheets, [gm.sheet])


def test_helpers_come_and_go_and_the_gms_notes_on_them_stay(order):
    doc = campaign(MASTERS)
    gm = Laptop(doc)
    player = Laptop(take_back.as_own(gm.share()))
    gm.doc = gm.doc.put(replace(doc.sheet("guard"), id="dog", name="Dog", owner="mule"))
    player.doc = player.doc.drop(["mule"])
    exchange(gm, player, order)
    assert [(s.name, s.owner) for s in player.doc.sheets[1:]] == [("Dog", player.id)]
    assert gm.sheet.gm_notes == f"{doc.sheets[0].gm_notes}\nMule: SECRET of mule"
    assert b"SECRET" not in encode(player.doc)


def test_a_copy_changes_no_other_sheet_and_nothing_of_the_gms():
    doc, vera = campaign(MASTERS), hero(MASTERS, "Vera", 5)
    vera = vera.put(replace(vera.sheets[0], gm_notes="Be kind.", present=True))
    gm, player = seated(vera.put(replace(vera.sheets[0], id="spy", owner=vera.sheets[0].id)), doc)
    player.doc = player.doc.put(replace(player.doc.sheet("spy"), id="guard"))
    for name in ("Pet", "Cat"):
        player.doc = player.doc.put(replace(player.doc.sheet("spy"), name=name))
        gm.take(player.share())
        player.take(gm.share())
    assert gm.doc.sheets[:4] == doc.sheets and b"SECRET" not in encode(player.doc)
    rest = [(s.name, s.gm_notes, s.present) for s in gm.doc.sheets[4:]]
    assert rest == [("Vera", "", False), ("Cat", "", False), ("Vera", "", False)]


def test_two_players_who_began_from_one_file_stay_apart():
    gm, theon_player = theon()
    vera = Laptop(theon_player.doc).set(name="Vera")
    assert take_in.is_renamed(gm.doc, gm.sheet, vera.doc)
    gm.do(take_in.join(MASTERS, gm.doc, vera.share(), next(CLOCK), gm.rng))
    gm.take(vera.set(notes="Later.").share())
    gm.take(theon_player.set(notes="His.").share())
    vera.take(gm.act(lambda doc, _: damage.hurt(doc, doc.party[1].id, 2)).share(gm.doc.party[1].id))
    assert [(s.name, s.notes) for s in gm.doc.party] == [("Theon", "His."), ("Vera", "Later.")]
    assert vera.sheet.conviction == 33


@pytest.mark.parametrize(
    "edit",
    [
        Edit(("m", "gm_notes"), "", "Mine now"),
        Edit(("m", "id"), "other", "m"),
        Edit(("m", "conviction"), "many", 3),
        Edit(("m", "dice", "x"), {"id": "y", "element": "fire"}, None),
        Edit(("m", "nothing"), 1, 2),
        Edit(("m", "name", "deeper"), 1, 2),
    ],
)
def test_a_damaged_change_is_refused(edit):
    gm, player = theon()
    back = gm.act(damage.hurt, 1).share()
    letter = replace(back.exchange.letter, changes=(Change(back.exchange.letter.number, (edit,)),))
    with pytest.raises(Refused, match="damaged"):
        player.take(replace(back, exchange=replace(back.exchange, letter=letter)))


def test_notes_that_are_still_being_typed_make_one_journal_entry():
    gm, player = theon()
    player.doc = replace(player.doc, journal=(Entry("Dear diary"),))
    for text in ("A", "A cl", "A clue"):
        gm.take(player.set(notes=text).share())
    assert [each.title for each in gm.doc.journal[1:]] == ["From Theon: notes changed"]
    assert gm.sheet.notes == "A clue"
