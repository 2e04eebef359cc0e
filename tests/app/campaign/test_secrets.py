"""Nothing of the GM's is handed out, and one key takes all of it off the screen."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTableView,
    QWidget,
)

from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from sheetapp.ui.controls.buttons import MenuButton
from tests.app.campaign.builders import campaign, cells
from tests.app.files.file_helpers import answer_dialogs, file_menu
from tests.player import settle


def on_screen(player):
    """All that can be read in the window, in tooltips and menus too."""
    settle()
    texts = []
    for widget in player.window.findChildren(QWidget):
        if not widget.isVisible():
            continue
        texts += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription()]
        if isinstance(widget, MenuButton):
            widget.menu().aboutToShow.emit()
            texts += [action.text() for action in widget.menu().actions()]
        if isinstance(widget, QLabel | QLineEdit | QAbstractButton):
            texts.append(widget.text())
        elif isinstance(widget, QPlainTextEdit):
            texts.append(widget.toPlainText())
        elif isinstance(widget, QComboBox | QAbstractItemView) and type(widget) is not QHeaderView:
            model = widget.model()
            indexes = (model.index(i, j) for i in range(model.rowCount()) for j in range(12))
            roles = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole)
            texts += [str(index.data(role)) for index in indexes for role in roles]
    return "\n".join(texts)


def test_no_secret_is_in_any_file_that_is_handed_out(player, game, tmp_path):
    player.open(campaign(game))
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


def test_one_key_hides_the_secrets_on_every_page(player, game):
    player.open(doc := campaign(game))
    view = player.window.view
    places = [(tab, "") for tab in ("scene", "roster", "party", "house")]
    places += [("build", "guard"), ("play", doc.sheets[0].id)]
    for tab, sheet_id in places:
        view.open_sheet(sheet_id, tab) if sheet_id else view.open_tab(tab)
        assert "SECRET" in on_screen(player), tab
        player.press("F9")
        assert [line for line in on_screen(player).splitlines() if "SECRET" in line] == [], tab
        player.press("F9")


def test_the_hidden_view_cannot_be_searched_or_listed(player, game):
    player.open(campaign(game))
    player.tab("roster")
    player.type("Search the roster", "SECRET")
    assert len(cells(player, "Roster", "Name")) == 4
    player.click("Hide GM view")
    assert cells(player, "Roster", "Name") == ["Ilse", "Mule", "Guard"]
    assert "SECRET" not in on_screen(player)
    player.type("Search the roster", "secret")
    assert cells(player, "Roster", "Name") == []
    player.tab("scene")
    player.click("+ From roster")
    assert cells(player, "Not in the scene", "Name") == ["Mule"]
    assert "SECRET" not in on_screen(player)
    QTest.keyClick(player.find("Search those not in the scene"), Qt.Key.Key_F9)
    assert "SECRET of" in on_screen(player)


def test_the_hidden_view_does_not_name_whom_an_npc_serves(player, game):
    doc = campaign(game)
    player.open(doc.put(replace(doc.sheet("guard"), owner="spy")))
    player.tab("roster")
    player.click_cell("Roster", 2)
    assert "With:\xa0SECRET Spy" in player.text
    player.press("F9")
    assert "SECRET" not in on_screen(player)


def test_hiding_the_view_takes_down_a_notice(player, game):
    player.open(campaign(game))
    player.tab("roster")
    player.find("Roster", QTableView).select("spy")
    player.pick("More for the selected", "Delete")
    assert "SECRET" in player.notice
    player.press("F9")
    assert player.notice == ""


def test_the_example_campaign_has_a_scene_and_secrets(game):
    doc = read_document(examples(game.info.id)[-1], GAMES)
    assert doc.party and len(doc.cast) > 2 and any(sheet.gm_notes for sheet in doc.sheets)
