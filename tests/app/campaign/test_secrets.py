"""Nothing of the GM's is handed out."""

from PySide6.QtWidgets import (
    QApplication,
    QTableView,
)

from sheetapp.core.document import NotePage
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.app.campaign.builders import campaign, column_of, hero
from tests.app.files.file_helpers import answer_dialogs, file_menu
from tests.keyboard import keys
from tests.secrets import with_secret_rows


def test_no_secret_is_in_any_file_that_is_handed_out(player, game, tmp_path):
    pages = (NotePage("SECRET title", "SECRET text", id="p"),)
    player.open(with_secret_rows(game, replace(campaign(game), pages=pages)))
    (out := tmp_path / "out").mkdir()
    player.tab("party")
    answer_dialogs(out / "back.json")
    player.pick("More", "Hand back as a file…")
    answer_dialogs(out / "starter.json")
    player.click("Hand out a starter file…")
    player.tab("roster")
    player.click_cell("Roster", 2)
    answer_dialogs(out / "npc.json")
    player.pick("More for the selected", "Hand out as a file…")
    player.click_cell("Roster", 0)
    player.click("Open in Play")
    answer_dialogs(out / "shared.json")
    file_menu(player, "Share a copy…")
    held = {
        path.stem: [s.name for s in read_document(path, GAMES).sheets] for path in out.iterdir()
    }
    ilse = ["Ilse", "Mule"]
    assert held == {"back": ilse, "shared": ilse, "npc": ["Guard"], "starter": [""]}
    assert [path.name for path in out.iterdir() if b"SECRET" in path.read_bytes()] == []


def test_no_secret_is_copied_unless_it_is_asked_for(player, game):
    player.open(campaign(game))
    player.tab("roster")
    for column in range(player.find("Roster", QTableView).model().columnCount() - 1):
        player.click_cell("Roster", 2, column)
        QApplication.clipboard().clear()
        player.press("Ctrl+C")
        assert QApplication.clipboard().text().splitlines()[1].startswith("Guard\t")
        assert "SECRET" not in QApplication.clipboard().text()
    player.pick("More for the selected", "Copy as text, with GM notes")
    assert QApplication.clipboard().text().endswith("GM only: SECRET of guard")


def test_a_row_is_ticked_as_secret_in_a_campaign_and_changes_in_nothing_else(player):
    player.open(doc := campaign(GAMES["platemail"]))
    player.tab("house")
    player.click_cell("Class list", 0, column_of(player, "Class list", "Secret"))
    keys(" ")
    assert player.doc.rules.classes[0] == replace(doc.rules.classes[0], secret=True)
    player.open(hero(GAMES["platemail"], "Odo", 5))
    player.tab("house")
    assert "Secret" not in [
        each.title for each in player.find("Class list", QTableView).rows.columns
    ]


def test_the_example_campaign_has_a_scene_and_secrets(game):
    doc = read_document(examples(game.info.id)[-1], GAMES)
    assert doc.party and len(doc.cast) > 2 and any(sheet.gm_notes for sheet in doc.sheets)
