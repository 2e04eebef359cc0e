"""Reading lists and numbers as they are typed into cells and fields."""

import re

from sheetapp.core.record import Refused
from sheetapp.core.text import parse_within
from sheetapp.games.platemail.model.tables import (
    MAX_CL,
    MAX_DICE,
    MAX_LEVEL,
    MAX_TARGET,
)


def parse_names(text: str) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))
    if len(names) > 20:
        raise Refused("Type 20 at most, with commas between.")
    return names


def parse_conditions(text: str) -> tuple[str, ...]:
    return parse_names(text.lower())


def parse_acs(text: str) -> tuple[int, ...]:
    return tuple(
        sorted({parse_within(word, 1, MAX_TARGET) for word in re.findall(r"[^\s,;]+", text)})
    )


def parse_pools(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;]+", text)
    if not 1 <= len(words) <= MAX_LEVEL:
        raise Refused("Type the pool at each level from the first, such as 1 1 2 2 3.")
    return tuple(parse_within(word, 1, MAX_DICE) for word in words)


def parse_cl(text: str) -> int:
    return 0 if text.strip().lower().startswith("v") else parse_within(text, 0, MAX_CL)
