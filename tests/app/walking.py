"""Goes through every page of the open file, and reads what its controls show."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)
from shiboken6 import Shiboken

from sheetapp.app.pages import make_page
from sheetapp.state.ref import Page
from tests.player import settle


def pages(player):
    """Shows each page in turn. A campaign's last sheet is opened too."""
    view = player.window.view
    for tab in view.tabs(view.place):
        if tab != "print":
            view.open_tab(tab)
            settle()
            yield tab
    if player.doc.kind == "campaign":
        for tab in ("build", "play"):
            view.open_sheet(player.doc.sheets[-1].id, tab)
            settle()
            yield f"NPC {tab}"


def visible(root, *kinds):
    return [w for w in root.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]


def usable(root, *kinds):
    """Each of these controls that is still on view and enabled when its turn comes."""
    for widget in visible(root, *kinds):
        if Shiboken.isValid(widget) and widget.isVisible() and widget.isEnabled():
            yield widget


def lines(root):
    """The usable one-line text boxes, without those inside number boxes."""
    return (line for line in usable(root, QLineEdit) if not isinstance(line.parent(), QSpinBox))


def boxes(root):
    """Each box that is not put away, by its name and its number among those of that name."""
    found, seen = {}, Counter()
    for widget in root.findChildren(QWidget):
        kinds = QLineEdit | QPlainTextEdit | QSpinBox | QComboBox | QCheckBox
        inner = isinstance(widget.parent(), QSpinBox)
        if isinstance(widget, kinds) and not inner and widget.isVisibleTo(root):
            name = widget.accessibleName() or widget.text()
            found[name, seen[name]] = widget
            seen[name] += 1
    return found


def shown_in(box):
    if isinstance(box, QCheckBox):
        return box.isChecked()
    if isinstance(box, QComboBox):
        return box.currentText()
    return box.toPlainText() if isinstance(box, QPlainTextEdit) else box.text()


def shown_afresh(player):
    """What each box would show if the page on view were made anew from the document."""
    place = player.window.view.place
    page = Page(player.session, partial(make_page, place.tab, place.sheet_id))
    page.show()
    found = {key: shown_in(box) for key, box in boxes(page).items()}
    page.hide()
    page.deleteLater()
    player.window.activateWindow()
    settle()
    return found
