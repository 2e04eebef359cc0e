"""Drives the real window as a user does: by what controls are called, with mouse and keys."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from sheetapp.app.file_view import TABS
from sheetapp.app.main import new_window
from sheetapp.ui.controls.last_roll import LastRoll
from sheetapp.ui.controls.odds import OddsPanel

LEFT = Qt.MouseButton.LeftButton


def settle():
    """Let layouts, zero timers and deferred deletions happen."""
    for _ in range(2):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Player:
    def __init__(self, *paths):
        self.start(*paths)

    def start(self, *paths):
        self.window = new_window()
        self.window.start(list(paths))
        self.window.resize(1280, 720)
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        settle()

    def quit(self):
        assert self.window.close()
        self.window.deleteLater()
        settle()

    def restart(self):
        self.quit()
        self.start()

    def open(self, doc):
        """Put a document in the library, and show it."""
        self.window.open_files.add(doc)
        settle()

    @property
    def session(self):
        return self.window.view.session

    @property
    def doc(self):
        return self.session.doc

    @property
    def sheet(self):
        """The sheet on view, or the first."""
        return self.doc.find(self.window.view.place.sheet_id) or self.doc.sheets[0]

    @property
    def notice(self):
        notice_bar = self.window.notice_bar
        return notice_bar.message.text() if notice_bar.isVisible() else ""

    @property
    def odds(self):
        return self.find("Odds", OddsPanel).accessibleDescription()

    @property
    def last_roll(self):
        """The entry in the Last roll panel, or None."""
        return self.find("Last roll", LastRoll).entry

    @property
    def text(self):
        """Every visible label."""
        return "\n".join(w.text() for w in self.window.findChildren(QLabel) if w.isVisible())

    def find(self, name, kind=QWidget, nth=0):
        """A visible control by its accessible name or caption. A name ending in * is a prefix."""
        settle()
        kinds = kind if isinstance(kind, tuple) else (kind,)
        root = QApplication.activeModalWidget() or self.window
        visible = [w for w in root.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]

        def names(widget):
            return widget.accessibleName(), widget.text() if isinstance(
                widget, QAbstractButton
            ) else ""

        found = [w for w in visible if any(_matches(name, each) for each in names(w))]
        assert found, f"No {name!r} among {sorted({n for w in visible for n in names(w) if n})}"
        return found[nth]

    def click(self, name, nth=0):
        button = self.find(name, QAbstractButton, nth)
        assert button.isEnabled(), f"{name!r} is disabled"
        box = QPoint(8, button.height() // 2)
        QTest.mouseClick(button, LEFT, pos=box if isinstance(button, QCheckBox) else QPoint())
        settle()

    def tab(self, name):
        tabs = self.window.view.heading.tabs
        if tabs.isVisible():
            QTest.mouseClick(tabs.buttons[name], LEFT)
        else:
            self.pick("Tab", TABS[name])
        settle()

    def pick(self, name, item, nth=0):
        """Choose from a combo box, or from a button's menu."""
        control = self.find(name, (QComboBox, QAbstractButton), nth)
        if isinstance(control, QComboBox):
            texts = [control.itemText(i) for i in range(control.count())]
            index = next(i for i, text in enumerate(texts) if _matches(item, text))
            control.setCurrentIndex(index)
            control.activated.emit(index)
        else:
            control.menu().aboutToShow.emit()
            self.choose(control.menu(), item)
        settle()

    def choose(self, menu, item):
        found = [a for a in menu.actions() if _matches(item, a.text()) and a.isEnabled()]
        assert found, f"No {item!r} among {[a.text() for a in menu.actions()]}"
        menu.close()
        found[0].trigger()
        settle()

    def type(self, name, text, enter=False, nth=0):
        """Replace what a text or number box holds."""
        field = self.find(name, (QLineEdit, QPlainTextEdit, QSpinBox), nth)
        field.setFocus()
        self.retype(field, text, enter)

    def click_cell(self, name, row, column=0):
        view = self.find(name, QAbstractItemView)
        index = view.model().index(row, column)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        settle()
        return view

    def type_cell(self, name, row, column, text, enter=True):
        view = self.click_cell(name, row, column)
        if view.indexWidget(view.currentIndex()) is None:
            QTest.keyClick(view, Qt.Key.Key_F2)
        self.retype(view.indexWidget(view.currentIndex()), text, enter)

    def press(self, keys):
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))
        settle()

    def use_real_dice(self):
        if not self.window.preferences.typed_dice:
            self.press("Ctrl+T")

    def throw(self, *answers):
        """Answer each request for real dice."""
        for faces in answers:
            self.type("The faces of your dice", faces, enter=True)

    def retype(self, field, text, enter=False):
        field.selectAll()
        if not str(text):
            QTest.keyClick(field, Qt.Key.Key_Delete)
        for letter in str(text):  # QTest.keyClicks takes only ASCII
            key = Qt.Key.Key_Return if letter == "\n" else Qt.Key.Key_unknown
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
            QApplication.sendEvent(field, event)
        if enter:
            QTest.keyClick(field, Qt.Key.Key_Return)
        settle()


def ready_to_roll(player):
    """Make the choices without which the Play page's Roll is refused."""
    if player.doc.game == "masters":
        for die in player.sheet.dice:
            if die.state == "live" and not (button := player.find(f"{die.name}*")).isChecked():
                button.click()


def _matches(wanted, text):
    return text.startswith(wanted[:-1]) if wanted.endswith("*") else text == wanted
