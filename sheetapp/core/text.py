"""Numbers, lists and quotations as people write them."""

import re
from collections.abc import Iterable, Sequence

from sheetapp.core.record import Refused

QUOTE = 60  # letters


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def plural(count: int, one: str, many: str = "") -> str:
    """A count with its noun: `1 die`, `3 dice`, `2 hits`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(words: Iterable[str]) -> str:
    """Words as a list: `a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last


def shortened(lines: Sequence[str], most: int = 12) -> list[str]:
    """At most so many lines, of which the last may count the rest."""
    if len(lines) <= most:
        return list(lines)
    return [*lines[: most - 1], f"… and {len(lines) - most + 1:,} more"]


def clipped(text: str, most: int = QUOTE) -> str:
    """One line of at most so many letters, which ends in … if it was cut."""
    line = " ".join(text[: 4 * most].split())
    return line if len(line) <= most else f"{line[: most - 1]}…"


def parse_whole(text: str) -> int:
    number = re.sub(r"^([-+]) +", r"\1", text.strip().replace("−", "-"))
    if not re.fullmatch(r"[-+]?\d{1,9}", number):
        raise Refused(f"“{text[:20]}” is not a whole number." if number else "Type a number first.")
    return int(number)


def parse_within(text: str, least: int, most: int) -> int:
    """Read a whole number, and refuse one outside the limits."""
    if not least <= (number := parse_whole(text)) <= most:
        raise Refused(f"Type a number from {least} to {most}.")
    return number


def joined_lines(text: str) -> str:
    """The text as one line: a space for each run of line breaks and tabs, and none at its ends."""
    if text.isprintable():
        return text
    lines = text.replace("\t", "\n").splitlines()
    return text if lines == [text] else " ".join(filter(None, map(str.strip, lines)))


def name_key(name: str) -> str:
    """A name without its case and spacing, to tell whether two names are the same."""
    return " ".join(name.casefold().split())
