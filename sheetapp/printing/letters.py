"""Users' text as it can be shown, and the letters that no font has."""

import re

# Typst's own fonts have these, so a page with nothing else needs no check for missing letters.
_UNUSUAL = re.compile("[^\n -~\xa0-ſ‐-—‘-„†-•…←-↓−≈≤≥]")
_LINE_BREAK = re.compile("\r\n|[\r\v\f\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """The text with one kind of line break, and a space for each tab or other control code."""
    return text if text.isprintable() else _CONTROL.sub(" ", _LINE_BREAK.sub("\n", text))


def unusual_letters(text: str) -> list[str]:
    return sorted(set(_UNUSUAL.findall(text)))
