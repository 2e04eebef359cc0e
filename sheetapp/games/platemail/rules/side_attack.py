"""The GM's skirmish: one throw for a whole side, and placing its hits."""

from collections.abc import Sequence

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail, Strike, Volley
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, take_hits
from sheetapp.games.platemail.rules.dice import Edge, Pool, throw_pools
from sheetapp.games.platemail.rules.skirmish import as_the_round_began, having_thrown, skirmish_pool


def sides(doc: Platemail) -> list[str]:
    return list(dict.fromkeys(c.side_name for c in doc.cast))


def can_throw(c: Character) -> bool:
    able = c.reply or not derived.out_of_action(c)
    return bool(able) and not (c.thrown or c.duelling or "fleeing" in c.conditions)


def throwers(doc: Platemail, side: str) -> list[Character]:
    return [c for c in doc.cast if c.side_name == side and can_throw(c)]


def enemies(doc: Platemail, side: str) -> list[Character]:
    """Those whom a side's hits can be placed on. Duellists are left to each other."""
    standing = (c for c in doc.cast if not derived.out_of_action(c) and not c.duelling)
    return [c for c in standing if c.side_name != side]


def side_pools(doc: Platemail, side: str, ac: int, charge: bool, extra: int) -> list[Pool]:
    if doc.volley:
        raise Refused(f"Place the hits of {doc.volley.side} first, or drop them.")
    if not (fighters := throwers(doc, side)):
        raise Refused(f"Nobody of {side or 'this side'} is left to throw this round.")
    return [skirmish_pool(c, ac, charge, Edge(extra=extra)) for c in fighters]


def throw_for_side(
    doc: Platemail, side: str, called_ac: int, charge: bool, extra: int, dice: Dice
) -> Outcome[Platemail]:
    """Sixes are rolled on up to the best armour there is: a foe's here, or the one called."""
    best = max([called_ac, *(derived.ac(c).total for c in enemies(doc, side))])
    pot = side_pools(doc, side, best, charge, extra)
    fighters = throwers(doc, side)
    damages = [derived.damage_modifier(as_the_round_began(c)) for c in fighters]
    alike = len({(pool.modifier, damage) for pool, damage in zip(pot, damages, strict=True)}) == 1
    thrown = throw_pools(dice, side, *pot, whose=[] if alike else [c.title for c in fighters])
    by_die = [damage for damage, pool in zip(damages, pot, strict=True) for _ in range(pool.size)]
    live = (Strike(d.total, dam) for d, dam in zip(thrown.dice, by_die, strict=True) if d.value > 1)
    strikes = tuple(sorted(live, key=lambda each: -each.total))
    faces = tuple(
        Face(6, 1, "fail", "bad")
        if die.value == 1
        else Face(6, die.value, (f"{signed(die.modifier)} = {die.total}" if die.modifier else ""))
        for die in thrown.dice
    )
    lines = tuple(
        f"{c.title}: {plural(pool.size, 'die', 'dice')} at {signed(pool.modifier)}."
        for c, pool in zip(fighters, pot, strict=True)
    )
    totals = ", ".join(str(each.total) for each in strikes)
    entry = Entry(
        f"{side}: {plural(len(faces), 'die', 'dice')} thrown",
        lines,
        (Throw(faces),),
        f"Totals: {totals}." if strikes else "All miss.",
    )
    doc = doc.put(*map(having_thrown, fighters))
    return Outcome(replace(doc, volley=Volley(side, strikes) if strikes else None), entry)


def weakest_to_reach(strikes: Sequence[Strike], ac: int) -> Strike | None:
    return min((each for each in strikes if each.total >= ac), key=lambda s: s.total, default=None)


def place(doc: Platemail, target_ids: Sequence[str], dice: Dice) -> Outcome[Platemail]:
    """One hit on each target that a die reaches, with the lowest die that does."""
    return _placed(doc, target_ids, False, dice)


def place_all(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
    """Spread the hits evenly over the enemy, and drop the dice that reach nobody."""
    if not (targets := enemies(doc, _volley(doc).side)):
        raise Refused("No enemy is standing here. Hit someone elsewhere, or drop the dice.")
    return _placed(doc, [c.id for c in targets], True, dice)


def place_elsewhere(doc: Platemail, ac: int) -> Outcome[Platemail]:
    """A hit on someone whose sheet is on another laptop."""
    strikes = list(_volley(doc).strikes)
    if not (strike := weakest_to_reach(strikes, ac)):
        raise Refused(f"No die reaches AC {ac}.")
    strikes.remove(strike)
    say = f"1 hit against AC {ac}, damage {signed(strike.damage)}."
    entry = Entry(f"A hit on AC {ac}", (f"With the {strike.total}.",), say=say)
    return Outcome(_with_strikes(doc, strikes), entry)


def drop_volley(doc: Platemail) -> Outcome[Platemail]:
    left = plural(len(_volley(doc).strikes), "die", "dice")
    return Outcome(replace(doc, volley=None), Entry(f"{_volley(doc).side}: {left} dropped"))


def _volley(doc: Platemail) -> Volley:
    if doc.volley is None:
        raise Refused("No throw is waiting to be placed.")
    return doc.volley


def _with_strikes(doc: Platemail, strikes: Sequence[Strike]) -> Platemail:
    volley = replace(_volley(doc), strikes=tuple(strikes)) if strikes else None
    return replace(doc, volley=volley)


def _placed(
    doc: Platemail, target_ids: Sequence[str], again: bool, dice: Dice
) -> Outcome[Platemail]:
    side, strikes = _volley(doc).side, list(_volley(doc).strikes)
    wanted = set(target_ids)
    targets = {c.id: c for c in doc.sheets if c.id in wanted and c.side_name != side}
    lines: list[str] = []
    throws: list[Throw] = []
    count, going = 0, True
    while going:
        going = False
        for c in sorted(targets.values(), key=lambda each: -derived.ac(each).total):
            ac = derived.ac(c).total
            if derived.hits_left(c) and (strike := weakest_to_reach(strikes, ac)):
                strikes.remove(strike)
                harm = take_hits(doc.rules, c, 1, Blow(strike.damage, skirmish=True), dice)
                targets[c.id], count, going = harm.sheet, count + 1, again
                lines += (f"{strike.total} reaches AC {ac}.", *harm.lines)
                throws += harm.throws
    if not count and not again:
        raise Refused(
            "No die reaches that armour class, or they are down already."
            if targets
            else f"Select someone who is not of {side}."
        )
    doc = _with_strikes(doc.put(*targets.values()), [] if again else strikes)
    return Outcome(doc, Entry(f"{side}: {plural(count, 'hit')}", tuple(lines), tuple(throws)))
