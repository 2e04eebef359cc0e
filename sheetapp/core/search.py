"""How every search matches text, and how every list of names is sorted."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

K = TypeVar("K")

_NUMBER = re.compile(r"((?:^[-+])?[0-9]{1,9})")
_SORTED_LETTERS = 200


def fold(text: str) -> str:
    """The text without its case, accents and apostrophes: `D’Élodie` is `delodie`."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.replace("´", "'")).translate(_PLAIN)
    return text.casefold().replace("'", "").replace("`", "")


def search_words(query: str) -> list[str]:
    """The folded words of a query, for a caller that keeps its texts folded."""
    return fold(query).split()


def matches(query: str, *texts: str) -> bool:
    """Whether each word of the query is somewhere in the texts. An empty query matches all."""
    words = search_words(query)
    folded = fold("\n".join(texts)) if words else ""
    return all(word in folded for word in words)


def best_match(query: str, texts: Mapping[K, str]) -> K | None:
    """The key of the first text that is the query, or else starts with it, has a word that does,
    or matches it at all."""
    wanted = " ".join(search_words(query))
    if not wanted:
        return None

    def rank(text: str) -> tuple[bool, ...]:
        folded = " ".join(re.findall(r"[^\s(]+", fold(text)))
        return folded == wanted, folded.startswith(wanted), f" {wanted}" in folded

    found = [key for key, text in texts.items() if matches(query, text)]
    return max(found, key=lambda key: rank(texts[key]), default=None)


def sort_key(text: str) -> list[str | int]:
    """Sorts folded text, and its numbers by value: Élodie before Eve, Guard 9 before Guard 10."""
    parts = _NUMBER.split(fold(text.strip()[:_SORTED_LETTERS]))
    return [int(part) if i % 2 else part for i, part in enumerate(parts)]


class _PlainLetters(dict[int, str]):
    """A table for `str.translate`, filled as letters are met.

    Only Latin letters, digits and punctuation become ASCII. Other scripts stay themselves, or 李
    would find Olive and Ж would sort after З.
    """

    def __missing__(self, code: int) -> str:
        self[code] = plain = _plain(chr(code))
        return plain


def _plain(letter: str) -> str:
    category = unicodedata.category(letter)
    if unicodedata.combining(letter) or category == "Cf":
        return ""
    latin = unicodedata.name(letter, "").startswith(("LATIN", "MODIFIER LETTER"))
    if letter.isascii() or not (latin or category[0] == "P" or category in ("Nd", "Sm")):
        return letter
    from anyascii import anyascii

    return anyascii(letter)


_PLAIN = _PlainLetters({ord("×"): "x"})
