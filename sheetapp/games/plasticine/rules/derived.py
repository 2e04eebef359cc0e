"""A sheet's statistics as they stand: free and bought, adjusted, and with what is in use."""

from fractions import Fraction
from typing import NamedTuple

from sheetapp.core.record import MAX_NUMBER, replace, with_item
from sheetapp.core.text import key
from sheetapp.games.plasticine.model.character import FULL_BODY, Character
from sheetapp.games.plasticine.model.document import Package, Rules
from sheetapp.games.plasticine.model.power import Power, PowerState
from sheetapp.games.plasticine.model.traits import Skill
from sheetapp.games.plasticine.model.units import ATTRIBUTES, BODY, Attribute
from sheetapp.games.plasticine.rules.costs import mains, pip_price
from sheetapp.games.plasticine.rules.notation import dice_text
from sheetapp.games.plasticine.rules.parts import KINDS, Unit
from sheetapp.games.plasticine.rules.variants import family


class Rating(NamedTuple):
    """Pips, by where they come from."""

    sources: tuple[tuple[str, int], ...]

    @property
    def pips(self) -> int:
        return max(0, sum(pips for _, pips in self.sources))

    @property
    def working(self) -> str:
        steps = " ".join(
            f"{'−' if pips < 0 else '+'} {abs(pips)} {source}" for source, pips in self.sources
        )
        return f"{steps.removeprefix('+ ') or 0} = {self.pips} pips, or {dice_text(self.pips)}"


class Statistic(NamedTuple):
    """Something that can be adjusted, with the base `price` in CP of one `unit`."""

    name: str
    price: Fraction
    unit: Unit = "pips"


def same_name(one: str, other: str) -> bool:
    """Statistics go by name, however it is capitalised or spaced."""
    return key(one) == key(other)


def package_of(rules: Rules, sheet: Character) -> Package:
    return rules.package if sheet.has_package else Package()


def adjusted(sheet: Character, statistic: str) -> int:
    return sum(each.change for each in sheet.adjustments if same_name(each.statistic, statistic))


def body(sheet: Character) -> int:
    return max(0, min(FULL_BODY, FULL_BODY + adjusted(sheet, BODY)))


def base_pips(rules: Rules, sheet: Character, attribute: Attribute) -> int:
    """An attribute's free and bought pips."""
    return package_of(rules, sheet).attributes.of(attribute) + sheet.attributes.of(attribute)


def rating(
    rules: Rules, sheet: Character, attribute: Attribute, using: int | None = None
) -> Rating:
    """Ruling: the ACC of one attack power does not help an attack `using` another."""
    sources = [
        ("free", package_of(rules, sheet).attributes.of(attribute)),
        ("bought", sheet.attributes.of(attribute)),
        ("limited", sum(e.pips for e in sheet.extras if e.in_use and e.attribute == attribute)),
    ]
    for i, power in enumerate(powers(rules, sheet)):
        if power.state.in_use and not (power.adjusts and using not in (None, i)):
            sources.append((power.title, bonus(power, attribute)))
    sources.append(("adjusted", adjusted(sheet, attribute)))
    return Rating(tuple(source for source in sources if source[1]))


def bonus(power: Power, attribute: Attribute) -> int:
    """What a power adds to an attribute. A split that has outgrown its pool is cut short."""
    parts = (p for p in power.parts if p.kind == "attribute" and same_name(p.statistic, attribute))
    pips, left = sum(part.amount for part in parts), power.pool
    for name, share in power.state.split.shares.items():
        if name == attribute:
            pips += min(share, left)
        left = max(0, left - share)
    return pips


def resistance(rules: Rules, sheet: Character, statistic: str) -> int:
    parts = (part for power in powers(rules, sheet) if power.state.in_use for part in power.parts)
    return sum(p.amount for p in parts if p.kind == "resist" and same_name(p.statistic, statistic))


