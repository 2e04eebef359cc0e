"""Placing the dice of a skirmish throw on foes of several armour classes."""

from collections.abc import Iterable, Sequence

from sheetapp.core.campaign.roster import names
from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Face, Shown, Throw, titled
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail, Strike, Volley
from sheetapp.games.platemail.model.tables import USUAL_TARGET
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Blow, Damaged, joined, take_hits
from sheetapp.games.platemail.rules.dice import Die, Thrown
from sheetapp.games.platemail.rules.results import hits_text, steps, with_fate
from sheetapp.games.platemail.rules.wording import hits_called


def enemies(doc: Platemail, side: str) -> list[Character]:
    """Those whom a side's hits can be placed on. Duellists are left to each other."""
    standing = (c for c in doc.cast if not derived.out_of_action(c) and not c.duelling)
    return [c for c in standing if c.side_name != side]


def armour_classes(doc: Platemail, side: str, called: Iterable[int]) -> list[int]:
    """Of the enemies here and of those elsewhere, from the worst."""
    return sorted({*called, *(derived.ac(c).total for c in enemies(doc, side))})


def check_no_volley(doc: Platemail) -> None:
    if doc.volley:
        raise Refused(f"Place the hits of {doc.volley.side} first, or drop them.")


def with_volley(
    doc: Platemail,
    side: str,
    thrower: str,
    fighters: Sequence[Character],
    thrown: Thrown,
    damages: Sequence[int],
    called_acs: Sequence[int],
    lines: tuple[str, ...],
) -> Outcome[Platemail]:
    """Keep the dice of a throw to be placed. A natural 1 hits nobody, and is not kept."""
    pairs = zip(thrown.dice, damages, strict=True)
    live = (Strike(die.total, damage) for die, damage in pairs if die.value > 1)
    strikes = tuple(sorted(live, key=lambda each: -each.total))
    acs = tuple(sorted(set(called_acs)))
    worst = min(armour_classes(doc, side, acs), default=0)
    faces = tuple(_thrown_face(die, worst) for die in thrown.dice)
    totals = ", ".join(str(each.total) for each in strikes)
    say = f"Totals: {totals}." if strikes else "All miss."
    volley = Volley(side, strikes, acs, thrown.target) if strikes else None
    shown = Shown(tuple(each.id for each in fighters), "a skirmish throw")
    reaching = sum(each.total >= worst for each in strikes)
    result = f"Up to {plural(reaching, 'hit')}" if reaching else "No hit"
    throws = _side_does(side, "throw") if thrower == side else f"{thrower} throws"
    action = f"{throws} {plural(len(faces), 'die', 'dice')}"
    entry = titled(action, result, lines, (Throw(faces),) if faces else ())
    return Outcome(replace(doc, volley=volley), replace(entry, say=say, shown=shown))


def _side_does(side: str, verb: str) -> str:
    """`Foes throw`, and `Party throws`."""
    return f"{side} {verb}{'' if side.endswith('s') and not side.endswith('ss') else 's'}"


def _thrown_face(die: Die, worst_ac: int) -> Face:
    if die.value == 1:
        return Face(6, 1, "fail", "bad")
    note = f"{signed(die.modifier)} = {die.total}" if die.modifier else ""
    return Face(6, die.value, note, "good" if die.passes(worst_ac) else "plain")


def labelled_strikes(volley: Volley, acs: Sequence[int]) -> Throw:
    """The total of each die that waits, with the best of these armour classes that it reaches."""

    def face(strike: Strike) -> Face:
        if reached := [ac for ac in acs if strike.total >= ac]:
            return Face(0, strike.total, f"AC {max(reached)}", "good")
        return Face(0, strike.total, "short")

    return Throw(tuple(map(face, volley.strikes)))


def next_called_ac(volley: Volley) -> int:
    """The best armour class called that a die still reaches, or else the worst."""
    reached = [ac for ac in volley.called_acs if weakest_to_reach(volley.strikes, ac)]
    return max(reached, default=min(volley.called_acs, default=USUAL_TARGET))


def weakest_to_reach(strikes: Sequence[Strike], ac: int) -> Strike | None:
    return min((each for each in strikes if each.total >= ac), key=lambda s: s.total, default=None)


