"""Wizards and listings in words, for the screen and for paper."""

from sheetapp.core.late import late_imports
from sheetapp.core.text import plural
from sheetapp.games.plasmic.model import (
    Category,
    Challenge,
    Effect,
    Listing,
    Option,
    Place,
    Rules,
    Source,
    Spell,
    Spending,
    Stat,
    Tag,
    Wizard,
)
from sheetapp.games.plasmic.rules.derived import (
    MAGNITUDE_PERCENTS,
    book_capacity,
    capacity,
    in_mind,
    linked_name,
    named_items,
    room_used,
    tag_effect,
    unread_thefts,
)
from sheetapp.games.plasmic.rules.wording import research_state, theft_name

with late_imports():
    from sheetapp.games.plasmic.rules.motivity import resettling_options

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


MAGNITUDE_ODDS = " · ".join(f"{m}: {n}%" for m, n in MAGNITUDE_PERCENTS.items())


def stats(wizard: Wizard) -> dict[str, str]:
    return {
        "Discipline": str(wizard.discipline),
        "Flexibility": str(wizard.flexibility),
        "Determination": str(wizard.determination),
        "Mind": f"{room_used(wizard)} / {capacity(wizard)}",
        "Spells": ", ".join(map(title_with_tag, in_mind(wizard))),
    }


def holdings(wizard: Wizard) -> dict[str, str]:
    """What a wizard has outside the mind, by kind."""
    away = [spell for spell in wizard.spells if spell.place != "mind"]
    kinds = {
        "Research": [f"{s.title}, {research_state(s.research)}" for s in away if s.research],
        "Drafts": [spell.title for spell in away if spell.listing.magnitude is None],
        "Texts": [spell.title for spell in away if spell.written],
        "Items": [f"{x.name} ({x.spell})" if x.spell else x.name for x in named_items(wizard)],
    }
    return {kind: "; ".join(names) for kind, names in kinds.items() if names}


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


def resettling_line(listing: Listing) -> str:
    return ", ".join(f"{each.price} {each.text}" for each in resettling_prices(listing).options)


def spell_facts(spell: Spell) -> str:
    """`Magnitude 1 · unsettled · stays for 2 · house spell`."""
    listing, facts = spell.listing, [magnitude_name(spell.listing)]
    if spell.place == "mind":
        price = resettling_options(spell, Spending("it flinched"))["resettle"]
        facts += ["" if spell.tag == "none" else spell.tag, f"stays for {price}"]
    return " · ".join(filter(None, (*facts, SOURCES[listing.source])))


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
    count, working = f"{room_used(wizard)} of {capacity(wizard)}", capacity_working(wizard)
    if wizard.capacity_override is None:
        return count, working
    return f"{count} (overridden)", f"Overridden in Build. {working}"


def status(wizard: Wizard) -> str:
    """What is under way, in a few words."""
    casting = [f"{spell.title}: {stage(spell)}" for spell in in_mind(wizard) if spell.casting]
    loose = [f"{spell.title} is loose" for spell in wizard.spells if spell.place == "loose"]
    cast = [f"Just cast {spell.title}" for spell in in_mind(wizard) if spell.just_cast]
    won = [f"Has won {theft_name(theft)}" for theft in unread_thefts(wizard)]
    running = [f"Running: {linked_name(wizard, effect)}" for effect in wizard.effects]
    return "; ".join(casting or loose + cast + won or running)


def stage(spell: Spell) -> str:
    if spell.casting is None:
        return ""
    if isinstance(spell.casting, Challenge):
        return f"rolled {spell.casting.roll}"
    if spell.casting.left_to_gm:
        return f"{spell.casting.motivity} motivity for the GM to spend"
    spender = "it has " if spell.casting.ending == "you flinched" else ""
    return f"{spender}{spell.casting.motivity} motivity to spend"


def listing_notes(spell: Spell) -> dict[str, str]:
    """What the table is to judge, by heading. In a mind, only the spell's own tag applies."""
    listing = spell.listing
    tags: list[Tag] = [spell.tag] if spell.place == "mind" else ["accommodating", "unsettled"]
    notes = {tag.capitalize(): tag_effect(listing, tag) for tag in tags}
    notes |= {"Wrinkle": listing.wrinkle, "Temperament": listing.temperament}
    return {heading: text for heading, text in notes.items() if text.strip()}


def effect_text(effect: Effect) -> str:
    """What was bought, and when it ends."""
    if effect.hours_left is None:
        return effect.text
    left = plural(effect.hours_left, "hour") if effect.hours_left else "minutes"
    return f"{effect.text} ({left} left)"
