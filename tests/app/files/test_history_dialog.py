from PySide6.QtWidgets import QPlainTextEdit

from sheetapp.core.record import replace
from tests.app.files.file_helpers import (
    file_menu,
)
from tests.storage.builders import character


def test_history_shows_what_changed_and_a_restore_can_be_undone(player):
    player.open(doc := character())
    player.session.edit(later := doc.put(replace(doc.sheets[0], name="Ilse")), "Name")
    player.press("Ctrl+S")
    file_menu(player, "History…")
    assert not player.find("Restore").isEnabled()
    player.click("What was new in it")
    assert "“Zoë Ж” → “Ilse”" in player.find("Changes", QPlainTextEdit).toPlainText()
    player.click_cell("Versions", 1)
    player.click("What restoring changes")
    assert "“Ilse” → “Zoë Ж”" in player.find("Changes", QPlainTextEdit).toPlainText()
    player.click("Restore")
    assert player.doc == doc
    player.session.undo_stack.undo()
    assert player.doc == later
