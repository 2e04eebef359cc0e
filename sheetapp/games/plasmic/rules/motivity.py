"""What a casting's motivity buys."""

from random import Random
from typing import NamedTuple

from sheetapp.core.record import replace
from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import Category, Homing, Option, Pick, Spell, Spending


class Bill(NamedTuple):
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


def chosen_option(category: Category, spending: Spending) -> Option | None:
    """The option picked, or else the free one. An edit may have removed the one picked."""
    picked = next((pick.option for pick in spending.picks if pick.category == category.id), "")
    free = next((option for option in category.options if not option.price), None)
    return find_row(category.options, picked) or free


def bill(spell: Spell, spending: Spending) -> Bill:
    offered = resettling_options(spell, spending)
    bought = tuple(
        (category, option)
        for category in spell.listing.categories
        if (option := chosen_option(category, spending))
    )
    homing = spending.homing if spending.homing in offered else "resettle"
    spent = offered[homing] + sum(option.price for _, option in bought)
    return Bill(bought, homing, offered[homing], spent)


def with_pick(spell: Spell, spending: Spending, pick: Pick) -> Spending:
    """Pick an option, or give it back if it is picked. Ruling: a category takes one."""
    others = tuple(
        each
        for each in spending.picks
        if each.category != pick.category and find_row(spell.listing.categories, each.category)
    )
    return replace(spending, picks=others if pick in spending.picks else (*others, pick))


def is_too_costly(spell: Spell, before: Spending, after: Spending) -> bool:
    """Whether a change of choice would overspend, and save nothing."""
    spent = bill(spell, after).spent
    return spent > before.motivity and spent >= bill(spell, before).spent


def spend_at_random(spell: Spell, spending: Spending, rng: Random) -> Spending:
    """Make the spell's own choice: a dearer option at random, until it can afford no more."""
    ways = list(resettling_options(spell, spending))
    spending = replace(spending, picks=(), homing=ways[0])
    while True:
        now = bill(spell, spending)
        paid = {category.id: option.price for category, option in now.bought}
        dearer = [replace(spending, homing=way) for way in ways[ways.index(now.homing) + 1 :]]
        dearer += [
            with_pick(spell, spending, Pick(category.id, option.id))
            for category in spell.listing.categories
            for option in category.options
            if option.price > paid.get(category.id, 0)
        ]
        affordable = [each for each in dearer if bill(spell, each).spent <= spending.motivity]
        if not affordable:
            return spending
        spending = rng.choice(affordable)
