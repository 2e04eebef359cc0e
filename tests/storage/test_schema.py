import json

from jsonschema import Draft202012Validator

from docs.schema.make import FOLDER, game_schema, schemas
from sheetapp.storage.codec import encode
from tests.storage.builders import campaign, character


def test_the_published_schemas_are_in_step_with_the_types():
    published = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.json")}
    made = schemas()
    stale = [name for name in made | published if made.get(name) != published.get(name)]
    assert not stale, "Run: python docs/schema/make.py"


def test_a_games_schema_takes_its_files_and_no_others(game):
    schema = game_schema(game)
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for doc in (character(game), campaign(game)):
        raw = json.loads(encode(doc))
        validator.validate(raw)
        for wrong in (
            {"format": game.info.format + 1},
            {"game": "go"},
            {"colour": "red"},
            {"sheets": [{"id": 1}]},
        ):
            assert not validator.is_valid(raw | wrong)


def unbounded(schema, place=""):
    if isinstance(schema, dict):
        if schema.get("type") in ("integer", "number") and {"minimum", "maximum"} - schema.keys():
            yield place
        for key, value in schema.items():
            yield from unbounded(value, f"{place}/{key}")
    elif isinstance(schema, list):
        for value in schema:
            yield from unbounded(value, place)


def test_every_stored_number_has_bounds(game):
    assert list(unbounded(game_schema(game))) == []
