"""Random characters that keep to the budget and the caps, and random NPCs and helpers."""

from random import Random

from sheetapp.core.game import Strength
from sheetapp.core.record import replace
from sheetapp.core.rows import new_id, with_ids, with_invented_ids, without_ids
from sheetapp.games.plasticine.model.character import Character, HelperKind
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.model.traits import ADVISED_PIPS, Attributes, Problem
from sheetapp.games.plasticine.model.units import ATTRIBUTES, MAX_PIPS, Attribute
from sheetapp.games.plasticine.rules import costs, derived, edits, variants
from sheetapp.games.plasticine.rules.catalogue import Archetype, catalogue
from sheetapp.games.plasticine.rules.creation import budget, counts_points
from sheetapp.games.plasticine.rules.parts import plain_attack

_HELPER_POWERS: dict[HelperKind, tuple[str, ...]] = {
    "vehicle": ("Engine", "Armour"),
    "base": ("Armour", "Danger sense"),
}
_MORE_PIPS = {"weak": -2, "ordinary": 0, "strong": 3}


def surprise(doc: Plasticine, sheet: Character, rng: Random) -> Character:
    if sheet.built_like_owner:
        return sheet
    fill = _fill_hero if counts_points(sheet) else _fill_npc
    return with_ids(fill(doc, sheet, rng), rng)


def quick_npc(doc: Plasticine, sheet_id: str) -> Character:
    """The advised dice in each attribute, the base package's among them, and a plain attack."""
    sheet = Character(id=sheet_id, role="npc", powers=(plain_attack(6),))
    for attribute in ATTRIBUTES:
        sheet = edits.with_at_least(doc, sheet, attribute, ADVISED_PIPS)
    return with_invented_ids(sheet)


def npc_kinds() -> list[str]:
    return [kind.title for kind in catalogue().npcs]


def random_npc(
    doc: Plasticine, rng: Random, title: str = "", strength: Strength | None = None
) -> Character:
    """A weak NPC has fewer pips in each attribute and attack, and a strong one more."""
    npc = _fill_npc(doc, Character(id=new_id(rng), role="npc"), rng, title)
    if more := _MORE_PIPS[strength or "ordinary"]:
        for each in ATTRIBUTES:
            npc = edits.with_at_least(doc, npc, each, derived.base_pips(doc, npc, each) + more)
        npc = replace(npc, powers=tuple(_harder(power, more) for power in npc.powers))
    return with_ids(npc, rng)


def new_helper(owner: Character, kind: HelperKind, rng: Random) -> Character:
    """Only a person gets the base package."""
    return Character(
        id=new_id(rng),
        role=owner.role,
        owner=owner.id,
        helper_kind=kind,
        has_package=kind == "npc" and owner.has_package,
    )


