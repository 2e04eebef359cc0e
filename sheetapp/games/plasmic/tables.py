"""Plasmic's tables: the table's own spells, a wizard's spellbook, and an NPC's columns."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar, get_args

from sheetapp.core.lens import Lens, lens
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_invented_ids, without_ids
from sheetapp.core.tables.columns import (
    Column,
    check_column,
    choice_column,
    number_column,
    parsed_column,
    prose_column,
    text_column,
)
from sheetapp.core.tables.forms import HouseTable, RowForm, with_secrets
from sheetapp.core.text import name_key, parse_within
from sheetapp.games.plasmic.model import (
    MAX_PRICE,
    MAX_RATING,
    MAX_SPELLS,
    Category,
    Listing,
    Option,
    Plasmic,
    Resettling,
    Spell,
    Tag,
    Wizard,
)
from sheetapp.games.plasmic.rules.catalogue import on_offer
from sheetapp.games.plasmic.rules.derived import in_mind
from sheetapp.games.plasmic.rules.edits import edited_listing, edited_spellbook, with_rules
from sheetapp.games.plasmic.rules.listing_reader import categories_from_text
from sheetapp.games.plasmic.rules.listing_text import categories_text
from sheetapp.games.plasmic.rules.mind import with_place
from sheetapp.games.plasmic.text import PLACE_NAMES, SOURCES, title_with_tag

Part = TypeVar("Part", Category, Option)

_MAGNITUDES: dict[int | None, str] = {None: "draft", 1: "1", 2: "2", 3: "3"}
_TAGS: dict[Tag, str] = {tag: "" if tag == "none" else tag for tag in get_args(Tag)}


def _with_ids_of(old: Sequence[Part], new: Sequence[Part]) -> list[Part]:
    """Give each part the id of an old one of its name, so that a casting's picks still hold."""
    ids = {name_key(each.name): each.id for each in old}
    return [replace(each, id=ids.pop(name_key(each.name), "")) for each in new]


def _with_categories(listing: Listing, text: str) -> Listing:
    options = {each.id: each.options for each in listing.categories}
    categories = (
        replace(each, options=tuple(_with_ids_of(options.get(each.id, ()), each.options)))
        for each in _with_ids_of(listing.categories, categories_from_text(text))
    )
    return replace(listing, categories=with_invented_ids(tuple(categories)))


def _resettling(text: str) -> Resettling:
    prices = re.findall(r"[^\s,;/]+", text)
    if len(prices) != 4:
        raise Refused("Give four prices: accommodating, normally, unsettled, and to clear that.")
    return Resettling(*(parse_within(each, 0, MAX_PRICE) for each in prices))


def _resettling_text(prices: Resettling) -> str:
    return f"{prices.accommodating}, {prices.normal}, {prices.unsettled}, {prices.settle}"


def _listing_columns(magnitude_title: str, width: int) -> list[Column[Listing]]:
    resettling: Column[Listing] = parsed_column(
        "Resettling", lambda x: x.resettling, _resettling, _resettling_text
    )
    magnitude: Column[Listing] = choice_column(
        magnitude_title, lambda x: x.magnitude, _MAGNITUDES, width
    )
    return [
        text_column("Spell", lambda x: x.name),
        magnitude.also_headed("Magnitude", "Plasmic Magnitude", "Mag"),
        prose_column("Effect", lambda x: x.effect),
        prose_column("Motivity", Lens(lambda x: categories_text(x.categories), _with_categories)),
        resettling.in_file_only(),
        prose_column("When accommodating", lambda x: x.when_accommodating),
        prose_column("When unsettled", lambda x: x.when_unsettled),
        prose_column("Wrinkle", lambda x: x.wrinkle),
        prose_column("Temperament", lambda x: x.temperament),
    ]


def _copy(listing: Listing) -> Listing:
    return replace(without_ids(listing), name=f"{listing.title} (copy)", source="table")


_WHOLE: Lens[Listing, Listing] = Lens(lambda listing: listing, edited_listing)
_SOURCE: Column[Listing] = Column("", lambda x: SOURCES[x.source], 110, where="window")
_SPELL = RowForm(
    "spell",
    Listing,
    [*(each.through(_WHOLE) for each in _listing_columns("Magnitude", 96)), _SOURCE],
    copy=_copy,
    most=MAX_SPELLS,
)
SPELLS = HouseTable(
    "spells",
    "Spells",
    with_secrets(_SPELL),
    lens(lambda rules: rules.spells),
    with_rules,
)


def listing_cells(listings: Sequence[Listing]) -> list[list[str]]:
    """Listings as rows for either list. Having no temperament leaves the notes on one alone."""
    columns = _SPELL.file_columns
    rows = [[each.text(listing) for each in columns] for listing in listings]
    return [[each.title for each in columns], *(row if row[-1] else row[:-1] for row in rows)]


def spellbook_form(sheet_id: str) -> RowForm[Spell]:
    listing: Lens[Spell, Listing] = Lens(
        lambda spell: spell.listing,
        lambda spell, new: replace(spell, listing=edited_listing(spell.listing, new, sheet_id)),
    )
    columns: list[Column[Spell]] = [
        *(each.through(listing) for each in _listing_columns("Mag.", 72)),
        choice_column("Where", Lens(lambda spell: spell.place, with_place), PLACE_NAMES, 112),
        choice_column("Tag", lambda spell: spell.tag, _TAGS, 122),
        check_column("Text", lambda spell: spell.written, 48),
    ]
    return RowForm(
        "draft", Spell, columns, copy=lambda spell: Spell(_copy(spell.listing)), most=MAX_SPELLS
    )


def npc_columns(now: Callable[[], Plasmic]) -> list[Column[Wizard]]:
    def hosted(wizard: Wizard) -> str:
        return "; ".join(map(title_with_tag, in_mind(wizard)))

    return [
        number_column("Discipline", lambda wizard: wizard.discipline, 0, MAX_RATING, 84),
        number_column("Flexibility", lambda wizard: wizard.flexibility, 0, MAX_RATING, 90),
        number_column("Determination", lambda wizard: wizard.determination, 0, MAX_RATING, 120),
        Column("Spells", hosted, put=lambda w, text: _with_hosted(now(), w, text), where="file"),
    ]


def _with_hosted(doc: Plasmic, wizard: Wizard, text: str) -> Wizard:
    """Fill the mind from names such as `Weightlessness (unsettled); Utter Discernment`."""
    known = {_plain(x.title): Spell(x, id=x.id) for x in on_offer(doc)}
    known |= {_plain(spell.title): spell for spell in wizard.spells}
    whole = ";" in text or _plain(re.sub(r"\(\w+\)$", "", text)) in known
    hosted = {}
    for part in filter(str.strip, text.split(";" if whole else ",")):
        tagged = re.search(r"(?i)\((accommodating|unsettled)\)\s*$", part)
        name = part[: tagged.start()] if tagged else part
        if not (spell := known.get(_plain(name))):
            raise Refused(f"“{name.strip()[:40]}” is no spell of the catalogue's or the table's.")
        tag = next(each for each in _TAGS if _TAGS[each] == (tagged[1].lower() if tagged else ""))
        hosted[spell.id] = replace(with_place(spell, "mind"), tag=tag)
    left = (with_place(s, "listed") if s.place == "mind" else s for s in wizard.spells)
    spells = {spell.id: spell for spell in left} | hosted
    return edited_spellbook(wizard, tuple(spells.values()))


def _plain(name: str) -> str:
    return name_key(name).removeprefix("spell of ")
