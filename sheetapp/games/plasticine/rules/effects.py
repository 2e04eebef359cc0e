"""Rolling a power's effect, and applying it to those whom it reaches."""

from collections.abc import Sequence

from msgspec import Struct

from sheetapp.core.dice import Dice
from sheetapp.core.text import listed
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Part
from sheetapp.games.plasticine.rules import damage
from sheetapp.games.plasticine.rules.dice import Pool, Rolled, roll
from sheetapp.games.plasticine.rules.wording import modifier_text


class Blow(Struct, frozen=True):
    """Whose power it is, its name, and its parts as they are rolled."""

    sheet_id: str
    name: str
    parts: tuple[Part, ...]
    next_roll: bool = False


class Landed(Struct, frozen=True):
    """The file after a blow's effect. `changes` say what it did to each sheet."""

    doc: Plasticine
    rolls: list[Rolled]
    changes: list[str]
    say: str
    only_wounds: bool

    @property
    def effect(self) -> str:
        return f"effect {listed(str(each.total) for each in self.rolls)}"


def roll_effect(doc: Plasticine, blow: Blow, targets: Sequence[str], dice: Dice) -> Landed:
    """Ruling: one roll serves all who are hit, and a power that does both improves its user.

    An adjustment names the power but not its user, who may be a secret of the GM's.
    """
    drains = any(part.kind == "reduce" for part in blow.parts)
    rolls, changes, said = [], [], []
    for part in blow.parts:
        label = f"{part.kind.title()} {part.statistic}".strip()
        rolls.append(rolled := roll(Pool(part.amount, 0, doc.rules.wild_die), label, dice))
        notes = (modifier_text(each) for each in part.modifiers if each.kind != "range")
        said.append(", ".join((f"{label} by {rolled.total}", *notes)) + ".")
        effect = damage.effect_of(part, blow.name)._replace(next_roll=blow.next_roll)
        for each in [blow.sheet_id] if drains and effect.improves else dict.fromkeys(targets):
            after, lines = damage.apply_effect(doc, doc.sheet(each), effect, rolled.total)
            doc = doc.put(after)
            changes += lines
    wounds = all(damage.effect_of(part).wounds for part in blow.parts)
    return Landed(doc, rolls, list(dict.fromkeys(changes)), " ".join(said), wounds)
