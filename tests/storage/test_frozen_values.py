"""Every value that a released version read from a file, defaults included, is still read so.

In each `format-N`, `decoded/` has the frozen files with every field written out, and `defaults/`
has files that leave out all that they can, each beside what it decoded to. That release's own
code made both, so a default that changes without an upgrade step fails here.
"""

import json
import re
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.games.plasmic import spell_file
from sheetapp.storage.codec import decode, encode
from tests.storage.builders import ODD_VALUES, places, written_out

HERE = Path(__file__).parent


def cases():
    for path in sorted(HERE.glob("format-*/*.json")):
        decoded = path.parent / "decoded" / path.name
        pair = (json.loads(each.read_bytes()) for each in (path, decoded))
        yield pytest.param(*pair, id=f"{path.parent.name}/{path.name}")
    for path in sorted(HERE.glob("format-*/defaults/*.json")):
        for i, case in enumerate(json.loads(path.read_bytes())):
            name = f"{path.parents[1].name}/defaults/{path.stem}-{i}"
            yield pytest.param(case["file"], case["decoded"], id=name)


each_case = pytest.mark.parametrize(("file", "decoded"), list(cases()))


def read(raw):
    return decode(json.dumps(raw).encode(), GAMES)


def values(node, place="$"):
    """Every value in some JSON, and every list's length, with its place."""
    if isinstance(node, dict):
        return {each for key, value in node.items() for each in values(value, f"{place}.{key}")}
    if isinstance(node, list):
        inner = {each for i, value in enumerate(node) for each in values(value, f"{place}[{i}]")}
        return {(place, len(node)), *inner}
    return {(place, node)}


@each_case
def test_every_value_is_in_its_place_unless_the_games_upgrade_moves_it(file, decoded):
    steps = import_module(f"tests.games.{file['game']}.test_upgrades").MOVED
    moved = [r"\$\.format", *(each for to in steps if to > file["format"] for each in steps[to])]
    missing = values(decoded) - values(written_out(read(file)))
    assert {each for each in missing if not re.fullmatch("|".join(moved), each[0])} == set()


def test_no_stored_field_has_changed_without_a_new_format(game):
    path = HERE / f"format-{game.info.format}" / "defaults" / f"{game.info.id}.json"
    assert path.exists(), "Run: python -m tests.storage.freeze"
    for case in json.loads(path.read_bytes()):
        assert written_out(read(case["file"])) == case["decoded"], "It needs an upgrade step."


def older_files():
    for game_id, info in GAMES.infos.items():
        for number in range(1, info.format):
            yield from sorted(HERE.glob(f"format-{number}/{game_id}.*"))


@pytest.mark.parametrize("path", list(older_files()), ids=lambda p: f"{p.parent.name}/{p.name}")
@given(data=st.data())
def test_an_odd_value_in_an_older_file_is_refused_or_kept(path, data):
    raw = json.loads(path.read_bytes()) | {"journal": []}
    *trail, last = data.draw(st.sampled_from(list(places(raw))))
    reduce(lambda value, key: value[key], trail, raw)[last] = data.draw(st.sampled_from(ODD_VALUES))
    try:
        doc = read(raw)
    except Refused as refusal:
        assert str(refusal).isprintable()
    else:
        assert decode(encode(doc), GAMES) == doc


@each_case
def test_what_a_file_leaves_out_means_what_it_meant(file, decoded):
    assert read(file) == read(decoded)


@pytest.mark.parametrize("path", sorted(HERE.glob("format-*/spells/*")), ids=lambda p: p.name)
def test_what_a_spell_file_leaves_out_means_what_it_meant(path):
    assert spell_file.read(path) == spell_file.read(path.parents[1] / "decoded" / path.name)
