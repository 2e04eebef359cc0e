"""Whatever arrives, on whichever page, the user's typing goes on."""

from contextlib import suppress
from importlib import import_module
from random import Random

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from sheetapp.app.exchange import taking
from sheetapp.core.campaign import roster, take_back, take_in
from sheetapp.core.dice import RandomDice
from sheetapp.core.record import Refused
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document
from tests.app.campaign.builders import column_of, hero
from tests.core.campaign.laptops import CLOCK, seated
from tests.player import settle


def play(laptop, rng):
    moves = import_module(f"tests.games.{laptop.doc.game}.moves").MOVES
    for move in rng.choices(moves, k=4):
        with suppress(Refused):
            laptop.do(move(laptop.doc, rng, RandomDice(rng)))


def test_the_keys_stay_in_a_players_box(player, game):
    gm, own = seated(hero(game, seed=555))
    gm.doc, rng = roster.set_present(game, gm.doc, [gm.id], True), Random(1)
    player.open(own.doc)
    box = player.find("Journal note", QLineEdit)
    box.setFocus()
    for _ in range(20):
        play(gm, rng)
        arrival = take_back.receive(game, player.doc, gm.share(), next(CLOCK))
        taking.deliver(player.session, {own.id: arrival})
        settle()
        assert player.window.focusWidget() is box
        QTest.keyClicks(box, "a ")
    assert box.text() == "a " * 20 and len(player.doc.journal) > 3


def test_a_cell_that_the_gm_is_typing_in_stays_open(player, game):
    gm, own = seated(hero(game, seed=555), read_document(examples(game.info.id)[-1], GAMES))
    player.open(gm.doc)
    player.tab("roster")
    player.type_cell("Roster", 2, column_of(player, "Roster", "Name"), "Half", enter=False)
    editor, rng = player.window.focusWidget(), Random(1)
    for _ in range(5):
        play(own, rng)
        arrival = take_in.update(game, player.doc, own.id, own.share(), next(CLOCK), rng)
        taking.deliver(player.session, {own.id: arrival})
        settle()
    assert isinstance(editor, QLineEdit) and player.window.focusWidget() is editor
    QTest.keyClicks(editor, " typed\r")
    assert "Half typed" in [sheet.name for sheet in player.doc.sheets]
