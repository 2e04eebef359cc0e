"""Where a character's points come from and go."""

from typing import NamedTuple

from sheetapp.games.plasticine.model.character import Character, Purchase
from sheetapp.games.plasticine.model.document import Package, Plasticine, Rules
from sheetapp.games.plasticine.model.units import ATTRIBUTES
from sheetapp.games.plasticine.rules import costs, helpers, owned

GROUPS = ("Attributes", "Skills", "Powers", "Helpers")


class Budget(NamedTuple):
    starting: int
    problems: int
    awarded: int
    groups: tuple[int, ...]  # what is spent on each of GROUPS

    @property
    def total(self) -> int:
        return self.starting + self.problems + self.awarded

    @property
    def spent(self) -> int:
        return sum(self.groups)

    @property
    def unspent(self) -> int:
        return self.total - self.spent

    @property
    def working(self) -> str:
        awarded = f" + {self.awarded} awarded" if self.awarded else ""
        return f"{self.starting} to start + {self.problems} from problems{awarded} = {self.total}"


def counts_points(sheet: Character) -> bool:
    """An NPC has no budget, and a helper is paid for by its owner."""
    return sheet.role == "player" and not sheet.owner


def budget(doc: Plasticine, sheet: Character) -> Budget:
    groups = tuple(sum(each.points for each in group) for group in purchases(doc, sheet))
    problems = sum(problem.points for problem in sheet.problems)
    return Budget(doc.rules.starting_points, problems, sheet.awarded, groups)


def worth(doc: Plasticine, sheet: Character) -> int:
    """The CP that a sheet's purchases come to, whether or not it has a budget."""
    return budget(doc, owned.build_of(doc, sheet)).spent


def helper_price(doc: Plasticine, helper: Character) -> costs.Price:
    """What its owner pays. Its raw strength is its own CP, which include its own helpers."""
    family = [helper]
    for each in family:
        family += helpers.bought(doc, each.id)
    prices: dict[str, costs.Price] = {}
    for each in reversed(family):
        own = sum(bought.points for group in _own_purchases(doc.rules, each) for bought in group)
        own += sum(prices[other.id].points for other in helpers.bought(doc, each.id))
        prices[each.id] = costs.helper_price(own, each.helper_count)
    return prices[helper.id]


def package_worth(rules: Rules, package: Package) -> int:
    sheet = Character(
        id="package", attributes=package.attributes, skills=package.skills, powers=package.powers
    )
    return sum(each.points for group in _own_purchases(rules, sheet) for each in group)


def purchases(doc: Plasticine, sheet: Character) -> list[list[Purchase]]:
    """What is paid for each thing, in the order of `GROUPS`."""
    hired = [
        Purchase(each.title, helper_price(doc, each).points, id=owned.link(owned.HELPER, each.id))
        for each in helpers.bought(doc, sheet.id)
    ]
    return [*_own_purchases(doc.rules, sheet), hired]


def _own_purchases(rules: Rules, sheet: Character) -> list[list[Purchase]]:
    later = rules.later_prices
    attributes = [
        Purchase(a, sheet.attributes.of(a) * costs.pip_price(a, later), id=a) for a in ATTRIBUTES
    ]
    extras = [
        Purchase(
            f"Limited {each.attribute}",
            costs.extra_price(each, later).points,
            id=owned.link(owned.EXTRA, each.id),
        )
        for each in sheet.extras
    ]
    skills = [
        Purchase(each.title, costs.skill_price(each).points, id=owned.link(owned.SKILL, each.id))
        for each in sheet.skills
    ]
    priced = zip(sheet.powers, costs.power_prices(sheet.powers, later), strict=True)
    return [
        attributes + extras,
        skills,
        [Purchase(p.title, price.points, id=p.id) for p, price in priced],
    ]
