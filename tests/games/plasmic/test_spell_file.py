import json
from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_invented_ids, without_ids
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Category, Listing, Option
from sheetapp.storage.disk import FileError
from tests.games.plasmic.builders import listing

SPELL = replace(listing("Door"), name="Zoë's “Door” {ajar}", temperament="Shy.\n> Very.")
TEXT = spell_file.to_text(SPELL)
NUMBER = f'"format": {spell_file.FORMAT}'


@given(st.text(), st.text(), st.integers(0, 99))
def test_any_listing_comes_back_from_its_text(name, words, price):
    categories = (Category(words, (Option(price, name),)),)
    spell = with_invented_ids(Listing(name, words, categories=categories, id="id"))
    assert spell_file.from_text(spell_file.to_text(spell)) == spell


@pytest.mark.parametrize(
    "pasted",
    [
        f"Here it is {{at last}}:\n```json\n{TEXT}```\nMind the wrinkle :-}}",
        indent(TEXT, "> > "),
        TEXT.replace("\n ", "\n\N{NO-BREAK SPACE}"),
        TEXT.replace("\n", "\r\n"),
        TEXT.replace("\n", " "),
        TEXT.replace('"house"', '"House "').replace(NUMBER, f"{NUMBER}.0"),
    ],
    ids=[
        "in chat",
        "quoted in mail",
        "indented by a web page",
        "from Windows",
        "on one line",
        "retyped",
    ],
)
def test_a_spell_is_read_as_people_paste_it(pasted):
    assert spell_file.from_text(pasted) == SPELL


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_spell_is_read_as_editors_save_it(tmp_path, encoding):
    (path := tmp_path / "a.spell.json").write_text(TEXT, encoding)
    assert spell_file.read(path) == SPELL


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "not a spell"),
        ('{"format": 1, "game": "plasmic"}', "not a spell"),
        (TEXT[:-40], "cut short"),
        (TEXT + TEXT, "several spells"),
        (TEXT.replace('"', "”"), "quotation marks"),
        (TEXT.replace(NUMBER, f'"format": {spell_file.FORMAT + 1}, "more": 1'), "newer Sheetapp"),
        (TEXT.replace(NUMBER, '"format": 0'), "no format 0"),
        (TEXT.replace('"magnitude": 1', '"magnitude": 4'), r"plasmic_spell\.magnitude"),
        (TEXT.replace("Shy", r"\ud800"), "damaged"),
        ('{"plasmic_spell": ' + "[" * 50_000, "altered"),
        (TEXT + " " * spell_file.MAX_BYTES, "200 kB at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_paste_is_refused_with_its_cause(pasted, cause):
    with pytest.raises(Refused, match=cause):
        spell_file.from_text(pasted)


def test_a_file_in_an_old_encoding_or_missing_is_named(tmp_path):
    (path := tmp_path / "old.spell.json").write_text(TEXT, "cp1252")
    with pytest.raises(FileError, match=r"old\.spell\.json: This is not UTF-8"):
        spell_file.read(path)
    with pytest.raises(FileError, match=r"none\.json"):
        spell_file.read(tmp_path / "none.json")


def test_saving_replaces_a_spell_and_nothing_else(tmp_path):
    spell_file.write(path := tmp_path / "a.spell.json", listing("Sun"))
    spell_file.write(path, SPELL)
    with pytest.raises(Refused, match="200 kB"):
        spell_file.write(path, replace(SPELL, effect="x" * spell_file.MAX_BYTES))
    assert json.loads(path.read_bytes())["format"] == spell_file.FORMAT
    assert spell_file.read(path) == SPELL
    (other := tmp_path / "Ilse.sheet.json").write_text("{}")
    with pytest.raises(FileError, match="left alone"):
        spell_file.write(other, SPELL)
    assert other.read_text() == "{}"


def test_a_spell_typed_with_no_ids_gets_the_same_ones_on_every_laptop():
    typed = without_ids(listing("Door"))
    assert spell_file.from_text(spell_file.to_text(typed)) == listing("Door")
