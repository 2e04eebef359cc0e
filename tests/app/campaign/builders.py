"""A campaign of any game to test with, and the answers to its dialogs."""

from random import Random

from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QPlainTextEdit, QPushButton

from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.storage.disk import write_document
from tests.keyboard import keys
from tests.player import settle


def hero(game, name="Ilse", seed=1):
    rng = Random(seed)
    doc = game.new_character(rng, name)
    return doc.put(game.surprise(doc, doc.sheets[0], rng))


def campaign(game):
    """Ilse with her helper, a guard in the scene and a spy who is not. All secrets say SECRET."""
    doc, rng = hero(game), Random(2)

    def npc(name, **fields):
        made = game.random_npc(doc, rng)
        return replace(made, id=name.split()[-1].lower(), name=name, **fields)

    ilse = replace(doc.sheets[0], present=True)
    sheets = (ilse, npc("Mule", owner=ilse.id), npc("Guard", present=True), npc("SECRET Spy"))
    return replace(
        doc,
        kind="campaign",
        name="Saturdays",
        notes="SECRET plot",
        journal=(Entry("SECRET entry", note=True),),
        sheets=tuple(replace(s, gm_notes=f"SECRET of {s.id}", tags=("SECRET",)) for s in sheets),
    )


def saved(folder, doc, name="in"):
    path = folder / f"{name}.sheet.json"
    write_document(path, doc)
    return path


def cells(player, table, title):
    model = player.find(table, QAbstractItemView).model()
    column = column_of(player, table, title)
    return [model.index(i, column).data() for i in range(model.rowCount())]


def column_of(player, table, title):
    return [each.title for each in player.find(table, QAbstractItemView).rows.columns].index(title)


def add(player, text):
    """Type in the add box, where Enter or Tab adds. Returns how many keys that took."""
    player.find("Add to *").setFocus()
    return keys(text)


def reviewing(answer):
    """Answer the next list of changes. The list that is returned fills with its lines."""
    lines = []

    def look():
        dialog = QApplication.activeModalWidget()
        if not (changes := dialog and dialog.findChild(QPlainTextEdit)):
            QTimer.singleShot(5, look)
            return
        lines.extend(changes.toPlainText().splitlines())
        next(b for b in dialog.findChildren(QPushButton) if b.text() == answer).click()

    QTimer.singleShot(0, look)
    return lines


def drop(player, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPointF(), *how))
    settle()


def refocus(player):
    """The offscreen platform does not give the keys back after a dialog."""
    player.window.activateWindow()
    settle()
