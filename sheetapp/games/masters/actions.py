"""The nine elemental actions."""

from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.text import listed, plural
from sheetapp.games.masters import conviction
from sheetapp.games.masters.model import Bendable, Bending, Master, Masters, Structure

Action = Literal["strike", "build", "defend", "avoid", "heal", "speak", "tools", "look", "bend"]

ACTIONS: dict[Action, str] = {
    "strike": "Each die at 3 or less deals 5 damage.",
    "build": "The sum is the damage that it withstands.",
    "defend": "The sum blocks damage.",
    "avoid": "Beat the damage to take none; otherwise half.",
    "heal": "Add the dice at 4 or more after obstacles.",
    "speak": "Add the dice at 2 or more after obstacles. They yield, or take it as damage.",
    "tools": "Beat half your conviction to do the task.",
    "look": "Beat half your conviction to see or know.",
    "bend": "A measure for each die at 3 or more after obstacles.",
}
STRIKE_DAMAGE = 5
BENT_DAMAGE: dict[Bendable, int] = {"fire": 5, "earth": 3, "air": 1, "water": 1}
DROWNING_DAMAGE = 5


class Attempt(NamedTuple):
    """All that is declared before a roll.

    `dice` are positions on the sheet. `target` is the id of whoever is struck, spoken to,
    defended or healed, and None for someone who is not in this file.
    """

    action: Action
    dice: tuple[int, ...]
    obstacles: int = 0
    regret: bool = False
    incoming: int = 0
    target: str | None = None
    witnessed: bool = False
    structure: str = ""
    element: Bendable = "fire"
    impure: bool = False
    to_strike: bool = False
    drowning: bool = False

    @property
    def against(self) -> int:
        """The obstacles in all."""
        return self.obstacles + self.regret + (self.impure and self.action == "bend")


class _Result(NamedTuple):
    doc: Masters
    title: str
    lines: tuple[str, ...]
    say: str = ""


def dies(attempt: Attempt, face: int) -> bool:
    match attempt.action:
        case "strike":
            return face + attempt.against >= 4
        case "build" | "defend" | "avoid":
            return face - attempt.against <= 3
        case "speak" | "tools" | "look":
            return face - attempt.against <= 1
        case "heal" | "bend":
            return True


def death_rule(attempt: Attempt) -> str:
    """When a die dies, in terms of the face that it shows."""
    deadly = [face for face in range(1, 21) if dies(attempt, face)]
    if len(deadly) == 20:
        return "Every die rolled dies."
    if attempt.action == "strike":
        return f"A die dies on {deadly[0]} or more."
    return "A die dies on 1." if deadly == [1] else f"A die dies on {deadly[-1]} or less."


def damage_a_hit(master: Master, attempt: Attempt) -> int:
    if master.bent is None:
        return STRIKE_DAMAGE
    drowning = attempt.drowning and master.bent == "water"
    return STRIKE_DAMAGE + (DROWNING_DAMAGE if drowning else BENT_DAMAGE[master.bent])


def objection(master: Master, attempt: Attempt) -> str:
    """Why the rules forbid this attempt, or nothing."""
    if not master.dice or not master.full_conviction:
        return "Choose your dice and roll your conviction in Build first."
    if master.out:
        return f"{master.title} has no conviction left, and has retired."
    if master.exhausted:
        return f"{master.title} is exhausted: rest to bring a die back."
    if not attempt.dice:
        return "Choose the dice to roll."
    if not set(attempt.dice) <= set(master.live):
        return "Only live dice can be rolled."
    if attempt.regret and all(regret.set_right for regret in master.regrets):
        return "No regret is left to count against you."
    if attempt.action == "bend" and master.bending and master.bending.measures:
        return "Choose the measures of your last bend first."
    if attempt.action == "bend" and attempt.to_strike and set(attempt.dice) == set(master.live):
        return "Keep a live die back for the strike: every die that bends dies."
    return ""


