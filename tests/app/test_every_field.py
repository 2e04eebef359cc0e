"""What must hold for every box on every page of every game."""

from itertools import count

from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QSpinBox

from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.app.walking import boxes, lines, pages, shown_afresh, shown_in, usable
from tests.player import settle


def paste(box, text):
    QApplication.clipboard().setText(text)
    box.selectAll()
    box.paste()


def on_disk(player):
    assert player.window.view.file.flush()
    return player.window.view.file.path.read_text(encoding="utf-8")


def holds_words(line):
    """Words are kept, by `text_field` or `draft_field`. Searches and numbers need not be."""
    numeric = line.maximumWidth() < 100 or any(map(str.isdigit, line.placeholderText()))
    refused = line.property("invalid") == "true"
    return not (line.accessibleName().startswith("Search") or numeric or refused)


def test_pasted_words_reach_the_disk_with_line_breaks_only_where_they_belong(player, doc):
    player.open(doc)
    numbers = count()
    for page in pages(player):
        kept = []
        for line in lines(player.window):
            paste(line, f"first\r\nsecond\t{(number := next(numbers))}x\n")
            assert line.text() == f"first second {number}x", (page, line.accessibleName())
            if holds_words(line):
                kept.append((line.accessibleName(), f"second {number}x"))
            elif line.accessibleName().startswith("Search"):
                line.clear()
        for notes in usable(player.window, QPlainTextEdit):
            paste(notes, f"first\nsecond {(number := next(numbers))}x")
            kept.append((notes.accessibleName(), f"first\\nsecond {number}x"))
        stored = on_disk(player)
        assert [name for name, text in kept if text not in stored] == [], page
    assert read_document(player.window.view.file.path, GAMES) == player.doc


def test_a_box_shows_what_is_stored_or_is_marked_as_refused(player, doc):
    player.open(doc)
    for page in pages(player):
        view, bound = player.window.view.view, {}
        for key, box in boxes(view).items():
            if isinstance(box, QSpinBox | QLineEdit) and box in usable(view, type(box)):
                before = player.doc
                box.setFocus()
                player.retype(box, "1500")
                box.clearFocus()
                if player.doc.sheets != before.sheets or player.doc.rules != before.rules:
                    bound[key] = box
        settle()
        now, afresh = boxes(view), shown_afresh(player)
        for key, box in now.items():
            if box.property("invalid") == "true":
                marked = box.grab().toImage()
                box.set_invalid("")
                assert box.grab().toImage() != marked, (page, key)
                bound.pop(key, None)
        for key, box in bound.items():
            if now.get(key) is box and key in afresh:
                assert shown_in(box) == afresh[key], (page, key)
