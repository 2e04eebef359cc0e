"""Rolling a power's effect, and applying it to those whom it reaches."""

from collections.abc import Sequence
from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.text import listed
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Part
from sheetapp.games.plasticine.rules import damage
from sheetapp.games.plasticine.rules.dice import Pool, roll, throws
from sheetapp.games.plasticine.rules.wording import modifier_text


class Blow(NamedTuple):
    """Whose power it is, its name, and its parts as they are rolled."""

    sheet_id: str
    name: str
    parts: tuple[Part, ...]
    next_roll: bool = False


def roll_effect(
    doc: Plasticine, blow: Blow, targets: Sequence[str], dice: Dice
) -> Outcome[Plasticine]:
    """Ruling: one roll serves all who are hit, and a power that does both improves its user.

    An adjustment names the power but not its user, who may be a secret of the GM's.
    """
    drains = any(part.kind == "reduce" for part in blow.parts)
    totals, rolls, lines, said = [], [], [], []
    for part in blow.parts:
        label = f"{part.kind.title()} {part.statistic}".strip()
        rolled = roll(Pool(part.amount, 0, doc.rules.wild_die), label, dice)
        totals.append(str(rolled.total))
        rolls.append(rolled)
        lines.append(rolled.line)
        notes = (modifier_text(each) for each in part.modifiers if each.kind != "range")
        said.append(", ".join((f"{label} by {rolled.total}", *notes)) + ".")
        effect = damage.effect_of(part, blow.name)._replace(next_roll=blow.next_roll)
        for each in [blow.sheet_id] if drains and effect.improves else dict.fromkeys(targets):
            after, result = damage.apply_effect(doc, doc.sheet(each), effect, rolled.total)
            doc = doc.put(after)
            lines += result
    entry = Entry(
        f"effect {listed(totals)}", tuple(dict.fromkeys(lines)), throws(*rolls), " ".join(said)
    )
    return Outcome(doc, entry)
