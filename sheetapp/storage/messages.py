"""Saying in plain words what is wrong with a file, and where."""

import re
from collections.abc import Iterator
from typing import Any

_MAX_DEPTH = 50
_TYPES = {
    "int": "a whole number",
    "float": "a number with a fraction",
    "str": "text",
    "bytes": "a picture as base64 text",
    "bool": "true or false",
    "array": "a list",
    "object": "a group of fields",
    "null": "null",
}
_WORDING = (
    (r"^Object contains unknown field `(.*)`$", r"Sheetapp has no field “\1”"),
    (r"^Object missing required field `(.*)`$", r"The field “\1” is missing"),
    (r"^Invalid (?:enum )?value '?(.*?)'?$", r"“\1” is not one of the choices"),
    (r"^Invalid base64 encoded string$", "The picture is damaged"),
    (r"^(Expected .*) of length", r"\1 with a length of"),
    (r"^(Expected .*) >= ", r"\1 at least "),
    (r"^(Expected .*) <= ", r"\1 at most "),
    (r"^(Expected a whole number) at", r"\1 of at"),
    (r"^(Expected .*), got ", r"\1, but found "),
    (r"^(Expected .*) matching regex .*", r"\1 of another form"),
)


class Flaw:
    """Stands in parsed JSON for a value that cannot be taken, until its place is known."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


def first_flaw(raw: Any) -> str:
    """The cause and place of the first value in parsed JSON that cannot be taken."""
    return next(_flaws(raw, "$", 0))


def plain_message(message: str) -> str:
    """One short sentence, from a message in msgspec's form."""
    what, at, place = message.rpartition(" - at `")
    what = _shortened(what if at else message, 200)
    if what.startswith("Expected"):
        what = re.sub(r"`([a-z |]+)`", _type_words, what)
    for pattern, words in _WORDING:
        what = re.sub(pattern, words, what)
    return f"{what}, at `{_shortened(place, 200)}." if at else f"{what.rstrip('.')}."


def quoted(text: str) -> str:
    return f"“{_shortened(text, 40)}”"


def _shortened(text: str, most: int) -> str:
    short = text if len(text) <= most else f"{text[: most - 10]}…{text[-9:]}"
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in short)


def _type_words(match: re.Match[str]) -> str:
    return " or ".join(_TYPES.get(name, name) for name in match[1].split(" | "))


def _flaws(value: Any, place: str, depth: int) -> Iterator[str]:
    if isinstance(value, Flaw):
        yield f"{value.cause} - at `{place}`"
    elif depth > _MAX_DEPTH:
        yield f"This is nested far deeper than any Sheetapp file - at `{place}`"
    elif isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        yield f"This text holds half of a character (a lone surrogate) - at `{place}`"
    elif isinstance(value, list):
        for i, item in enumerate(value):
            yield from _flaws(item, f"{place}[{i}]", depth + 1)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _flaws(name, place, depth)
            yield from _flaws(item, f"{place}.{name[:40]}", depth + 1)
