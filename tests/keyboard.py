"""Types as a keyboard does: each key goes wherever the focus is, with no pause between them."""

import re

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sheetapp.ui.controls.search_list import SearchList
from tests.player import settle

_NAMED = {"\t": "<Tab>", "\n": "<Return>"}


def keys(text):
    """Press a key for each ASCII character, or `<Ctrl+V>` for a named one. Returns how many."""
    pressed = re.findall(r"<[A-Z][\w+]+>|.", text, re.DOTALL)
    for key in (_NAMED.get(each, each) for each in pressed):
        window = (QApplication.activeModalWidget() or QApplication.activeWindow()).windowHandle()
        if len(key) == 1:
            QTest.keyClick(window, key)
        else:
            QTest.keySequence(window, QKeySequence(key[1:-1]))
    settle()
    return len(pressed)


def open_list():
    """The list of a choice or of a long menu that is open, if any."""
    lists = (
        each for top in QApplication.topLevelWidgets() for each in top.findChildren(SearchList)
    )
    return next((each for each in lists if each.isVisible()), None)
