"""The exact odds of the house dice."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Literal

from sheetapp.core.journal import Tone
from sheetapp.core.odds import Chance, Odds
from sheetapp.core.text import signed
from sheetapp.games.plasmic.rules.casting import MOTIVITY_BONUS

Spread = dict[int, Fraction]
Test = Literal["steal", "catch", "learn", "discover"]
Band = tuple[str, Tone, Callable[[int], bool]]

_BANDS: dict[Test, list[Band]] = {
    "steal": [
        ("you steal it", "good", lambda margin: margin > 0),
        ("its owner keeps it", "bad", lambda margin: margin <= 0),
    ],
    "catch": [
        ("you catch it", "good", lambda margin: margin >= 0),
        ("it slips away", "bad", lambda margin: margin < 0),
    ],
    "learn": [
        ("accommodating", "good", lambda margin: margin >= 3),
        ("no tag", "plain", lambda margin: 0 <= margin < 3),
        ("unsettled", "bad", lambda margin: margin < 0),
    ],
    "discover": [
        ("within the year", "good", lambda margin: margin >= 3),
        ("6 to 18 months more", "plain", lambda margin: 0 <= margin < 3),
        ("a wasted year", "bad", lambda margin: margin < 0),
    ],
}
_WHOSE = {
    (True, True): "Motivity: the spell's (left), yours (right)",
    (True, False): "The spell's motivity",
    (False, True): "Your motivity",
    (False, False): "",
}


def kept(sides: int, rating: int, known: int | None = None) -> Spread:
    """The die that one side keeps, unless its roll is `known` already."""
    if known is not None:
        return {known: Fraction(1)}

    def at_most(face: int) -> Fraction:
        share = Fraction(face, sides)
        return share**rating if rating else 1 - (1 - share) ** 2

    return {face: at_most(face) - at_most(face - 1) for face in range(1, sides + 1)}


def margins(ours: Spread, theirs: Spread) -> Spread:
    spread: Spread = defaultdict(Fraction)
    for mine, p in ours.items():
        for other, q in theirs.items():
            spread[mine - other] += p * q
    return dict(sorted(spread.items()))


def contest_odds(test: Test, ours: Spread, theirs: Spread) -> Odds:
    return _chart(
        margins(ours, theirs), _BANDS[test], lambda n: signed(n) if n else "tie", "Your margin"
    )


def cast_odds(ours: Spread, theirs: Spread, rolled: bool) -> Odds:
    """Before the caster has `rolled`, ties are played out. Afterwards they are an outcome."""
    spread = margins(ours, theirs)
    bands: list[Band] = [
        ("it flinches", "good", lambda margin: margin > 0),
        ("you flinch", "bad", lambda margin: margin < 0),
    ]
    if rolled:
        bands.append(("a tie: start again", "plain", lambda margin: margin == 0))
    else:
        tie = spread.pop(0)
        spread = {margin: p / (1 - tie) for margin, p in spread.items()}

    def motivity(margin: int) -> str:
        return f"{abs(margin) + MOTIVITY_BONUS}" if margin else "tie"

    axis = _WHOSE[min(spread) < 0, max(spread) > 0]
    return _chart(spread, bands, motivity, axis, "" if rolled else "if you go on")


def lone_odds(ours: Spread) -> Odds:
    high = len(ours) // 2 + 1
    return _chart(ours, [(f"{high} or more", "good", lambda n: n >= high)], str, "The die kept")


def _chart(
    spread: Spread, bands: Sequence[Band], label: Callable[[int], str], axis: str, note: str = ""
) -> Odds:
    headlines = tuple(
        Chance(name, sum((p for n, p in spread.items() if holds(n)), Fraction()), tone)
        for name, tone, holds in bands
    )
    bars = tuple(
        Chance(label(n), p, next((tone for _, tone, holds in bands if holds(n)), "plain"))
        for n, p in spread.items()
    )
    return Odds(headlines, bars, axis, note)
