"""Users' text keeps its own direction on screen and paper, and gains no control character."""

import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication, QLabel, QTableView

from sheetapp.app.journal.entries import Row, _lay_out, entry_text
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.printing.markdown import document_markdown
from sheetapp.ui.controls.report import Report
from tests.app.campaign.builders import campaign, hero
from tests.app.walking import pages, visible
from tests.printing.pdf_reader import pages_of, printed, text_of

NAME, FIRST, LAST = "דוד", "שלום", "עולם"
NOTE = f"{FIRST} Bob {LAST}"
ENTRIES = (Entry(NOTE, note=True), Entry(f"{NAME} 3d6+1"))


def from_the_left(text, *words):
    """The words in the order in which Qt draws them in a left-to-right paragraph."""
    layout, option = QTextLayout(text), QTextOption()
    option.setTextDirection(Qt.LayoutDirection.LeftToRight)
    layout.setTextOption(option)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    return sorted(words, key=lambda word: line.cursorToX(text.index(word) + 1)[0])


def controls(text):
    return [letter for letter in text if unicodedata.category(letter) == "Cf"]


def test_the_journal_draws_a_note_from_the_right_and_a_name_before_its_dice(qapp):
    note, roll = (_lay_out(Row(0, entry, ""), 300, 1.0).words[0].text for entry in ENTRIES)
    assert from_the_left(note, FIRST, "Bob", LAST) == [LAST, "Bob", FIRST]
    assert from_the_left(roll, NAME, "3d", "6+1") == [NAME, "3d", "6+1"]
    assert controls("".join(entry_text(Row(0, entry, "")) for entry in ENTRIES)) == []


def test_every_label_and_cell_draws_a_mixed_name_in_its_own_order(player, game):
    doc, seen = campaign(game), 0
    player.open(doc.put(*(replace(sheet, name=NOTE) for sheet in doc.sheets)))
    for page in pages(player):
        texts = [QLabel.text(label) for label in visible(player.window, QLabel)]
        for table in visible(player.window, QTableView):
            texts += [str(table.model().index(0, j).data()) for j in range(3)]
        for line in (line for text in texts for line in text.splitlines() if NOTE in line):
            assert from_the_left(line, FIRST, "Bob", LAST) == [LAST, "Bob", FIRST], (page, line)
            seen += 1
    assert seen > 5


def test_nothing_stored_copied_or_exported_gains_a_mark(player, game):
    doc = campaign(game)
    player.open(doc.put(replace(doc.sheet("guard"), name=NOTE)))
    player.tab("roster")
    table = player.click_cell("Roster", 2)
    player.press("Ctrl+C")
    copied = QApplication.clipboard().text()
    player.pick("More for the selected", "Copy as text")
    copied += QApplication.clipboard().text()
    table.setFocus()
    for key in ("F2", "End", "1", "Return"):
        player.press(key)
    assert player.doc.sheet("guard").name == f"{NOTE}1" and copied.count(NOTE) == 2
    assert controls(copied + document_markdown(game, player.doc)) == []


def test_a_list_of_changes_draws_with_marks_and_copies_without(qtbot):
    qtbot.addWidget(report := Report("Changes", text := f"{NAME} › Dice: 2 → 3\n{NAME} 3d6"))
    assert from_the_left(report.toPlainText(), NAME, "Dice") == [NAME, "Dice"]
    report.selectAll()
    report.copy()
    assert QApplication.clipboard().text() == text


def test_paper_has_the_same_order_and_clean_text():
    doc = replace(hero(GAMES["masters"], NAME), journal=ENTRIES)
    pdf, warnings = printed(doc, layout="journal")
    words = pages_of(pdf)[0].words

    def left_of(wanted):
        return [word.left for word in words if wanted in (word.text, word.text[::-1])][-1]

    assert left_of(LAST) < left_of("Bob") < left_of(FIRST)
    dice = next(word for word in words if word.text == "3d6+1")
    beside = [word for word in words if abs(word.top - dice.top) < 4 and word.right <= dice.left]
    assert [sorted(word.text) for word in beside] == [sorted(NAME)]
    assert not warnings and not {"\u2068", "\u2069"} & set(text_of(pdf))
