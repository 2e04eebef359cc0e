"""Miracles, sin and forgiveness."""

from collections.abc import Sequence

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Shown, titled
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Miracle
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.conditions import is_in
from sheetapp.games.platemail.rules.damage import Rolled
from sheetapp.games.platemail.rules.dice import Edge, Pool, bonus_parts, throw_pools
from sheetapp.games.platemail.rules.wording import passes_text

with late_imports():
    from sheetapp.games.platemail.rules import effects, turns
    from sheetapp.games.platemail.rules.effects import Sending
    from sheetapp.games.platemail.rules.results import on_whom, with_targets

MONTH = 30


def prayer_wait(c: Character) -> int:
    """Days until the next prayer for forgiveness."""
    return 0 if c.days_since_prayer is None else max(0, MONTH - c.days_since_prayer)


def miracle_pool(c: Character, miracle: Miracle, edge: Edge) -> Pool:
    derived.check_able(c)
    if not c.has("devout"):
        raise Refused("A miracle needs the Devout ability, or a greater one of its kind.")
    if c.in_sin and not miracle.forgiveness:
        raise Refused("In sin, only a prayer for forgiveness is heard.")
    if miracle.forgiveness and not c.in_sin:
        raise Refused(f"{c.title} is not in sin, and has nothing to be forgiven.")
    if miracle.forgiveness and (wait := prayer_wait(c)):
        raise Refused(f"Forgiveness is asked once a month: wait {plural(wait, 'more day')}.")
    return Pool(derived.level_dice(c), bonus_parts(c, "miracle", edge=edge), miracle.target)


def pray(
    doc: Platemail,
    sheet_id: str,
    miracle: Miracle,
    edge: Edge,
    target_ids: Sequence[str],
    dice: Dice,
) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pool = miracle_pool(c, miracle, edge)
    if is_in(c, "stunned"):
        return turns.lose_action(doc, sheet_id)
    thrown = throw_pools(dice, f"{c.title}: {miracle.title}", pool)
    granted, passes = thrown.passes > 0, passes_text(thrown.passes)
    lines, say = [f"{c.title}: {pool.working}: {passes}."], f"{miracle.title}, {passes}"
    applied, before = Rolled(), doc
    if miracle.forgiveness:
        doc = doc.put(replace(c, days_since_prayer=0, penance_shown=c.penance_shown or granted))
        lines.append("The GM names the penance." if granted else "Pray again in a month.")
    elif granted:
        sending = Sending(miracle, thrown.passes, c.id)
        doc, applied = effects.apply(doc, sending, target_ids, dice)
        lines += filter(None, [miracle.text])
        say += sending.call
    action = f"{c.title}'s {miracle.title}{on_whom(doc, target_ids)}"
    throws = (thrown.shown(), *applied.throws)
    shown = Shown((c.id,), "a prayer is granted" if granted else "a prayer goes unanswered")
    result = "Granted" if granted else "Not granted"
    entry = titled(action, result, (*lines, *applied.lines), throws)
    entry = with_targets(entry, before, doc, target_ids if granted else ())
    return Outcome(doc, replace(entry, say=f"{say}.", shown=shown))


def absolve(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    """By a penance that prayer has shown, or by a priest's confession."""
    c = doc.sheet(sheet_id)
    if not c.in_sin:
        raise Refused(f"{c.title} is not in sin.")
    how = "The penance is done." if c.penance_shown else "A priest has heard the confession."
    clean = replace(c, in_sin=False, penance_shown=False)
    return Outcome(doc.put(clean), titled(c.title, "Forgiven", (how,)))
