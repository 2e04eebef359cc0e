"""The files that are measured."""

from random import Random

from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document, write_document

PRESENT = 8


def character(game_id, entries=0):
    throw = (Throw((Face(6, 3), Face(12, 7))),)
    journal = tuple(
        Entry(f"Defend: {i} damage", ("3 + 7 = 10 blocks 10 of 20.", "22 → 12."), throw)
        for i in range(entries)
    )
    return replace(read_document(examples(game_id)[0], GAMES), journal=journal)


def campaign(game_id, npcs, entries=0):
    """The example character among random NPCs. It and the first of them are in the scene."""
    game, rng = GAMES[game_id], Random(1)
    doc = replace(character(game_id, entries), kind="campaign", name="Large")
    cast = (replace(game.random_npc(doc, rng), present=i < PRESENT) for i in range(npcs))
    return doc.put(replace(doc.sheets[0], present=True), *cast)


def fill_library(folder, count):
    folder.mkdir(parents=True)
    for i in range(count):
        game, rng = list(GAMES.values())[i % len(GAMES)], Random(i)
        doc = game.new_character(rng)
        write_document(folder / f"{i}.sheet.json", doc.put(game.surprise(doc, doc.sheets[0], rng)))
