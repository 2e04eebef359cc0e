"""DEF against an ACC roll, and resolving an attack that was called from another laptop."""

from collections.abc import Sequence

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Shown
from sheetapp.core.late import late_imports
from sheetapp.core.record import replace
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.rules import damage, derived, reminders
from sheetapp.games.plasticine.rules.checks import UNSEEN
from sheetapp.games.plasticine.rules.damage import Effect
from sheetapp.games.plasticine.rules.dice import Pool, Rolled, roll, shown, throws

with late_imports():
    from sheetapp.core.campaign.roster import names


class Defended(Struct, frozen=True):
    hit: bool
    total: int
    rolls: list[Rolled]
    lines: list[str]


def defense_pool(doc: Plasticine, target: Character, unseen: bool = False) -> Pool:
    pips = derived.rating(doc, target, "DEF").pips
    return Pool(pips, UNSEEN if unseen else 0, doc.rules.wild_die)


def defend(
    doc: Plasticine, target: Character | None, against: Pool | int, accuracy: int, dice: Dice
) -> Defended:
    """Meet an ACC roll with DEF dice or a known DEF. Ruling: a tie goes to the defender."""
    rolls, judged = [], []
    if isinstance(against, Pool):
        rolls.append(roll(against, f"DEF of {target.title}" if target else "Their DEF", dice))
        judged = reminders.for_attribute(doc, target, "DEF") if target else []
        against = rolls[0].total
    hit = accuracy > against
    verdict = "a hit" if hit else "a tie misses" if accuracy == against else "a miss"
    lines = [*(each.line for each in rolls), f"{accuracy} against {against}: {verdict}."]
    if target and not hit:
        lines += reminders.after_a_miss(doc, target)
    return Defended(hit, against, rolls, [*lines, *reminders.as_lines(judged)])


def defense_steps(
    targets: Sequence[Character], results: Sequence[Defended], after: Plasticine | None
) -> tuple[str, ...]:
    """A short line for each of several targets, with their Body if that has changed."""

    def step(target: Character, result: Defended) -> str:
        now = derived.body(after.sheet(target.id) if after else target)
        left = "" if now == derived.body(target) else f", Body {now}"
        return f"{target.title}: DEF {result.total}, {'hit' if result.hit else 'missed'}{left}"

    return tuple(map(step, targets, results)) if targets[1:] else ()


def take_attack(
    doc: Plasticine,
    sheet_ids: Sequence[str],
    accuracy: int,
    amount: int | None,
    dice: Dice,
    effect: Effect | None = None,
    unseen: bool = False,
) -> Outcome[Plasticine]:
    """Roll each target's DEF against a called ACC, and apply the called effect to those hit.

    With no `amount` yet, they are marked as struck until it comes.
    """
    targets = [doc.sheet(each) for each in dict.fromkeys(sheet_ids)]
    pools = (defense_pool(doc, each, unseen) if derived.body(each) else 0 for each in targets)
    results = [defend(doc, *pair, accuracy, dice) for pair in zip(targets, pools, strict=True)]
    hit = [target for target, each in zip(targets, results, strict=True) if each.hit]
    rolls = [rolled for each in results for rolled in each.rolls]
    lines = [line for each in results for line in each.lines]
    doc = doc.put(*(replace(each, struck=False) for each in doc.sheets if each.struck))
    title, result, say = f"ACC {accuracy} misses {names(targets)}", "Not hit", "It misses."
    if hit:
        count = f"{len(hit)} of {len(targets)}"
        title = f"ACC {accuracy} hits {count if targets[1:] else names(hit)}"
        result, say = (f"{count} hit", f"It hits {count}.") if targets[1:] else ("Hit", "It hits.")
        if amount is None:
            doc = doc.put(*(replace(each, struck=True) for each in hit))
            say += " What is the effect?"
        else:
            doc, taken = damage.take_effect(doc, [each.id for each in hit], amount, effect)
            title, say = f"{title}: effect {amount}", f"{say} {taken.say}".strip()
            result = f"{result}, effect {amount}" if targets[1:] else taken.result
            lines[:0] = taken.lines
    if len(targets) == 1:
        seen = shown(targets[0].id, "is hit" if hit else "is missed", *rolls)
    else:
        seen = Shown(tuple(each.id for each in targets), f"{len(hit)} hit", throws=0)
    entry = Entry(title, tuple(lines), throws(*rolls), say, shown=seen, result=result)
    action, steps = f"ACC {accuracy} against {names(targets)}", defense_steps(targets, results, doc)
    return Outcome(doc, replace(entry, action=action, steps=steps))
