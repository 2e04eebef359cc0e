import json

from jsonschema import Draft202012Validator

from scripts.schema import FOLDER, schemas
from sheetapp.storage.codec import encode
from tests.storage.samples import campaign, character


def test_the_published_schemas_are_in_step_with_the_types():
    published = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    made = schemas()
    stale = [name for name in made | published if made.get(name) != published.get(name)]
    assert not stale, "Run: python scripts/schema.py"


def test_a_games_schema_takes_its_files_and_no_others(game):
    schema = json.loads(schemas()[f"{game.info.id}.schema.json"])
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    for doc in (character(game), campaign(game)):
        raw = json.loads(encode(doc))
        validator.validate(raw)
        for wrong in ({"format": 2}, {"game": "go"}, {"colour": "red"}, {"sheets": [{"id": 1}]}):
            assert not validator.is_valid(raw | wrong)
