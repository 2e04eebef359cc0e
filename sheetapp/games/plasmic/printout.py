"""Plasmic Spellcasting on paper."""

from sheetapp.core.blocks import (
    Block,
    Card,
    Check,
    Checks,
    Fields,
    Lines,
    Panels,
    Section,
    Stat,
    Stats,
    Table,
    Text,
)
from sheetapp.core.text import listed
from sheetapp.games.plasmic.model import Category, Listing, Plasmic, Rules, Spell, Wizard
from sheetapp.games.plasmic.rules.derived import (
    capacity,
    in_mind,
    linked_name,
    named_items,
    room_used,
    unread_thefts,
)
from sheetapp.games.plasmic.rules.wording import research_state, theft_name
from sheetapp.games.plasmic.text import (
    PLACE_NAMES,
    SOURCES,
    STAT_NAMES,
    dice_rule,
    effect_text,
    listing_notes,
    magnitude_name,
    resettling_prices,
    stage,
    stats,
)

_BOOK_HEADERS = ("Spell", "Magnitude", "Where", "Text", "Research")


def blocks(doc: Plasmic, wizard: Wizard) -> list[Block]:
    hosted = tuple(map(_spell_card, in_mind(wizard)))
    others = [spell for spell in wizard.spells if spell.place != "mind"]
    room = f"{room_used(wizard)} of {capacity(wizard)} · excess motivity is the GM's call"
    page: list[Block] = [
        _stat_boxes(doc.rules, wizard),
        Section(
            "In the mind", (Panels(hosted) if hosted else Text("No spell.", quiet=True),), room
        ),
    ]
    if unread := unread_thefts(wizard):
        page.append(Text(f"{listed(map(theft_name, unread))}.", "Won, with no listing yet:"))
    if others or wizard.role == "player":
        table = Table(_BOOK_HEADERS, tuple(map(_book_row, others)), (3, 0, 2, 0, 3), spare=2)
        listings = (Panels(tuple(map(_spell_card, others))),) if others else ()
        page.append(Section("Out of mind", (table, *listings)))
    if wizard.effects:
        running = tuple(Check(effect_text(x), f"{linked_name(wizard, x)}.") for x in wizard.effects)
        page.append(Section("Still running", (Checks(running),), "tick when it ends"))
    if wizard.items:
        rows = tuple((item.name, item.spell) for item in named_items(wizard))
        page.append(Section("Items", (Table(("Item", "The spell that it houses"), rows, (1, 1)),)))
    return page


def blank(doc: Plasmic) -> list[Block]:
    panel = Card(
        "Spell of",
        (
            Fields((("Magnitude", ""),), 1),
            Lines(5),
            _prices(resettling_prices(Listing()), quiet=True),
            _marks(Spell()),
        ),
    )
    room = "3, 5 or 7 spells at Flexibility 1, 2 or 3"
    return [
        _stat_boxes(doc.rules, None),
        Section("In the mind", (Panels((panel,) * 8),), room),
        Section("Out of mind", (Table(_BOOK_HEADERS, (), (3, 0, 2, 0, 3), spare=4),)),
    ]


def summary(doc: Plasmic) -> list[Block]:
    rows = (
        (
            "Cast",
            "Discipline against Magnitude",
            "It flinches: you spend margin + 2. You flinch: it spends margin + 2. Back down: "
            "0 motivity, and it resettles free. Not resettled, it leaves, and you cannot catch it.",
        ),
        (
            "Steal",
            "Flexibility against theirs",
            "Needs room. No roll if it was not resettled. A tie goes to its owner.",
        ),
        ("Catch", "Flexibility against 1 to 3", "Needs room. A win or a tie catches the stray."),
        (
            "Learn",
            "Determination against Magnitude",
            "Many days and a text. Win by 3+: accommodating. Lose: unsettled, but learned.",
        ),
        (
            "Discover",
            "The same, after a year",
            "Win by 3+: hosted. By 0 to 2: +1 for each six months more. Lose: a wasted year.",
        ),
    )
    parts: list[Block] = [Table(("", "Roll", "Result"), rows, (0, 0, 1))]
    if doc.rules.house_dice:
        casting = "A caster rolls first, and may then back down; a tie starts again."
        parts.append(Text(f"{dice_rule(doc.rules)} {casting}", "House dice.", quiet=True))
    return [Section("Contests", tuple(parts))]


def cards(wizard: Wizard) -> list[Card]:
    facts = tuple((label, value) for label, value in stats(wizard).items() if value)
    boxes = (Stats(tuple(Stat(*fact) for fact in pair)) for pair in (facts[:2], facts[2:4]))
    own = Card(wizard.title, (*boxes, *(Text(text, f"{k}.") for k, text in facts[4:])))
    return [own, *map(_spell_card, in_mind(wizard))]


def table_spells(doc: Plasmic) -> list[Block]:
    panels = tuple(_spell_card(Spell(listing)) for listing in doc.rules.spells)
    return [Section("The table's own spells", (Panels(panels),))] if panels else []


def _stat_boxes(rules: Rules, wizard: Wizard | None) -> Section:
    boxes = [
        Stat(name, str(wizard.rating(stat)) if wizard else "") for stat, name in STAT_NAMES.items()
    ]
    boxes.append(Stat("Room for spells", str(capacity(wizard)) if wizard else ""))
    aside = f"house rule: {rules.stat_points} points, each stat 0 to {rules.highest_stat}"
    return Section(
        "Stats", (Stats(tuple(boxes)),), "" if wizard and wizard.role == "npc" else aside
    )


def _spell_card(spell: Spell) -> Card:
    listing = spell.listing
    parts: tuple[Block, ...] = (
        Text(listing.effect),
        *map(_prices, (*listing.categories, resettling_prices(listing))),
        *(
            Text(text, f"{lead}.", quiet=True)
            for lead, text in listing_notes(Spell(listing)).items()
        ),
        *([_marks(spell)] if spell.place == "mind" else []),
    )
    about = (
        magnitude_name(listing),
        "written" if spell.written else "",
        stage(spell),
        SOURCES[listing.source],
    )
    return Card(listing.title, parts, " · ".join(filter(None, about)))


def _prices(category: Category, quiet: bool = False) -> Text:
    options = (f"({each.price})\N{NO-BREAK SPACE}{each.text}" for each in category.options)
    return Text("  ".join(options), f"{category.name}.", quiet=quiet)


def _marks(spell: Spell) -> Checks:
    marks = ("accommodating", "unsettled", "lost")
    return Checks(tuple(Check(mark, ticked=mark == spell.tag) for mark in marks), across=3)


def _book_row(spell: Spell) -> tuple[str, ...]:
    return (
        spell.title,
        str(spell.listing.magnitude or "draft"),
        PLACE_NAMES[spell.place],
        "written" if spell.written else "none",
        research_state(spell.research) if spell.research else "",
    )
