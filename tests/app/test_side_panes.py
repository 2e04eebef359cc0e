"""The library and the journal resize, fold, and lie over the page when there is no room."""

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.app.fitting import place_of, resize
from tests.app.test_every_roll import campaign
from tests.games.masters.builders import master
from tests.player import LEFT, settle


def shown(player):
    return player.window.library_pane.is_shown, player.window.view.journal.is_shown


def test_the_panes_give_way_to_the_page_and_come_back(player):
    player.open(master(4, 6))
    seen = []
    for width in (1280, 1000, 560, 1280):
        resize(player, (width, 700))
        seen.append(shown(player))
    assert seen == [(True, True), (True, False), (False, False), (True, True)]
    player.window.preferences.set("text_size", "largest")
    settle()
    assert shown(player)[0] is False


def test_with_no_room_a_pane_lies_over_the_page_until_escape_or_a_click_beside_it(player):
    player.open(master(4, 6))
    resize(player, (560, 680))
    page, focus = place_of(player.window.view.view), player.window.focusWidget()
    player.click("Show or fold the journal")
    assert (shown(player), place_of(player.window.view.view)) == ((False, True), page)
    player.press("Esc")
    assert (shown(player), player.window.focusWidget()) == ((False, False), focus)
    player.press("Ctrl+F")
    assert player.window.library.search.hasFocus()
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=QPoint(540, 400))
    assert shown(player) == (False, False)


def test_build_takes_the_journals_room_and_the_tabs_stay_where_they_are(player):
    player.open(master(4, 6))
    tabs, width = place_of(player.find("Tabs")), player.window.view.view.width()
    player.tab("build")
    assert (shown(player), place_of(player.find("Tabs"))) == ((True, False), tabs)
    assert player.window.view.view.width() > width + 200


def test_a_prepared_scene_takes_the_journals_room_and_its_members_fit(player, game):
    player.open(campaign(game))
    prepared = next(each for each in player.doc.scenes if each.status != "running")
    player.session.jump("", "scene", prepared.id)
    resize(player, (1280, 720))
    assert shown(player) == (True, False)
    assert player.find("Members").horizontalScrollBar().maximum() == 0
    player.session.jump("", "scene", player.doc.running_scene.id)
    assert shown(player) == (True, True)


def test_a_pane_keeps_the_width_that_it_is_dragged_to(player):
    player.open(master(4, 6))
    handle, edge = player.window.windowHandle(), player.window.library_pane.pane.width()
    QTest.mousePress(handle, LEFT, pos=QPoint(edge - 3, 300))
    QTest.mouseMove(handle, QPoint(297, 300))
    QTest.mouseRelease(handle, LEFT, pos=QPoint(297, 300))
    player.restart()
    assert player.window.library_pane.pane.width() == 300


def test_narrow_tabs_are_a_menu(player, game):
    player.open(game.new_campaign())
    resize(player, (560, 680))
    player.pick("Tab", "House rules")
    assert (player.window.view.place.tab, player.find("Tab").text()) == ("house", "House rules")
