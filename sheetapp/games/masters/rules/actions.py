"""The nine elemental actions."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Shown, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.masters.model import Attack, Bendable, Bending, Die, Master, Masters, Structure
from sheetapp.games.masters.rules.attacks import Target, check_target, deal, settle, target_title
from sheetapp.games.masters.rules.changes import require, with_dice
from sheetapp.games.masters.rules.damage import check_not_retired, regain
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
    words: str = ""  # for the players' screen, where the title names someone or tells of a sheet
    short: str = ""  # for Last roll, where the title names someone
    gains: tuple[str, ...] = ()  # what each die gave


def damage_a_hit(master: Master, attempt: Attempt) -> int:
    bent = bent_element(master)
    if bent is None:
        return STRIKE_DAMAGE
    drowning = attempt.drowning and bent == "water"
    return STRIKE_DAMAGE + (DROWNING_DAMAGE if drowning else BENT_DAMAGE[bent])


def check_attempt(doc: Masters, master: Master, attempt: Attempt) -> None:
    """Refuse what the rules forbid, with the reason."""
    live = {die.id for die in live_dice(master)}
    if not master.dice or not master.full_conviction:
        raise Refused("Choose your dice and roll your conviction in Build first.")
    if is_out(master):
        fate = "has retired" if master.role == "player" else "is broken"
        raise Refused(f"{master.title} has no conviction left, and {fate}.")
    if not live:
        raise Refused(f"{master.title} is exhausted: rest to bring a die back.")
    if not attempt.dice:
        raise Refused("Choose the dice to roll.")
    if not live.issuperset(attempt.dice):
        raise Refused("Only live dice can be rolled.")
    if attempt.regret and all(regret.set_right for regret in master.regrets):
        raise Refused("No regret is left to count against you.")
    match attempt.action:
        case "bend" if master.bending and master.bending.measures:
            raise Refused("Choose the measures of your last bend first.")
        case "bend" if attempt.to_strike and live.issubset(attempt.dice):
            raise Refused("Keep a live die back for the strike: every die that bends dies.")
        case "strike" | "speak" | "defend" if attempt.target:
            check_target(doc, attempt.target)
        case "heal" if attempt.target:
            check_not_retired(doc.sheet(attempt.target.sheet))
    if attempt.answers:
        victim = doc.sheet(attempt.target.sheet) if attempt.target else master
        require(victim.attacks, attempt.answers, "attack")


def rolled_dice(master: Master, attempt: Attempt) -> list[Die]:
    return [require(master.dice, die_id, "die") for die_id in attempt.dice]


def attempt_action(doc: Masters, sheet_id: str, attempt: Attempt, dice: Dice) -> Outcome[Masters]:
    master = doc.sheet(sheet_id)
    check_attempt(doc, master, attempt)
    rolled = rolled_dice(master, attempt)
    name = attempt.action.title()
    faces = dice.roll([die.sides for die in rolled], f"{master.title}: {name}")
    fell = list(zip(rolled, faces, strict=True))

    result = _resolve(doc, master, attempt, faces)
    after = result.doc.sheet(sheet_id)
    if attempt.action != "bend":
        after = _without_strike(after)
    dead = [replace(die, state="dead") for die, face in fell if dies(attempt, face)]
    after = with_dice(after, dead)
    after = with_dice(after, (replace(die, rested=False) for die in after.dice))

    lines = [*result.lines, deaths_line(attempt, [die.name for die in dead])]
    if is_exhausted(after):
        lines.append(f"{master.title} is exhausted.")
    gains = result.gains or ("",) * len(faces)
    thrown = (
        _face(*each, dies(attempt, each[1])) for each in zip(rolled, faces, gains, strict=True)
    )
    actor = master.title if doc.kind == "campaign" else ""
    shown = Shown((sheet_id,), f"{name}, {result.words or result.title}")
    entry = Entry(
        f"{name}: {result.title}",
        tuple(lines),
        (Throw(tuple(thrown), actor),),
        result.say,
        shown=shown,
        action=" · ".join(filter(None, (actor, _action_text(doc, master, attempt)))),
        result=result.short or result.title,
    )
    return Outcome(result.doc.put(after), entry)


def _face(die: Die, face: int, gain: str, died: bool) -> Face:
    if died:
        return Face(die.sides, face, f"{gain} dies".strip(), "bad")
    return Face(die.sides, face, gain, "good" if gain else "plain")


def _action_text(doc: Masters, master: Master, attempt: Attempt) -> str:
    """The action with whoever it is aimed at: `Strike the overseer`."""
    name, aimed = attempt.action.title(), attempt.action in ("strike", "speak", "defend", "heal")
    if not aimed or (attempt.target and attempt.target == Target(master.id)):
        return name
    whom = _whom(doc, attempt)
    return f"{name} to {whom}" if whom and attempt.action == "speak" else f"{name} {whom}".strip()


def _whom(doc: Masters, attempt: Attempt) -> str:
    return target_title(doc, attempt.target) if attempt.target else attempt.subject.strip()


def _resolve(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    match attempt.action:
        case "strike":
            return _strike(doc, master, attempt, faces)
        case "build":
            built = Structure(attempt.subject.strip() or "A structure", sum(faces))
            doc = doc.put(replace(master, structures=(*master.structures, built)))
            return _Result(doc, f"withstands {sum(faces)}", (f"{built.name}: {sum_text(faces)}.",))
        case "defend":
            return _defend(doc, master, attempt, faces)
        case "avoid":
            return _avoid(doc, master, attempt, faces)
        case "heal":
            return _heal(doc, attempt, faces)
        case "speak":
            return _speak(doc, attempt, faces)
        case "tools" | "look":
            success = 2 * sum(faces) > master.conviction
            over = "over" if success else "not over"
            line = f"{sum_text(faces)}, {over} half of {master.conviction}."
            lines = (attempt.subject.strip(), line) if attempt.subject.strip() else (line,)
            return _Result(doc, "success" if success else "falls short", lines)
        case "bend":
            return _bend(doc, master, attempt, faces)


def _strike(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    hits = sum(face <= 3 for face in faces)
    each = damage_a_hit(master, attempt)
    damage = hits * each
    element = bent_element(master)
    bent = f", with bent {element}" if element else ""
    line = f"{plural(hits, 'die', 'dice')} at 3 or less × {each}{bent} = {damage}."
    short, whom = f"{damage} damage", _whom(doc, attempt)
    title = f"{short} to {whom}" if whom else short
    gains = tuple(f"+{each}" if face <= 3 else "" for face in faces)
    if attempt.target is None:
        say = " ".join(filter(None, ("I strike", whom, f"for {short}."))) if damage else ""
        return _Result(doc, title, (line,), say, short, short, gains)
    # Only what the players' characters do costs an institution power.
    witnessed = attempt.witnessed and master.role == "player"
    doc, lines = deal(doc, attempt.target, Attack(damage, master.id, witnessed))
    return _Result(doc, title, (line, *lines), "", short, short, gains)


def _defend(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    blocked = min(sum(faces), attempt.incoming)
    through = attempt.incoming - blocked
    line = f"{sum_text(faces)} blocks {blocked} of {attempt.incoming}"
    words = "some gets through" if through else "all blocked"
    if attempt.target is None:
        say = f"I block {blocked}, and you take {through}."
        title = f"{through} gets through" if through else "all blocked"
        return _Result(doc, title, (f"{line}.",), say, words)
    victim = doc.sheet(attempt.target.sheet)
    line += "." if victim is master else f" for {victim.title}."
    doc, lines = settle(doc, victim.id, attempt.answers, through)
    title = f"{through} damage taken" if through else "all blocked"
    return _Result(doc, title, (line, *lines), words=words)


def _avoid(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    clear = sum(faces) > attempt.incoming
    taken = 0 if clear else attempt.incoming // 2
    line = f"{sum_text(faces)}, {'over' if clear else 'not over'} {attempt.incoming}."
    doc, lines = settle(doc, master.id, attempt.answers, taken)
    title = f"{taken} damage taken" if taken else "unharmed"
    return _Result(doc, title, (line, *lines), words="caught" if taken else "unharmed")


def _heal(doc: Masters, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    amount, line = _sum_after_obstacles(attempt, faces, least=4)
    if attempt.target is None:
        say = f"I heal you for {amount}." if amount else ""
        return _Result(doc, f"{amount} conviction", (line,), say)
    patient = doc.sheet(attempt.target.sheet)
    doc, lines = regain(doc, patient.id, amount)
    gained = doc.sheet(patient.id).conviction - patient.conviction
    return _Result(doc, f"{gained} conviction", (line, *lines), words=f"{amount} conviction")


def _speak(doc: Masters, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    amount, line = _sum_after_obstacles(attempt, faces, least=2)
    if not amount:
        return _Result(doc, "unheard", (line,))
    title = short = f"{amount} at stake"
    if attempt.target:
        listener = doc.sheet(attempt.target.sheet)
        doc = doc.put(replace(listener, speech_heard=listener.speech_heard + amount))
        title += f" for {listener.title}"
    say = f"Change your mind, or take {amount} damage."
    return _Result(doc, title, (line,), say, short, short)


def _bend(doc: Masters, master: Master, attempt: Attempt, faces: tuple[int, ...]) -> _Result:
    won = sum(face - attempt.against >= 3 for face in faces)
    bending = Bending(attempt.element, won, attempt.to_strike) if won else None
    element = f"Impure {attempt.element}" if attempt.impure else attempt.element.title()
    line = f"{element}: {plural(won, 'die', 'dice')} at {3 + attempt.against} or more."
    title = plural(won, "measure") if won else "it does not yield"
    gains = tuple("+1" if face - attempt.against >= 3 else "" for face in faces)
    return _Result(doc.put(replace(master, bending=bending)), title, (line,), gains=gains)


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
