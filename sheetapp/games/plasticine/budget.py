"""Where a character's points come from and go, with awards and later purchases."""

from collections import Counter
from typing import NamedTuple

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import signed
from sheetapp.games.plasticine import costs
from sheetapp.games.plasticine.model import Character, Package, Plasticine, Purchase, Rules
from sheetapp.games.plasticine.units import ATTRIBUTES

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


class _Owners:
    """Who owns whom in the latest document, so that a long roster is not searched for each."""

    def __init__(self) -> None:
        self._latest: tuple[object, dict[str, list[Character]]] = (None, {})

    def __call__(self, doc: Plasticine, sheet_id: str) -> list[Character]:
        sheets, owned = self._latest
        if sheets is not doc.sheets:
            owned = {}
            for each in doc.sheets:
                owned.setdefault(each.owner, []).append(each)
            self._latest = (doc.sheets, owned)
        return owned.get(sheet_id, [])


helpers_of = _Owners()


def counts_points(sheet: Character) -> bool:
    """An NPC has no budget, and a helper is paid for by its owner."""
    return sheet.role == "player" and not sheet.owner


def budget(doc: Plasticine, sheet: Character) -> Budget:
    groups = tuple(sum(each.points for each in group) for group in _purchases(doc, sheet))
    problems = sum(problem.points for problem in sheet.problems)
    return Budget(doc.rules.starting_points, problems, sheet.awarded, groups)


def helper_price(doc: Plasticine, helper: Character) -> costs.Price:
    """What its owner pays. Its raw strength is its own CP, which include its own helpers."""
    family = [helper]
    for each in family:
        family += helpers_of(doc, each.id)
    prices: dict[str, costs.Price] = {}
    for each in reversed(family):
        own = sum(bought.points for group in _own_purchases(doc.rules, each) for bought in group)
        own += sum(prices[other.id].points for other in helpers_of(doc, each.id))
        prices[each.id] = costs.helper_price(own, each.helper_count)
    return prices[helper.id]


def package_worth(rules: Rules, package: Package) -> int:
    sheet = Character(
        id="package", attributes=package.attributes, skills=package.skills, powers=package.powers
    )
    return sum(each.points for group in _own_purchases(rules, sheet) for each in group)


def award(doc: Plasticine, sheet_id: str, points: int) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    if not counts_points(sheet):
        raise Refused("Only a player's character is awarded CP.")
    after = _awarded(doc, sheet, points)
    before = budget(doc, sheet)
    line = (
        f"Total CP {before.total} → {before.total + points}. "
        f"Unspent {before.unspent} → {before.unspent + points}."
    )
    entry = Entry(f"{sheet.title} is awarded {points} CP", (line,), points=points)
    return Outcome(doc.put(after), entry)


def award_party(doc: Plasticine, points: int) -> Outcome[Plasticine]:
    if not doc.party:
        raise Refused("No player's character is in this campaign yet.")
    after = [_awarded(doc, sheet, points) for sheet in doc.party]
    lines = tuple(f"{s.title}: {budget(doc, s).unspent} unspent." for s in after)
    say = f"Everyone gets {points} CP."
    return Outcome(doc.put(*after), Entry(f"The party is awarded {points} CP each", lines, say=say))


def unrecorded(doc: Plasticine, sheet: Character) -> dict[str, int]:
    """The CP spent on each thing since the journal was last told. Renaming is no purchase."""
    if sheet.ledger is None or not counts_points(sheet):
        return {}
    before, now = _by_name(sheet.ledger), _by_name(_ledger(doc, sheet))
    for name in [name for name in before if name not in now]:
        renamed = next((new for new in now if new not in before and now[new] == before[name]), None)
        if renamed is not None:
            before[renamed] = before.pop(name)
    return {name: now[name] - before[name] for name in now | before if now[name] != before[name]}


def record_purchases(doc: Plasticine, sheet_id: str) -> Outcome[Plasticine]:
    sheet = doc.sheet(sheet_id)
    if not (changes := unrecorded(doc, sheet)):
        raise Refused("Nothing has been bought since the last entry.")
    spent = sum(changes.values())
    lines = [f"{name}: {signed(points)} CP." for name, points in changes.items()]
    lines.append(f"{budget(doc, sheet).unspent} CP unspent.")
    title = f"{sheet.title} {'spends' if spent >= 0 else 'gets back'} {abs(spent)} CP"
    after = replace(sheet, ledger=_ledger(doc, sheet))
    return Outcome(doc.put(after), Entry(title, tuple(lines), points=-spent))


def _awarded(doc: Plasticine, sheet: Character, points: int) -> Character:
    if abs(sheet.awarded + points) > MAX_NUMBER:
        raise Refused(f"A sheet holds {MAX_NUMBER:,} awarded CP at most.")
    ledger = _ledger(doc, sheet) if sheet.ledger is None else sheet.ledger
    return replace(sheet, awarded=sheet.awarded + points, ledger=ledger)


def _ledger(doc: Plasticine, sheet: Character) -> tuple[Purchase, ...]:
    bought = (each for group in _purchases(doc, sheet) for each in group if each.points)
    return tuple(replace(each, points=min(MAX_NUMBER, each.points)) for each in bought)


def _by_name(purchases: tuple[Purchase, ...]) -> Counter[str]:
    points: Counter[str] = Counter()
    for each in purchases:
        points[each.name] += each.points
    return points


def _purchases(doc: Plasticine, sheet: Character) -> list[list[Purchase]]:
    helpers = [Purchase(h.title, helper_price(doc, h).points) for h in helpers_of(doc, sheet.id)]
    return [*_own_purchases(doc.rules, sheet), helpers]


def _own_purchases(rules: Rules, sheet: Character) -> list[list[Purchase]]:
    later = rules.later_prices
    attributes = [
        Purchase(a, sheet.attributes.of(a) * costs.pip_price(a, later)) for a in ATTRIBUTES
    ]
    extras = [
        Purchase(f"Limited {each.attribute}", costs.extra_price(each, later).points)
        for each in sheet.extras
    ]
    skills = [Purchase(each.title, costs.skill_price(each).points) for each in sheet.skills]
    priced = zip(sheet.powers, costs.power_prices(sheet.powers, later), strict=True)
    return [attributes + extras, skills, [Purchase(p.title, price.points) for p, price in priced]]
