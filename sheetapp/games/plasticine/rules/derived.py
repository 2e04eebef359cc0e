"""A sheet's statistics as they stand: free and bought, adjusted, and with what is in use."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import name_key, signed
from sheetapp.games.plasticine.model.character import FULL_BODY, Adjustment, Character
from sheetapp.games.plasticine.model.document import Plasticine
from sheetapp.games.plasticine.model.power import Part, Power, Powers
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY, Attribute
from sheetapp.games.plasticine.rules import costs, owned
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.parts import KINDS, Unit


class Rating(Struct, frozen=True):
    """Pips, by where they come from."""

    sources: tuple[tuple[str, int], ...]

    @property
    def pips(self) -> int:
        return max(0, sum(pips for _, pips in self.sources))

    @property
    def working(self) -> str:
        steps = " ".join(f"{signed(n)[0]} {abs(n)} {source}" for source, n in self.sources)
        return f"{steps.removeprefix('+ ') or 0} = {self.pips} pips, or {dice_text(self.pips)}"


class Statistic(Struct, frozen=True):
    """Something that can be adjusted, with the base `price` in CP of one `unit`.

    A skill or a power has its `row`, and a power the `part` that an effect falls on.
    """

    name: str
    price: Fraction = Fraction(1)
    unit: Unit = "pips"
    row: str = ""
    part: str = ""


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def is_on(adjustment: Adjustment, name: str) -> bool:
    """Whether it is on Body, an attribute or a kind of power of this name."""
    return not adjustment.row and same_name(adjustment.statistic, name)


def adjusted(sheet: Character, name: str) -> int:
    return sum(each.change for each in sheet.adjustments if is_on(each, name))


def body(sheet: Character) -> int:
    return max(0, min(FULL_BODY, FULL_BODY - sheet.wounds + adjusted(sheet, BODY)))


def base_pips(doc: Plasticine, sheet: Character, attribute: Attribute) -> int:
    """An attribute's free and bought pips."""
    free = owned.package_of(doc, sheet).attributes.of(attribute)
    return free + owned.build_of(doc, sheet).attributes.of(attribute)


def rating(doc: Plasticine, sheet: Character, attribute: Attribute, using: str = "") -> Rating:
    package, build = owned.package_of(doc, sheet), owned.build_of(doc, sheet)
    kinds = {part.kind for power in (*build.powers, *package.powers) for part in power.parts}
    # Most NPCs have nothing that adds, and a roster asks for every one of them.
    adding = in_use(doc, sheet, using) if build.extras or kinds & {"attribute", "pool"} else []
    sources = (
        ("free", package.attributes.of(attribute)),
        ("bought", build.attributes.of(attribute)),
        *((power.title, bonus(power, attribute)) for power in adding),
        ("adjusted", adjusted(sheet, attribute)),
    )
    return Rating(tuple(source for source in sources if source[1]))


def in_use(doc: Plasticine, sheet: Character, using: str = "") -> list[Power]:
    """The powers and limited attributes that count now.

    Ruling: the ACC of one attack power does not help an attack `using` another.
    """
    every = (*owned.extras(doc, sheet), *powers(doc, sheet))
    return [p for p in every if p.state.in_use and not (p.adjusts and using not in ("", p.id))]


def bonus(power: Power, attribute: Attribute) -> int:
    """What a power adds to an attribute. A split that has outgrown its pool is cut short."""
    parts = (p for p in power.parts if p.kind == "attribute" and same_name(p.statistic, attribute))
    pips, left = sum(part.amount for part in parts), power.pool
    for name, share in power.state.split.shares.items():
        if name == attribute:
            pips += min(share, left)
        left = max(0, left - share)
    return pips


def resists(power: Power, statistic: Statistic) -> int:
    """The points that a power takes off an effect on a statistic."""

    def covers(part: Part) -> bool:
        if part.row or statistic.row:
            return part.row == statistic.row
        return same_name(part.statistic, statistic.name)

    return sum(part.amount for part in power.parts if part.kind == "resist" and covers(part))


def resistance(doc: Plasticine, sheet: Character, statistic: Statistic) -> int:
    return sum(resists(power, statistic) for power in in_use(doc, sheet))


def skills(doc: Plasticine, sheet: Character) -> tuple[Skill, ...]:
    """The sheet's own skills and then the package's, as adjusted."""
    changes = owned.adjustments(doc, sheet)
    return tuple(
        replace(s, pips=max(0, s.pips + sum(a.change for a in changes if a.row == s.id)))
        for s in owned.skills(doc, sheet)
    )


def powers(doc: Plasticine, sheet: Character) -> Powers:
    """The sheet's own powers and then the package's, as adjusted."""
    every = owned.powers(doc, sheet)
    if not (changes := owned.adjustments(doc, sheet)):
        return every
    return tuple(_adjusted(power, changes) for power in every)


def power(doc: Plasticine, sheet: Character, power_id: str) -> Power:
    """A power as adjusted, or a limited attribute."""
    if (found := find_row((*powers(doc, sheet), *owned.extras(doc, sheet)), power_id)) is None:
        raise Refused("That power is no longer on the sheet.")
    return found


def main_part(parts: Sequence[Part]) -> Part:
    """Ruling: an effect on a power falls on the part with the highest base cost."""
    kinds = list(KINDS)
    return min(parts, key=lambda p: (-costs.base_cost(p, False), kinds.index(p.kind), p.id))


def statistics(doc: Plasticine, sheet: Character) -> list[Statistic]:
    """All that can be adjusted. A kind stands for every such part, and anyone can be held."""
    later = doc.rules.later_prices
    every = [each for each in owned.powers(doc, sheet) if each.parts]
    kinds = {"move", *(part.kind for each in every for part in each.parts)}
    found = [Statistic(BODY, unit="points")]
    found += [Statistic(a, Fraction(costs.pip_price(a, later))) for a in ATTRIBUTES]
    found += [Statistic(k.title, k.price, k.unit) for name, k in KINDS.items() if name in kinds]
    for skill in owned.skills(doc, sheet):
        price = Fraction(1, 3 if skill.kind == "background" else 1)
        found.append(Statistic(skill.title, price, row=skill.id))
    for each in every:
        part = main_part(each.parts)
        price, unit = costs.unit_price(part, later), KINDS[part.kind].unit
        found.append(Statistic(each.title, price, unit, each.id, part.id))
    return found


def find_statistic(doc: Plasticine, sheet: Character, name: str, row: str = "") -> Statistic | None:
    """By its row if this sheet has that, and otherwise by its name."""
    every = statistics(doc, sheet)
    linked = (each for each in every if row and each.row == row)
    return next(linked, None) or next((each for each in every if same_name(each.name, name)), None)


def _adjusted(bought: Power, changes: Sequence[Adjustment]) -> Power:
    amounts = {
        part: part.amount + sum(a.change for a in changes if is_on(a, KINDS[part.kind].title))
        for part in bought.parts
    }
    for each in changes:
        if amounts and each.row == bought.id:
            amounts[find_row(bought.parts, each.part) or main_part(bought.parts)] += each.change
    parts = (replace(p, amount=max(0, min(MAX_NUMBER, amounts[p]))) for p in bought.parts)
    return replace(bought, parts=tuple(parts))
