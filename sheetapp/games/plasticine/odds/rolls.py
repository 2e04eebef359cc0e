"""The exact odds of a check, an ACT roll and an attack."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod

from sheetapp.core.odds import Chance, Odds, percent
from sheetapp.core.record import Refused
from sheetapp.games.plasticine.model.character import ACTS_ON, Character, OpenAttack
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Part
from sheetapp.games.plasticine.model.units import MAX_PIPS
from sheetapp.games.plasticine.odds.spread import Spread, spread
from sheetapp.games.plasticine.rules import actions, attacks, checks, damage, derived, limits, turns
from sheetapp.games.plasticine.rules.actions import Use
from sheetapp.games.plasticine.rules.attacks import Attack
from sheetapp.games.plasticine.rules.checks import DIFFICULTIES, Check
from sheetapp.games.plasticine.rules.dice import Pool

MAX_DICE = 100
MAX_TARGETS = 30
_TOO_RARE = Fraction(1, 2000)  # for a bar of its own


def chance_to_beat(mine: Pool, theirs: Pool | int, by: int = 1) -> Fraction:
    if isinstance(theirs, Pool):
        return checked_spread(mine).beats([checked_spread(theirs)], by)[1]
    return checked_spread(mine).at_least(theirs + by)


def chance_to_work(doc: Plasticine, sheet: Character, use: Use) -> Fraction:
    """The chance to pass every skill roll that comes first."""
    needed = limits.skill_rolls(doc, sheet, use.abilities, use.fate)
    return prod(
        (chance_to_beat(each.pool, each.difficulty, 0) for each in needed), start=Fraction(1)
    )


def use_odds(doc: Plasticine, sheet: Character, use: Use) -> Odds:
    """For a power with no roll of its own."""
    (power,) = use.abilities
    if power.needs_activating:
        note = f"It counts {actions.lasts(power)}."
    else:
        note = "It counts while it is in use." if power.passive else ""
    if not power.has("skill roll"):
        note = f"This needs no roll. {note}"
    odds = Odds(note=f"{power.special_effect}\n{note}".strip())
    return _after_skill_rolls(odds, chance_to_work(doc, sheet, use))


def check_odds(doc: Plasticine, sheet: Character, check: Check) -> Odds:
    """Like the others, raises `Refused` with the reason why there are none."""
    pool = checks.pool_of(doc, sheet, check)
    works = chance_to_work(doc, sheet, checks.use_of(doc, sheet, check))
    if check.against == "nothing":
        return _after_skill_rolls(_bands(pool), works)
    theirs = Pool(check.number, 0, pool.wild) if check.against == "dice" else check.number
    chance = chance_to_beat(pool, theirs, check.margin)
    headline = Chance("not hit" if check.dodges else "success", chance, "good")
    needed = None if isinstance(theirs, Pool) else theirs + check.margin
    return _after_skill_rolls(_chart((headline,), pool, "Total", needed), works)


def act_odds(doc: Plasticine, sheet: Character, situation: int = 0, fate: bool = False) -> Odds:
    pool = turns.act_pool(doc, sheet, situation, fate)
    plain = turns.act_pool(doc, turns.without_gains(sheet))
    waiting = 1 - checked_spread(pool).at_least(ACTS_ON)
    now, later = Chance("to act", 1 - waiting, "good"), []
    for more in (1, 2, 3):
        waiting *= 1 - checked_spread(plain._replace(modifier=plain.modifier + more)).at_least(
            ACTS_ON
        )
        later.append(Chance(f"{more + 1}:", 1 - waiting))
    chart = _chart((now,), pool, "ACT", ACTS_ON)
    return chart._replace(lesser=tuple(later), lesser_label="to act within so many rounds")


def attack_odds(doc: Plasticine, sheet: Character, attack: Attack) -> Odds:
    """The chance to hit, over the spread of the first effect or of how many an area hits."""
    works = chance_to_work(doc, sheet, attacks.use_of(doc, sheet, attack))
    pool, parts = attacks.accuracy(doc, sheet, attack), attacks.effect_parts(doc, sheet, attack)
    effect = Pool(parts[0].amount, 0, doc.rules.wild_die)
    if pool and len(attack.targets) > 1:
        return _after_skill_rolls(_area_odds(doc, attack, pool, effect, works), works)
    target = doc.sheet(attack.targets[0]) if len(attack.targets) == 1 else None
    if pool is None:
        odds = _effect_odds(doc, target, parts, Fraction(1), "Effect")
    elif (theirs := attacks.defense(doc, target, attack)) is None:
        usual = (Pool(pips, 0, doc.rules.wild_die) for pips in (6, 9, 12, 15))
        chances = (Chance(f"to hit DEF {each.text}", chance_to_beat(pool, each)) for each in usual)
        odds = _chart(tuple(chances), effect, "Effect of a hit", 1)
    else:
        hit = chance_to_beat(pool, theirs)
        odds = _effect_odds(doc, target, parts, hit, "Effect of a hit")
        odds = odds._replace(headlines=(Chance("to hit", hit, "good"), *odds.headlines))
    return _after_skill_rolls(odds, works)


def open_attack_odds(doc: Plasticine, attack: OpenAttack) -> Odds:
    pips = attack.parts[0].amount if attack.parts else 0
    return _chart((), Pool(pips, 0, doc.rules.wild_die), "Effect", 1)


def _after_skill_rolls(odds: Odds, works: Fraction) -> Odds:
    """Odds that held if the power worked, with the chance that it does not counted in."""
    if works == 1:
        return odds
    if not odds.headlines:
        return odds._replace(headlines=(Chance("to work", works, "good"),))
    headlines = tuple(each._replace(chance=each.chance * works) for each in odds.headlines)
    note = f"counts the skill roll, {percent(works)}"
    return odds._replace(headlines=headlines, note=", ".join(filter(None, (odds.note, note))))


def _effect_odds(
    doc: Plasticine, target: Character | None, parts: Sequence[Part], hit: Fraction, axis: str
) -> Odds:
    """The first part's effect on a target who is `hit` with this chance."""
    pool, headlines, needed = Pool(parts[0].amount, 0, doc.rules.wild_die), [], 1
    first, *rest = map(damage.effect_of, parts)
    less = damage.resisted(doc, target, first) if target else 0
    if less > MAX_PIPS:
        raise Refused(f"Odds are worked out for a resistance of up to {MAX_PIPS}.")
    if less and (past := checked_spread(pool).at_least(less + 1)) < 1:
        headlines.append(Chance("past resistance", hit * past))
    if target and first.wounds and not any(each.wounds for each in rest):
        left = derived.body(target)
        if left and (falls := checked_spread(pool).at_least(left + less)):
            headlines.append(Chance("to knock out", hit * falls))
            needed = left if falls >= _TOO_RARE else 1
    axis = f"{axis} after {less} resistance" if less else axis
    return _chart(tuple(headlines), pool, axis, needed, less)