def _fill_hero(doc: Plasticine, sheet: Character, rng: Random) -> Character:
    rules = doc.rules
    sheet = replace(sheet, problems=sheet.problems or _problems(rules, rng))
    fitting = [each for each in catalogue().heroes if each.least <= rules.starting_points]
    kind = rng.choice(fitting[-5:])
    sheet = replace(
        sheet,
        name=sheet.name if sheet.name.strip() else _name(rng),
        background=sheet.background if sheet.background.strip() else rng.choice(kind.backgrounds),
    )
    unbought = [attribute for attribute in ATTRIBUTES if not sheet.attributes.of(attribute)]
    no_skills = not sheet.skills
    sheet = _raise_attributes(doc, sheet, unbought, ADVISED_PIPS)
    if not sheet.powers:
        unspent = budget(doc, sheet).unspent
        sheet = replace(sheet, powers=_powers(rules, kind, unspent - min(4, unspent // 4), rng))
    if no_skills:
        sheet = _buy_skills(doc, sheet, kind, rng)
    rng.shuffle(unbought)
    return _raise_attributes(doc, sheet, unbought, MAX_PIPS)


def _fill_npc(doc: Plasticine, sheet: Character, rng: Random, title: str = "") -> Character:
    """A helper is kept modest, as someone must pay for it."""
    rules, ideas = doc.rules, catalogue()
    level = 0 if sheet.owner else rules.starting_points
    named = [each for each in ideas.npcs if each.title == title]
    kind = rng.choice(named or [each for each in ideas.npcs if each.least <= level])
    name = f"{kind.title} {rng.choice(ideas.last_names)}"
    offers, paths = kind.powers, kind.skills
    if sheet.owner and sheet.helper_kind != "npc":
        name = f"The {rng.choice(ideas.last_names)}"
        offers, paths = _HELPER_POWERS[sheet.helper_kind], ()
    powers = tuple(power for offer in offers for power in ideas.offer(offer))
    if not sheet.owner and rules.powers and rng.random() < 1 / 3:
        powers = variants.added(powers, (rng.choice(rules.powers),))[0]
    attributes = sheet.attributes
    if attributes == Attributes():
        typical = 7 + min(kind.least, 100) // 15
        for each in ATTRIBUTES:
            wanted = typical + rng.randint(0, 3) - derived.base_pips(doc, sheet, each)
            attributes = attributes.with_pips(each, max(0, wanted))
    return replace(
        sheet,
        name=sheet.name if sheet.name.strip() else name,
        attributes=attributes,
        skills=sheet.skills or tuple(map(ideas.skill, paths)),
        powers=sheet.powers or powers,
    )


def _harder(power: Power, pips: int) -> Power:
    parts = (
        replace(part, amount=max(1, part.amount + pips)) if part.kind == "reduce" else part
        for part in power.parts
    )
    return replace(power, parts=tuple(parts))


def _name(rng: Random) -> str:
    return f"{rng.choice(catalogue().first_names)} {rng.choice(catalogue().last_names)}"


def _problems(rules: Rules, rng: Random) -> tuple[Problem, ...]:
    least, most = -(-rules.least_from_problems // 5), rules.most_from_problems // 5
    left = 5 * rng.randint(max(least, most - 1), most) if least <= most else 5 * most
    chosen = []
    for problem in rng.sample(catalogue().problems, len(catalogue().problems)):
        if problem.points <= left:
            chosen.append(without_ids(problem))
            left -= problem.points
    return tuple(chosen)


def _powers(rules: Rules, kind: Archetype, points: int, rng: Random) -> tuple[Power, ...]:
    first, *rest = kind.powers
    bought: tuple[Power, ...] = ()
    for name in (first, *rng.sample(rest, len(rest))):
        offer = catalogue().offer(name)
        prices = costs.power_prices(offer, rules.later_prices)
        cost = sum(price.points for price in prices)
        if cost <= points and not 0 < rules.raw_strength_cap < max(p.raw for p in prices):
            bought += offer
            points -= cost
    return bought


def _buy_skills(doc: Plasticine, sheet: Character, kind: Archetype, rng: Random) -> Character:
    """With up to two thirds of what is left, or all of a little."""
    left = budget(doc, sheet).unspent
    left = min(left, max(6, 2 * left // 3))
    for path in rng.sample(kind.skills, len(kind.skills)):
        skill = catalogue().skill(path)
        affordable = 3 * left if skill.kind == "background" else left
        pips = min(rng.choice((6, 7, 9)), affordable, doc.rules.skill_cap or MAX_PIPS)
        if pips >= 3:
            sheet = replace(sheet, skills=(*sheet.skills, replace(skill, pips=pips)))
            left -= costs.skill_price(sheet.skills[-1]).points
    return sheet


def _raise_attributes(
    doc: Plasticine, sheet: Character, which: list[Attribute], most: int
) -> Character:
    """A pip at a time in turn, while the points last."""
    rules, left = doc.rules, budget(doc, sheet).unspent
    most = min(most, rules.attribute_cap or most)
    for _ in range(most):
        before = left
        for attribute in which:
            price = costs.pip_price(attribute, rules.later_prices)
            if price <= left and derived.base_pips(doc, sheet, attribute) < most:
                more = sheet.attributes.with_pips(attribute, sheet.attributes.of(attribute) + 1)
                sheet, left = replace(sheet, attributes=more), left - price
        if left == before:
            break
    return sheet
