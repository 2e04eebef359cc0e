"""Reading listings from plain text in the book's layout."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from sheetapp.core.record import Refused, replace
from sheetapp.core.text import name_key
from sheetapp.games.plasmic.model import (
    MAX_CATEGORIES,
    MAX_OPTIONS,
    MAX_PRICE,
    Category,
    Listing,
    Option,
)
from sheetapp.games.plasmic.rules.listing_text import (
    LASTS,
    MAGNITUDE,
    NAME,
    NOTE,
    NOTES,
    OPTION,
    RULE,
    SPANS,
    SPEND,
    bare,
    usual_span,
)

Line = tuple[int, str]


def is_listing(text: str) -> bool:
    """Whether the text is laid out as spells, and is not a spreadsheet's rows."""
    lines = [line for _, line in _lines(text) if line]
    laid_out = any(MAGNITUDE.fullmatch(line) or SPEND.fullmatch(line) for line in lines)
    return bool(lines) and "\t" not in lines[0] and (laid_out or bool(NAME.fullmatch(lines[0])))


def from_text(text: str) -> list[Listing]:
    """Read any number of listings. `Refused` names the line that cannot be read."""
    lines = _lines(text)
    filled = [i for i, (_, line) in enumerate(lines) if line]
    starts = filled[:1]
    for before, i in pairwise(filled):
        if MAGNITUDE.fullmatch(lines[i][1]) and _is_name(lines, before, starts[-1]):
            starts.append(before)
        elif RULE.fullmatch(lines[before][1]) or (i > before + 1 and NAME.fullmatch(lines[i][1])):
            starts.append(i)
    bounds = pairwise([*dict.fromkeys(starts), len(lines)])
    parts = [[each for each in lines[a:b] if not RULE.fullmatch(each[1])] for a, b in bounds]
    return [_listing(part) for part in parts if _is_spell(part, alone=len(parts) == 1)]


def categories_from_text(text: str) -> tuple[Category, ...]:
    """Read only the categories, each a heading over its priced options."""
    reader = _Reader(Listing(), spending=True)
    listing = reader.read(_lines(text))
    if replace(listing, categories=()) != Listing():
        raise Refused("Write each category as “For duration:”, over lines such as “1 a minute”.")
    return listing.categories


def _lines(text: str) -> list[Line]:
    return list(enumerate(map(bare, re.split(r"\r\n?|\n", text)), 1))


def _is_name(lines: Sequence[Line], i: int, start: int) -> bool:
    """Whether the line over a Magnitude names a spell, and does not end one's effect."""
    since = [line for _, line in lines[start:i]]
    has_magnitude = any(MAGNITUDE.fullmatch(line) for line in since)
    return has_magnitude or not since or (not since[-1] and not lines[i][1].endswith("."))


def _is_spell(lines: Sequence[Line], alone: bool) -> bool:
    """Whether it is more than a heading over the spells."""
    filled = [line for _, line in lines if line]
    return len(filled) > 1 or (bool(filled) and (alone or bool(NAME.fullmatch(filled[0]))))


def _listing(lines: Sequence[Line]) -> Listing:
    number, name = lines[0]
    if MAGNITUDE.fullmatch(name) or SPEND.fullmatch(name):
        raise Refused(f"Line {number}: a listing starts with the spell's name.")
    return _Reader(Listing(" ".join(name.removeprefix("\\").split()))).read(lines[1:])


