"""A wizard's pages and cards, and the blank ones."""

from sheetapp.core.blocks import (
    Block,
    Card,
    Check,
    Checks,
    Columns,
    Figure,
    Lines,
    Overleaf,
    Section,
    Stat,
    Stats,
    Table,
    Text,
    Track,
    Tracks,
)
from sheetapp.core.record import replace
from sheetapp.core.text import listed
from sheetapp.games.plasmic.model import Listing, Plasmic, Rules, Spell, Tag, Theft, Wizard
from sheetapp.games.plasmic.model import Stat as StatName
from sheetapp.games.plasmic.printout.listings import (
    away_card,
    blank_listing,
    listing_block,
    spell_card,
)
from sheetapp.games.plasmic.rules.derived import (
    capacity,
    in_mind,
    linked_name,
    named_items,
    room_used,
    tag_effect,
    unread_thefts,
)
from sheetapp.games.plasmic.rules.slots import slots
from sheetapp.games.plasmic.rules.wording import research_state, theft_name
from sheetapp.games.plasmic.text import PLACE_NAMES, STAT_NAMES, effect_text, stats, title_with_tag

_BOOK_HEADERS = ("Spell", "Magnitude", "Where", "Text", "Research")
_BOOK_WIDTHS = (3, 0, 2, 0, 3)
_USES: dict[StatName, str] = {
    "discipline": "to cast",
    "flexibility": "to steal",
    "determination": "to learn",
}
_TAGS: tuple[Tag, ...] = ("accommodating", "unsettled")
_SPENDING = "one option a row; excess motivity is the GM's call"
_BLANK_SLOTS = 7
_ROOMY = 5  # listings on a page


def blocks(doc: Plasmic, wizard: Wizard) -> list[Block]:
    charted = wizard.role == "player" and not wizard.owner
    others = [spell for spell in wizard.spells if spell.place != "mind"]
    crowded = len(wizard.spells) > _ROOMY
    hosted = tuple(
        listing_block(spell, number if charted else 0, crowded)
        for number, spell in enumerate(slots(wizard), 1)
        if isinstance(spell, Spell)
    )
    room = f"{room_used(wizard)} of {capacity(wizard)}"
    mind = Section(
        "In the mind", hosted or (Text("No spell.", quiet=True),), f"{room} · {_SPENDING}"
    )
    away = tuple(listing_block(spell, 0, crowded) for spell in others)
    listings = (mind, *([Section("Listings of spells out of mind", away)] if away else []))
    boxes = _stat_boxes(doc.rules, wizard)
    page: list[Block] = [_head(wizard, slots(wizard), room, boxes) if charted else boxes]
    if unread := unread_thefts(wizard):
        page.append(Text(f"{listed(map(theft_name, unread))}.", "Won, with no listing yet:"))
    running = tuple(Check(effect_text(x), f"{linked_name(wizard, x)}.") for x in wizard.effects)
    items = tuple(Text(item.spell or "—", f"{item.name}:") for item in named_items(wizard))
    if charted or running or items:
        page.append(_at_hand(running, items))
    if others:
        page.append(
            Section(
                "Out of mind", (Table(_BOOK_HEADERS, tuple(map(_book_row, others)), _BOOK_WIDTHS),)
            )
        )
    if not charted:
        return [*page, *listings]
    return [*page, Overleaf(listings)] if wizard.spells else page


def blank(doc: Plasmic) -> list[Block]:
    rules = doc.rules
    room = "3, 5 or 7 spells at Flexibility 1, 2 or 3"
    listings = tuple(map(blank_listing, range(1, _BLANK_SLOTS + 1)))
    return [
        _head(None, (None,) * _BLANK_SLOTS, room),
        Text(f"{_stat_rule(rules).capitalize()}.", quiet=True),
        _at_hand((), ()),
        Overleaf((Section("In the mind", listings, _SPENDING),)),
    ]


def cards(wizard: Wizard) -> list[Card]:
    facts = stats(wizard)
    boxes = Stats(tuple(Stat(stat.title(), facts[stat.title()]) for stat in _USES))
    lines = (
        *(Text(f"Mag.\xa0{s.listing.magnitude}", title_with_tag(s)) for s in in_mind(wizard)),
        *(Text(effect_text(x), f"{linked_name(wizard, x)}, running.") for x in wizard.effects),
        *(Text(item.spell or "—", f"{item.name}:") for item in named_items(wizard)),
    )
    hosted = (
        replace(card, subtitle=f"Slot {number} · {card.subtitle}")
        for number, spell in enumerate(slots(wizard), 1)
        if isinstance(spell, Spell)
        for card in (spell_card(spell),)
    )
    away = (away_card(spell) for spell in wizard.spells if spell.place != "mind")
    left = Tracks((Track("Spells left", len(in_mind(wizard))),))
    return [Card(wizard.title, (boxes, left, *lines), f"Mind {facts['Mind']}"), *hosted, *away]


def table_spell(listing: Listing) -> Block:
    return listing_block(Spell(listing))


def table_spells(doc: Plasmic) -> list[Block]:
    listings = tuple(map(table_spell, doc.rules.spells))
    return [Section("The table's own spells", listings)] if listings else []


def _head(
    wizard: Wizard | None, held: tuple[Spell | Theft | None, ...], room: str, *plain: Block
) -> Figure:
    """The stats, and the chart of the mind with a line for each slot."""
    ratings = tuple(
        (stat.title(), str(wizard.rating(stat)) if wizard else "", use)
        for stat, use in _USES.items()
    )
    lodgers = [_slot(number, each) for number, each in enumerate(held, 1)]
    return Figure("head", plain, {"stats": ratings, "slots": lodgers, "room": room})


def _slot(number: int, held: Spell | Theft | None) -> dict[str, object]:
    spell = held if isinstance(held, Spell) else Spell()
    return {
        "number": number,
        "name": theft_name(held) if isinstance(held, Theft) else spell.title if held else "",
        "magnitude": str(spell.listing.magnitude or ""),
        "tag": spell.tag,
        "marks": [
            Check(tag_effect(spell.listing, tag), f"{tag.title()}.", spell.tag == tag)
            for tag in _TAGS
        ],
    }


def _at_hand(running: tuple[Check, ...], items: tuple[Text, ...]) -> Columns:
    effects = Section("Still running", (Checks((*running, Check(""))),), "tick when it ends")
    return Columns(((effects,), (Section("Items", items or (Lines(1),), "each houses a spell"),)))


def _stat_boxes(rules: Rules, wizard: Wizard) -> Section:
    boxes = [Stat(name, str(wizard.rating(stat))) for stat, name in STAT_NAMES.items()]
    boxes.append(Stat("Room for spells", str(capacity(wizard))))
    return Section(
        "Stats", (Stats(tuple(boxes)),), "" if wizard.role == "npc" else _stat_rule(rules)
    )


def _stat_rule(rules: Rules) -> str:
    return f"house rule: {rules.stat_points} points, each stat 0 to {rules.highest_stat}"


def _book_row(spell: Spell) -> tuple[str, ...]:
    return (
        spell.title,
        str(spell.listing.magnitude or "draft"),
        PLACE_NAMES[spell.place],
        "written" if spell.written else "none",
        research_state(spell.research) if spell.research else "",
    )
