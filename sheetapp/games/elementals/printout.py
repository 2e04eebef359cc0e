"""Tested on Elementals on paper."""

from sheetapp.core.blocks import (
    Block,
    Card,
    Columns,
    Fields,
    Lines,
    Section,
    Stat,
    Stats,
    Table,
    Text,
    Track,
    Tracks,
)
from sheetapp.games.elementals import text
from sheetapp.games.elementals.model import PERSONAL, Aspect, Creature, Elementals, Prices, Template
from sheetapp.games.elementals.rules import catalogue
from sheetapp.games.elementals.rules.creation import FROM_TEMPLATE
from sheetapp.games.elementals.text import HOUSE_MARK, aspect_line

_HOUSE = f"{HOUSE_MARK} house rule: an addition to the book's template"
_FACTS = "Facts about the two worlds"


def stat_line(creature: Creature) -> dict[str, str]:
    return {
        "Nature": text.nature(creature),
        "Points": "{} / {}".format(*creature.condition) + (" out of play" if creature.out else ""),
        "Aspects": aspect_line(creature),
        "XP": str(creature.xp) if creature.role == "player" or creature.xp else "",
    }


def blocks(doc: Elementals, creature: Creature) -> list[Block]:
    player, elemental = creature.role == "player", creature.being == "elemental"
    fields = [("Element" if elemental else "Nature", text.nature(creature))]
    if player or creature.form:
        fields.append(("Form", creature.form))
    tracks = Tracks(tuple(_track(aspect, 2 if player else 0) for aspect in creature.aspects), 2)
    notes = (Text(_HOUSE, quiet=True),) if any(a.house for a in creature.aspects) else ()
    total = f"{creature.points} of {creature.full_points} points"
    aside = " · ".join(filter(None, (total, text.status(creature))))
    page: list[Block] = [Fields(tuple(fields), 1), Section("Aspects", (tracks, *notes), aside)]
    if player or creature.xp_earned or creature.xp or creature.goal:
        kept = ", ".join(creature.hindrances)
        page.append(_scene(creature.goal, kept, str(creature.xp), str(creature.xp_earned)))
    if player or creature.facts.strip():
        known = (Text(creature.facts),) if creature.facts.strip() else ()
        page.append(Section(_FACTS, (*known, Lines(2))))
    if player:
        left = [
            _still_to_buy(each, creature) for each in catalogue.sheet_templates(doc.rules, creature)
        ]
        page += [each for each in left if each.text]
    return page


def blank(doc: Elementals) -> list[Block]:
    details = [*[""] * FROM_TEMPLATE, *PERSONAL, ""]
    tracks = Tracks(tuple(Track("", 1, detail=detail, spare=5) for detail in details), 2)
    rows = tuple(
        (each.name, _offer(each)) for each in catalogue.templates_for(doc.rules, "elemental")
    )
    return [
        Fields((("Element", ""), ("Form", ""))),
        Section("Aspects", (tracks,), "six from your template; all start at +1; add five points"),
        _scene("", "", "", ""),
        Section(_FACTS, (Lines(2),)),
        Section("Templates", (Table(("Element", "Aspects"), rows, (0, 1)),), _HOUSE),
    ]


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
    shop = Section("Spending XP", (Table(("Purchase", "XP"), rows, (1, 0)),))
    return [Columns(((Section("Playing", reminders),), (shop,)))]


def card(creature: Creature) -> Card:
    tracks = Tracks(tuple(Track(_label(a), a.maximum, a.lost) for a in creature.aspects))
    note = (Text(f"{HOUSE_MARK} house rule", quiet=True),)
    body = (tracks, *(note if any(a.house for a in creature.aspects) else ()))
    return Card(
        creature.title,
        body,
        " · ".join(filter(None, (text.nature(creature), text.status(creature)))),
    )


def _label(aspect: Aspect) -> str:
    return f"{aspect.title}{HOUSE_MARK if aspect.house else ''} +{aspect.maximum}"


def _track(aspect: Aspect, spare: int) -> Track:
    detail = aspect.kind if aspect.kind in PERSONAL else ""
    return Track(_label(aspect), aspect.maximum, aspect.lost, detail, spare)


def _scene(goal: str, kept: str, unspent: str, earned: str) -> Columns:
    scene = (
        Fields((("Goal", goal), ("Hindrances kept", kept)), 1),
        Text("At its end: 1 XP if you got it, otherwise 2, and 1 for each hindrance.", quiet=True),
    )
    xp = Stats((Stat("unspent", unspent, pencil=True), Stat("earned", earned, pencil=True)))
    return Columns(((Section("This scene", scene),), (Section("Experience", (xp,)),)), (7, 3))


def _offer(template: Template) -> str:
    return ", ".join(e.name + HOUSE_MARK if e.house else e.name for e in template.aspects)


def _still_to_buy(template: Template, creature: Creature) -> Text:
    left = catalogue.not_held(creature, [template])
    book = ", ".join(entry.name for entry in left if not entry.house)
    house = ", ".join(entry.name for entry in left if entry.house)
    names = "; ".join(filter(None, (book, house and f"{house} (house additions)")))
    return Text(names, f"Also in the {template.title} template:", quiet=True)
