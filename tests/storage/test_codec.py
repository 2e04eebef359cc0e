import json
from functools import reduce

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.core.record import Refused
from sheetapp.games import GAMES
from sheetapp.storage.codec import MAX_OWNERS, decode, encode
from sheetapp.storage.encoder import Encoder
from tests.storage.builders import FIRST, ODD_VALUES, campaign, character, places

FORMAT = GAMES[FIRST].info.format


def without_defaults(value):
    if isinstance(value, tuple):
        return [without_defaults(each) for each in value]
    if not isinstance(value, msgspec.Struct):
        return msgspec.to_builtins(value)
    return {
        field.encode_name: without_defaults(getattr(value, field.name))
        for field in msgspec.structs.fields(value)
        if field.name in ("format", "game") or getattr(value, field.name) != field.default
    }


def test_a_file_as_people_save_it_reads_the_same_as_a_clean_one(game):
    for doc in (character(game), campaign(game)):
        text = encode(doc).decode()
        forms = [
            *(text.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
            text.replace("\n", "\r\n").encode(),
            f"\n\n{text}\t \n".encode(),
            json.dumps(json.loads(text), sort_keys=True, separators=",:").encode(),
            json.dumps(json.loads(text, parse_int=float), indent="\t").encode(),
            json.dumps(without_defaults(doc)).encode(),
        ]
        assert [decode(form, GAMES) for form in forms] == [doc] * len(forms)


def file(sheets='{"id": "a"}', more="", head=f'"format": {FORMAT}, "game": "{FIRST}"'):
    return f'{{{head}, "sheets": [{sheets}]{more}}}'.encode()


def owned(*owners):
    return file(", ".join(f'{{"id": "{i}", "owner": "{o}"}}' for i, o in enumerate(owners)))


BAD = {
    b"": "is empty",
    b"// mine\n{}": "not a Sheetapp file: it starts with “// mine”",
    b"\0" * 500: "not a Sheetapp file",
    b'{"format": 1, "plasmic_spell": {}}': "This is a spell",
    b"[1, 2]": "not a Sheetapp file",
    b'{"name": "left-pad", "format": 3}': "not a Sheetapp file",
    file()[:-1]: "cut short, at line 1",
    file()[:-5]: "cut short, at line 1",
    file(more=",\n"): "comma",
    file() + b"\n" + file(): "broken at line 2, column 1",
    file('{"id": "a",\n"name": "Zo#"}').replace(b"#", b"\xeb"): "not UTF-8 text, at line 2",
    file(head='"format": 99, "game": "go"'): "A newer Sheetapp wrote this file, in format 99",
    file(head=f'"format": {FORMAT + 1}, "game": "{FIRST}"'): "A newer Sheetapp wrote this file",
    file(
        head=f'"format": true, "game": "{FIRST}"'
    ): f"a plain number from 1 to {FORMAT}, at `$.format`",
    file(
        head=f'"format": 0, "game": "{FIRST}"'
    ): f"a plain number from 1 to {FORMAT}, at `$.format`",
    file(head=f'"game": "{FIRST}"'): "“format” is missing",
    file(head='"format": 1, "game": "go"'): "“go” is none of the games",
    file(head='"format": 1, "game": []'): "at `$.game`",
    file(more=', "format": 1'): "given twice, at `$.format`",
    file('{"id": "a", "name": 7}'): "text, but found a whole number, at `$.sheets[0].name`",
    file('{"id": "a", "notes": null}'): "text, but found null, at `$.sheets[0].notes`",
    file('{"id": "a", "colour": 1}'): "no field “colour”, at `$.sheets[0]`",
    file('{"name": "x"}'): "“id” is missing, at `$.sheets[0]`",
    file('{"id": ""}'): "length of at least 1, at `$.sheets[0].id`",
    file('{"id": "a", "role": "gm"}'): "“gm” is not one of the choices, at `$.sheets[0].role`",
    file('{"id": "a", "portrait": "?"}'): "picture is damaged, at `$.sheets[0].portrait`",
    file('{"id": "a", "name": "x", "name": "y"}'): "given twice, at `$.sheets[0].name`",
    file('{"id": "a", "name": "\\ud83c"}'): "lone surrogate), at `$.sheets[0].name`",
    file('{"id": "a", "\\ud83c": 1}'): "lone surrogate), at `$.sheets[0]`",
    file(more=', "journal": [{"title": "", "points": NaN}]'): "NaN is not a number, at `$.jour",
    file(more=', "journal": [{"title": "", "points": 1e999}]'): "too large, at `$.journal[0].p",
    file(more=', "journal": [{"title": "", "points": 0.5}]'): "whole number, but found a number",
    file(more=f', "name": {"9" * 5000}'): "thousands of digits",
    file(more=f', "name": {"[" * 100_000}'): "nested far deeper",
    file(""): "needs at least one sheet, at `$.sheets`",
    file('{"id": "a"}, {"id": "a"}'): "Two sheets have the id “a”, at `$.sheets[1].id`",
    owned("", 7): "No sheet has the id “7”, at `$.sheets[1].owner`",
    owned("", 1): "circle, at `$.sheets[1].owner`",
    owned("", 2, 3, 2): "circle, at `$.sheets[1].owner`",
    owned(1, ""): "can have no owner, at `$.sheets[0].owner`",
    owned("", *range(MAX_OWNERS + 1)): f"deep at most, at `$.sheets[{MAX_OWNERS + 1}].owner`",
}


@pytest.mark.parametrize(("data", "cause"), BAD.items(), ids=map(str, range(len(BAD))))
def test_a_bad_file_is_refused_with_the_cause_and_the_place(data, cause):
    with pytest.raises(Refused) as refusal:
        decode(data, GAMES)
    assert cause in str(refusal.value)


@given(st.data())
def test_any_odd_value_anywhere_is_refused_in_one_short_line_or_kept(game, data):
    raw = json.loads(encode(character(game)))
    *trail, last = data.draw(st.sampled_from(list(places(raw))))
    reduce(lambda value, key: value[key], trail, raw)[last] = data.draw(st.sampled_from(ODD_VALUES))
    try:
        doc = decode(json.dumps(raw).encode(), GAMES)
    except Refused as refusal:
        assert str(refusal).isprintable() and len(str(refusal)) < 450
    else:
        assert decode(Encoder().encode(doc), GAMES) == doc
