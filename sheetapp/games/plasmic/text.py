"""Wizards and listings in words, for the screen and for paper."""

from fractions import Fraction

from sheetapp.core.odds import percent
from sheetapp.games.plasmic.model import (
    Category,
    Challenge,
    Listing,
    Option,
    Place,
    Rules,
    Source,
    Spell,
    Stat,
    Wizard,
)
from sheetapp.games.plasmic.rules.catalogue import MAGNITUDE_PERCENTS
from sheetapp.games.plasmic.rules.derived import being_cast, book_capacity, capacity, in_mind
from sheetapp.games.plasmic.rules.wording import research_state

STAT_NAMES: dict[Stat, str] = {
    "determination": "Determination, Patience & Endurance",
    "flexibility": "Flexibility of Mind",
    "discipline": "Discipline & Training",
}


PLACE_NAMES: dict[Place, str] = {
    "mind": "In the mind",
    "loose": "Loose",
    "gone": "Gone",
    "listed": "Never hosted",
}
SOURCES: dict[Source, str] = {"book": "from the book", "house": "house spell", "table": ""}


MAGNITUDE_ODDS = " · ".join(
    f"{m}: {percent(Fraction(n, 100))}" for m, n in MAGNITUDE_PERCENTS.items()
)


def stats(wizard: Wizard) -> dict[str, str]:
    return {
        "Discipline": str(wizard.discipline),
        "Flexibility": str(wizard.flexibility),
        "Determination": str(wizard.determination),
        "Mind": f"{len(in_mind(wizard))} / {capacity(wizard)}",
        "Spells": ", ".join(title_with_tag(wizard.spells[i]) for i in in_mind(wizard)),
    }


def status(wizard: Wizard) -> str:
    """What is under way, in a few words."""
    if (index := being_cast(wizard)) is not None:
        spell = wizard.spells[index]
        return f"{spell.title}: {stage(spell)}"
    loose = [f"{spell.title} is loose" for spell in wizard.spells if spell.place == "loose"]
    cast = [f"Just cast {spell.title}" for spell in wizard.spells if spell.just_cast]
    return "; ".join(loose + cast)


def holdings(wizard: Wizard) -> dict[str, str]:
    """What a wizard has outside the mind, by kind."""
    away = [spell for spell in wizard.spells if spell.place != "mind"]
    kinds = {
        "Research": [f"{s.title}, {research_state(s.research)}" for s in away if s.research],
        "Drafts": [spell.title for spell in away if spell.listing.magnitude is None],
        "Texts": [spell.title for spell in away if spell.written],
        "Items": [f"{x.name} ({x.spell})" if x.spell else x.name for x in wizard.items],
    }
    return {kind: "; ".join(names) for kind, names in kinds.items() if names}


def stage(spell: Spell) -> str:
    if spell.casting is None:
        return ""
    if isinstance(spell.casting, Challenge):
        return f"rolled {spell.casting.roll}"
    spender = "it has " if spell.casting.ending == "you flinched" else ""
    return f"{spender}{spell.casting.motivity} motivity to spend"


def title_with_tag(spell: Spell) -> str:
    return spell.title if spell.tag == "none" else f"{spell.title} ({spell.tag})"


def magnitude_name(listing: Listing) -> str:
    return f"Magnitude {listing.magnitude}" if listing.magnitude else "Draft"


def resettling_prices(listing: Listing) -> Category:
    prices = listing.resettling
    options = (
        Option(prices.accommodating, "accommodating"),
        Option(prices.normal, "normally"),
        Option(prices.unsettled, "unsettled"),
        Option(prices.settle, "to clear unsettled"),
    )
    return Category("Resettle", options)


def dice_rule(rules: Rules) -> str:
    return (
        f"Each side rolls as many d{rules.sides} as its rating and keeps the highest. At 0, roll "
        "two and keep the lower. The margin is the difference."
    )


def capacity_working(wizard: Wizard) -> str:
    if not wizard.flexibility:
        return "Flexibility 0 can hold one spell of Magnitude 1, and normally holds none."
    return f"Flexibility {wizard.flexibility} holds {book_capacity(wizard)} spells."


def room_in_mind(wizard: Wizard) -> tuple[str, str]:
    """How full the mind is, and the working behind its size."""
    count, working = f"{len(in_mind(wizard))} of {capacity(wizard)}", capacity_working(wizard)
    if wizard.capacity_override is None:
        return count, working
    return f"{count} (overridden)", f"Overridden in Build. {working}"
