"""A GM's window and a player's, at one table folder."""

import shutil
from importlib import import_module
from random import Random
from threading import Event

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QPushButton

from sheetapp.app.exchange.arrival_notice import ArrivalNotice
from sheetapp.core.campaign import roster, running
from sheetapp.core.campaign.recap import recap
from sheetapp.core.campaign.sessions import spans
from sheetapp.core.document import NotePage
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.core.scene import Scene
from sheetapp.games import GAMES
from sheetapp.storage import table_folder
from sheetapp.ui.public.board import PublicBoard
from tests.app.campaign.builders import hero, refocus, reviewing
from tests.app.exchange.tables import (
    arrival,
    change,
    hurt,
    in_step,
    join,
    let_in,
    open_table,
    seat,
    until,
)
from tests.app.files.file_helpers import answer_dialogs, file_menu
from tests.games.masters.builders import master
from tests.player import ready_to_roll
from tests.secrets import MARKER, campaign_with_secrets

MASTERS, PLASTICINE = GAMES["masters"], GAMES["plasticine"]


@pytest.fixture
def theon(gm, player, folder):
    seat(gm, player, folder, MASTERS.new_campaign("Saturdays"), master(4, 6, conviction=35))


def test_no_byte_in_the_folder_is_a_secret_of_either_side(gm, player, folder, game):
    own = replace(
        hero(game, "Vera", 555),
        journal=(Entry(MARKER, note=True),),
        pages=(NotePage(name=MARKER, text=MARKER, id="p"),),
    )
    seat(gm, player, folder, campaign_with_secrets(game), own)
    gm.session.edit(roster.set_present(game, gm.doc, [player.sheet.id], True), "Enter")
    change(gm, player.sheet.id, gm_notes=MARKER, tags=(MARKER,), notes="Seen.")
    moves, rng = import_module(f"tests.games.{game.info.id}.moves"), Random(1)
    for _ in range(3):
        for side in (gm, player):
            for move in rng.choices(moves.MOVES, k=6):
                side.session.roll(lambda doc, dice, move=move: move(doc, rng, dice))
        in_step(gm, player)
        hurt_row = f'"text": "{MARKER} row"'.encode()  # a hurt that one has taken is no secret
        files = {p.name: p.read_bytes().replace(hurt_row, b"") for p in folder.glob("*.json")}
        assert len(files) == 4 and [name for name in files if MARKER.encode() in files[name]] == []
    assert "Seen." in player.sheet.notes


@pytest.mark.usefixtures("theon")
def test_changes_rolls_and_the_screen_flow_both_ways_once(gm, player):
    hurt(gm, 14)
    until(lambda: arrival(player) == "From the GM: 14 damage")
    refocus(player)
    ready_to_roll(player)
    player.press("Ctrl+R")
    rolled = player.doc.journal[-1]
    for notes in ("Once.", "Twice."):
        change(player, "m", notes=notes)
        in_step(gm, player)
    assert [each.throws for each in gm.doc.journal if each.throws] == [rolled.throws]
    assert "the GM has this version" in player.text
    until(lambda: "In step, " in gm.text)
    player.tab("table")
    until(lambda: board(player).rolls)
    assert [(p.name, p.figure.left) for p in board(player).people] == [("Theon", 21)]


def board(player):
    return next(each for each in player.window.findChildren(PublicBoard) if each.isVisible()).view


