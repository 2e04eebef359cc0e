"""Words that several rules use in their journal lines."""

from sheetapp.core.text import plural, signed


def hits_called(count: int, ac: int, *damages: int) -> str:
    if not count:
        return f"No hit against AC {ac}."
    return f"{plural(count, 'hit')} against AC {ac}, damage {' and '.join(map(signed, damages))}."


def passes_text(count: int) -> str:
    return plural(count, "pass", "passes")
