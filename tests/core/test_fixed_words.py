"""Each file is respelt wherever its published schema has a fixed word, and must read the same."""

import json
from pathlib import Path

import pytest

from docs.schema.make import FOLDER, game_schema
from sheetapp.core.fixed_words import respell_fixed_words
from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.storage.codec import decode, encode
from sheetapp.storage.library_index import LibraryIndex
from tests.storage.builders import FIRST

FROZEN = Path(__file__).parents[1] / "storage" / "format-1"


def branches(schema, root):
    if "$ref" in schema:
        yield from branches(root["$defs"][schema["$ref"].rpartition("/")[2]], root)
    elif "anyOf" in schema:
        for each in schema["anyOf"]:
            yield from branches(each, root)
    else:
        yield schema


def words_of(schema):
    return [each for each in schema.get("enum", [schema.get("const")]) if isinstance(each, str)]


def shouted(value, schemas, root):
    """The JSON with each fixed word in the other letter case."""
    found = [each for schema in schemas for each in branches(schema, root)]
    if isinstance(value, str):
        return value.swapcase() if any(value in words_of(each) for each in found) else value
    if isinstance(value, list):
        return [shouted(item, [s["items"] for s in found if "items" in s], root) for item in value]
    if isinstance(value, dict):
        fields = [each.get("properties", {}) for each in found]
        return {
            name: shouted(item, [each[name] for each in fields if name in each], root)
            for name, item in value.items()
        }
    return value


def samples(schema, root, trail=()):
    """A scrap of JSON for each fixed word that the schema has, holding only the way to it."""
    for branch in branches(schema, root):
        yield from words_of(branch)
        if "items" in branch and isinstance(branch["items"], dict):
            yield from ([each] for each in samples(branch["items"], root, trail))
        for i, item in enumerate(branch.get("prefixItems", [])):
            yield from ([*[None] * i, each] for each in samples(item, root, trail))
        if isinstance(values := branch.get("additionalProperties"), dict):
            yield from ({"key": each} for each in samples(values, root, trail))
        if "propertyNames" in branch:
            yield from ({word: 0} for word in samples(branch["propertyNames"], root))
        if id(branch) not in trail:
            for name, field in branch.get("properties", {}).items():
                yield from ({name: each} for each in samples(field, root, (*trail, id(branch))))


def test_every_fixed_word_of_a_game_is_found_by_its_type(game):
    root = game_schema(game)
    scraps = [each for each in samples(root, root) if "exchange" not in each]  # nobody types that
    assert {"sheets": [{"role": "NPC"}]} in [shouted(each, [root], root) for each in scraps]
    for scrap in scraps:
        raw = shouted(scrap, [root], root)
        respell_fixed_words(raw, game.document)
        respell_fixed_words(raw.get("sheets"), game.sheet_type)
        assert raw == scrap


def old_files(game_id):
    yield from (json.loads(path.read_bytes()) for path in FROZEN.glob(f"{game_id}.*"))
    for case in json.loads((FROZEN / "defaults" / f"{game_id}.json").read_bytes()):
        yield case["decoded"]


def test_a_file_of_any_format_reads_the_same_in_any_letter_case(game):
    """If it fails for format 1 alone, an upgrade step has to fold a word that it drops."""
    old = json.loads((FOLDER / "format-1" / f"{game.info.id}.schema.json").read_bytes())
    new = game_schema(game)
    for raw in old_files(game.info.id):
        doc = decode(json.dumps(raw).encode(), GAMES)
        for clean, root in ((raw, old), (json.loads(encode(doc)), new)):
            loud = shouted(clean, [root], root)
            assert loud["game"].isupper()
            assert decode(json.dumps(loud).encode(), GAMES) == doc


def typed(**sheet):
    raw = {"game": FIRST.title(), "kind": "Campaign", "sheets": [{"id": "A", **sheet}]}
    return json.dumps(raw | {"format": GAMES[FIRST].info.format}).encode()


def test_other_text_keeps_its_case_and_a_wrong_word_is_quoted_as_typed():
    (sheet,) = decode(typed(role="NPC", name="NPC", tags=["Player"]), GAMES).sheets
    assert (sheet.id, sheet.role, sheet.name, sheet.tags) == ("A", "npc", "NPC", ("Player",))
    with pytest.raises(Refused, match="“GM” is not one of the choices"):
        decode(typed(role="GM"), GAMES)


def test_the_library_lists_such_a_file(tmp_path):
    (tmp_path / "typed.json").write_bytes(typed(role="NPC"))
    index = LibraryIndex(tmp_path, GAMES)
    list(index.scan(set()))
    assert [(each.game, each.kind, each.npcs) for each in index.listings] == [
        (FIRST, "campaign", 1)
    ]
