"""What is on view in the first frame is final, and what was put off comes right after."""

import pytest
from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollBar, QWidget

from sheetapp.app.main import new_window
from sheetapp.core.notes import with_page
from sheetapp.core.resources import examples
from sheetapp.ui.first_frame import awaits_first_frame
from sheetapp.ui.layout import Card
from tests.player import settle


@pytest.fixture
def launch(qtbot, tmp_path):
    """Starts a window of a size on each game's example character, and handles no event."""
    windows = []

    def start(game_ids, size=(1280, 720), before=lambda window: None):
        paths = [tmp_path / f"{each}.sheet.json" for each in game_ids]
        for game_id, path in zip(game_ids, paths, strict=True):
            path.write_bytes(examples(game_id)[0].read_bytes())
        windows.append(window := new_window())
        window.restoreGeometry = lambda _: window.resize(*size)
        window.preferences.store.setValue("geometry", window.saveGeometry())
        before(window)
        window.start(paths)
        return window

    yield start
    for window in windows:
        assert window.close()
        window.deleteLater()
    settle()


def painted(window):
    assert QTest.qWaitForWindowExposed(window)
    for _ in range(5):
        settle()
    assert not awaits_first_frame(window)


def on_view(page):
    """Where each control of the page is, of those that can be seen."""
    shown = (w for w in page.findChildren(QWidget) if w.isVisible() and not w.layout())
    places = {w: QRect(w.mapTo(page, QPoint()), w.size()) for w in shown}
    return {
        (type(w).__name__, w.accessibleName(), place.getRect())
        for w, place in places.items()
        if not w.visibleRegion().isEmpty() and type(w) not in (QWidget, QScrollBar)
    }


def cards(page):
    return [each.accessibleName() for each in page.findChildren(Card) if each.isVisible()]


@pytest.mark.parametrize("size", [(560, 680), (1280, 720), (1920, 1400)], ids=str)
def test_nothing_on_view_comes_or_moves_after_the_first_frame(launch, game, size):
    window = launch([game.info.id], size)
    first = on_view(page := window.view.view)
    painted(window)
    assert (window.width(), window.height()) == size
    assert len(first) > 20 and first == on_view(page)


def test_cards_out_of_view_wait_and_then_the_page_is_like_any_other(launch):
    window = launch(["platemail"])
    assert "Hurts" in cards(window.view.view) and "Notes" not in cards(window.view.view)
    painted(window)
    at_launch = window.view.view.widget().grab().toImage()
    assert {"Belongings", "Notes"} < set(cards(window.view.view))
    file = window.open_files.current
    for each in (None, file):
        window.open_files.show(each)
        painted(window)
    assert window.view.view.widget().grab().toImage() == at_launch


def test_a_page_that_is_left_before_the_first_frame_does_no_harm(launch):
    window = launch(["plasticine", "plasmic"])
    painted(window)
    assert window.view.session.doc.game == "plasmic" and "Notes" in cards(window.view.view)


def test_all_that_is_made_before_the_style_sheet_has_the_app_s_font(launch):
    window = launch(["elementals"])
    painted(window)
    families = {each.font().family() for each in window.findChildren(QWidget)}
    assert families == {"Inter", "Linux Libertine O"}


def test_a_dialog_that_comes_before_any_page_is_styled(launch):
    styled = []

    def asks(*_):
        QTimer.singleShot(0, lambda: styled.append(bool(windows[0].styleSheet())))
        QApplication.processEvents()  # as a dialog would
        return False

    def before(window):
        windows.append(window)
        window.open_files.takes_in = asks

    windows = []
    launch(["masters"], before=before)
    assert styled == [True]


def test_the_settings_are_written_after_it_and_then_only_when_the_place_changes(launch, home):
    window, settings = launch(["masters"]), home / "settings" / "settings.ini"
    assert window.preferences.store.value("file") is None
    painted(window)
    assert "tab=play" in settings.read_text()
    written = settings.stat()
    window.view.session.edit(with_page(window.view.session.doc, "p", "Plans"), "Add a page")
    assert window.open_files.current.flush()
    painted(window)
    assert (settings.stat().st_ino, settings.stat().st_mtime_ns) == (
        written.st_ino,
        written.st_mtime_ns,
    )
    window.view.open_tab("build")
    painted(window)
    assert "tab=build" in settings.read_text()
