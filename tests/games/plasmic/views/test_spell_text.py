from PySide6.QtWidgets import QApplication

from sheetapp.core.record import replace
from sheetapp.core.rows import without_ids
from sheetapp.games import GAMES
from sheetapp.games.plasmic.model import Spell
from sheetapp.games.plasmic.rules.listing_reader import from_text
from tests.app.campaign.builders import refocus
from tests.games.plasmic.builders import alone, wizard
from tests.games.plasmic.rules.test_listing_text import BOOTS, DRAFT, DRAFT_TEXT, TEXT
from tests.keyboard import keys


def test_spells_are_pasted_typed_duplicated_and_copied_as_text(player):
    def spells():
        return list(without_ids(player.doc.rules.spells))

    player.open(GAMES["plasmic"].new_campaign())
    player.tab("house")
    QApplication.clipboard().setText(f"{TEXT}\n{DRAFT_TEXT}")
    player.find("+ Spell").setFocus()
    keys("<Ctrl+V>\n")
    assert (spells(), player.session.undo_stack.count()) == ([BOOTS, DRAFT], 1)

    refocus(player)
    player.pick("More for spell", "Copy as text")
    assert from_text(QApplication.clipboard().text()) == [BOOTS, DRAFT]

    player.click("+ As text")
    keys("Knock\nMagnitude 1\nFor size:\n0 a box<Ctrl+Return>")
    player.pick("More for spell", "Duplicate")
    knock, copy = spells()[2:]
    assert (knock.magnitude, knock.categories[0].options[0].text) == (1, "a box")
    assert copy == replace(knock, name="Knock (copy)")


def test_pasted_listings_leave_a_hosted_spell_in_the_mind_with_its_notes(player):
    noted = replace(DRAFT, name=BOOTS.name, temperament="Damp.")
    player.open(alone(wizard(Spell(noted, "mind", "unsettled"))))
    player.tab("build")
    QApplication.clipboard().setText(f"{TEXT}\n{DRAFT_TEXT}")
    player.pick("Receive", "Paste a spell")
    keys("\n")
    boots = Spell(replace(BOOTS, temperament="Damp."), "mind", "unsettled")
    assert [replace(s, slot=0) for s in without_ids(player.sheet.spells)] == [boots, Spell(DRAFT)]
