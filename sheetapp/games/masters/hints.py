"""What is left to do on a sheet, and where it passes the book's limits."""

from collections.abc import Iterator

from sheetapp.core.game import Hint
from sheetapp.core.text import plural
from sheetapp.games.masters.model import CALLINGS, DICE, REGRET_KINDS, Master, Masters
from sheetapp.games.masters.rules.creation import conviction_dice


def sheet_hints(master: Master) -> Iterator[Hint]:
    if not master.name.strip():
        yield Hint("Choose a name", "name")
    if master.role == "player":
        yield from _master_hints(master)
    for name in master.new_qualities:
        yield Hint(f"Choose the element of “{name}”", "new quality")
    sides = conviction_dice(master)
    if not master.full_conviction:
        yield Hint("Roll conviction", "conviction")
    elif master.dice and not len(sides) <= master.full_conviction <= sum(sides):
        yield Hint(f"These dice roll a conviction of {len(sides)} to {sum(sides)}", "conviction")
    if master.conviction > master.full_conviction:
        yield Hint("Conviction is above its full value", "conviction")


def campaign_hints(doc: Masters) -> Iterator[Hint]:
    powers = [institution.full_power for institution in doc.institutions]
    for institution in doc.institutions:
        if not 200 <= institution.full_power <= 1000:
            yield Hint(f"{institution.title}: the book starts power between 200 and 1,000")
    if len(powers) > 1 and not 400 <= (mean := sum(powers) // len(powers)) <= 600:
        yield Hint(f"The institutions average {mean} power, where the book advises about 500")


def _master_hints(master: Master) -> Iterator[Hint]:
    open_callings = [(i, c) for i, c in enumerate(master.callings) if not c.fulfilled]
    for i, calling in open_callings:
        if not calling.atrocity.strip():
            yield Hint(f"Name the atrocity of calling {i + 1}", f"atrocity {i}")
        if not calling.pledge.strip():
            yield Hint(f"Make the pledge of calling {i + 1}", f"pledge {i}")
    if len(open_callings) != CALLINGS:
        yield Hint(f"A Master has {CALLINGS} open callings, not {len(open_callings)}", "callings")
    for kind in REGRET_KINDS:
        if not any(regret.kind == kind and regret.text.strip() for regret in master.regrets):
            yield Hint(f"Write a regret of {kind}", f"regret {kind}")
    if len(master.dice) < DICE:
        yield Hint(f"Choose {plural(DICE - len(master.dice), 'more die', 'more dice')}", "dice")
    elif len(master.dice) > DICE:
        yield Hint(f"A Master has {DICE} dice, not {len(master.dice)}", "dice")