def _area_odds(doc: Plasticine, attack: Attack, pool: Pool, effect: Pool, works: Fraction) -> Odds:
    """One ACC roll meets every DEF, so the hits are not independent."""
    if len(attack.targets) > MAX_TARGETS:
        raise Refused(f"Odds are worked out for up to {MAX_TARGETS} targets.")
    defenses = (attacks.defense(doc, doc.sheet(each), attack) for each in attack.targets)
    pools = (each if isinstance(each, Pool) else Pool(0, each or 0) for each in defenses)
    hits = checked_spread(pool).beats([checked_spread(each) for each in pools])
    headlines = (
        Chance("to hit someone", 1 - hits[0], "good"),
        Chance("to hit both" if len(hits) == 3 else f"to hit all {len(hits) - 1}", hits[-1]),
    )
    some = (Chance(str(n), chance * works, "good") for n, chance in enumerate(hits) if n)
    bars = (Chance("0", 1 - works * (1 - hits[0])), *some)
    note = f"effect {float(checked_spread(effect).mean()):.1f} on average"
    return Odds(headlines, bars, "How many are hit", note)


def _bands(pool: Pool) -> Odds:
    """With no number to reach: the chance of the bands that are in doubt."""
    reach = [
        Chance(f"{name.lower()}, {n}+", checked_spread(pool).at_least(n))
        for name, n in DIFFICULTIES.items()
    ]
    nearest = sorted(reach, key=lambda each: abs(each.chance - Fraction(1, 2)))[:3]
    return _chart(tuple(each for each in reach if each in nearest), pool, "Total", None)


def _chart(
    headlines: tuple[Chance, ...], pool: Pool, axis: str, needed: int | None, less: int = 0
) -> Odds:
    totals = checked_spread(pool)
    chances = [
        1 - totals.at_least(less + 1),
        *totals.chances(range(less + 1, less + totals.end + 18)),
    ]
    shown = [n for n, chance in enumerate(chances) if chance >= _TOO_RARE]
    # Two wild 1s make a lone bar at 0, far from the rest of a large pool.
    first = shown[1] if len(shown) > 1 and shown[0] == 0 and shown[1] > 12 else shown[0]
    bars = tuple(
        Chance(str(n), chances[n], "plain" if needed is None or n < needed else "good")
        for n in range(first, shown[-1] + 1)
    )
    note = "0 on two wild 1s" if first != shown[0] else ""
    return Odds(headlines, bars, f"{axis}, {float(totals.mean(less)):.1f} on average", note)


def checked_spread(pool: Pool) -> Spread:
    if pool.pips // 3 > MAX_DICE:
        raise Refused(f"Odds are worked out for up to {MAX_DICE} dice.")
    return spread(pool)
