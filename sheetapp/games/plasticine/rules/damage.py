"""What an effect does to a statistic."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import signed
from sheetapp.games.plasticine.model.character import FULL_BODY, Adjustment, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Part
from sheetapp.games.plasticine.model.units import BODY, MAX_ROWS
from sheetapp.games.plasticine.rules import derived, owned, reminders
from sheetapp.games.plasticine.rules.derived import Statistic, body

with late_imports():
    from sheetapp.core.campaign.roster import names

_UNITS = {
    "pips": ("pip", "pips"),
    "points": ("point", "points"),
    "metres": ("m", "m"),
    "classes": ("class", "classes"),
}


class Effect(NamedTuple):
    """All about an effect but its size. `row` is the skill or power meant, on a sheet that has it.

    `resisted_as` names another statistic, whose resistance counts in place of this one's.
    """

    statistic: str = BODY
    row: str = ""
    improves: bool = False
    resisted_as: str | None = None
    hours_a_pip: int = 1
    source: str = ""
    next_roll: bool = False

    @property
    def wounds(self) -> bool:
        return not (self.improves or self.row) and derived.same_name(self.statistic, BODY)


def effect_of(part: Part, source: str = "") -> Effect:
    """The effect of a Reduce or an Improve."""
    improves = part.kind == "improve"
    other, slow = part.modifier("other resistance"), part.modifier("slow healing")
    hours = max(1, min(MAX_NUMBER, ceil(Fraction(slow.amount)))) if slow else 1
    row = part.row if improves else ""
    return Effect(part.statistic, row, improves, other.name if other else None, hours, source)


def resisting(doc: Plasticine, target: Character, effect: Effect) -> Statistic:
    """The statistic whose resistance counts."""
    own = effect.resisted_as is None
    name, row = (effect.statistic, effect.row) if own else (effect.resisted_as or "", "")
    return derived.find_statistic(doc, target, name, row) or Statistic(name)


def resisted(doc: Plasticine, target: Character, effect: Effect) -> int:
    """Ruling: nobody resists being improved."""
    if effect.improves:
        return 0
    return derived.resistance(doc, target, resisting(doc, target, effect))


def apply_effect(
    doc: Plasticine, target: Character, effect: Effect, amount: int
) -> tuple[Character, list[str]]:
    """The target after an effect roll, and the lines that say so."""
    statistic = derived.find_statistic(doc, target, effect.statistic, effect.row)
    if statistic is None:
        return target, [f"{target.title} has no {effect.statistic or 'such statistic'} to adjust."]
    resistance = resisted(doc, target, effect)
    points = max(0, amount - resistance)
    size = min(MAX_NUMBER, int(points / statistic.price))
    change = size if effect.improves else -size
    adjustment = Adjustment(
        statistic.name,
        change,
        effect.source,
        effect.hours_a_pip,
        row=statistic.row,
        part=statistic.part,
        next_roll=effect.next_roll,
    )
    if derived.is_on(adjustment, BODY):
        after = with_body(target, body(target) + change, adjustment)
        result = f"Body {body(target)} → {body(after)}{'' if body(after) else ', unconscious'}"
    else:
        after = _with_adjustment(target, adjustment)
        result = f"{statistic.name} {signed(change)} {_UNITS[statistic.unit][size != 1]}"
        result += "" if size == points else f" for {points} CP"
        result += ", for the next roll" if effect.next_roll else ""
    if not resistance:
        return after, [f"{target.title}: {result}."]
    judged = reminders.for_resistance(doc, target, resisting(doc, target, effect))
    working = f"{amount} − {resistance} resistance = {points}."
    return after, [f"{working} {target.title}: {result}.", *reminders.as_lines(judged)]


def with_body(sheet: Character, wanted: int, wound: Adjustment | None = None) -> Character:
    """A `wound` that heals slowly is listed apart. Healing closes the slowest wounds last."""
    wanted = max(0, min(FULL_BODY, wanted))
    if wanted == body(sheet):
        return sheet
    change = wanted - (FULL_BODY - sheet.wounds + derived.adjusted(sheet, BODY))
    wounds = max(0, min(FULL_BODY, sheet.wounds - change))
    if wanted < body(sheet):
        if (wound and wound.hours_a_pip > 1) or wounds != sheet.wounds - change:
            listed = replace(wound or Adjustment(), change=max(-MAX_NUMBER, change))
            return _with_adjustment(sheet, listed)
        return replace(sheet, wounds=wounds)
    left, rows = change - (sheet.wounds - wounds), list(sheet.adjustments)
    for i in sorted(range(len(rows)), key=lambda i: (rows[i].hours_a_pip, -rows[i].sequence)):
        if derived.is_on(rows[i], BODY):
            healed = max(0, min(left, -rows[i].change))
            rows[i], left = replace(rows[i], change=rows[i].change + healed), left - healed
    return replace(sheet, wounds=wounds, adjustments=tuple(each for each in rows if each.change))


def take_effect(
    doc: Plasticine, sheet_ids: Sequence[str], amount: int, effect: Effect | None = None
) -> Outcome[Plasticine]:
    """An effect that was rolled somewhere else, on each of these sheets."""
    effect = effect or Effect()
    targets = [doc.sheet(each) for each in dict.fromkeys(sheet_ids)]
    results = [apply_effect(doc, target, effect, amount) for target in targets]
    after = [replace(sheet, struck=False) for sheet, _ in results]
    lines = tuple(dict.fromkeys(line for _, said in results for line in said))
    doc, whom, say = doc.put(*after), names(targets), ""
    if len(targets) == 1 and effect._replace(improves=False).wounds:
        before, now = body(targets[0]), body(after[0])
        title = f"{whom} {'heals' if effect.improves else 'takes'} {abs(now - before)}"
        say = "I am unconscious." if before and not now else ""
        result = body_result(targets, doc) or (
            "Nothing to heal" if effect.improves else "No damage"
        )
    else:
        verb = "improved" if effect.improves else "reduced"
        title, result = f"{whom}: {effect.statistic} is {verb}", f"Effect {amount}"
    action = f"{'Improve' if effect.improves else 'Reduce'} {effect.statistic} of {whom}"
    return Outcome(doc, Entry(title, lines, say=say, action=action, result=result))


def body_result(targets: Sequence[Character], after: Plasticine) -> str:
    """What became of a lone target's Body, in a few words, if it changed."""
    if len(targets) != 1:
        return ""
    before, now = body(targets[0]), body(after.sheet(targets[0].id))
    if now < before:
        return f"{before - now} damage" if now else "Knocked out"
    return f"{now - before} healed" if now > before else ""


