"""What a GM and a player do in their windows to meet at a table folder."""

import time
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from sheetapp.app.exchange.arrival_notice import ArrivalNotice
from sheetapp.core.campaign.families import family_of
from sheetapp.core.record import replace
from sheetapp.games.masters.rules import damage
from tests.app.files.file_helpers import answer_dialogs, file_menu
from tests.player import settle


def until(condition, seconds=20):
    """Let the windows work until this holds, and return what it gave."""
    end = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < end, "It never came about."
        settle()
        time.sleep(0.01)
    settle()
    return found


def open_table(gm, folder):
    gm.tab("party")
    answer_dialogs(folder)
    gm.click("Choose a table folder…")


def join(player, folder, character=""):
    """Join with the character on view, or with the one whose entry starts with these words."""

    def accept():
        dialog = QApplication.activeModalWidget()
        if not dialog or dialog.windowTitle() != "Join a table":
            QTimer.singleShot(5, player.window, accept)
            return
        choice = dialog.findChildren(QComboBox)[-1]
        if character:
            texts = map(choice.itemText, range(choice.count()))
            choice.setCurrentIndex(next(i for i, t in enumerate(texts) if t.startswith(character)))
        next(b for b in dialog.findChildren(QPushButton) if b.text() == "Join").click()

    answer_dialogs(folder)
    QTimer.singleShot(0, accept)
    file_menu(player, "Join a table…")


def let_in(gm, name):
    gm.tab("party")
    buttons, wanted = partial(gm.window.findChildren, QPushButton), f"Let in {name}"
    until(lambda: any(b.isVisible() and b.accessibleName() == wanted for b in buttons()))
    gm.click(wanted)


def seat(gm, player, folder, campaign, character):
    """Open the campaign at a table, let the character in, and wait until both are in step."""
    gm.open(campaign)
    open_table(gm, folder)
    player.open(character)
    join(player, folder)
    let_in(gm, character.title)
    in_step(gm, player)


def in_step(gm, player):
    def agree():
        own = family_of(player.doc)
        member = gm.doc.exchange.member(own[0].id)
        return own == family_of(gm.doc, own[0].id) and not member.changes

    until(lambda: agree() and player.window.view.file.standing.endswith(("version", "Table")))


def arrival(side):
    """What the notice of an arrival says, if there is one."""
    notice = side.window.findChild(ArrivalNotice)
    return notice.message.text() if notice and notice.isVisible() else ""


def change(side, sheet_id, **fields):
    assert side.session.edit(side.doc.put(replace(side.doc.sheet(sheet_id), **fields)), "Change")
    settle()


def hurt(side, amount):
    """Deal damage to the Master whom the tests' builder makes."""
    side.session.act(lambda doc: damage.hurt(doc, "m", amount))
    settle()
