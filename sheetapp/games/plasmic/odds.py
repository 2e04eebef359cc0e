"""The exact odds of the house dice."""

from collections.abc import Callable, Sequence
from typing import Literal

from sheetapp.core.distribution import Distribution
from sheetapp.core.journal import Tone
from sheetapp.core.odds import Chance, Odds
from sheetapp.core.text import signed
from sheetapp.games.plasmic.rules.casting import MOTIVITY_BONUS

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


def kept(sides: int, rating: int, known: int | None = None) -> Distribution:
    """The die that one side keeps, unless its roll is `known` already."""
    if known is not None:
        return Distribution.certain(known)

    def ways_up_to(face: int) -> int:
        return int(face**rating) if rating else sides**2 - (sides - face) ** 2

    return Distribution({n: ways_up_to(n) - ways_up_to(n - 1) for n in range(1, sides + 1)})


def contest_odds(test: Test, ours: Distribution, theirs: Distribution) -> Odds:
    return _chart(ours - theirs, _BANDS[test], lambda n: signed(n) if n else "tie", "Your margin")


def cast_odds(ours: Distribution, theirs: Distribution, rolled: bool) -> Odds:
    """The odds of a flinch challenge. Until the caster has `rolled`, ties are played out."""
    margins = ours - theirs
    bands: list[Band] = [
        ("it flinches", "good", lambda margin: margin > 0),
        ("you flinch", "bad", lambda margin: margin < 0),
    ]
    if rolled:
        bands.append(("a tie: start again", "plain", lambda margin: margin == 0))
    else:
        margins = margins.given(bool)

    def motivity(margin: int) -> str:
        return f"{abs(margin) + MOTIVITY_BONUS}" if margin else "tie"

    axis = _WHOSE[min(margins) < 0, max(margins) > 0]
    return _chart(margins, bands, motivity, axis, "" if rolled else "if you go on")


def lone_odds(ours: Distribution) -> Odds:
    high = len(ours) // 2 + 1
    return _chart(ours, [(f"{high} or more", "good", lambda n: n >= high)], str, "The die kept")


def _chart(
    results: Distribution,
    bands: Sequence[Band],
    label: Callable[[int], str],
    axis: str,
    note: str = "",
) -> Odds:
    headlines = tuple(Chance(name, results.chance(holds), tone) for name, tone, holds in bands)
    bars = tuple(
        Chance(label(n), p, next((tone for _, tone, holds in bands if holds(n)), "plain"))
        for n, p in results.items()
    )
    return Odds(headlines, bars, axis, note)