def skills(rules: Rules, sheet: Character) -> tuple[Skill, ...]:
    """The sheet's own skills and then the package's, as adjusted."""
    every = sheet.skills + package_of(rules, sheet).skills
    if not sheet.adjustments:
        return every
    return tuple(replace(s, pips=max(0, s.pips + adjusted(sheet, s.title))) for s in every)


def powers(rules: Rules, sheet: Character) -> tuple[Power, ...]:
    """The sheet's own powers and then the package's, as adjusted."""
    every = owned_powers(rules, sheet)
    return tuple(_adjusted(sheet, power) for power in every) if sheet.adjustments else every


def owned_powers(rules: Rules, sheet: Character) -> tuple[Power, ...]:
    """As bought. Ruling: of a power and its variants, and of pools, one is in use at a time."""
    free = list(package_of(rules, sheet).powers)
    for i, state in enumerate(sheet.package_states[: len(free)]):
        free[i] = replace(free[i], state=state)
    every = [*sheet.powers, *free]
    taken: set[int | str] = set()
    for i, (power, main) in enumerate(zip(every, mains(every), strict=True)):
        claims: set[int | str] = {main, "pool"} if power.pool else {main}
        if power.state.in_use and claims & taken:
            every[i] = replace(power, state=replace(power.state, in_use=False))
        elif power.state.in_use:
            taken |= claims
    return tuple(every)


def with_state(rules: Rules, sheet: Character, index: int, state: PowerState) -> Character:
    """`index` is a position in `powers`."""
    if index < len(sheet.powers):
        changed = replace(sheet.powers[index], state=state)
        return replace(sheet, powers=with_item(sheet.powers, index, changed))
    states = [power.state for power in owned_powers(rules, sheet)[len(sheet.powers) :]]
    if states[index - len(sheet.powers)] == state:
        return sheet
    return replace(sheet, package_states=with_item(states, index - len(sheet.powers), state))


def put_in_use(rules: Rules, sheet: Character, index: int, in_use: bool = True) -> Character:
    """Put a power in use or away. Either way, those that cannot count beside it are put away."""
    every = owned_powers(rules, sheet)
    fellows = family(every, index)
    for i, power in enumerate(every):
        if i in fellows or (power.pool and every[index].pool):
            sheet = with_state(rules, sheet, i, replace(power.state, in_use=in_use and i == index))
    return sheet


def statistics(rules: Rules, sheet: Character) -> list[Statistic]:
    """All that can be adjusted. A power stands for its first part, and a kind for all such."""
    found = [Statistic(BODY, Fraction(1), "points")]
    found += [Statistic(a, Fraction(pip_price(a, rules.later_prices))) for a in ATTRIBUTES]
    for skill in skills(rules, sheet):
        found.append(Statistic(skill.title, Fraction(1, 3 if skill.kind == "background" else 1)))
    every = [power for power in powers(rules, sheet) if power.parts]
    for power in every:
        first = power.parts[0]
        kind = KINDS[first.kind]
        each = pip_price(first.statistic, rules.later_prices) if first.kind == "attribute" else 1
        found.append(Statistic(power.title, kind.price * each, kind.unit))
    kinds = dict.fromkeys(KINDS[part.kind] for power in every for part in power.parts)
    return found + [Statistic(kind.title, kind.price, kind.unit) for kind in kinds]


def find_statistic(rules: Rules, sheet: Character, name: str) -> Statistic | None:
    return next((each for each in statistics(rules, sheet) if same_name(each.name, name)), None)


def _adjusted(sheet: Character, power: Power) -> Power:
    parts = []
    for i, part in enumerate(power.parts):
        kind = KINDS[part.kind].title
        change = adjusted(sheet, kind)
        if i == 0 and not any(same_name(power.title, name) for name in (kind, BODY, *ATTRIBUTES)):
            change += adjusted(sheet, power.title)
        parts.append(replace(part, amount=max(0, min(MAX_NUMBER, part.amount + change))))
    return replace(power, parts=tuple(parts))
