"""What a casting's motivity buys."""

from random import Random
from typing import NamedTuple

from sheetapp.core.record import replace, with_item
from sheetapp.games.plasmic.model import Category, Homing, Option, Spell, Spending


class Bill(NamedTuple):
    """`picks` are positions, one for each category; `bought` names the same options."""

    picks: tuple[int | None, ...]
    bought: tuple[tuple[Category, Option], ...]
    homing: Homing
    homing_price: int
    spent: int


def resettling_options(spell: Spell, spending: Spending) -> dict[Homing, int]:
    """What can become of the spell, and at what price."""
    prices = spell.listing.resettling
    if spending.ending == "backed down":
        return {"resettle": 0}
    if spell.tag == "unsettled":
        return {"leave": 0, "resettle": prices.unsettled, "settle": prices.settle}
    price = prices.accommodating if spell.tag == "accommodating" else prices.normal
    return {"leave": 0, "resettle": price}


def bill(spell: Spell, spending: Spending) -> Bill:
    """The listing can be edited during a casting, so a pick may no longer be on offer."""
    categories, offered = spell.listing.categories, resettling_options(spell, spending)
    wanted = dict(enumerate(spending.picks))
    picks = tuple(_pick(category, wanted.get(i)) for i, category in enumerate(categories))
    bought = tuple(
        (category, category.options[pick])
        for category, pick in zip(categories, picks, strict=True)
        if pick is not None
    )
    homing = spending.homing if spending.homing in offered else "resettle"
    spent = offered[homing] + sum(option.price for _, option in bought)
    return Bill(picks, bought, homing, offered[homing], spent)


def with_pick(spell: Spell, spending: Spending, category: int, option: int) -> Spending:
    """Ruling: one option a category. Picking it again gives it back."""
    picks = bill(spell, spending).picks
    pick = None if picks[category] == option else option
    return replace(spending, picks=with_item(picks, category, pick))


def spend_at_random(spell: Spell, spending: Spending, rng: Random) -> Spending:
    """The spell's own choice: a dearer option at random, until it can afford no more."""
    offered = resettling_options(spell, spending)
    spending = replace(spending, picks=(), homing=next(iter(offered)))
    while True:
        now = bill(spell, spending)
        left = spending.motivity - now.spent
        later = list(offered)[list(offered).index(now.homing) + 1 :]
        upgrades = [
            replace(spending, homing=homing)
            for homing in later
            if offered[homing] - now.homing_price <= left
        ]
        for i, (category, pick) in enumerate(zip(spell.listing.categories, now.picks, strict=True)):
            paid = 0 if pick is None else category.options[pick].price
            upgrades += [
                replace(spending, picks=with_item(now.picks, i, j))
                for j, option in enumerate(category.options)
                if paid < option.price <= paid + left
            ]
        if not upgrades:
            return spending
        spending = rng.choice(upgrades)


def _pick(category: Category, wanted: int | None) -> int | None:
    if wanted is not None and wanted < len(category.options):
        return wanted
    return next((i for i, option in enumerate(category.options) if not option.price), None)