def attempt_action(doc: Masters, sheet_id: str, attempt: Attempt, dice: Dice) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    if reason := objection(master, attempt):
        raise Refused(reason)
    if attempt.action == "heal" and attempt.target:
        conviction.check_not_retired(doc.sheet(attempt.target))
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

    lines = [*result.lines, _deaths(attempt, [master.dice[i].name for i in dead])]
    if after.exhausted:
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
            return _Result(doc, f"withstands {sum(faces)}", (f"{built.name}: {_sum(faces)}.",))
        case "defend":
            return _defend(doc, attempt, faces)
        case "avoid":
            clear = sum(faces) > attempt.incoming
            taken = 0 if clear else attempt.incoming // 2
            line = f"{_sum(faces)}, {'over' if clear else 'not over'} {attempt.incoming}."
            doc, lines = conviction.lose(doc, master.id, taken)
            return _Result(doc, "unharmed" if clear else f"{taken} damage taken", (line, *lines))
        case "heal":
            amount, line = _sum_after_obstacles(attempt, faces, least=4)
            if attempt.target is None:
                return _Result(doc, f"{amount} conviction", (line,), f"I heal you for {amount}.")
            doc, lines = conviction.regain(doc, attempt.target, amount)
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
            line = (
                f"{_sum(faces)}, {'over' if success else 'not over'} half of {master.conviction}."
            )
            return _Result(doc, "success" if success else "falls short", (line,))
        case "bend":
            return _bend(doc, master, attempt, faces)


def _strike(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    hits = sum(face <= 3 for face in faces)
    each = damage_a_hit(master, attempt)
    damage = hits * each
    bent = f", with bent {master.bent}" if master.bent else ""
    line = f"{plural(hits, 'die', 'dice')} at 3 or less × {each}{bent} = {damage}."
    if attempt.target is None:
        say = f"I strike for {damage} damage." if damage else ""
        return _Result(doc, f"{damage} damage", (line,), say)
    doc, lines = conviction.lose(doc, attempt.target, damage, attempt.witnessed)
    return _Result(doc, f"{damage} damage", (line, *lines))


def _defend(doc: Masters, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    blocked = min(sum(faces), attempt.incoming)
    through = attempt.incoming - blocked
    line = f"{_sum(faces)} blocks {blocked} of {attempt.incoming}."
    if attempt.target is None:
        say = f"I block {blocked}, and you take {through}."
        return _Result(doc, f"{through} gets through" if through else "all blocked", (line,), say)
    doc, lines = conviction.lose(doc, attempt.target, through)
    return _Result(doc, f"{through} damage taken" if through else "all blocked", (line, *lines))


def _bend(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    won = sum(face - attempt.against >= 3 for face in faces)
    bending = Bending(attempt.element, won, attempt.to_strike) if won else None
    element = f"{'Impure ' * attempt.impure}{attempt.element}".capitalize()
    line = f"{element}: {plural(won, 'die', 'dice')} at {3 + attempt.against} or more."
    title = plural(won, "measure") if won else "it does not yield"
    return _Result(doc.put(replace(master, bending=bending)), title, (line,))


def _without_strike(master: Master) -> Master:
    """The next roll after a bend is its strike, or the chance has passed."""
    bending = master.bending
    left = replace(bending, to_strike=False) if bending and bending.measures else None
    return replace(master, bending=left)


def _sum(faces: tuple[int, ...]) -> str:
    return f"{' + '.join(map(str, faces))} = {sum(faces)}" if len(faces) > 1 else str(faces[0])


def _sum_after_obstacles(attempt: Attempt, faces: tuple[int, ...], least: int) -> tuple[int, str]:
    kept = tuple(face - attempt.against for face in faces if face - attempt.against >= least)
    if not kept:
        return 0, f"No die is at {least} or more after obstacles."
    return sum(kept), f"The dice at {least} or more after obstacles: {_sum(kept)}."


def _deaths(attempt: Attempt, names: list[str]) -> str:
    regret = ", a regret included" if attempt.regret else ""
    obstacles = f"{plural(attempt.against, 'startup_problem')}{regret}. " if attempt.against else ""
    if not names:
        return f"{obstacles}No die dies."
    return f"{obstacles}{death_rule(attempt)} Dead: {listed(names)}."
