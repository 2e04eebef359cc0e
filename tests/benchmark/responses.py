"""How soon the window answers: keys in a large campaign, and the odds."""

from functools import partial
from statistics import median, quantiles

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea

from tests.benchmark import samples
from tests.benchmark.cases import CHOICES
from tests.benchmark.report import Row
from tests.benchmark.window import timed, window
from tests.player import ready_to_roll

ROUNDS, EACH, PAUSE = 4, 30, 0.03


def keys(_, game_ids):
    with window() as player:
        workspace = player.window.workspace
        for game_id in game_ids:
            docs = samples.campaign(game_id, 500, 5000), samples.character(game_id, 50)
            files = [workspace.add(doc) for doc in docs]
            times = [{"Keystroke": [], "Roll": [], "Undo": []} for _ in files]
            for _ in range(ROUNDS):
                for file, own in zip(files, times, strict=True):
                    workspace.show(file)
                    _type(player, own["Keystroke"])
                    _roll_and_undo(player, own["Roll"], own["Undo"])
            for work in times[0]:
                large, small = (quantiles(own[work], n=20)[-1] for own in times)
                yield Row(work, game_id, large, small, "ms", 1.5)
            for file in files:
                workspace.close(file)


def _type(player, times):
    player.window.view.open_sheet(player.doc.sheets[0].id, "build")
    field = player.find("Notes", QPlainTextEdit, -1)
    for area in player.window.view.view.findChildren(QScrollArea):
        area.ensureWidgetVisible(field)
    field.setFocus()
    before = player.sheet.notes
    times += [timed(partial(QTest.keyClick, field, "a"), PAUSE) for _ in range(EACH + 1)][1:]
    assert len(player.sheet.notes) == len(before) + EACH + 1
    player.press("Ctrl+Z")


def _roll_and_undo(player, rolls, undos):
    player.tab("play")
    for i in range(EACH + 1):
        ready_to_roll(player)
        before = player.doc
        roll = timed(partial(player.press, "Ctrl+R"), PAUSE)
        assert len(player.doc.journal) == len(before.journal) + 1, player.notice
        undo = timed(partial(player.press, "Ctrl+Z"), PAUSE)
        assert player.doc == before
        if i:  # the first loads the rules
            rolls.append(roll)
            undos.append(undo)


def odds(_, game_ids):
    with window() as player:
        for game_id in game_ids:
            changes, repaints = [], []
            for change in CHOICES[game_id](player):
                before = player.odds
                changes.append(timed(change))
                assert player.odds != before
                repaints.append(timed(player.window.repaint))
            yield Row("Odds", game_id, median(changes), median(repaints), "ms", 4)
