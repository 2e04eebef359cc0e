"""The exact odds of a contest."""

from collections import Counter
from fractions import Fraction
from itertools import product

from sheetapp.core.journal import Tone
from sheetapp.core.odds import Chance, Odds
from sheetapp.core.record import Refused
from sheetapp.core.text import signed
from sheetapp.games.elementals.model import Elementals
from sheetapp.games.elementals.rules.contest import Called, Contest, Modifier, Side, check, modifier

_TWO_DICE = Counter(a + b for a, b in product(range(1, 7), repeat=2))


def margins(doc: Elementals, contest: Contest) -> dict[int, Fraction]:
    """The chance of each difference between the totals, lowest first."""
    theirs = {0: 36}
    match contest.against:
        case Called(total):
            theirs = {total: 36}
        case Modifier(value):
            theirs = _totals(value)
        case Side() as side:
            theirs = _totals(modifier(doc.sheet(side.sheet_id), side))
    mine = _totals(modifier(doc.sheet(contest.side.sheet_id), contest.side))
    ways: Counter[int] = Counter()
    for a, b in product(mine, theirs):
        ways[a - b] += mine[a] * theirs[b]
    return {margin: Fraction(ways[margin], 36 * 36) for margin in sorted(ways)}


def odds(doc: Elementals, contest: Contest) -> Odds:
    try:
        check(doc, contest)
    except Refused as refusal:
        return Odds(note=str(refusal))
    spread = margins(doc, contest)
    if contest.against is None:
        bars = tuple(Chance(signed(total).removeprefix("+"), p) for total, p in spread.items())
        return Odds(bars=bars, axis="The total to call")

    def at_least(least: int, sign: int) -> Fraction:
        return sum((p for margin, p in spread.items() if sign * margin >= least), Fraction())

    headlines = (
        Chance("win", at_least(1, 1), "good"),
        Chance("tie", spread.get(0, Fraction())),
        Chance("lose", at_least(1, -1), "bad"),
    )
    bars = tuple(Chance(str(abs(margin)), p, _tone(margin)) for margin, p in spread.items())
    if not contest.harm:
        return Odds(headlines, bars, _axis(spread, "lose by", "win by"))
    fatal = []
    for side, sign, who in ((contest.side, -1, "you"), (contest.against, 1, "they")):
        points = doc.sheet(side.sheet_id).points if isinstance(side, Side) else 0
        if points and (chance := at_least(points, sign)):
            fatal.append(Chance(who, chance))
    return Odds(
        headlines,
        bars,
        _axis(spread, "damage taken", "damage dealt"),
        lesser=tuple(fatal),
        lesser_label="out of play" if fatal else "",
    )


def _totals(bonus: int) -> dict[int, int]:
    return {total + bonus: ways for total, ways in _TWO_DICE.items()}


def _tone(margin: int) -> Tone:
    return "good" if margin > 0 else "bad" if margin else "plain"


def _axis(spread: dict[int, Fraction], left: str, right: str) -> str:
    ends = (f"← {left}" if min(spread) < 0 else "", f"{right} →" if max(spread) > 0 else "")
    return " · ".join(filter(None, ends))
