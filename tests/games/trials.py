"""Holds a match-up's figures against the real rules, played many times with seeded dice."""

from random import Random
from statistics import fmean, pstdev

from sheetapp.core.dice import RandomDice
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document

TRIALS = 600


def example(game_id):
    """The example campaign between scenes, with everybody unhurt."""
    game = GAMES[game_id]
    doc = read_document(examples(game_id)[-1], GAMES)
    doc = game.end_scene(doc, {sheet.id for sheet in doc.sheets}).doc
    return doc.put(*(replace(game.rested(doc, sheet), present=False) for sheet in doc.sheets))


def named(doc, name):
    return next(sheet for sheet in doc.sheets if sheet.name.startswith(name))


def assert_average(exact, results):
    """Within four standard errors. A result that never varied may still be rare."""
    error = max(pstdev(results) / len(results) ** 0.5, 1 / len(results))
    assert abs(float(exact) - fmean(results)) <= 4 * error, (float(exact), fmean(results))


def assert_harm(harm, play, trials=TRIALS):
    """`play(dice)` gives what the target lost, and whether it fell."""
    dice = RandomDice(Random(16))
    lost, fell = zip(*(play(dice) for _ in range(trials)), strict=True)
    assert any(lost), "the case shows nothing"
    assert_average(harm.loses, lost)
    assert_average(harm.fells, [*map(int, fell)])
