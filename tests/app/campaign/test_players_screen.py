"""The players' screen."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sheetapp.core.campaign.public_view import public_view
from sheetapp.core.public import Die, Figure, Person, PublicRoll, PublicView
from sheetapp.core.record import replace
from sheetapp.games import GAMES, INFOS
from sheetapp.ui.public import fitting, people
from sheetapp.ui.public.board import PublicBoard
from tests.app.campaign.builders import campaign, hero, refocus
from tests.player import ready_to_roll
from tests.secrets import MARKER, campaign_with_secrets

MASTERS = GAMES["masters"]


def opened(player):
    player.press("F8")
    refocus(player)
    return player.window.players_screen


def test_it_shows_no_secret_in_words_or_in_paint(player, game, qtbot):
    player.open(replace(campaign_with_secrets(game), name=MARKER))
    screen = opened(player)
    picture = screen.grab().toImage()
    assert screen.view == public_view(game, player.doc) and screen.view.people
    assert MARKER not in screen.windowTitle() + screen.accessibleDescription()
    player.session.swap(campaign_with_secrets(game, "other words"))
    screen.follow(screen.file)
    assert screen.grab().toImage() == picture


def test_it_follows_its_campaign_behind_another_file_and_is_blank_once_that_closes(player, qtbot):
    player.open(doc := campaign(MASTERS))
    screen, file = opened(player), player.window.view.file
    player.open(hero(MASTERS, "Odo", 5))
    file.session.edit(doc.put(replace(doc.sheet("guard"), conviction=0)), "Hurt")
    qtbot.waitUntil(lambda: "Guard, down" in screen.accessibleDescription())
    player.window.open_files.close(file)
    qtbot.waitUntil(lambda: screen.view == PublicView())
    player.press("F8")
    assert player.window.players_screen is None


def test_it_fills_the_screen_stays_through_f9_and_closes_with_the_window(player):
    player.open(campaign(MASTERS))
    player.pick("More for the scene", "Players' screen")
    screen = player.window.players_screen
    QTest.keyClick(screen, Qt.Key.Key_F11)
    assert screen.isFullScreen()
    QTest.keyClick(screen, Qt.Key.Key_Escape)
    player.window.preferences.set("gm_hidden", True)
    assert screen.isVisible() and not screen.isFullScreen()
    player.window.close()
    assert not screen.isVisible()


def test_a_roll_shows_unless_it_is_made_in_secret(player):
    player.open(doc := campaign(MASTERS))
    player.session.jump(doc.party[0].id, "play")
    player.click("Roll in secret")
    ready_to_roll(player)
    player.press("Ctrl+R")
    assert player.doc.journal[-1].throws and public_view(MASTERS, player.doc).rolls == ()
    player.press("Ctrl+Z")
    player.click("Roll in secret")
    ready_to_roll(player)
    player.press("Ctrl+R")
    (roll,) = public_view(MASTERS, player.doc).rolls
    assert roll.text.startswith("Ilse: ") and len(roll.dice) == len(
        player.doc.journal[-1].throws[0].faces
    )


@pytest.mark.parametrize(("count", "least"), [(3, 54), (30, 26)])
def test_names_are_large_on_a_television_and_any_size_paints(qtbot, monkeypatch, count, least):
    party = Person("Parcifal", "hurt", "now", True, Figure(5, 6, "hits"))
    foes = (Person(f"Marsh bowman {i}", "unhurt") for i in range(count - 1))
    roll = PublicRoll("Parcifal: 5 hits", (Die(6, 4),) * 60, 9)
    qtbot.addWidget(board := PublicBoard(INFOS["platemail"]))
    board.show_view(PublicView(1, "The ford", "Mist. " * 20, 2, (party, *foes), 0, (roll,) * 4))
    grids = []

    def paint(brush, room, grid, view):
        grids.append((room, grid))
        people.paint_people(brush, room, grid, view)

    monkeypatch.setattr("sheetapp.ui.public.board.paint_people", paint)
    for size in ((1920, 1080), (320, 240), (400, 1200), (3840, 600)):
        board.resize(*size)
        board.grab()
        room, grid = grids[-1]
        assert grid.rows * grid.columns >= count and board.rect().contains(room.toRect())
        assert grid.rows * fitting.ROW * grid.size <= room.height() + 1
    assert grids[0][1].size >= least