def can_hit(volley: Volley, c: Character) -> bool:
    """Whether a die that waits can be placed on this one."""
    standing = c.side_name != volley.side and derived.hits_left(c)
    return bool(standing and weakest_to_reach(volley.strikes, derived.ac(c).total))


def place(doc: Platemail, target_ids: Sequence[str], dice: Dice) -> Outcome[Platemail]:
    """Put one hit on each target that a die reaches, with the lowest die that does."""
    side = _volley(doc).side
    targets = [c for c in map(doc.sheet, target_ids) if c.side_name != side]
    if not targets:
        raise Refused(f"Select someone who is not of {side}.")
    if not (standing := [c for c in targets if derived.hits_left(c)]):
        raise Refused("They are down already.")
    _strike_for(_volley(doc), min(derived.ac(c).total for c in standing))
    return _placed(doc, standing, False, dice)


def place_all(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
    """Spread the hits evenly over the enemy, and drop the dice that reach nobody."""
    if not (targets := enemies(doc, _volley(doc).side)):
        raise Refused("No enemy is standing here. Hit someone elsewhere, or drop the dice.")
    return _placed(doc, targets, True, dice)


def place_elsewhere(doc: Platemail, ac: int) -> Outcome[Platemail]:
    """Call a hit on someone whose sheet is on another laptop.

    In a player's file, the dice that are left go once they reach none of the armour called.
    """
    volley = _volley(doc)
    strike, strikes = _strike_for(volley, ac), list(volley.strikes)
    strikes.remove(strike)
    if doc.kind == "character" and not weakest_to_reach(strikes, min((ac, *volley.called_acs))):
        strikes = []
    say = hits_called(1, ac, strike.damage)
    entry = titled(volley.side, f"A hit on AC {ac}", (f"With the {strike.total}.",))
    return Outcome(_with_strikes(doc, strikes), replace(entry, say=say))


def drop_volley(doc: Platemail) -> Outcome[Platemail]:
    left = plural(len(_volley(doc).strikes), "die", "dice")
    return Outcome(replace(doc, volley=None), titled(_volley(doc).side, f"{left} dropped"))


def _volley(doc: Platemail) -> Volley:
    if doc.volley is None:
        raise Refused("No throw is waiting to be placed.")
    return doc.volley


def _strike_for(volley: Volley, ac: int) -> Strike:
    if strike := weakest_to_reach(volley.strikes, ac):
        return strike
    cut_short = f" Sixes were rolled again only up to AC {volley.best_ac}."
    raise Refused(f"No die reaches AC {ac}.{cut_short if ac > volley.best_ac else ''}")


def _with_strikes(doc: Platemail, strikes: Sequence[Strike]) -> Platemail:
    volley = replace(_volley(doc), strikes=tuple(strikes)) if strikes else None
    return replace(doc, volley=volley)


def _placed(
    doc: Platemail, targets: Sequence[Character], again: bool, dice: Dice
) -> Outcome[Platemail]:
    side, strikes = _volley(doc).side, list(_volley(doc).strikes)
    sheets = {c.id: c for c in sorted(targets, key=lambda each: -derived.ac(each).total)}
    hits: list[Damaged] = []
    going = True
    while going:
        going = False
        for c in list(sheets.values()):
            ac = derived.ac(c).total
            if derived.hits_left(c) and (strike := weakest_to_reach(strikes, ac)):
                strikes.remove(strike)
                hit = take_hits(doc.rules, c, 1, Blow("skirmish", strike.damage), dice)
                hits.append(Damaged(c, (f"{strike.total} reaches AC {ac}.",)).then(hit))
                sheets[c.id], going = hit.sheet, again
    after = _with_strikes(doc.put(*sheets.values()), [] if again else strikes)
    struck = [c for c in targets if sheets[c.id] is not c]
    whom = names(struck) if 0 < len(struck) <= 3 else "the enemy"
    action = f"{_side_does(side, 'strike')} {whom}"
    result = hits_text(len(hits))
    if len(struck) == 1:
        result = with_fate(result, struck[0], sheets[struck[0].id])
    elif fallen := sum(bool(derived.out_of_action(sheets[c.id])) for c in struck):
        result += f", {fallen} fallen"
    told = steps(doc, after, (c.id for c in struck)) if struck[1:] else ()
    return Outcome(after, replace(titled(action, result, *joined(*hits)), steps=told))
