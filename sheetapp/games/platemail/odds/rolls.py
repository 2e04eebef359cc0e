"""Exact odds. A die's chance has a closed form, so no run of sixes is ever cut short."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod

from sheetapp.core.distribution import Distribution
from sheetapp.core.journal import Tone
from sheetapp.core.late import late_imports
from sheetapp.core.odds import Chance, Odds
from sheetapp.core.record import Refused
from sheetapp.games.platemail.model.character import Character, Tilt
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import Pool

with late_imports():
    from sheetapp.games.platemail.rules import effects
    from sheetapp.games.platemail.rules.effects import Sending
    from sheetapp.games.platemail.rules.joust import Rider

_MOST_DIGITS = 600  # of a pool's denominator, in base 6


class TooLarge(Refused):
    """There are no odds, but the roll itself is allowed."""

    def __init__(self) -> None:
        super().__init__("These numbers are too large to work out the odds. You can still roll.")


def pass_chance(pool: Pool) -> Fraction:
    """Of one die. A 1 always fails, and each point over 6 takes one more six."""
    if (need := pool.need) > 60:
        raise TooLarge
    return Fraction(7 - need, 6) if need <= 6 else Fraction(1, 6 ** (need - 5))


def spread(*pools: Pool) -> Distribution:
    """The chance of each number of passes."""
    if sum(pool.size * max(1, pool.need - 5) for pool in pools) > _MOST_DIGITS:
        raise TooLarge
    dice = (Distribution.success(pass_chance(pool)) for pool in pools for _ in range(pool.size))
    return Distribution.sum(dice)


def margin(mine: Pool | int, theirs: Pool | int) -> Distribution:
    """The chance of each difference in passes. A number is passes already rolled."""
    ours, others = (
        Distribution.certain(p) if isinstance(p, int) else spread(p) for p in (mine, theirs)
    )
    if len(ours) * len(others) > 2600:
        raise TooLarge
    return ours - others


def pass_odds(pools: Sequence[Pool], label: str, needed: int = 1, unit: str = "Passes") -> Odds:
    results = spread(*pools)
    headline = Chance(label, results.chance(lambda n: n >= needed), "good")
    bars = _bars(results, lambda n: "good" if n >= needed else "plain")
    return Odds((headline,), bars, f"{unit}, {_mean(results)} on average")


def attack_odds(pools: Sequence[Pool], foe: Character | None) -> Odds:
    odds = pass_odds(pools, "to hit", unit="Hits")
    if foe and (left := derived.hits_left(foe)) > 1:
        enough = sum((bar.chance for bar in odds.bars[left:]), Fraction())
        return odds._replace(headlines=(*odds.headlines, Chance("enough to fell", enough, "good")))
    return odds


def defence_odds(pool: Pool, hits: int) -> Odds:
    """Of stopping one of the hits, and all if there are dice enough."""
    odds = pass_odds([pool], "to stop a hit" if hits > 1 else "to stop it")
    if 1 < hits <= pool.size:
        every = pass_odds([pool], f"to stop all {hits}", hits)
        return odds._replace(headlines=(*odds.headlines, *every.headlines))
    return odds


def volley_odds(pools: Sequence[Pool], acs: Sequence[int]) -> Odds:
    """The dice that reach the worst armour there is, with the chance of a hit on each AC."""
    sizes = Counter[int]()
    for pool in pools:
        sizes[pool.modifier] += pool.size
    pools = [Pool(size, (("", modifier),), min(acs)) for modifier, size in sizes.items()]
    odds = pass_odds(pools, "", unit="Hits")

    def any_hit(ac: int) -> Fraction:
        misses = ((1 - pass_chance(pool._replace(target=ac))) ** pool.size for pool in pools)
        return 1 - Fraction(prod(misses))

    worst, *better = sorted(set(acs))
    shown = worst, *better[-3:]
    headlines = tuple(Chance(f"to hit AC {ac}", any_hit(ac), "good") for ac in shown)
    return odds._replace(headlines=headlines, axis=f"{odds.axis}, against AC {min(acs)}")


def effect_odds(odds: Odds, sending: Sending, targets: Sequence[Character]) -> Odds:
    """Add the chance that each target of a spell saves against it."""
    if not effects.allows_save(sending.magic):
        return odds
    saving = [
        c for c in targets if not effects.immunity(c, sending.magic) and not derived.is_dead(c)
    ]
    chances = (spread(effects.save_pool(c)).chance(bool) for c in saving[:3])
    lesser = tuple(map(Chance, (c.title[:14] for c in saving), chances))
    return odds._replace(lesser=lesser, lesser_label="to save against it" if lesser else "")


def morale_odds(pools: Sequence[Pool]) -> Odds:
    if len(pools) > 200 or sum(pool.size for pool in pools) > _MOST_DIGITS:
        raise TooLarge
    results = Distribution.sum(Distribution.success((1 - pass_chance(p)) ** p.size) for p in pools)
    headlines = (
        Chance("all hold", results[0], "good"),
        Chance("all flee", results[len(pools)], "bad"),
    )
    bars = _bars(results, lambda n: "plain" if n else "good")
    return Odds(headlines, bars, f"How many flee, {_mean(results)} on average")


def initiative_odds(modifier: int) -> Odds:
    results = Distribution.die(6) + modifier
    return Odds(bars=_bars(results, lambda _: "plain"), axis="Initiative: the higher acts first")


def joust_odds(mine: "Rider | Tilt", theirs: Rider) -> Odds:
    given, taken = margin(mine.attack, theirs.defence), margin(theirs.attack, mine.defence)
    win, lose = given.chance(lambda n: n > 0), taken.chance(lambda n: n > 0)
    headlines = (
        Chance(f"you {mine.goal}", win, "good"),
        Chance(f"they {theirs.goal}", lose, "bad"),
        Chance("only you succeed", win * (1 - lose)),
    )
    bars = _bars(given, lambda n: "good" if n > 0 else "plain")
    return Odds(headlines, bars, "Your attack's passes, less their defence's")


def heroic_odds(mine: Pool | int, theirs: Pool) -> Odds:
    results = margin(mine, theirs)
    headlines = (
        Chance("you win", results.chance(lambda n: n > 0), "good"),
        Chance("a tie", results.chance(lambda n: n == 0)),
        Chance("they win", results.chance(lambda n: n < 0), "bad"),
    )
    bars = _bars(results, lambda n: "good" if n > 0 else "bad" if n else "plain")
    return Odds(headlines, bars, "Your margin")


def _bars(results: Distribution, tone: Callable[[int], Tone]) -> tuple[Chance, ...]:
    return tuple(Chance(str(n).replace("-", "−"), p, tone(n)) for n, p in results.items())


def _mean(results: Distribution) -> str:
    return f"{float(results.mean()):.1f}"
