"""Changes made by hand that have knock-on effects."""

from sheetapp.core.record import replace, with_item
from sheetapp.games.plasticine.model.character import Character, Turn
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Power, Style
from sheetapp.games.plasticine.model.units import MAX_PIPS, Attribute
from sheetapp.games.plasticine.rules import derived
from sheetapp.games.plasticine.rules.derived import package_of
from sheetapp.games.plasticine.rules.parts import plain_attack
from sheetapp.games.plasticine.rules.turns import turn_of


def with_base_pips(rules: Rules, sheet: Character, attribute: Attribute, pips: int) -> Character:
    """Buy what the base package lacks of so many pips."""
    bought = pips - package_of(rules, sheet).attributes.of(attribute)
    attributes = sheet.attributes.with_pips(attribute, max(0, min(MAX_PIPS, bought)))
    return replace(sheet, attributes=attributes)


def with_share(split: Style, attribute: Attribute, pips: int, pool: int) -> Style:
    """Give an attribute so much of a pool, taking what is lacking from the others."""
    shares = split.shares | {attribute: min(pips, pool)}
    for other in sorted(shares, key=lambda each: -shares[each]):
        if other != attribute:
            shares[other] -= min(shares[other], max(0, sum(shares.values()) - pool))
    return Style("", *shares.values())


def with_next_bonus(doc: Plasticine, sheet: Character, bonus: int) -> Character:
    """Set by hand. A failed roll stays on record only if it accounts for some of the bonus."""
    turn = turn_of(doc, sheet)
    if bonus and turn.roll is not None and not turn.succeeded:
        return replace(sheet, turn=replace(turn, bonus=bonus - 1))
    return replace(sheet, turn=Turn(turn.round, None, bonus, held=turn.held))


def _first_attack(sheet: Character) -> tuple[int, int] | None:
    """The positions of the first power that reduces something, and of that part."""
    parts = ((i, j, part) for i, p in enumerate(sheet.powers) for j, part in enumerate(p.parts))
    return next(((i, j) for i, j, part in parts if part.kind == "reduce"), None)


def attack_pips(sheet: Character) -> int:
    place = _first_attack(sheet)
    return sheet.powers[place[0]].parts[place[1]].amount if place else 0


def with_split(power: Power, split: Style) -> Power:
    return replace(power, state=replace(power.state, split=split))


def uses_left(power: Power) -> int:
    return max(0, power.uses - power.state.used)


def with_uses_left(power: Power, left: int) -> Power:
    return replace(power, state=replace(power.state, used=max(0, power.uses - left)))


def with_rating(rules: Rules, sheet: Character, attribute: Attribute, pips: int) -> Character:
    """Buy enough for an attribute to stand at `pips`, counting its styles and adjustments."""
    sources = derived.rating(rules, sheet, attribute).sources
    passing = sum(n for _, n in sources) - derived.base_pips(rules, sheet, attribute)
    return with_base_pips(rules, sheet, attribute, pips - passing)


def with_attack(sheet: Character, pips: int) -> Character:
    """Set the dice of the first attack, or add a plain one."""
    if (place := _first_attack(sheet)) is None:
        return replace(sheet, powers=(*sheet.powers, plain_attack(pips)))
    i, j = place
    power = sheet.powers[i]
    parts = with_item(power.parts, j, replace(power.parts[j], amount=pips))
    return replace(sheet, powers=with_item(sheet.powers, i, replace(power, parts=parts)))
