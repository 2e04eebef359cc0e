from pathlib import Path
from random import Random

from PySide6.QtCore import QProcess
from PySide6.QtWidgets import QApplication, QFileDialog, QProgressBar, QProgressDialog

from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.app.campaign.builders import drop
from tests.printing.pdf_reader import SECRETS, campaign, character, text_of


def crowd(count=2000):
    game, rng = GAMES["masters"], Random(1)
    doc = game.new_campaign("Crowd")
    return doc.put(*(game.random_npc(doc, rng) for _ in range(count)))


def running():
    processes = QApplication.instance().findChildren(QProcess)
    return [each for each in processes if each.state() != QProcess.ProcessState.NotRunning]


def test_the_preview_follows_the_options_and_the_sheet(player, tab):
    tab.open(character("masters", name="Anna", notes="ownnote"))
    assert "ownnote" in tab.wait()
    player.click("Notes on the sheet")
    player.click("Rules summary")
    player.click("Letter")
    text = tab.wait()
    assert "Anna" in text and "ownnote" not in text and "A die dies on" not in text
    assert tab.pages.pagePointSize(0).width() == 612
    player.session.edit(player.doc.put(replace(player.sheet, name="Berta")), "Rename")
    tab.qtbot.waitUntil(lambda: "Berta" in tab.shown, timeout=60000)
    player.click("150%")
    assert player.find("Preview").horizontalScrollBar().maximum() > 0
    player.click("Blank")
    assert "Berta" not in tab.wait()


def test_export_from_another_tab_holds_what_was_just_typed(player, tab, tmp_path):
    player.open(character("masters"))
    player.tab("build")
    player.type("Name", "Zoë <b>")
    tab.export(tmp_path / "zoe")
    assert "Zoë <b>" in text_of((tmp_path / "zoe.pdf").read_bytes())
    assert read_document(tmp_path / "zoe.pdf", GAMES).sheets == player.doc.sheets
    assert player.notice == "Exported zoe.pdf"


def test_a_failed_export_says_so_and_leaves_the_file(player, tab, tmp_path):
    (tmp_path / "mine.pdf").write_text("not a PDF")
    tab.open(character("masters"))
    tab.export(tmp_path / "mine.pdf")
    assert "not exported" in player.notice and "mine.pdf" in player.notice
    assert (tmp_path / "mine.pdf").read_text() == "not a PDF"


def test_missing_letters_are_shown(player, tab):
    tab.open(character("masters", name="Anna \U0010fffd"))
    tab.wait()
    assert "U+10FFFD" in player.text


def test_hiding_the_gms_view_takes_secrets_off_the_preview_at_once(player, tab):
    tab.open(campaign("masters"))
    assert "Villain" in tab.wait() and not any(word in tab.shown for word in SECRETS)
    player.click("GM notes and tags")
    assert "npcsecret" in tab.wait()
    player.window.preferences.set("gm_hidden", True)
    assert tab.shown == ""
    text = tab.wait()
    assert "Anna" in text and not any(word in text for word in (*SECRETS, "Villain"))
    assert "only the party can be printed" in player.text
    for name, offered in (
        ("Whose", ["The party", "Anna", "Boris"]),
        ("What to print", ["Sheets", "Cards", "Rules reference", "House tables"]),
    ):
        choice = player.find(name)
        assert [choice.itemText(i) for i in range(choice.count())] == offered


def test_one_sheet_of_a_campaign_prints_until_it_is_deleted(player, tab):
    tab.open(campaign("masters"))
    player.pick("What to print", "Sheets")
    player.pick("Whose", "Boris")
    assert "Boris" in tab.wait() and "Anna" not in tab.shown
    player.session.edit(player.doc.drop([player.doc.sheets[1].id]), "Delete")
    tab.qtbot.waitUntil(lambda: "Anna" in tab.shown, timeout=60000)
    assert "Boris" not in tab.shown


def test_export_from_a_helpers_page_holds_the_helper_and_never_its_owner(player, tab, tmp_path):
    doc = campaign("masters")
    tab.open(doc.put(replace(doc.sheets[2], owner=doc.sheets[0].id)))
    player.click("GM notes and tags")
    player.window.view.open_sheet(doc.sheets[2].id, "play")
    tab.export(tmp_path / "one.pdf")
    text = text_of((tmp_path / "one.pdf").read_bytes())
    assert "Villain" in text
    assert not any(word in text for word in ("Anna", "Boris", "Bystander", *SECRETS))
    held = read_document(tmp_path / "one.pdf", GAMES).sheets
    assert [(sheet.name, sheet.owner) for sheet in held] == [("Villain", "")]


def test_an_exported_pdf_joins_a_party_or_the_library(player, tab, tmp_path):
    tab.open(anna := character("masters", name="Anna"))
    tab.export(path := tmp_path / "anna.pdf")
    before = path.read_bytes()
    player.window.open_files.open(path)
    assert player.doc == anna
    assert player.window.open_files.current.path.name.endswith(".sheet.json")
    player.open(GAMES["masters"].new_campaign())
    drop(player, path)
    assert player.doc.party == anna.sheets
    assert path.read_bytes() == before


def test_export_starts_in_a_folder_that_exists(player, tab, tmp_path):
    def look(dialog):
        seen.append((Path(dialog.directory().path()), dialog.focusWidget().text()))
        dialog.reject()

    seen = []
    tab.open(character("masters", name="Anna"))
    for folder in (tmp_path, tmp_path / "gone" / "too"):
        player.window.preferences.store.setValue("exchange_folder", str(folder))
        tab.answer(QFileDialog, look)
        player.click("Export PDF…")
    assert seen[0] == (tmp_path, "Anna.pdf")
    assert seen[1][0].is_dir() and seen[1][1] == "Anna.pdf"


def test_nothing_to_print_is_said(player, tab):
    tab.open(GAMES["masters"].new_campaign())
    player.pick("What to print", "Cards")
    tab.qtbot.waitUntil(lambda: "There are no sheets to print." in player.text, timeout=60000)


def test_a_long_job_can_be_cancelled_and_ends_with_its_file(player, tab, tmp_path):
    tab.open(crowd())
    player.pick("What to print", "Cards")
    assert running()
    player.click("Cancel")
    assert not running() and "Cancelled." in player.text

    tab.answer(QProgressDialog, QProgressDialog.close)
    tab.export(tmp_path / "crowd.pdf")
    assert not running() and not (tmp_path / "crowd.pdf").exists()

    player.click("Set the pages again")
    assert running()
    player.open(character("masters"))
    assert not running()


def test_a_large_job_shows_how_far_it_is(player, tab):
    tab.open(crowd(700))
    player.pick("What to print", "Cards")
    bar, seen = player.find("Setting the pages…", QProgressBar), []
    bar.valueChanged.connect(lambda value: seen.append((value, bar.maximum())))
    tab.wait()
    steps = seen[-1][1]
    assert steps > 2 and seen[1 - steps :] == [(done, steps) for done in range(1, steps)]
    assert tab.pages.pageCount() == 78


def test_the_preview_s_document_goes_with_its_file(player, tab):
    tab.open(character("masters"))
    tab.wait()
    player.tab("build")
    player.tab("print")
    with tab.qtbot.waitSignal(tab.pages.destroyed):
        player.press("Ctrl+W")
