"""A double click acts once, whatever its first click puts under the pointer."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QScrollArea,
)

from sheetapp.games import GAMES
from sheetapp.ui.controls.buttons import Button, MenuButton
from sheetapp.ui.controls.inputs import Check
from sheetapp.ui.controls.meters import Pips
from sheetapp.ui.layout import box, column
from tests.app.campaign.builders import add, campaign
from tests.app.walking import pages, usable
from tests.keyboard import keys, open_list
from tests.player import LEFT, settle

SHARED_PAGES = ("roster", "party", "notes", "prepared scene")


def double_click(widget, place=None):
    """Through the window, so that each click goes to what is under the pointer then."""
    window = widget.window()
    for area in window.findChildren(QScrollArea):
        area.ensureWidgetVisible(widget)
    settle()
    place = widget.mapTo(window, place or widget.rect().center())
    for half_a_click in (QTest.mousePress, QTest.mouseRelease) * 2:
        half_a_click(window.windowHandle(), LEFT, pos=place, delay=10)
        settle()
    QTest.mouseMove(window.windowHandle(), place, delay=1000)  # moves only the events' clock


def close_pop_ups():
    if opened := QApplication.activePopupWidget() or QApplication.activeModalWidget():
        opened.close()
    elif opened := open_list():
        QTest.keyClick(opened, Qt.Key.Key_Escape)


def test_a_double_click_presses_each_button_once_unless_it_is_meant_to_repeat(player, doc):
    player.open(doc)
    view, stack, pressed, tried = player.window.view, player.session.undo_stack, [], set()
    closer = QTimer(player.window, interval=20, timeout=close_pop_ups)
    closer.start()
    for page in pages(player):
        if page in SHARED_PAGES and doc.game != "masters":
            continue
        place = view.place
        for button in usable(view.view, Button):
            name = button.accessibleName() or button.text()
            if button.autoRepeat() or button.property("repeats") or (page, name) in tried:
                continue
            tried.add((page, name))
            toggles = button.isCheckable() and not button.group()
            button.pressed.connect(lambda: pressed.append(True))
            pressed.clear()
            double_click(button)
            assert len(pressed) <= (2 if toggles else 1), (page, name)
            assert stack.index() <= (2 if toggles else 1), (page, name)
            assert len(player.doc.journal) <= len(doc.journal) + 1, (page, name)
            assert toggles or pressed or button.visibleRegion().isEmpty(), (page, name)
            close_pop_ups()
            stack.setIndex(0)
            player.window.preferences.set("typed_dice", False)
            player.window.preferences.set("gm_hidden", False)
            view.go(place)
            settle()
    assert len(tried) > 10


def show(player, *widgets):
    holder = box(column(*widgets))
    holder.setParent(player.window.centralWidget())
    holder.show()
    return holder


def test_the_second_click_misses_what_the_first_brings_under_it(player):
    check = Check("Next to it")
    button = Button("Go", lambda: (button.hide(), check.show(), holder.layout().activate()))
    holder = show(player, button, check)
    check.hide()
    double_click(button, QPoint(8, 10))
    assert check.isVisible() and not check.isChecked()
    QTest.mouseClick(
        player.window.windowHandle(), LEFT, pos=check.mapTo(player.window, QPoint(8, 10))
    )
    assert check.isChecked()


def test_steppers_and_toggles_take_both_clicks(player):
    player.click("New character: Plasmic Spellcasting")
    before = player.sheet.determination
    double_click(player.find("Determination: more"))
    assert player.sheet.determination == before + 2
    ticks = []
    show(player, check := Check("Tick"))
    check.edited.connect(ticks.append)
    double_click(check, QPoint(8, check.height() // 2))
    assert ticks == [True, False]


def test_the_second_click_leaves_the_keys_where_the_first_put_them(player):
    player.open(doc := campaign(GAMES["masters"]))
    player.window.resize(1900, 900)
    double_click(player.find("+ Scene"))
    keys("Zed")
    assert [scene.name for scene in player.doc.scenes[len(doc.scenes) :]] == ["Zed"]


def test_pips_take_one_click(player):
    counts = []
    show(player, pips := Pips("Uses", editable=True))
    pips.set_pips(0, 3)
    pips.edited.connect(counts.append)
    double_click(pips, QPoint(6, 8))
    assert counts == [1]


def test_a_menu_stays_open_and_picks_nothing(player):
    picked = []
    show(player, button := MenuButton("Menu", lambda: [("One", lambda: picked.append(1))]))
    double_click(button)
    assert button.menu().isVisible() and not picked
    close_pop_ups()


def test_a_list_whose_row_goes_at_a_click_loses_only_that_row(player):
    player.open(doc := campaign(GAMES["masters"]))
    add(player, "<Down>")
    offered = player.find("Suggestions")
    double_click(offered.viewport(), offered.visualRect(offered.model().index(0, 0)).center())
    assert len(player.doc.cast) == len(doc.cast) + 1
