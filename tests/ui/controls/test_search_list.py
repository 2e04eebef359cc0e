import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from sheetapp.core.search import best_match
from sheetapp.ui.controls.buttons import MenuButton
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.layout import box, column
from tests.keyboard import keys, open_list

NAMES = ["Long sword", "Élan", "Sword", "Short bow", "Guard 1", "Guard 12"]
MANY = [*NAMES, *(f"Pike {n}" for n in range(500))]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("sword", 2),
        ("s", 2),
        ("sh", 3),
        ("ELA", 1),
        ("bow", 3),
        ("ong", 0),
        ("x", None),
        ("", None),
    ],
)
def test_the_best_match_is_the_whole_then_the_start_then_a_word(query, found):
    assert best_match(query, dict(enumerate(NAMES))) == found


@pytest.fixture(params=[NAMES, MANY], ids=["short", "long"])
def form(request, show):
    def make(_):
        picked = []
        choice, after = Choice("Arm", {name: name for name in request.param}), Line("After")
        items = ["Arms", *((name, lambda name=name: picked.append(name)) for name in request.param)]
        menu = MenuButton("Add", lambda: items)
        form = box(column(choice, after, menu, None))
        form.setMinimumSize(400, 500)
        form.choice, form.after, form.menu, form.picked = choice, after, menu, picked
        return form

    return show(make)


def listed():
    view = open_list().findChild(QListWidget)
    return [view.item(i).text() for i in range(view.count())]


@pytest.mark.parametrize("opening", ["", " "], ids=["closed", "open"])
@pytest.mark.parametrize(("typed", "value"), [("short b", "Short bow"), ("guard 12", "Guard 12")])
def test_typing_picks_from_a_choice_and_the_next_keys_go_on(form, opening, typed, value):
    QShortcut(QKeySequence("1"), form).activated.connect(lambda: pytest.fail("a number key"))
    form.choice.setFocus()
    keys(f"{opening}{typed}\tnext")
    assert (form.choice.value(), form.after.text()) == (value, "next")


def test_escape_and_a_search_without_a_match_pick_nothing(form):
    form.choice.setFocus()
    keys(" zzz\n")
    assert listed() == []
    keys("<Esc>")
    assert (open_list(), form.choice.value()) == (None, NAMES[0])


def test_a_click_picks(form):
    QTest.mouseClick(form.choice, Qt.MouseButton.LeftButton)
    view = open_list().findChild(QListWidget)
    place = view.visualItemRect(view.item(2)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert (open_list(), form.choice.value()) == (None, "Sword")


@pytest.mark.parametrize("opening", ["", "\n", " "])
def test_typing_on_a_menu_searches_it(form, opening):
    form.menu.setFocus()
    keys(f"{opening}sw")
    assert listed() == ["Arms", "Long sword", "Sword"]
    keys("\nela\n")
    assert form.picked == ["Sword", "Élan"]
    assert not form.menu.isDown()


def test_the_windows_keys_work_under_an_open_list(form):
    pressed = []
    QShortcut(QKeySequence("F9"), form).activated.connect(lambda: pressed.append("F9"))
    form.choice.setFocus()
    keys(" <F9>")
    assert (open_list(), pressed) == (None, ["F9"])


def test_a_click_elsewhere_closes_the_list(form):
    form.choice.setFocus()
    keys(" <Down>")
    QTest.mouseClick(form.window().windowHandle(), Qt.MouseButton.LeftButton, pos=QPoint(200, 495))
    assert (open_list(), form.choice.value(), form.choice.hasFocus()) == (None, NAMES[0], True)
