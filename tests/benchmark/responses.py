"""How soon the window answers: keys in a large campaign, and the odds."""

from functools import partial
from statistics import median, quantiles

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea

from sheetapp.ui.tables.sheets import SheetTable
from tests.benchmark import samples
from tests.benchmark.cases import CHOICES
from tests.benchmark.report import Row
from tests.benchmark.window import timed, window
from tests.player import ready_to_roll

ROUNDS, EACH, PAUSE = 10, 15, 0.03


def keys(_, game_ids):
    """A character's pages beside its own file's, and the scene beside a campaign of its cast."""
    with window() as player:
        for game_id in game_ids:
            large = samples.campaign(game_id, 500, 5000)
            yield from _compare(player, "Sheet", _on_a_sheet, large, samples.character(game_id, 50))
            small = samples.campaign(game_id, samples.PRESENT, 50)
            yield from _compare(player, "Scene", _in_the_scene, large, small)


def _compare(player, where, use, *docs):
    open_files = player.window.open_files
    files = [open_files.add(doc) for doc in docs]
    times = [{"keystroke": [], "roll": [], "undo": []} for _ in files]
    for _ in range(ROUNDS):
        for file, own in zip(files, times, strict=True):
            open_files.show(file)
            use(player, own)
    for work in times[0]:
        large, small = (quantiles(own[work], n=20)[-1] for own in times)
        yield Row(f"{where}: {work}", docs[0].game, large, small, "ms", 1.5)
    for file in files:
        open_files.close(file)


def _on_a_sheet(player, times):
    player.window.view.open_sheet(player.doc.sheets[0].id, "build")
    _type(player, "Notes", times)
    player.tab("play")
    _roll_and_undo(player, ready_to_roll, "Ctrl+R", times)


def _in_the_scene(player, times):
    player.find("Cast", SheetTable).select(player.doc.sheets[0].id)
    _type(player, "GM notes", times)
    if player.doc.game == "masters":  # whose GM deals damage without dice
        _roll_and_undo(player, lambda _: player.type("Damage", 1), "Return", times)
    else:
        _roll_and_undo(player, ready_to_roll, "Ctrl+R", times)


def _type(player, name, times):
    field, before = player.find(name, QPlainTextEdit, -1), player.doc
    for area in player.window.view.view.findChildren(QScrollArea):
        area.ensureWidgetVisible(field)
    field.setFocus()
    key = partial(QTest.keyClick, field, "a")
    times["keystroke"] += [timed(key, PAUSE) for _ in range(EACH + 1)][1:]
    assert player.doc != before
    player.press("Ctrl+Z")


def _roll_and_undo(player, prepare, key, times):
    for i in range(EACH + 1):
        prepare(player)
        before = player.doc
        roll = timed(partial(player.press, key), PAUSE)
        assert len(player.doc.journal) == len(before.journal) + 1, player.notice
        undo = timed(partial(player.press, "Ctrl+Z"), PAUSE)
        assert player.doc == before
        if i:  # the first loads the rules
            times["roll"].append(roll)
            times["undo"].append(undo)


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
