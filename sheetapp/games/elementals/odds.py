"""The exact odds of a contest, and the plan that the Roll button follows."""

from collections.abc import Sequence

from sheetapp.core.distribution import Distribution
from sheetapp.core.journal import Tone
from sheetapp.core.odds import Chance, Odds
from sheetapp.core.roll_plan import RollPlan
from sheetapp.core.text import signed
from sheetapp.games.elementals.model import Creature, Elementals
from sheetapp.games.elementals.rules import contest
from sheetapp.games.elementals.rules.contest import Called, Caller, Contest, Modifier, Side
from sheetapp.games.elementals.rules.wording import number

_TWO_DICE = Distribution.die(6) + Distribution.die(6)


def plan(doc: Elementals, declared: Contest, selected: Sequence[str] = ()) -> RollPlan[Elementals]:
    """Plans the roll. Against a called total, each of the `selected` sheets rolls."""
    contest.check(doc, declared)
    rolling = contest.answering(doc, declared, selected)
    if len(rolling) > 1:
        note = doc.sheet(declared.side.sheet_id).title
        return RollPlan(
            f"Roll for {len(rolling)}",
            lambda now, dice: contest.roll_each(now, declared, rolling, dice),
            lambda: odds(doc, declared)._replace(note=note),
        )
    bonus = contest.modifier(doc.sheet(declared.side.sheet_id), declared.side)
    return RollPlan(
        f"Roll 2d6 {signed(bonus)}" if bonus else "Roll 2d6",
        lambda now, dice: contest.roll(now, declared, dice),
        lambda: odds(doc, declared),
    )


def margins(doc: Elementals, declared: Contest) -> Distribution:
    """The roller's total less the other side's, or the total itself if it is only called."""
    mine = _total(doc, declared.side)
    match declared.against:
        case Called(total):
            return mine - total
        case Caller(sheet_id):
            return mine - contest.waiting_call(doc.sheet(sheet_id)).total
        case Modifier(value):
            return mine - (_TWO_DICE + value)
        case Side() as side:
            return mine - _total(doc, side)
    return mine


def odds(doc: Elementals, declared: Contest) -> Odds:
    spread, against = margins(doc, declared), declared.against
    if against is None:
        bars = tuple(Chance(number(total), chance) for total, chance in spread.items())
        return Odds(bars=bars, axis="The total to call")
    headlines = (
        Chance("win", spread.chance(lambda margin: margin > 0), "good"),
        Chance("tie", spread[0]),
        Chance("lose", spread.chance(lambda margin: margin < 0), "bad"),
    )
    bars = tuple(Chance(str(abs(margin)), p, _tone(margin)) for margin, p in spread.items())
    harm = contest.harm_at_stake(doc, declared)
    left, right, fatal = "lose by", "win by", []
    if harm in ("me", "loser"):
        left = "damage taken"
        fatal += _fatal("you", doc.sheet(declared.side.sheet_id), -spread)
    if harm in ("them", "loser"):
        right = "damage dealt"
        if isinstance(against, Side | Caller):
            fatal += _fatal("they", doc.sheet(against.sheet_id), spread)
    ends = (f"← {left}" if min(spread) < 0 else "", f"{right} →" if max(spread) > 0 else "")
    return Odds(
        headlines,
        bars,
        " · ".join(filter(None, ends)),
        lesser=tuple(fatal),
        lesser_label="out of play" if fatal else "",
    )


def _total(doc: Elementals, side: Side) -> Distribution:
    return _TWO_DICE + contest.modifier(doc.sheet(side.sheet_id), side)


def _fatal(who: str, creature: Creature, damage: Distribution) -> list[Chance]:
    """The chance that the damage takes all that the sheet has left, if it can."""
    left = max(1, creature.condition[0])
    chance = damage.chance(lambda amount: amount >= left)
    return [Chance(who, chance)] if creature.points and chance else []


def _tone(margin: int) -> Tone:
    return "good" if margin > 0 else "bad" if margin else "plain"
