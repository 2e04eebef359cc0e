"""Documents and bad disks for the tests of files."""

import ctypes
import os
import sys
from contextlib import contextmanager
from functools import partial
from random import Random

import msgspec
import pytest

from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import replace
from sheetapp.games import GAMES

FIRST = next(iter(GAMES))
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, modes or limits")


def character(game=None, name="Zoë Ж"):
    game, rng = game or GAMES[FIRST], Random(1)
    doc = game.new_character(rng, name)
    return doc.put(replace(game.surprise(doc, doc.sheets[0], rng), notes="one\ntwo 🎲"))


def campaign(game=None, npcs=3, entries=2, name="The Mines"):
    game, rng = game or GAMES[FIRST], Random(2)
    doc = game.new_campaign(name)
    doc = doc.put(*(game.random_npc(doc, rng) for _ in range(npcs)))
    throws = (Throw((Face(6, 3, "dies", "bad"), Face(12, 7))),)
    journal = tuple(Entry(f"Roll {i}", ("3 + 7 = 10.",), throws) for i in range(entries))
    return replace(doc, journal=journal)


def each_kind(test):
    """Run a test that is too slow for every pair on each game's character, and one campaign."""
    docs = {game_id: partial(character, game) for game_id, game in GAMES.items()}
    return pytest.mark.parametrize("make", [*docs.values(), campaign], ids=[*docs, "campaign"])(
        test
    )


def noted(doc, notes):
    return doc.put(replace(doc.sheets[0], notes=notes))


@contextmanager
def full_disk():
    """No file of this process can grow past 200 bytes."""
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def mode(path, bits):
    """Permissions that hold for root too."""
    before = path.stat().st_mode
    path.chmod(bits)
    try:
        with _bound_by_modes():
            yield
    finally:
        path.chmod(before)


@contextmanager
def _bound_by_modes():
    """Root lays down its right to ignore modes, for this thread and those that it starts."""
    if os.geteuid() != 0:
        yield
        return
    if sys.platform != "linux":
        pytest.skip("root ignores modes here")
    libc = ctypes.CDLL(None)
    header, rights = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, rights) == 0
    effective = rights[0]
    rights[0] &= ~0b110  # CAP_DAC_OVERRIDE and CAP_DAC_READ_SEARCH
    assert libc.capset(header, rights) == 0
    try:
        yield
    finally:
        rights[0] = effective
        libc.capset(header, rights)


def places(value, trail=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*trail, key)
            yield from places(value[key], (*trail, key))


ODD_VALUES = [
    None,
    True,
    -1,
    10**30,
    0.5,
    float("nan"),
    "",
    "x\n" * 999,
    "\ud800",
    [],
    [[]],
    {},
    {"": 1},
]


def written_out(value):
    """A decoded value as JSON, with every field that has its default."""
    if isinstance(value, tuple):
        return [written_out(each) for each in value]
    if not isinstance(value, msgspec.Struct):
        return msgspec.to_builtins(value)
    config = value.__struct_config__
    tag = {config.tag_field: config.tag} if config.tag else {}
    return tag | {name: written_out(getattr(value, name)) for name in value.__struct_fields__}
