"""How every search matches text, and how every list of names is sorted."""

import re
import unicodedata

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
