"""Keeps users' right-to-left text in its own direction among the app's left-to-right words.

The marks that do so are added only as text is drawn. Nothing stored, copied or exported has them.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any

from msgspec import Struct

from sheetapp.core.marks import nested_fields, text_fields

OPEN, CLOSE = "\u2068", "\u2069"  # Unicode's first strong isolate, and its end
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"


def has_rtl(text: str) -> bool:
    return not text.isascii() and _beyond_signs(text) and _run().search(text) is not None


def starts_rtl(text: str) -> bool:
    return has_rtl(next(filter(str.isalpha, text), ""))


def isolated(text: str, phrases: Collection[str] = ()) -> str:
    """Mark off the users' `phrases` in the text, and each other run of right-to-left words.

    Each then runs in the direction of its first letter, and takes in none of what stands beside it.
    """
    if not has_rtl(text) or _run().fullmatch(text):
        return text
    text = unmarked(text)
    parts = [(text, False)]
    for phrase in sorted(
        (each for each in phrases if each and each in text), key=len, reverse=True
    ):
        parts = [piece for part in parts for piece in _split(*part, phrase)]
    return "".join(
        f"{OPEN}{part}{CLOSE}" if own else _run().sub(rf"{OPEN}\g<0>{CLOSE}", part)
        for part, own in parts
    )


def unmarked(text: str) -> str:
    return text.replace(OPEN, "").replace(CLOSE, "")


def mixed_phrases(value: Any) -> Iterator[str]:
    """Each stored line that has right-to-left letters among digits, punctuation or another script.

    Only the document can tell such a phrase from two names with the app's words between them.
    """
    if isinstance(value, str) and has_rtl(value):
        lines = map(str.strip, value.splitlines())
        yield from (line for line in lines if has_rtl(line) and not _run().fullmatch(line))
    elif isinstance(value, tuple):
        for item in value:
            yield from mixed_phrases(item)
    elif isinstance(value, Struct):
        for name in (*text_fields(type(value)), *nested_fields(type(value))):
            if name != "journal":  # whose lines are the app's own
                yield from mixed_phrases(getattr(value, name))


def _beyond_signs(text: str) -> bool:
    """Whether it has more than Latin, Greek, Cyrillic and signs such as † and −."""
    return any(each >= "\u0590" and not "\u2000" <= each < "\u3000" for each in set(text))


def _split(text: str, own: bool, phrase: str) -> Iterator[tuple[str, bool]]:
    first, *rest = [text] if own else text.split(phrase)
    yield first, own
    for after in rest:
        yield from ((phrase, True), (after, False))


@cache
def _run() -> re.Pattern[str]:
    """Right-to-left words in a row. It is compiled late, since few launches need it."""
    return re.compile(f"{_LETTER}+(?:[ '’\u200c\u200d-]+{_LETTER}+)*")
