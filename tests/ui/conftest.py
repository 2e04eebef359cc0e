import pytest
from PySide6.QtTest import QTest

from sheetapp.state.ref import Page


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
