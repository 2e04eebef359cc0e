"""The fonts for a text, and the letters that none of them has."""

import re
from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from sheetapp.core.resources import resource
from sheetapp.core.text import listed
from sheetapp.printing.letters import unusual_letters

if TYPE_CHECKING:
    from typst import Fonts

_NAMED_LETTERS = 12


def fonts_for(text: str) -> tuple["Fonts", list[str]]:
    """The fonts, and the letters that they lack.

    The system's are added only if they are needed, since finding them takes as long as a page.
    """
    if missing := _missing_letters(unusual_letters(text), _fonts(system=False)):
        return _fonts(system=True), _missing_letters(missing, _fonts(system=True))
    return _fonts(system=False), []


def letter_warnings(missing: Sequence[str]) -> tuple[str, ...]:
    if not missing:
        return ()
    names = [_letter_name(letter) for letter in missing[:_NAMED_LETTERS]]
    if more := len(missing) - len(names):
        names.append(f"{more} more")
    return (f"No installed font has these letters, so they could not be printed: {listed(names)}.",)


@cache
def _fonts(system: bool) -> "Fonts":
    import typst

    return typst.Fonts(system, font_paths=[resource("print", "fonts")])


def _missing_letters(letters: Sequence[str], fonts: "Fonts") -> list[str]:
    """Typst drops such letters silently, but PDF/A makes each an error that quotes it."""
    import typst

    if not letters:
        return []
    source = "\n".join(f'#par("{_escape(letter)}")' for letter in letters)
    try:
        typst.compile(source.encode(), font_paths=fonts, pdf_standards="a-3b", pdf_tags=False)
    except typst.TypstError as error:
        quoted = set(re.findall(r'`"(.+?)"` could not be displayed', error.diagnostic))
        return [letter for letter in letters if {letter, _escape(letter)} & quoted]
    return []


def _escape(letter: str) -> str:
    return f"\\u{{{ord(letter):x}}}"


def _letter_name(letter: str) -> str:
    code = f"(U+{ord(letter):04X})"
    return f"{letter} {code}" if letter.isprintable() else code
