import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Listing, Spell, Theft
from sheetapp.games.plasmic.rules.derived import room_used
from sheetapp.storage.disk import write_document
from tests.app.files.file_helpers import answer_dialogs
from tests.games.plasmic.builders import full, hosted, listing, table, wizard
from tests.player import settle

TEA = Listing("Tea", "There is tea.", id="tea")


def drop(player, *paths):
    """On the page, and by way of the native window, so that Qt chooses who gets it."""
    data, page = QMimeData(), player.window.view.view
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(page.mapTo(player.window, QPointF(20, 20)), *how)
        QApplication.sendEvent(player.window.windowHandle(), event)
    settle()


@pytest.mark.parametrize(
    ("tab", "name"), [("play", "Tea.spell.json"), ("build", "Tea.spell (1).json")]
)
def test_a_spell_dropped_on_a_wizard_joins_the_spellbook(player, tmp_path, tab, name):
    spell_file.write(path := tmp_path / name, TEA)
    player.open(table(full()))
    player.tab(tab)
    drop(player, path)
    assert player.sheet.spells[3:] == (Spell(TEA, id="tea"),)
    assert player.notice == "Now in the spellbook: Tea."


@pytest.mark.parametrize("tab", ["scene", "house"])
def test_a_spell_dropped_on_a_campaign_joins_the_tables_own(player, tmp_path, tab):
    spell_file.write(path := tmp_path / "Tea.spell.json", TEA)
    player.open(table(full(), wizard(id="hux")))
    player.tab(tab)
    drop(player, path)
    assert player.doc.rules.spells == (TEA,)


def test_one_bad_spell_file_is_named_and_none_is_taken(player, tmp_path):
    spell_file.write(good := tmp_path / "Tea.spell.json", TEA)
    (bad := tmp_path / "Soup.spell.json").write_text("soup")
    player.open(doc := table(full()))
    drop(player, good, bad)
    assert "Soup.spell.json" in player.notice
    assert player.doc == doc


def test_a_character_dropped_on_the_page_still_opens(player, tmp_path):
    write_document(path := tmp_path / "Hux.sheet.json", table(wizard(id="hux")))
    player.open(table(full()))
    drop(player, path)
    assert player.window.view.file.path == path


@pytest.mark.parametrize(("heard", "answers"), [("weightlessness", []), ("", ["It is"])])
def test_a_dropped_spell_completes_a_theft_and_asks_unless_it_was_named(
    player, tmp_path, heard, answers
):
    spell_file.write(path := tmp_path / "a.spell.json", listing())
    player.open(table(wizard(thefts=(Theft(heard),))))
    player.tab("play")
    for answer in answers:
        answer_dialogs(answer)
    drop(player, path)
    assert (player.sheet.spells, room_used(player.sheet)) == ((hosted(),), 1)
