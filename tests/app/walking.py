"""Goes through every page of the open file, and reads what its controls show."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QMenuBar,
    QPlainTextEdit,
    QSpinBox,
    QTableView,
    QWidget,
)
from shiboken6 import Shiboken

from sheetapp.app.campaign.scenes.members import MembersTable
from sheetapp.app.pages import make_page
from sheetapp.state.ref import Page
from sheetapp.ui.controls.buttons import MenuButton
from tests.player import settle


def pages(player):
    """Shows each page in turn. A campaign's last sheet and a prepared scene are opened too."""
    view = player.window.view
    for tab in view.tabs(view.place):
        if tab != "print":
            view.open_tab(tab)
            settle()
            yield tab
    for scene in [each for each in player.doc.scenes if each.members][:1]:
        player.session.jump("", "scene", scene.id)
        settle()
        view.view.scene.findChild(MembersTable).select_rows([0])
        settle()
        yield "prepared scene"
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


def on_screen():
    """All that can be read in any window: in titles, tooltips, menus and lists too."""
    settle()
    texts = []
    for widget in QApplication.allWidgets():
        if Shiboken.isValid(widget) and widget.isVisible():
            texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
            texts += [widget.windowTitle(), *_contents(widget)]
    return "\n".join(texts)


def _contents(widget):
    if isinstance(widget, MenuButton):
        widget.menu().aboutToShow.emit()
        yield from _contents(widget.menu())
    if isinstance(widget, QMenu | QMenuBar):
        for action in widget.actions():
            yield from (action.text(), *(_contents(action.menu()) if action.menu() else ()))
    elif isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QLineEdit):
        yield from (widget.text(), widget.placeholderText())
    elif isinstance(widget, QPlainTextEdit):
        yield widget.toPlainText()
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QAbstractItemView) and not isinstance(widget, QHeaderView):
        yield from _cells(widget)


def _cells(view):
    model, role = view.model(), Qt.ItemDataRole
    table = isinstance(view, QTableView)
    for j in range(model.columnCount() if table else 1):
        if table and view.isColumnHidden(j):
            continue
        for i in range(model.rowCount()):
            for each in (role.DisplayRole, role.ToolTipRole, role.AccessibleTextRole):
                yield str(model.index(i, j).data(each))
        if table and model.rowCount() and model.index(0, j).flags() & Qt.ItemFlag.ItemIsEditable:
            yield from view.rows.columns[j].options().values()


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
