"""How soon the window answers in a campaign that has been kept for a year."""

from functools import partial
from random import Random
from statistics import quantiles

from PySide6.QtTest import QTest

from sheetapp.core.campaign import preparing
from sheetapp.core.document import NotePage
from sheetapp.core.record import replace
from sheetapp.core.rows import new_id
from sheetapp.core.scene import Member, Scene
from sheetapp.games import GAMES
from sheetapp.storage.disk import write_document
from tests.benchmark import samples
from tests.benchmark.report import Row
from tests.benchmark.window import timed, window

ROUNDS, EACH, PAUSE = 5, 20, 0.03
HEROES, FOES = 6, 10
PARAGRAPH = "The causeway narrows, and a heron lifts out of the reeds on your left. " * 6


def long_campaign(game_id, scenes, foes=3):
    """A party of six, so many scenes with their patterns, and five pages of notes for each."""
    game, rng = GAMES[game_id], Random(2)
    doc = samples.campaign(game_id, samples.PRESENT)
    heroes = (game.surprise(doc, game.new_sheet(doc, new_id(rng)), rng) for _ in range(HEROES - 1))
    pages = (NotePage(f"Page {i}", PARAGRAPH * 5, id=f"p{i}") for i in range(5 * scenes))
    doc = replace(doc.put(*heroes), pages=tuple(pages))
    for i in range(scenes):
        scene = Scene(id=f"s{i}", name=f"Scene {i}", read_aloud=PARAGRAPH, gm_notes=PARAGRAPH)
        doc = preparing.with_scene(doc, scene)
        for j in range(foes):
            member = Member(id=new_id(rng), sheet="", count=1 + j % 6)
            npc = game.random_npc(doc, rng, strength="strong")
            doc = preparing.with_pattern(doc, scene.id, [npc], member)
    return preparing.with_scene(doc, replace(doc.scenes[-1], status="running"))


def scenes(folder, game_ids):
    with window() as player:
        player.window.resize(1900, 1000)
        for game_id in game_ids:
            docs = long_campaign(game_id, 100), long_campaign(game_id, 2)
            for work, use in {
                "Prepared scene": _prepare,
                "Running scene": _run,
                "Notes": _note,
                "Notes by the scene": _note_beside,
            }.items():
                yield Row(f"{work}: keystroke", game_id, *_compare(player, use, docs), "ms", 1.5)
            yield _during_match_ups(player, game_id)
            yield _during_a_search(player, game_id, folder)


def _compare(player, use, docs):
    open_files = player.window.open_files
    files = [open_files.add(doc) for doc in docs]
    times = [[] for _ in files]
    for _ in range(ROUNDS):
        for file, own in zip(files, times, strict=True):
            open_files.show(file)
            own += use(player)
    for file in files:
        open_files.delete(file.path)
    return map(_slow_end, times)


def _prepare(player):
    player.session.jump("", "scene", "s0")
    player.find("Match-ups").work.finish()
    return _type(player, "Read aloud")


def _run(player):
    player.click("Text and notes")
    return _type(player, "Scene notes")


def _note(player):
    player.session.jump("", "notes", "page:p0")
    return _type(player, "Text of the page")


def _note_beside(player):
    player.tab("scene")
    player.find("Side pane").buttons[True].click()
    player.pick("Page of notes", "Page 0")
    return _type(player, "Text of the page")


def _type(player, name):
    (field := player.find(name)).setFocus()
    times = [timed(partial(QTest.keyClick, field, "a"), PAUSE) for _ in range(EACH + 1)][1:]
    player.press("Ctrl+Z")
    return times


def _during_match_ups(player, game_id):
    """Keys that fall due just after the pause, while the figures are being worked out."""
    player.open(long_campaign(game_id, 2, FOES))
    player.session.jump("", "scene", "s0")
    work, field, rng = player.find("Match-ups").work, player.find("Read aloud"), Random(3)
    key, busy, idle = partial(QTest.keyClick, field, "a"), [], []
    field.setFocus()
    for _ in range(2 * EACH):
        player.session.swap(replace(player.doc, rules=replace(player.doc.rules)))
        player.pick("The party's state", rng.choice(["Party rested", "Party as it is now"]))
        busy.append(timed(key, rng.uniform(0.2, 0.22)))
        work.finish()
        idle.append(timed(key, 0.21))
    player.window.open_files.delete(player.window.view.file.path)
    return Row("Match-ups: keystroke", game_id, _slow_end(busy), _slow_end(idle), "ms", 4)


def _during_a_search(player, game_id, folder):
    """Typing in the add box while it lists ten other campaigns of 500 NPCs, beside a repaint."""
    other, paths = samples.campaign(game_id, 500), []
    player.open(long_campaign(game_id, 2))
    for i in range(10):
        paths.append(folder / "library" / f"other {i}.campaign.json")
        write_document(paths[-1], replace(other, name=f"Other {i}"))
    box, times = player.find("Add to the scene"), []
    box.setFocus()
    for _ in range(ROUNDS):
        times += [timed(partial(QTest.keyClick, box, key), 0.16) for key in "6 captain"]
        box.clear()
    repaints = [timed(player.window.repaint) for _ in range(EACH)]
    for path in paths:
        path.unlink()
    player.window.open_files.delete(player.window.view.file.path)
    return Row("Bestiary: keystroke", game_id, _slow_end(times), _slow_end(repaints), "ms", 4)


def _slow_end(times):
    return quantiles(times, n=20)[-1]
