"""Numbers and lists as they read in a sentence."""

from collections.abc import Iterable


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def plural(count: int, one: str, many: str = "") -> str:
    """`1 die`, `3 dice`, `2 hits`."""
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(words: Iterable[str]) -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} and {last}" if rest else last