@pytest.mark.usefixtures("theon")
def test_an_arrival_leaves_typing_and_a_request_for_dice_alone(gm, player):
    refocus(player)
    player.tab("build")
    player.type("Notes", "First.\nSecond")
    in_step(gm, player)
    field, notes = player.find("Notes", QPlainTextEdit), "The GM's.\nFirst.\nSecond\nAnd more."
    change(gm, "m", notes=notes)
    until(lambda: player.sheet.notes == notes)
    assert field.hasFocus()
    QTest.keyClicks(field, " line.")
    assert player.sheet.notes == notes.replace("Second", "Second line.")
    player.tab("play")
    player.use_real_dice()
    ready_to_roll(player)
    player.press("Ctrl+R")
    player.type("The faces of your dice", "1")
    hurt(gm, 3)
    until(lambda: player.sheet.conviction == 32)
    faces = player.find("The faces of your dice", QLineEdit)
    assert faces.hasFocus()
    QTest.keyClicks(faces, " 2\r")
    assert [face.value for face in player.doc.journal[-1].throws[0].faces] == [1, 2]


@pytest.mark.usefixtures("theon")
def test_a_blow_noted_just_after_the_others_counts_and_is_pointed_out(gm, player):
    hurt(player, 7)
    in_step(gm, player)
    hurt(gm, 7)
    until(lambda: "Theon noted 7 damage a moment ago" in arrival(gm))
    until(lambda: arrival(player) == "From the GM: 7 damage")
    assert player.sheet.conviction == 21


@pytest.mark.usefixtures("theon")
def test_play_goes_on_without_the_folder_and_catches_up(gm, player, folder):
    away = folder.rename(folder.with_name("away"))
    hurt(gm, 14)
    hurt(player, 7)
    until(lambda: all("table folder out of reach" in side.text for side in (gm, player)))
    assert "Your 1 change waits for their laptop" in gm.text and not folder.exists()
    away.rename(folder)
    in_step(gm, player)
    assert gm.sheet.conviction == 14


@pytest.mark.usefixtures("theon")
def test_files_that_are_out_of_view_or_closed_catch_up_and_opening_alone_writes_nothing(gm, player):
    own = player.window.view.file
    player.open(hero(PLASTICINE))
    hurt(gm, 3)
    until(lambda: arrival(player) == "Theon › From the GM: 3 damage")
    player.click("Show")
    in_step(gm, player)
    hurt(player, 1)
    path = own.path
    file_menu(player, "Close")
    until(lambda: gm.sheet.conviction == 31)
    hurt(gm, 4)
    player.window.open_files.open(path)
    in_step(gm, player)
    assert player.sheet.conviction == 27
    paths = [side.window.view.file.path for side in (gm, player)]
    file_menu(gm, "Close")
    QTest.qWait(1500)  # for the GM's last post, which would otherwise arrive at the opening
    file_menu(player, "Close")
    before = [each.read_bytes() for each in paths]
    for side, each in zip((gm, player), paths, strict=True):
        side.window.open_files.open(each)
    QTest.qWait(500)
    assert [each.read_bytes() for each in paths] == before


@pytest.mark.usefixtures("theon")
def test_a_folder_that_hangs_holds_up_nothing(gm, player, monkeypatch):
    stuck, free, write = Event(), Event(), table_folder.write_post
    monkeypatch.setattr(
        table_folder, "write_post", lambda *a: (stuck.set(), free.wait(), write(*a))
    )
    hurt(player, 2)
    until(stuck.is_set)
    hurt(player, 3)
    until(lambda: not player.window.view.file.unsaved)
    assert gm.sheet.conviction == 35
    free.set()
    until(lambda: gm.sheet.conviction == 30)


def test_a_new_character_has_the_tables_rules_and_accepts_a_change_to_them(gm, player, folder):
    doc = PLASTICINE.new_campaign("Saturdays")
    gm.open(replace(doc, rules=replace(doc.rules, starting_points=70)))
    open_table(gm, folder)
    join(player, folder)
    player.type("Name", "Vera")
    until(lambda: "waiting for the GM to let you in" in player.text)
    let_in(gm, "Vera")
    assert player.doc.rules == gm.doc.rules
    gm.session.edit(replace(gm.doc, rules=replace(doc.rules, starting_points=90)), "Rules")
    until(lambda: "house rules differ" in arrival(player))
    player.click("Look…")
    assert player.doc.rules.starting_points == 70
    said = reviewing("Adopt")
    player.click("See what changes…")
    assert said[-1] == "Starting points: 70 → 90" and player.doc.rules == gm.doc.rules


