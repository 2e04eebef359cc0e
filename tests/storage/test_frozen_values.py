"""Every value that a released version read from a file, defaults included, is still read so.

In each `format-N`, `decoded/` has the frozen files with every field written out, and `defaults/`
has files that leave out all that they can, each beside what it decoded to. That release's own
code made both, so a default that changes without an upgrade step fails here.
"""

import json
from pathlib import Path

import pytest

from sheetapp.games import GAMES
from sheetapp.games.plasmic import spell_file
from sheetapp.storage.codec import decode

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


@each_case
def test_what_a_file_leaves_out_means_what_it_meant(file, decoded):
    assert read(file) == read(decoded)


@pytest.mark.parametrize("path", sorted(HERE.glob("format-*/spells/*")), ids=lambda p: p.name)
def test_what_a_spell_file_leaves_out_means_what_it_meant(path):
    assert spell_file.read(path) == spell_file.read(path.parents[1] / "decoded" / path.name)
