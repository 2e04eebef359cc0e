import pytest
from PySide6.QtTest import QTest

from sheetapp.games.masters.game import GAME
from sheetapp.widgets.preferences import Preferences
from sheetapp.widgets.ref import Page
from sheetapp.widgets.session import Session
from tests.games.masters.table import master


@pytest.fixture
def session(qapp, tmp_path):
    """A session on one Master, which keeps its refusals in `refusals`."""
    session = Session(GAME, master(4, 6, 8), Preferences(tmp_path / "settings.ini"))
    session.refusals = []
    session.refused.connect(session.refusals.append)
    return session


@pytest.fixture
def show(qtbot, session):
    """Shows the widget that a function makes from the Master's ref."""
    pages = []

    def show(make):
        pages.append(page := Page(session, lambda file: make(file.sheet("m"))))
        qtbot.addWidget(page)
        page.show()
        page.activateWindow()
        QTest.qWaitForWindowActive(page)
        return page.view

    return show
