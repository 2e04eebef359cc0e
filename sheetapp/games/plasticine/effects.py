"""What an effect does to a statistic, and how that wears off."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import plural, signed
from sheetapp.games.plasticine import statistics
from sheetapp.games.plasticine.model import (
    FULL_BODY,
    Adjustment,
    Character,
    Plasticine,
    Rules,
    Turn,
)
from sheetapp.games.plasticine.power import Part, PowerState
from sheetapp.games.plasticine.statistics import body, same
from sheetapp.games.plasticine.units import BODY, MAX_ROWS

_UNITS = {
    "pips": ("pip", "pips"),
    "points": ("point", "points"),
    "metres": ("m", "m"),
    "classes": ("class", "classes"),
}


def resisted(rules: Rules, target: Character, part: Part) -> int:
    """Ruling: nobody resists being improved."""
    if part.kind == "improve":
        return 0
    other = part.modifier("other resistance")
    return statistics.resistance(rules, target, other.name if other else part.statistic)


def affected(
    rules: Rules, target: Character, part: Part, effect: int, source: str
) -> tuple[Character, str]:
    """The target after an effect roll of a Reduce or Improve, and a line to say so."""
    statistic = statistics.find_statistic(rules, target, part.statistic)
    if statistic is None:
        return target, f"{target.title} has no {part.statistic or 'such statistic'} to adjust."
    resistance = resisted(rules, target, part)
    points = max(0, effect - resistance)
    size = min(MAX_NUMBER, int(points / statistic.price))
    working = f"{effect} − {resistance} resistance = {points}. " if resistance else ""
    change = size if part.kind == "improve" else -size
    slow = part.modifier("slow healing")
    hours = max(1, min(MAX_NUMBER, ceil(Fraction(slow.amount)))) if slow else 1
    adjustment = Adjustment(statistic.name, change, source, hours)
    if statistic.name == BODY:
        after = with_body(target, body(target) + change, adjustment)
        out = ", unconscious" if not body(after) else ""
        return after, f"{working}{target.title}: Body {body(target)} → {body(after)}{out}."
    unit = _UNITS[statistic.unit][size != 1]
    line = f"{working}{target.title}: {statistic.name} {signed(change)} {unit}"
    return _with(target, adjustment), line + f" for {points} CP" * (size != points) + "."


def with_body(sheet: Character, wanted: int, wound: Adjustment | None = None) -> Character:
    """A loss of Body is a new adjustment, and healing closes the newest first."""
    wanted = max(0, min(FULL_BODY, wanted))
    change = wanted - FULL_BODY - statistics.adjusted(sheet, BODY)
    if wanted == body(sheet):
        return sheet
    if change < 0:
        return _with(sheet, replace(wound or Adjustment(), change=max(-MAX_NUMBER, change)))
    kept = []
    for each in reversed(sheet.adjustments):
        healed = min(change, -each.change) if same(each.statistic, BODY) and each.change < 0 else 0
        change -= healed
        if not healed or each.change + healed:
            kept.append(replace(each, change=each.change + healed))
    return replace(sheet, adjustments=tuple(reversed(kept)))


def take_effect(
    doc: Plasticine,
    sheet_id: str,
    effect: int,
    statistic: str = BODY,
    improves: bool = False,
    source: str = "",
) -> Outcome[Plasticine]:
    """An effect that was rolled somewhere else."""
    sheet = doc.sheet(sheet_id)
    part = Part("improve" if improves else "reduce", 0, statistic)
    after, line = affected(doc.rules, sheet, part, effect, source)
    if same(statistic, BODY):
        title = f"{sheet.title} {'heals' if improves else 'takes'} {abs(body(after) - body(sheet))}"
    else:
        title = f"{sheet.title}: {statistic} is {'improved' if improves else 'reduced'}"
    say = "I am unconscious." if body(sheet) and not body(after) else ""
    return Outcome(doc.put(after), Entry(title, (line,), say=say))


def rest(doc: Plasticine, sheet_ids: Sequence[str], hours: int) -> Outcome[Plasticine]:
    """Ruling: each adjustment heals by itself, a pip an hour."""
    wanted = set(sheet_ids)
    lines, changed = [], []
    for sheet in (each for each in doc.sheets if each.id in wanted):
        left = tuple(filter(lambda a: a.change, (_healed(a, hours) for a in sheet.adjustments)))
        after = replace(calmed(sheet), adjustments=left)
        if after != sheet:
            changed.append(after)
        if sheet.adjustments:
            state = f"{plural(len(left), 'adjustment')} left" if left else "all healed"
            lines.append(f"{sheet.title}: Body {body(sheet)} → {body(after)}; {state}.")
    title = "An hour passes" if hours == 1 else f"{hours} hours pass"
    doc = doc.put(*changed)
    if all(sheet.id in wanted for sheet in doc.cast):
        doc = replace(doc, round=0)
    return Outcome(doc, Entry(title, tuple(lines[:50])))


def new_session(doc: Plasticine, sheet_ids: Sequence[str]) -> Outcome[Plasticine]:
    wanted = set(sheet_ids)
    sheets = tuple(fresh(each) if each.id in wanted else each for each in doc.sheets)
    doc, title = replace(doc, sheets=sheets), "A new session"
    if doc.kind == "campaign" and len(wanted) == len(sheets):
        doc = replace(doc, session=min(MAX_NUMBER, doc.session + 1), round=0)
        title = f"Session {doc.session} begins"
    return Outcome(doc, Entry(title, ("Every adjustment has healed, and every use is back.",)))


def calmed(sheet: Character, uses_back: bool = False) -> Character:
    """The sheet out of the fight: no turn, open attack or cooldown."""

    def calm(state: PowerState) -> PowerState:
        return replace(state, cooling=0, used=0 if uses_back else state.used)

    after = replace(
        sheet,
        powers=tuple(replace(power, state=calm(power.state)) for power in sheet.powers),
        package_states=tuple(map(calm, sheet.package_states)),
        open_attack=None,
        turn=Turn(),
    )
    return sheet if after == sheet else after


def fresh(sheet: Character) -> Character:
    return calmed(replace(sheet, adjustments=()) if sheet.adjustments else sheet, uses_back=True)


def _with(sheet: Character, adjustment: Adjustment) -> Character:
    if not adjustment.change:
        return sheet
    if len(sheet.adjustments) >= MAX_ROWS:
        raise Refused(f"{sheet.title} has {MAX_ROWS} adjustments, the most that a sheet holds.")
    return replace(sheet, adjustments=(*sheet.adjustments, adjustment))


def _healed(adjustment: Adjustment, hours: int) -> Adjustment:
    pips, waited = divmod(adjustment.waited + hours, adjustment.hours_a_pip)
    size = max(0, abs(adjustment.change) - pips)
    return replace(adjustment, change=size if adjustment.change > 0 else -size, waited=waited)
