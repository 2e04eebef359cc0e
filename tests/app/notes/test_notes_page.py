"""Pages of notes, the journal's notes and the sessions, in the window."""

from PySide6.QtWidgets import QAbstractItemView, QApplication, QPlainTextEdit

from sheetapp.core.document import NotePage
from sheetapp.core.journal import Entry, Event
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from tests.app.campaign.builders import campaign, hero
from tests.app.fitting import misfits, resize
from tests.keyboard import keys

MASTERS, PLATEMAIL = GAMES["masters"], GAMES["platemail"]
PAGES = NotePage("Clues", "A wet boot", id="a"), NotePage("Debts", "Élodie: ten obols", id="b")


def listed(player):
    return [row.title for row in player.find("List of notes", QAbstractItemView).rows.rows]


def written(player):
    return [(page.name, page.text) for page in player.doc.pages]


def test_a_page_is_titled_written_kept_over_a_restart_deleted_and_brought_back(player):
    player.open(hero(MASTERS))
    player.tab("notes")
    player.type("Text of the page", "A limp")
    player.click("+ Page")
    keys("Clues\nA wet boot")
    player.restart()
    assert (player.sheet.notes, written(player)) == ("A limp", [("Clues", "A wet boot")])
    player.click_cell("List of notes", 1)
    player.pick("More for the page", "Delete")
    assert (listed(player), written(player)) == (["On the sheet"], [])
    player.press("Ctrl+Z")
    assert listed(player) == ["On the sheet", "Clues"]


def test_a_search_goes_to_the_text_and_the_page_stays_while_its_word_is_typed_over(player):
    player.open(replace(campaign(MASTERS), pages=PAGES))
    player.tab("notes")
    player.type("Search the notes", "OBOLS", enter=True)
    assert listed(player) == ["Debts"]
    keys("minas")
    assert written(player) == [("Clues", "A wet boot"), ("Debts", "Élodie: ten minas")]
    player.type("Search the notes", "of guard", enter=True)
    keys("!")
    assert "!" in player.doc.sheet("guard").gm_notes


def test_play_has_the_sheets_notes_and_the_private_pages(player, game):
    player.open(replace(hero(game), pages=PAGES))
    player.type("Text of the page", "A limp")
    player.pick("Page of notes", "Debts")
    player.type("Text of the page", "Paid")
    player.click("Add a page of notes")
    keys("Names\nOdo")
    assert player.sheet.notes == "A limp" and player.window.view.place.tab == "play"
    assert written(player)[1:] == [("Debts", "Paid"), ("Names", "Odo")]


def test_the_gm_writes_beside_the_scene(player):
    player.open(replace(campaign(MASTERS), pages=PAGES))
    player.find("Side pane").buttons[True].click()
    assert player.find("Text of the page", QPlainTextEdit).toPlainText() == "SECRET plot"
    player.pick("Page of notes", "Clues")
    player.type("Text of the page", "Two boots")
    assert written(player)[0] == ("Clues", "Two boots") and player.find("Cast")


def test_a_note_in_the_journal_is_reworded_and_deleted_and_a_roll_is_not(player):
    journal = Entry("Old words", note=True, time="2027-01-02T20:00"), Entry("A roll")
    player.open(replace(hero(MASTERS), journal=journal))
    player.click_cell("Journal", 0)
    assert player.find("Journal note")
    player.click_cell("Journal", 1)
    keys(" and new")
    player.click("Done")
    assert player.doc.journal == (replace(journal[0], title="Old words and new"), journal[1])
    player.click_cell("Journal", 1)
    player.click("Delete the note")
    assert player.doc.journal == journal[1:]
    player.press("Ctrl+Z")
    player.press("Ctrl+Z")
    assert player.doc.journal == journal


def test_the_evening_ends_with_an_award_a_rest_a_recap_and_the_next_session(player):
    doc = campaign(PLATEMAIL)
    doc = doc.put(replace(hero(PLATEMAIL, "Odo", 7).sheets[0], shillings=0))
    scene = Entry("", events=(Event("scene", "The ford"),))
    player.open(replace(doc, journal=(*doc.journal, scene, Entry("We won", note=True))))
    player.session.jump("", "notes", "session:")
    player.click("Ilse")
    player.type("shillings to award", 40, enter=True)
    player.type("How long", 8, enter=True)
    assert [sheet.shillings for sheet in player.doc.party] == [doc.party[0].shillings, 40]
    player.click("For players", nth=2)
    player.click("For players")
    player.click("Copy the recap")
    copied = QApplication.clipboard().text()
    assert all(each in copied for each in ("The ford", "Odo: earned 40", "8 hours", "We won"))
    assert "SECRET" not in copied and "SECRET" not in player.text
    player.click("New session")
    assert listed(player) == ["Session 2", "Session 1"] and "The ford" not in player.text
    player.click_cell("List of notes", 1)
    player.click("Print…")
    options = player.window.view.view._options.value()
    assert (options.layout, options.session, options.gm_notes) == ("recaps", 1, True)


def test_a_session_and_the_dialog_of_awards_fit_a_small_window(player):
    player.window.preferences.set("text_size", "largest")
    player.open(campaign(PLATEMAIL))
    resize(player, (560, 680))
    player.session.jump("", "notes", "session:")
    assert player.find("Copy the recap") and not misfits(player.window.view)
    player.session.jump("", "scene")
    player.pick("More for the scene", "Awards and time…")
    assert not misfits(QApplication.activeModalWidget())
    award = player.find("Award")
    before = award.size()
    player.session.acted.emit(Entry("A rest", ("Ilse is on the mend. " * 5,) * 9))
    assert player.find("Award").size() == before