def remove_adjustment(doc: Plasticine, sheet_id: str, row_id: str) -> Outcome[Plasticine]:
    """End an adjustment before it heals, as when a hold is broken."""
    sheet = doc.sheet(sheet_id)
    if (gone := find_row(owned.adjustments(doc, sheet), row_id)) is None:
        raise Refused("That adjustment is no longer on the sheet.")
    after = replace(sheet, adjustments=tuple(a for a in sheet.adjustments if a.id != row_id))
    return Outcome(
        doc.put(after), Entry(f"{sheet.title}: {gone.statistic} {signed(gone.change)} ends")
    )


def _with_adjustment(sheet: Character, adjustment: Adjustment) -> Character:
    if not adjustment.change:
        return sheet
    if len(sheet.adjustments) >= MAX_ROWS:
        raise Refused(f"{sheet.title} has {MAX_ROWS} adjustments, the most that a sheet holds.")
    return replace(sheet, adjustments=(*sheet.adjustments, newest(sheet, adjustment)))


def newest(sheet: Character, adjustment: Adjustment) -> Adjustment:
    """The adjustment, numbered after all that the sheet has."""
    sequence = max((each.sequence + 1 for each in sheet.adjustments), default=0)
    return replace(adjustment, sequence=min(MAX_NUMBER, sequence))
