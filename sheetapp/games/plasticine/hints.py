"""What is left to do on a sheet, and where it passes the campaign's limits."""

from collections.abc import Iterator

from sheetapp.core.game import Hint
from sheetapp.games.plasticine.model.character import Character
from sheetapp.games.plasticine.model.document import Plasticine, Rules
from sheetapp.games.plasticine.model.power import Power
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import costs, helpers, variants
from sheetapp.games.plasticine.rules.advancement import unrecorded
from sheetapp.games.plasticine.rules.creation import budget, counts_points, helper_price
from sheetapp.games.plasticine.rules.derived import base_pips
from sheetapp.games.plasticine.rules.notation import dice_text, number_text
from sheetapp.games.plasticine.rules.parts import KINDS, MODIFIERS, modifiers_for

SPARE_POINTS = 5  # CP that a new character can keep without being reminded


def sheet_hints(doc: Plasticine, sheet: Character) -> Iterator[Hint]:
    rules = doc.rules
    if not sheet.name.strip():
        yield Hint("Choose a name", "name")
    if sheet.built_like_owner:
        return
    if counts_points(sheet):
        yield from _story_hints(doc, sheet)
    if sheet.role == "player":
        yield from _cap_hints(doc, sheet)
    for i, skill in enumerate(sheet.skills):
        if not skill.path.strip():
            yield Hint(f"Name skill {i + 1}", f"skills {skill.id}")
    for power, main in zip(sheet.powers, variants.mains(sheet.powers), strict=True):
        for text in power_hints(rules, power, main, sheet.role == "player"):
            yield Hint(text, f"powers {power.id}")
    if sheet.role == "player":
        yield from _point_hints(doc, sheet)


def power_hints(rules: Rules, power: Power, main: Power, limited: bool = True) -> Iterator[str]:
    """A power that is not `limited` is an NPC's, which may cost anything."""
    if not power.name.strip():
        yield "Name the new power"
    for part in power.parts:
        kind = KINDS[part.kind]
        if kind.start.statistic and not part.statistic.strip():
            yield f"{power.title}: choose the statistic"
        elif part.kind == "attribute" and part.statistic.strip().upper() not in ATTRIBUTES:
            yield f"{power.title}: only ACT, ACC, DEF and PER can be bought"
        for modifier in part.modifiers:
            if modifier.kind not in modifiers_for(part.kind):
                yield f"{power.title}: {MODIFIERS[modifier.kind][0]} is not for {kind.title}"
        if part.modifier("selective") and not part.modifier("area"):
            yield f"{power.title}: Selective needs an area"
    for style in power.styles:
        if style.split.pips > power.pool:
            yield f"{power.title}: {style.name or 'a style'} takes more than the pool has"
    if not limited:
        return
    price, most = (costs.power_price(each, rules.later_prices) for each in (power, main))
    if price.points > most.points:
        yield f"{power.title} is worth {price.points} CP, more than its main power's {most.points}"
    if 0 < (cap := rules.raw_strength_cap) < price.raw:
        yield f"{power.title} has a raw strength of {number_text(price.raw)}; the cap is {cap}"


def _story_hints(doc: Plasticine, sheet: Character) -> Iterator[Hint]:
    rules = doc.rules
    if not sheet.background.strip():
        yield Hint("Write a background", "background")
    for i, problem in enumerate(sheet.problems):
        if not problem.name.strip():
            yield Hint(f"Name problem {i + 1}", "problems")
    points = sum(problem.points for problem in sheet.problems)
    if points < rules.least_from_problems:
        yield Hint(f"Take {rules.least_from_problems - points} more CP of problems", "problems")
    elif points > (most := rules.most_from_problems):
        yield Hint(f"Problems give {points} CP; the most is {most}", "problems")
    for attribute in ATTRIBUTES:
        if not base_pips(doc, sheet, attribute):
            yield Hint(f"Buy some {attribute}: 3d6 is advised", attribute)


def _cap_hints(doc: Plasticine, sheet: Character) -> Iterator[Hint]:
    rules = doc.rules
    for attribute in ATTRIBUTES:
        pips = base_pips(doc, sheet, attribute)
        if 0 < (cap := rules.attribute_cap) < pips:
            yield Hint(f"{attribute} is {dice_text(pips)}; the cap is {dice_text(cap)}", attribute)
    for skill in sheet.skills:
        if 0 < (cap := rules.skill_cap) < skill.pips:
            text = f"{skill.title} is {dice_text(skill.pips)}; the cap is {dice_text(cap)}"
            yield Hint(text, f"skills {skill.id}")


def _point_hints(doc: Plasticine, sheet: Character) -> Iterator[Hint]:
    points = budget(doc, sheet)
    own = points.total if counts_points(sheet) else points.spent
    for helper in helpers.bought(doc, sheet.id):
        if (worth := helper_price(doc, helper).raw) > own:
            yield Hint(
                f"{helper.title} is worth {worth} CP, more than its owner's {own}", "helpers"
            )
    if not counts_points(sheet):
        return
    if points.unspent < 0:
        yield Hint(f"{-points.unspent} CP too many are spent", "powers")
    elif points.unspent > SPARE_POINTS and sheet.ledger is None:
        yield Hint(f"Spend {points.unspent} more CP", "powers" if points.spent else "ACT")
    if unrecorded(doc, sheet):
        yield Hint("Confirm your purchases, for the journal", "purchases")
