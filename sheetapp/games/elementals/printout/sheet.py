"""A creature's page and card, and the blank page."""

from collections.abc import Sequence
from typing import Any

from sheetapp.core.blocks import (
    Block,
    Card,
    Columns,
    Fields,
    Figure,
    Lines,
    Overleaf,
    Section,
    Stat,
    Stats,
    Text,
    Track,
    Tracks,
)
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import PERSONAL, Aspect, Creature, Elementals, Template
from sheetapp.games.elementals.printout.summary import HOUSE_KEY, template_section
from sheetapp.games.elementals.rules import catalogue
from sheetapp.games.elementals.rules.creation import FROM_TEMPLATE
from sheetapp.games.elementals.text import HOUSE_MARK, aspect_line

_FACTS = "Facts about the two worlds"
_MARKING = (
    "Cross off damage from the top of any tubes, and erase it as you heal. "
    "Tick an aspect that you keep as a hindrance."
)
_CARRIED = Fields((("Belongings", ""),), 1)
_LEAST_MARKS, _MOST_MARKS = 5, 12
_MOST_WELLS = 40

_Tube = dict[str, Any]
_EMPTY_TUBE: _Tube = {"name": "", "full": 0, "lost": 0, "kind": "", "kept": False}


def stat_line(creature: Creature) -> dict[str, str]:
    return {
        "Nature": text.nature(creature),
        "Points": "{} / {}".format(*creature.condition) + (" out of play" if creature.out else ""),
        "Aspects": aspect_line(creature),
        "XP": str(creature.xp) if creature.role == "player" or creature.xp else "",
    }


def blocks(doc: Elementals, creature: Creature) -> list[Block]:
    player, elemental = creature.role == "player", creature.being == "elemental"
    pairs = [("Element" if elemental else "Nature", text.nature(creature))]
    if player or creature.form:
        pairs.append(("Form", creature.form))
    fields = Fields(tuple(pairs), 1)
    tracks = Tracks(tuple(_track(aspect, 2 if player else 0) for aspect in creature.aspects), 2)
    notes = (Text(HOUSE_KEY, quiet=True),) if any(a.house for a in creature.aspects) else ()
    total = f"{creature.points} of {creature.full_points} points"
    aside = " · ".join(filter(None, (total, text.status(creature))))
    page: list[Block] = [fields, Section("Aspects", (tracks, *notes), aside)]
    known = (Text(creature.facts),) if creature.facts.strip() else ()
    carried = (Text(creature.belongings, "Belongings."),) if creature.belongings.strip() else ()
    if not player:
        page += carried
        if creature.xp_earned or creature.xp or creature.goal:
            page.append(Columns(((_scene(creature),), (_experience(doc, creature),))))
        return [*page, Section(_FACTS, known)] if known else page
    templates = catalogue.sheet_templates(doc.rules, creature)
    left = (line for each in templates if (line := _still_to_buy(each, creature)).text)
    rest: tuple[Block, ...] = (*left, _scene(creature))
    page += rest
    if all(aspect.maximum <= _MOST_MARKS for aspect in creature.aspects):
        key = " ".join((_MARKING, *(f"{note.text}." for note in notes)))
        under = (Text(key, f"{aside.capitalize()}.", quiet=True), *rest)
        page = [_head(page, _emblem(creature), fields, list(map(_tube, creature.aspects)), under)]
    facts = Section(_FACTS, (*known, Lines(1 if known else 2), *(carried or (_CARRIED,))))
    return [*page, Columns(((facts,), (_experience(doc, creature),)))]


def blank(doc: Elementals) -> list[Block]:
    kinds = (*["template"] * FROM_TEMPLATE, *PERSONAL)
    tubes = [_EMPTY_TUBE | {"kind": kind} for kind in kinds]
    start = Text(_MARKING, "Each aspect starts at +1. Add five points.", quiet=True)
    return [
        _head(
            (),
            "",
            Fields((("Element", ""), ("Form", "")), 1),
            tubes,
            (start, _scene(Creature(id="blank"))),
        ),
        Columns(((Section(_FACTS, (Lines(2), _CARRIED)),), (_experience(doc, None),))),
        Overleaf((template_section(catalogue.templates_for(doc.rules, "elemental")),)),
    ]


def card(creature: Creature) -> Card:
    body: list[Block] = [
        Tracks(tuple(Track(_label(a), a.maximum, a.lost) for a in creature.aspects))
    ]
    if creature.xp or creature.xp_earned:
        body.append(Text(f"{creature.xp} unspent, of {creature.xp_earned} earned", "XP."))
    if creature.belongings.strip():
        body.append(Text(creature.belongings, "Belongings."))
    if any(aspect.house for aspect in creature.aspects):
        body.append(Text(f"{HOUSE_MARK} house rule", quiet=True))
    about = " · ".join(filter(None, (text.nature(creature), text.status(creature))))
    return Card(creature.title, tuple(body), about)


def _head(
    plain: Sequence[Block], emblem: str, fields: Fields, tubes: list[_Tube], under: Sequence[Block]
) -> Figure:
    """The jar and the racks. A blank has marks for the highest aspect that a start allows."""
    highest = max((tube["full"] for tube in tubes), default=0)
    drawn = {
        "emblem": emblem,
        "fields": (fields,),
        "aspects": tubes,
        "cells": max(_LEAST_MARKS, highest) if highest else _LEAST_MARKS + 1,
        "under": under,
    }
    return Figure("head", tuple(plain), drawn)


def _tube(aspect: Aspect) -> _Tube:
    return {
        "name": aspect.title + (HOUSE_MARK if aspect.house else ""),
        "full": aspect.maximum,
        "lost": aspect.lost,
        "kind": aspect.kind if aspect.kind in PERSONAL else "",
        "kept": aspect.kept,
    }


def _emblem(creature: Creature) -> str:
    return text.emblem_name(next(iter(creature.templates), Template(being=creature.being)))


def _label(aspect: Aspect) -> str:
    return f"{aspect.title}{HOUSE_MARK if aspect.house else ''} +{aspect.maximum}"


def _track(aspect: Aspect, spare: int) -> Track:
    detail = aspect.kind if aspect.kind in PERSONAL else ""
    return Track(_label(aspect), aspect.maximum, aspect.lost, detail, spare)


def _scene(creature: Creature) -> Section:
    fields = (("Goal", creature.goal), ("Hindrances kept", ", ".join(creature.hindrances)))
    pay = "1 XP if you got it, otherwise 2, and 1 for each hindrance"
    return Section("This scene", (Fields(fields, 1),), pay)


def _experience(doc: Elementals, creature: Creature | None) -> Section:
    unspent, earned = (str(creature.xp), str(creature.xp_earned)) if creature else ("", "")
    boxes = Stats((Stat("unspent", unspent, pencil=True), Stat("earned", earned, pencil=True)))
    price = doc.rules.prices.raise_aspect
    if price > _MOST_WELLS or (creature and creature.role != "player"):
        return Section("Experience", (boxes,))
    drawn = {"count": price, "filled": creature.xp if creature else 0, "boxes": (boxes,)}
    return Section("Experience", (Figure("wells", (boxes,), drawn),), "fill a well for each XP")


def _still_to_buy(template: Template, creature: Creature) -> Text:
    left = catalogue.not_held(creature, [template])
    book = ", ".join(entry.name for entry in left if not entry.house)
    house = ", ".join(entry.name for entry in left if entry.house)
    names = "; ".join(filter(None, (book, house and f"{house} (house additions)")))
    return Text(names, f"Also in the {template.title} template:", quiet=True)
