"""What an effect does to a statistic, and how that wears off."""

from fractions import Fraction
from math import ceil

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import FULL_BODY, Adjustment, Character
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Part
from sheetapp.games.plasticine.model.units import BODY, MAX_ROWS
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.derived import body, same_name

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
    return derived.resistance(rules, target, other.name if other else part.statistic)


def apply_effect(
    rules: Rules, target: Character, part: Part, effect: int, source: str
) -> tuple[Character, str]:
    """The target after an effect roll of a Reduce or Improve, and a line to say so."""
    statistic = derived.find_statistic(rules, target, part.statistic)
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
    return _with(target, adjustment), line + ("." if size == points else f" for {points} CP.")


def with_body(sheet: Character, wanted: int, wound: Adjustment | None = None) -> Character:
    """A loss of Body is a new adjustment, and healing closes the newest first."""
    wanted = max(0, min(FULL_BODY, wanted))
    change = wanted - FULL_BODY - derived.adjusted(sheet, BODY)
    if wanted == body(sheet):
        return sheet
    if change < 0:
        return _with(sheet, replace(wound or Adjustment(), change=max(-MAX_NUMBER, change)))
    kept = []
    for each in reversed(sheet.adjustments):
        healed = (
            min(change, -each.change) if same_name(each.statistic, BODY) and each.change < 0 else 0
        )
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
    after, line = apply_effect(doc.rules, sheet, part, effect, source)
    if same_name(statistic, BODY):
        title = f"{sheet.title} {'heals' if improves else 'takes'} {abs(body(after) - body(sheet))}"
    else:
        title = f"{sheet.title}: {statistic} is {'improved' if improves else 'reduced'}"
    say = "I am unconscious." if body(sheet) and not body(after) else ""
    return Outcome(doc.put(after), Entry(title, (line,), say=say))


def _with(sheet: Character, adjustment: Adjustment) -> Character:
    if not adjustment.change:
        return sheet
    if len(sheet.adjustments) >= MAX_ROWS:
        raise Refused(f"{sheet.title} has {MAX_ROWS} adjustments, the most that a sheet holds.")
    return replace(sheet, adjustments=(*sheet.adjustments, adjustment))


def after_hours(adjustment: Adjustment, hours: int) -> Adjustment:
    pips, waited = divmod(adjustment.waited + hours, adjustment.hours_a_pip)
    size = max(0, abs(adjustment.change) - pips)
    return replace(adjustment, change=size if adjustment.change > 0 else -size, waited=waited)
