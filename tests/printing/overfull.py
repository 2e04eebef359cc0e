"""Characters with far too much on them."""

from msgspec import Struct, structs

from sheetapp.core.record import replace
from sheetapp.core.resources import examples
from sheetapp.core.rows import Row
from sheetapp.games import GAMES
from sheetapp.storage.disk import read_document

WORDS = "and so on, at far more length than anybody would have time to read aloud"


def overfull(game_id, times=4):
    """The first example with a long name, each list but its dice repeated, and long sentences."""
    doc = read_document(examples(game_id)[0], GAMES)
    sheet, lists = _wordy(doc.sheets[0]), {}
    for name, rows in structs.asdict(sheet).items():
        if name != "dice" and isinstance(rows, tuple) and rows and isinstance(rows[0], Row):
            copies = (replace(row, id=f"{row.id}{n}") for n in range(1, times) for row in rows)
            lists[name] = (*rows, *copies)
    name = f"{doc.title}, Keeper of the Seventeen Keys and Terror of the Lesser Provinces"
    return doc.put(replace(sheet, name=name, notes=f"{WORDS}. " * 12, **lists))


def _wordy(value):
    if isinstance(value, tuple):
        return tuple(map(_wordy, value))
    if isinstance(value, Struct):
        return replace(value, **{k: _wordy(v) for k, v in structs.asdict(value).items()})
    sentence = isinstance(value, str) and value[:1].isupper() and value.count(" ") > 2
    return f"{value} {WORDS}" if sentence else value