@pytest.mark.usefixtures("theon")
def test_a_seat_changes_only_the_character_that_was_let_in(gm, folder):
    spy = replace(MASTERS.random_npc(gm.doc, Random(1)), id="spy")
    gm.session.edit(gm.doc.put(spy), "Add")
    (path,) = folder.glob("*-from-*")
    text = path.read_text().replace('"id": "m"', '"id": "spy"').replace('"made": 1', '"made": 2')
    path.write_text(text)
    until(lambda: "not of the character who was let in" in gm.text)
    path.with_name(f"{path.name[:22]}{'0' * 16}.json").write_text(text)
    let_in(gm, "Theon")
    assert gm.doc.sheet("spy") == spy and len(gm.doc.party) == 2


@pytest.mark.usefixtures("theon")
def test_a_duplicate_is_at_no_table_and_an_old_file_asks_before_it_sends(gm, player, tmp_path):
    path = player.window.view.file.path
    file_menu(player, "Duplicate")
    assert not player.doc.exchange.links
    old = shutil.copy(path, tmp_path / "old.json")
    player.window.open_files.open(path)
    hurt(player, 5)
    in_step(gm, player)
    file_menu(player, "Close")
    shutil.copy(old, path)
    player.window.open_files.open(path)
    until(lambda: "the table has a later version" in player.text)
    player.tab("table")
    assert gm.sheet.conviction == 30
    player.click("Take the table's version")
    hurt(player, 1)
    in_step(gm, player)
    assert gm.sheet.conviction == 29


@pytest.mark.usefixtures("theon")
def test_leaving_takes_ones_files_out_of_the_folder(gm, player, folder):
    player.tab("table")
    player.click("Leave the table")
    gm.pick("Change the table folder", "Stop using it")
    until(lambda: not list(folder.iterdir()))
    until(lambda: str(folder) not in player.text)
    assert player.find("Share a copy…") and not gm.doc.exchange.folder


def test_a_folder_that_holds_the_library_or_no_table_is_refused(gm, player, tmp_path, folder):
    gm.open(MASTERS.new_campaign("Saturdays"))
    open_table(gm, tmp_path)
    assert "everyone at the table could read it" in gm.notice and not gm.doc.exchange.folder
    answer_dialogs(folder)
    file_menu(player, "Join a table…")
    assert "no table in that folder" in player.notice and not list(tmp_path.glob("*.json"))


def test_a_scene_is_paid_by_the_gm_alone_and_is_in_the_players_recap(gm, player, folder):
    game = GAMES["elementals"]
    ford = Scene(id="f", name="The ford", status="running")
    seat(gm, player, folder, replace(game.new_campaign("Lab"), scenes=(ford,)), hero(game, "Vera"))
    gm.session.edit(roster.set_present(game, gm.doc, [player.sheet.id], True), "Enter")
    assert player.find("End it myself")
    assert not [b for b in player.window.findChildren(QPushButton) if is_paying(b)]
    xp = player.sheet.xp
    gm.session.act(lambda doc: running.end(game, doc))
    until(lambda: player.sheet.xp == xp + 2 and len(player.doc.journal) == 2)
    assert recap(spans(player.doc)[-1], "XP", False).parts["Scenes"] == [("The ford", "")]
    notice, note = player.window.findChild(ArrivalNotice), player.find("Journal note")
    assert notice.isVisible()
    assert notice.mapToGlobal(notice.rect().bottomLeft()).y() < note.mapToGlobal(QPoint()).y()
    player.pick("End it myself", "Got it")
    assert player.sheet.xp == xp + 3
    player.tab("notes")
    player.click("Sessions")
    assert "reach you by themselves" in player.text


def is_paying(button):
    return button.isVisible() and button.accessibleName().startswith("End the scene")
