"""How to play, to print under a sheet, and the GM's page of rules."""

from collections.abc import Sequence

from sheetapp.core.blocks import (
    Block,
    Columns,
    Section,
    Table,
    Text,
    entries,
)
from sheetapp.games.elementals.model import Elementals, Prices, Template
from sheetapp.games.elementals.text import HOUSE_MARK

HOUSE_KEY = f"{HOUSE_MARK} house rule: an addition to the book's template"


def summary(doc: Elementals) -> list[Block]:
    prices, book = doc.rules.prices, Prices()
    offers = (
        ("Raise an aspect by 1", prices.raise_aspect, book.raise_aspect),
        ("A new aspect from your template", prices.template_aspect, book.template_aspect),
        ("A custom aspect, or another template's", prices.custom_aspect, book.custom_aspect),
        ("A new element, with three aspects", prices.element, book.element),
    )
    rows = tuple(
        (what if price == usual else f"{what} (house rule)", str(price))
        for what, price, usual in offers
    )
    reminders = (
        Text(
            "2d6 + circumstances + helping aspects − hindering aspects, at their current values. "
            "The higher side wins; a tie changes nothing.",
            "Roll.",
        ),
        Text(
            "A loser who can be harmed takes the difference off aspects. All at 0: out of play.",
            "Harm.",
        ),
        Text("Five minutes a point, with your element at hand.", "Healing."),
    )
    shop = Section("Spending XP", (Table(("", ""), rows, (1, 0)),))
    return [Columns(((Section("Playing", reminders),), (shop,)))]


def reference(doc: Elementals) -> list[Block]:
    scenes = {
        "Turns.": "The group picks who starts. Each takes one action and picks who is next, until "
        "all have acted.",
        "Experience.": "As a scene ends: 1 for getting what you wanted, otherwise 2, and 1 for "
        "each hindrance kept.",
        "Facts.": "Ask how a new thing differs from home. The answer is true from then on.",
        "Rulings.": "The victim places damage. A hindrance pays once a scene, and not at 0.",
    }
    npcs = {
        "Rolling.": "An aspect counts against an NPC whenever it would make the player's success "
        "easier.",
        "Humans.": "Nine aspects at most. Physical ones start at +5. They learn from what they "
        "see.",
        "Animals.": "Physical aspects start at +1 to +10. Elementals cannot usually talk with "
        "them.",
        "Ruling.": "An NPC has five skill points, and earns no XP.",
    }
    return [
        *summary(doc),
        Columns(((Section("Scenes", entries(scenes)),), (Section("NPCs", entries(npcs)),))),
        template_section(doc.rules.templates),
    ]


def template_section(templates: Sequence[Template]) -> Section:
    rows = tuple((each.title, _offer(each)) for each in templates)
    return Section("Templates", (Table(("", "Aspects"), rows, (0, 1)),), HOUSE_KEY)


def _offer(template: Template) -> str:
    return ", ".join(e.name + HOUSE_MARK if e.house else e.name for e in template.aspects)
