from random import Random

import pytest

from sheetapp.core.campaign import table
from sheetapp.core.campaign.letters import players_copy
from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.storage import table_folder
from sheetapp.storage.codec import encode
from sheetapp.storage.table_folder import TABLE, Post, TableFolder, check_folder, write_post
from tests.games.masters.builders import master
from tests.storage.builders import posix

GAME = GAMES["masters"]
CAMPAIGN = table.with_folder(GAME.new_campaign("Saturdays"), "", Random(1))
ID, FROM = CAMPAIGN.exchange.id, Post("from", "a" * 16)


def copy(made):
    return players_copy(master(4), made)


@pytest.fixture
def folder(tmp_path):
    (path := tmp_path / "shared").mkdir()
    write_post(path, ID, TABLE, encode(table.table_file(GAME, CAMPAIGN)))
    return path


def reader(path):
    return TableFolder(path, ID, GAMES, lambda post: post.kind == "from", lambda: None)


def test_a_half_written_file_is_passed_over_until_it_is_whole(folder):
    gm, path = reader(folder), folder / FROM.name(ID)
    path.write_bytes(encode(copy(1)))
    assert gm.exchange({}).posts == {FROM: copy(1)}
    path.write_bytes(encode(copy(2))[:300])
    assert gm.exchange({})[1:] == ({FROM: copy(1)}, ())
    path.write_bytes(encode(copy(2)))
    assert gm.exchange({}).posts == {FROM: copy(2)}


def test_what_stays_and_is_not_the_tables_is_named_and_left_alone(folder, monkeypatch):
    name = FROM.name(ID)
    files = {
        name: b"{",
        name.replace(".json", " (conflicted copy).json"): encode(copy(1)),
        Post("from", "b" * 16).name(ID): encode(CAMPAIGN),
        "map.png": b"\x89PNG",
        ".stfolder": b"",
        "desktop.ini": b"",
        FROM.name("c" * 16): b"another table's",
    }
    for each, data in files.items():
        (folder / each).write_bytes(data)
    gm = reader(folder)
    assert gm.exchange({})[1:] == ({}, ())
    monkeypatch.setattr(table_folder, "PATIENCE_SECONDS", 0)
    news = gm.exchange({})
    assert not news.posts
    assert sorted(each.partition(": ")[0] for each in news.passed_over) == sorted(list(files)[:4])
    assert all((folder / each).read_bytes() == data for each, data in files.items())


def test_nothing_is_written_while_the_folder_is_away_and_all_when_it_is_back(folder, tmp_path):
    player = reader(folder)
    folder.rename(tmp_path / "away")
    assert player.exchange({FROM: copy(1)}).problem
    folder.mkdir()
    assert player.exchange({FROM: copy(2)}).problem and not list(folder.iterdir())
    folder.rmdir()
    (tmp_path / "away").rename(folder)
    assert not player.exchange({}).problem
    assert (folder / FROM.name(ID)).read_bytes() == encode(copy(2))


@pytest.mark.parametrize(("found", "left"), [(1, 2), (3, 3)], ids=["older", "later"])
def test_an_own_file_is_put_right_unless_it_is_a_later_one(folder, monkeypatch, found, left):
    monkeypatch.setattr(table_folder, "PATIENCE_SECONDS", -1)
    player, path = reader(folder), folder / FROM.name(ID)
    player.exchange({FROM: copy(2)})
    path.write_bytes(encode(copy(found)))
    player.exchange({})
    assert path.read_bytes() == encode(copy(left))


@posix
def test_a_link_in_the_folder_is_not_written_through(folder, tmp_path):
    (own := tmp_path / "own.json").write_text("mine")
    (folder / FROM.name(ID)).symlink_to(own)
    assert "link" in reader(folder).exchange({FROM: copy(1)}).problem
    assert own.read_text() == "mine"


@pytest.mark.parametrize(
    ("chosen", "reason"),
    [
        ("home", "holds your library"),
        ("home/library", "holds your library"),
        ("home/library/table", "inside your library"),
        ("games", "holds Saturdays.json"),
    ],
)
def test_a_folder_that_would_give_the_users_files_away_is_refused(tmp_path, chosen, reason):
    library, own = tmp_path / "home" / "library", tmp_path / "games" / "old" / "Saturdays.json"
    with pytest.raises(Refused, match=reason):
        check_folder(tmp_path / chosen, library, own)
    check_folder(tmp_path / "home" / "library of the table", library, own)
