from random import Random

from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.gm_data import with_gm_data_of, without_gm_data
from sheetapp.core.marks import GmOnly, Own
from sheetapp.core.record import Record, replace
from sheetapp.core.rows import Row, invented_id, with_ids, with_invented_ids, without_ids
from sheetapp.core.upgrading import give_ids, objects


class Coin(Row, frozen=True):
    name: Own[str] = ""
    cursed: GmOnly[bool] = False


class Purse(Row, frozen=True):
    coins: Own[tuple[Coin, ...]] = ()


class Pack(Record, frozen=True):
    purses: Own[tuple[Purse, ...]] = ()
    lucky: Own[Coin | None] = None


IDS = st.sampled_from(["", "a", "b", invented_id("x"), invented_id("x", 1)])
COINS = st.lists(st.builds(Coin, st.sampled_from("xXy"), id=IDS), max_size=6).map(tuple)
PACKS = st.lists(st.builds(Purse, COINS, id=IDS), max_size=3).map(tuple).map(Pack)


@given(PACKS)
def test_every_row_gets_an_id_of_its_own_and_keeps_one_that_it_had(pack):
    for filled in (with_ids(pack, Random(1)), with_invented_ids(pack)):
        assert without_ids(filled) == without_ids(pack)
        assert with_ids(filled, Random(2)) is filled
        pairs = [(a.coins, b.coins) for a, b in zip(pack.purses, filled.purses, strict=True)]
        for before, after in [(pack.purses, filled.purses), *pairs]:
            ids = [row.id for row in after]
            assert all(ids) and len(set(ids)) == len(ids)
            assert {row.id for row in before} - {""} <= set(ids)


@given(PACKS, COINS)
def test_looking_only_at_what_changed_misses_no_row(pack, coins):
    before = with_ids(replace(pack, purses=(*pack.purses, Purse())), Random(1))
    last = replace(before.purses[-1], coins=coins)
    for purses in ((*before.purses[:-1], last), (last, *before.purses)):
        filled = with_ids(replace(before, purses=purses), Random(2), before)
        assert with_ids(filled, Random(3)) is filled


def test_an_invented_id_follows_the_name_and_not_the_position():
    mine = {"coins": [{"name": "Penny"}, {"name": "Groat"}, {"name": "Penny"}, 7]}
    theirs = {"coins": [{"name": " groat"}, {"name": "Penny"}]}
    for raw in (mine, theirs):
        give_ids(objects(raw, "coins"))
    penny, groat, second = (coin["id"] for coin in objects(mine, "coins"))
    assert [coin["id"] for coin in theirs["coins"]] == [groat, penny]
    read = with_invented_ids(Purse((Coin("Penny"), Coin("Groat"), Coin("Penny"))))
    assert [coin.id for coin in read.coins] == [penny, groat, second]
    assert penny == "104cac8282609ebb"


def test_the_gms_fields_are_left_out_at_any_depth_and_come_back_by_id():
    cursed, plain = Coin("x", True, id="1"), Coin("y", id="2")
    pack = Pack((Purse((cursed, plain), id="p"),), cursed)
    handed = without_gm_data(pack)
    assert "cursed=True" not in repr(handed)
    back = replace(handed, purses=(replace(handed.purses[0], coins=handed.purses[0].coins[::-1]),))
    assert with_gm_data_of(back, pack) == Pack((Purse((plain, cursed), id="p"),), cursed)
