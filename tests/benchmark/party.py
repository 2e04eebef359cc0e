"""A table folder: how soon an arrival shows, and typing while six players send."""

import time
from contextlib import contextmanager
from itertools import count
from random import Random
from statistics import quantiles
from threading import Event, Thread

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPlainTextEdit

from sheetapp.core.campaign import table, take_in
from sheetapp.core.campaign.arrivals import now_ms
from sheetapp.core.journal import Entry, Face, Shown, Throw, time_now
from sheetapp.core.record import replace
from sheetapp.games import GAMES
from sheetapp.storage.codec import encode
from sheetapp.storage.table_folder import TABLE, Post, write_post
from sheetapp.ui.tables.sheets import SheetTable
from tests.app.campaign.builders import hero
from tests.app.exchange.tables import until
from tests.benchmark import samples
from tests.benchmark.report import Row
from tests.benchmark.window import timed, window

PLAYERS, ROUNDS, KEYS, PAUSE, ARRIVALS = 6, 4, 100, 0.03, 10


class Sender:
    """A player's laptop, whose every copy has a new roll and a new name."""

    def __init__(self, doc, file, folder):
        self.doc = table.seated(doc, file, str(folder), now_ms(), Random())
        self.link = self.doc.exchange.links[0]
        self.post, self._turns = Post("from", self.link.seat.id), count(1)

    def next_copy(self):
        sheet, turn = self.doc.sheets[0], next(self._turns)
        throws, shown = (Throw((Face(6, turn % 6 + 1),)),), Shown((sheet.id,), total=turn)
        roll = Entry(f"Roll {turn}", (), throws, shown=shown, public=True, time=time_now())
        doc = replace(self.doc.put(replace(sheet, name=f"{sheet.id[:4]} {turn}")), journal=(roll,))
        link = doc.exchange.links[0]
        self.doc, copy = table.posted_copy(doc, link, link.seat, now_ms())
        return copy


def party(home, game_ids):
    with window() as player:
        for game_id in game_ids:
            (folder := home / game_id).mkdir()
            doc, senders = _table(game_id, folder)
            file = player.window.open_files.add(doc)
            player.find("Cast", SheetTable).select(doc.sheets[0].id)
            quiet, busy = [], []
            for _ in range(ROUNDS):
                quiet += _type(player)
                with _sending(folder, senders):
                    busy += _type(player)
                until(lambda senders=senders: all(_has_arrived(player, s) for s in senders))
            waits = [_arrival(player, folder, senders[0]) for _ in range(ARRIVALS)]
            yield Row("An arrival shows, at worst", game_id, max(waits), 2000, "ms", 1)
            ours, beside = (quantiles(each, n=20)[-1] for each in (busy, quiet))
            yield Row("Keystroke, six sending", game_id, ours, beside, "ms", 1.5)
            player.window.open_files.close(file)


def _table(game_id, folder):
    game, rng = GAMES[game_id], Random(1)
    doc = table.with_folder(samples.campaign(game_id, 500, 5000), str(folder), rng)
    write_post(folder, doc.exchange.id, TABLE, encode(file := table.table_file(game, doc)))
    senders = [Sender(hero(game, "Player", 70 + i), file, folder) for i in range(PLAYERS)]
    for each in senders:
        doc = take_in.join(game, doc, each.next_copy(), now_ms(), rng).doc
        doc = doc.put(replace(doc.sheets[-1], present=True))
        doc = table.with_seat(doc, doc.sheets[-1].id, each.post.seat)
    return doc, senders


@contextmanager
def _sending(folder, senders):
    """Each player's file changes once a second. They are made beforehand, as on other laptops."""
    seconds = round(KEYS * PAUSE * 1.5) + 1
    files = [(each, encode(each.next_copy())) for _ in range(seconds) for each in senders]
    done = Event()

    def send():
        for sender, data in files:
            done.wait(1 / PLAYERS)
            write_post(folder, sender.link.campaign, sender.post, data)

    (thread := Thread(target=send)).start()
    yield
    done.set()
    thread.join()


def _type(player):
    field = player.find("GM notes", QPlainTextEdit, -1)
    field.setFocus()
    times = [timed(lambda: QTest.keyClick(field, "a"), PAUSE) for _ in range(KEYS + 1)][1:]
    player.retype(field, "")
    return times


def _has_arrived(player, sender):
    return player.doc.sheet(sender.doc.sheets[0].id).name == sender.doc.title


def _arrival(player, folder, sender):
    data = encode(sender.next_copy())
    time.sleep(Random().random() / 4)
    write_post(folder, sender.link.campaign, sender.post, data)
    return timed(lambda: until(lambda: _has_arrived(player, sender)))