class _Reader:
    """Reads what follows a spell's name. Words that belong nowhere else go to its wrinkle."""

    def __init__(self, listing: Listing, spending: bool = False) -> None:
        self._listing, self._resettling = listing, False
        self._field = "" if spending else "effect"  # that prose goes to, or none among the prices
        self._prose: dict[str, list[str]] = defaultdict(list)
        self._categories: list[tuple[str, list[tuple[int, list[str]]]]] = []

    def read(self, lines: Sequence[Line]) -> Listing:
        texts = [line for _, line in lines]
        for i, (number, line) in enumerate(lines):
            following = next(filter(None, texts[i + 1 : i + 3]), "")
            try:
                self._take(line, bool(i and texts[i - 1]), bool(OPTION.fullmatch(following)))
            except Refused as refusal:
                raise Refused(f"Line {number}: {refusal}") from refusal
        prose = {field: "\n".join(text).strip() for field, text in self._prose.items()}
        if (excess := prose.pop("excess", "")) and not re.fullmatch(
            r"(?i)at the gm.s \w+\.?", excess
        ):
            prose["wrinkle"] = f"{prose.get('wrinkle', '')}\nExcess motivity: {excess}".strip()
        listing = replace(self._listing, **prose)
        made = (Category(n, tuple(_option(n, *o) for o in each)) for n, each in self._categories)
        return replace(listing, categories=tuple(made))

    def _take(self, line: str, joined: bool, over_option: bool) -> None:
        """Read a line. It is `joined` if no empty one comes before it."""
        option = OPTION.fullmatch(line)
        if found := MAGNITUDE.fullmatch(line):
            self._listing = replace(self._listing, magnitude=_magnitude(found[1] or found[2] or ""))
        elif SPEND.fullmatch(line):
            self._field = ""
        elif found := NOTE.fullmatch(line):
            self._field = NOTES.get((found[1] or found[3]).lower(), "excess")
            self._prose[self._field].append((found[2] or found[4] or "").strip())
        elif not line and self._field == "excess" and any(self._prose["excess"]):
            self._field = ""
        elif not option and self._is_heading(line, joined, over_option):
            self._open(line)
        elif self._field:
            self._prose[self._field].append(line.removeprefix("\\"))
        elif not line:
            return
        elif option:
            self._add_option(int(option[1]), (option[2] or "").removeprefix("\\"))
        elif joined and self._categories and (options := self._categories[-1][1]):
            options[-1][1].append(line)
        else:
            self._field = "wrinkle"
            self._prose["wrinkle"].append(line.removeprefix("\\"))

    def _is_heading(self, line: str, joined: bool, over_option: bool) -> bool:
        if not line or line.startswith("\\"):
            return False
        if self._field:
            return over_option and line.endswith(":")
        return (
            line.endswith(":") or line.startswith(("For ", "To ")) or (over_option and not joined)
        )

    def _open(self, heading: str) -> None:
        self._field = ""
        self._resettling = bool(re.match(r"(?i)(to )?resettl", heading))
        if self._resettling:
            return
        if len(self._categories) == MAX_CATEGORIES:
            raise Refused(f"a spell has {MAX_CATEGORIES} categories at most.")
        name = heading[:-1] if heading.endswith((":", ".")) else heading
        name = re.sub(r"(?i)^for( |$)", "", name).strip()
        self._categories.append((name[:1].upper() + name[1:], []))

    def _add_option(self, price: int, text: str) -> None:
        if price > MAX_PRICE:
            raise Refused(f"a price is {MAX_PRICE} at most.")
        if self._resettling:
            prices = replace(self._listing.resettling, **{_resettling_case(text): price})
            self._listing = replace(self._listing, resettling=prices)
        elif not self._categories:
            raise Refused("an option needs a heading over it, such as “For duration:”.")
        elif len(self._categories[-1][1]) == MAX_OPTIONS:
            raise Refused(f"a category has {MAX_OPTIONS} options at most.")
        else:
            self._categories[-1][1].append((price, [text]))


def _magnitude(text: str) -> int | None:
    if name_key(text).strip(".?") in ("", "draft", "none", "not yet given"):
        return None
    if text.strip(" .") not in ("1", "2", "3"):
        raise Refused(f"a Magnitude is 1, 2 or 3, not “{text[:20]}”.")
    return int(text.strip(" ."))


def _resettling_case(text: str) -> str:
    cases = {"settle": "remov|clear", "accommodating": "accom", "unsettled": "unsettled"}
    for name, words in (cases | {"normal": "normal|otherwise|no tag|usual|^$"}).items():
        if re.search(words, text.lower()):
            return name
    raise Refused(f"“{text[:40]}” is none of the four prices to resettle a spell.")


def _option(category: str, price: int, lines: Sequence[str]) -> Option:
    text = " ".join(lines)
    span = usual_span(category, text)
    if found := LASTS.fullmatch(text):
        text, words = found[1], found[2]
        named = (each for word, each in SPANS.items() if word in (words or "").lower())
        span = None if words is None else next(named, "open")
    return Option(price, text.strip(), span is not None, span or "open")
