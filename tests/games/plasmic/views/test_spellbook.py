from unittest.mock import ANY

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from sheetapp.core.record import replace
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.game import GAME
from sheetapp.games.plasmic.model import Option, Spell
from tests.app.files.file_helpers import answer_dialogs
from tests.games.plasmic.builders import (
    DOOR,
    alone,
    first,
    listing,
    own,
    wizard,
)


def test_a_draft_goes_to_the_gm_comes_back_finished_and_is_discovered(player, tmp_path):
    player.open(alone(wizard()))
    ilse = player.window.view.file.path
    player.click("Spellbook")
    player.click("+ Draft")
    assert QApplication.focusWidget().accessibleName() == "Spell name"
    player.type("Spell name", "Spell of Tea")
    player.type("Effect", "There is tea.")
    player.click("+ Category")
    player.type("Category 1", "Strength")
    player.pick("Send the spell", "Copy the listing")

    player.open(GAME.new_campaign("The GM's laptop"))
    player.tab("house")
    player.pick("Receive", "Paste a spell")
    player.click("+ Option")
    player.type_cell("Option list", 0, 0, "weak")
    player.use_real_dice()
    player.click("Roll Magnitude")
    player.throw("95")
    answer_dialogs(path := tmp_path / "Tea.spell.json")
    player.pick("Send the spell", "Save it as a file…")

    player.window.open_files.open(ilse)
    player.tab("build")
    answer_dialogs(path)
    player.pick("Receive", "Open a spell file…")
    (tea,) = player.sheet.spells
    assert tea.listing.magnitude == 2
    assert tea.listing.categories[0].options == (Option(0, "weak", id=ANY),)

    player.tab("play")
    player.click("Discover")
    player.click("A year passes: roll")
    player.throw("5 2", "4 1")
    player.click("Six more months")
    assert player.odds.startswith("18 months spent")
    player.click("Six more months")
    assert player.sheet.spells == (replace(tea, place="mind", written=True),)


def test_a_bad_paste_changes_nothing_and_a_namesake_is_asked_about(player):
    noted = replace(listing("Door"), temperament="Mine creaks.")
    player.open(doc := alone(wizard(Spell(noted, "mind", id=DOOR))))
    player.click("Spellbook")
    QGuiApplication.clipboard().setText("See you on Thursday")
    player.pick("Receive", "Paste a spell")
    assert "not a spell" in player.notice
    assert player.doc == doc

    QGuiApplication.clipboard().setText(
        spell_file.to_text(replace(noted, magnitude=3, temperament=""))
    )
    answer_dialogs("Replace it")
    player.pick("Receive", "Paste a spell")
    assert player.sheet.spells == (Spell(replace(noted, magnitude=3), "mind", id=DOOR),)


def test_the_editor_has_the_tags_effects_and_stays_with_its_spell_when_rows_move(player):
    player.open(alone(wizard(own("Tea"), own("Soup"))))
    player.tab("build")
    player.click_cell("Draft list", 1)
    player.click("Move draft up")
    player.type("When accommodating", "It is hot.")
    player.type("When unsettled", "It spills.")
    soup = first(player.doc).listing
    assert (soup.name, soup.when_accommodating, soup.when_unsettled) == (
        "Soup",
        "It is hot.",
        "It spills.",
    )
