"""The nine elemental actions."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import plural
from sheetapp.games.masters.model import Bendable, Bending, Master, Masters, Structure
from sheetapp.games.masters.rules import damage
from sheetapp.games.masters.rules.derived import bent_element, is_exhausted, is_out, live_dice
from sheetapp.games.masters.rules.dice import Attempt, dies
from sheetapp.games.masters.rules.wording import deaths_line, sum_text

STRIKE_DAMAGE = 5
BENT_DAMAGE: dict[Bendable, int] = {"fire": 5, "earth": 3, "air": 1, "water": 1}
DROWNING_DAMAGE = 5


class _Result(NamedTuple):
    doc: Masters
    title: str
    lines: tuple[str, ...]
    say: str = ""


def damage_a_hit(master: Master, attempt: Attempt) -> int:
    bent = bent_element(master)
    if bent is None:
        return STRIKE_DAMAGE
    drowning = attempt.drowning and bent == "water"
    return STRIKE_DAMAGE + (DROWNING_DAMAGE if drowning else BENT_DAMAGE[bent])


def objection(master: Master, attempt: Attempt) -> str:
    """Why the rules forbid this attempt, or nothing."""
    if not master.dice or not master.full_conviction:
        return "Choose your dice and roll your conviction in Build first."
    if is_out(master):
        return f"{master.title} has no conviction left, and has retired."
    if is_exhausted(master):
        return f"{master.title} is exhausted: rest to bring a die back."
    if not attempt.dice:
        return "Choose the dice to roll."
    if not set(attempt.dice) <= set(live_dice(master)):
        return "Only live dice can be rolled."
    if attempt.regret and all(regret.set_right for regret in master.regrets):
        return "No regret is left to count against you."
    if attempt.action == "bend" and master.bending and master.bending.measures:
        return "Choose the measures of your last bend first."
    if (
        attempt.action == "bend"
        and attempt.to_strike
        and set(attempt.dice) == set(live_dice(master))
    ):
        return "Keep a live die back for the strike: every die that bends dies."
    return ""


def attempt_action(doc: Masters, sheet_id: str, attempt: Attempt, dice: Dice) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    if reason := objection(master, attempt):
        raise Refused(reason)
    if attempt.action == "heal" and attempt.target:
        damage.check_not_retired(doc.sheet(attempt.target))
    rolled = [master.dice[i] for i in attempt.dice]
    name = attempt.action.title()
    faces = dice.roll([die.sides for die in rolled], f"{master.title}: {name}")

    result = _resolve(doc, master, attempt, faces)
    after = result.doc.sheet(sheet_id)
    if attempt.action != "bend":
        after = _without_strike(after)
    dead = [i for i, face in zip(attempt.dice, faces, strict=True) if dies(attempt, face)]
    for i in dead:
        after = replace(after, dice=with_item(after.dice, i, replace(after.dice[i], state="dead")))

    lines = [*result.lines, deaths_line(attempt, [master.dice[i].name for i in dead])]
    if is_exhausted(after):
        lines.append(f"{master.title} is exhausted.")
    throw = Throw(
        tuple(
            Face(die.sides, face, "dies", "bad") if dies(attempt, face) else Face(die.sides, face)
            for die, face in zip(rolled, faces, strict=True)
        ),
        master.title if doc.kind == "campaign" else "",
    )
    entry = Entry(f"{name}: {result.title}", tuple(lines), (throw,), result.say)
    return Outcome(result.doc.put(after), entry)


def _resolve(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    match attempt.action:
        case "strike":
            return _strike(doc, master, attempt, faces)
        case "build":
            built = Structure(attempt.structure.strip() or "A structure", sum(faces))
            doc = doc.put(replace(master, structures=(*master.structures, built)))
            return _Result(doc, f"withstands {sum(faces)}", (f"{built.name}: {sum_text(faces)}.",))
        case "defend":
            return _defend(doc, attempt, faces)
        case "avoid":
            clear = sum(faces) > attempt.incoming
            taken = 0 if clear else attempt.incoming // 2
            line = f"{sum_text(faces)}, {'over' if clear else 'not over'} {attempt.incoming}."
            doc, lines = damage.lose(doc, master.id, taken)
            return _Result(doc, "unharmed" if clear else f"{taken} damage taken", (line, *lines))
        case "heal":
            amount, line = _sum_after_obstacles(attempt, faces, least=4)
            if attempt.target is None:
                return _Result(doc, f"{amount} conviction", (line,), f"I heal you for {amount}.")
            doc, lines = damage.regain(doc, attempt.target, amount)
            return _Result(doc, f"{amount} conviction", (line, *lines))
        case "speak":
            amount, line = _sum_after_obstacles(attempt, faces, least=2)
            if attempt.target is not None:
                listener = doc.sheet(attempt.target)
                doc = doc.put(replace(listener, speech_heard=listener.speech_heard + amount))
            say = f"Change your mind, or take {amount} damage." if amount else ""
            return _Result(doc, f"{amount} at stake" if amount else "unheard", (line,), say)
        case "tools" | "look":
            success = 2 * sum(faces) > master.conviction
            over = "over" if success else "not over"
            line = f"{sum_text(faces)}, {over} half of {master.conviction}."
            return _Result(doc, "success" if success else "falls short", (line,))
        case "bend":
            return _bend(doc, master, attempt, faces)


def _strike(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    hits = sum(face <= 3 for face in faces)
    each = damage_a_hit(master, attempt)
    dealt = hits * each
    bent = f", with bent {bent_element(master)}" if bent_element(master) else ""
    line = f"{plural(hits, 'die', 'dice')} at 3 or less × {each}{bent} = {dealt}."
    if attempt.target is None:
        say = f"I strike for {dealt} damage." if dealt else ""
        return _Result(doc, f"{dealt} damage", (line,), say)
    doc, lines = damage.lose(doc, attempt.target, dealt, attempt.witnessed)
    return _Result(doc, f"{dealt} damage", (line, *lines))


def _defend(doc: Masters, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    blocked = min(sum(faces), attempt.incoming)
    through = attempt.incoming - blocked
    line = f"{sum_text(faces)} blocks {blocked} of {attempt.incoming}."
    if attempt.target is None:
        say = f"I block {blocked}, and you take {through}."
        return _Result(doc, f"{through} gets through" if through else "all blocked", (line,), say)
    doc, lines = damage.lose(doc, attempt.target, through)
    return _Result(doc, f"{through} damage taken" if through else "all blocked", (line, *lines))


def _bend(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    won = sum(face - attempt.against >= 3 for face in faces)
    bending = Bending(attempt.element, won, attempt.to_strike) if won else None
    element = f"Impure {attempt.element}" if attempt.impure else attempt.element.title()
    line = f"{element}: {plural(won, 'die', 'dice')} at {3 + attempt.against} or more."
    title = plural(won, "measure") if won else "it does not yield"
    return _Result(doc.put(replace(master, bending=bending)), title, (line,))


def _without_strike(master: Master) -> Master:
    """The next roll after a bend is its strike, or the chance has passed."""
    bending = master.bending
    left = replace(bending, to_strike=False) if bending and bending.measures else None
    return replace(master, bending=left)


def _sum_after_obstacles(attempt: Attempt, faces: tuple[int, ...], least: int) -> tuple[int, str]:
    kept = tuple(face - attempt.against for face in faces if face - attempt.against >= least)
    if not kept:
        return 0, f"No die is at {least} or more after obstacles."
    return sum(kept), f"The dice at {least} or more after obstacles: {sum_text(kept)}."
