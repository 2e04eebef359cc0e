"""Exact odds, as a game hands them to the chart."""

from fractions import Fraction
from typing import NamedTuple

from sheetapp.core.journal import Tone


class Chance(NamedTuple):
    label: str
    chance: Fraction
    tone: Tone = "plain"


class Odds(NamedTuple):
    """Up to four outcomes that matter, and the spread of the result as bars, left to right.

    `axis` names what the bars count, and `note` adds to it or says why there are no odds.
    `lesser` chances stand small beside the headlines, over their one `lesser_label`.
    """

    headlines: tuple[Chance, ...] = ()
    bars: tuple[Chance, ...] = ()
    axis: str = ""
    note: str = ""
    lesser: tuple[Chance, ...] = ()
    lesser_label: str = ""


def percent(chance: Fraction) -> str:
    """A chance as a percentage. Only certainty shows as 0% or 100%."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    tenths = int(chance * 1000 + Fraction(1, 2))
    if tenths == 0:
        return "<0.1%"
    if tenths == 1000:
        return ">99.9%"
    if tenths < 10 or tenths > 990:
        return f"{tenths / 10}%"
    return f"{int(chance * 100 + Fraction(1, 2))}%"
