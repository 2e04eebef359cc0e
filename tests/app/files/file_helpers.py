"""What the tests of files do to the window, and see in it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QMessageBox

from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.player import settle
from tests.storage.builders import noted

PATIENCE = 20_000


def write(player, notes):
    assert player.session.edit(noted(player.doc, notes), "Notes")


def notes_in(path):
    return read_document(path, GAMES).sheets[0].notes


def a_second_passes(player):
    """Do at once what a second does: finish the saves, poll the files, and scan the library."""
    open_files = player.window.open_files
    for file in open_files.files:
        file.wait()
    open_files.tick()
    for file in open_files.files:
        file.wait()
    player.window.library.model.refresh()
    settle()


def library(player):
    return [(row.title, row.detail + row.tail) for row in player.find("Library").rows.rows]


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def file_menu(player, item):
    menu = next(m for m in player.window.menuBar().findChildren(QMenu) if m.title() == "&File")
    menu.aboutToShow.emit()
    player.choose(menu, next(a.text() for a in menu.actions() if a.text().replace("&", "") == item))


def answer_dialogs(*answers):
    """Answer the next dialogs: a message box by a button's text, a file dialog by a path.

    The list that is returned fills with what the message boxes said.
    """
    left, said = list(answers), []

    def answer():
        dialog = QApplication.activeModalWidget()
        if not left:
            return
        QTimer.singleShot(5, answer)  # now, since an answer may itself raise a question
        if isinstance(dialog, QMessageBox):
            said.append(dialog.text())
            wanted = left.pop(0)
            next(b for b in dialog.buttons() if b.text().replace("&", "") == wanted).click()
        elif isinstance(dialog, QFileDialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(left.pop(0)))
            dialog.accept()

    QTimer.singleShot(0, answer)
    return said
