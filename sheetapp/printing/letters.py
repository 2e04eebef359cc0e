"""Users' text as it can be shown, and the letters that no font has."""

import re

# Typst's own fonts have these, so a page with nothing else needs no check for missing letters.
_USUAL = frozenset(map(chr, (*range(0x20, 0x7F), *range(0xA0, 0x180)))).union(
    "\n‐‑‒–—‘’‚‛“”„†‡•…←↑→↓−≈≤≥"
)
_LINE_BREAK = "\r\n|[\r\v\f\x85\u2028\u2029]"
_CONTROL = "[\x00-\x09\x0b-\x1f\x7f-\x9f]"


def printable(text: str) -> str:
    """The text with one kind of line break, and a space for each tab or other control code."""
    return text if text.isprintable() else re.sub(_CONTROL, " ", re.sub(_LINE_BREAK, "\n", text))


def unusual_letters(text: str) -> list[str]:
    return sorted(set(text) - _USUAL)
