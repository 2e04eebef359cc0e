from PySide6.QtWidgets import QApplication

from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.games.masters.model import Institution
from tests.app.campaign.builders import add, campaign, refocus
from tests.app.files.file_helpers import answer_dialogs
from tests.keyboard import keys

GAME = GAMES["masters"]
MENU = "Paste, import or export NPCs"


def open_roster(player, doc):
    player.open(doc)
    player.tab("roster")


def test_the_roster_is_exported_edited_and_imported_in_one_step(player, tmp_path):
    open_roster(player, doc := campaign(GAME))
    answer_dialogs(path := tmp_path / "NPCs.csv")
    player.pick(MENU, "Export…")
    path.write_bytes(path.read_bytes().replace(b"SECRET of guard", b"Bribed") + b"Cook\r\n")
    answer_dialogs(path)
    player.pick(MENU, "Import…")
    assert player.doc == doc
    player.click("Import 2 rows")
    assert (player.doc.sheet("guard").gm_notes, player.doc.sheets[-1].name) == ("Bribed", "Cook")
    player.session.undo_stack.undo()
    assert player.doc == doc


def test_an_npc_is_pasted_into_another_campaign_with_what_is_the_gms(player):
    doc = replace(campaign(GAME), institutions=(Institution("SECRET mint", id="mint"),))
    open_roster(player, doc.put(replace(doc.sheet("guard"), champion_of="mint")))
    player.click_cell("Roster", 2)
    keys("<Ctrl+C>")
    assert "SECRET" not in QApplication.clipboard().text()
    open_roster(player, GAME.new_campaign("Another"))
    player.pick(MENU, "Paste rows")
    player.click("Paste 1 row")
    (guard,) = player.doc.sheets
    assert (guard.gm_notes, guard.tags, guard.present) == ("SECRET of guard", ("SECRET",), False)
    assert player.doc.institution(guard.champion_of).name == "SECRET mint"


def test_quick_npcs_are_typed_one_after_another_through_a_choice(player):
    doc = replace(GAME.new_campaign(), institutions=(Institution("The mint", id="mint"),))
    open_roster(player, doc)
    refocus(player)
    add(player, "Clerk\t9\tBrave\t\tmint\tbank\n")
    add(player, "Porter\n")
    made = [(s.name, s.champion_of, s.tags) for s in player.doc.sheets]
    assert made == [("Clerk", "mint", ("bank",)), ("Porter", "", ())]
