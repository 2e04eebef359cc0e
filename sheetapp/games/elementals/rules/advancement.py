"""Experience: what a scene pays, and the four things that it buys."""

from collections.abc import Collection

from sheetapp.core.campaign.passing_time import clocked
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import find_row, with_row
from sheetapp.core.text import listed
from sheetapp.games.elementals.model import (
    MAX_ELEMENTS,
    MAX_VALUE,
    Creature,
    Elementals,
    Rules,
    Template,
    TemplateEntry,
)
from sheetapp.games.elementals.rules import catalogue, creation

ASPECTS_WITH_AN_ELEMENT = 3


def scene_xp(creature: Creature, got_goal: bool) -> int:
    return (1 if got_goal else 2) + len(creature.hindrances)


def between_scenes(creature: Creature) -> Creature:
    aspects = tuple(replace(aspect, kept=False) for aspect in creature.aspects)
    return replace(creature, aspects=aspects, goal="", got_goal=False, call=None)


def with_scene_xp(creature: Creature, got_goal: bool) -> tuple[Creature, str]:
    """The sheet after its scene, and the arithmetic."""
    gain = scene_xp(creature, got_goal)
    after = replace(
        between_scenes(creature),
        xp=min(MAX_NUMBER, creature.xp + gain),
        xp_earned=min(MAX_NUMBER, creature.xp_earned + gain),
    )
    goal = f"“{creature.goal.strip()}”" if creature.goal.strip() else "the goal"
    line = f"1 for getting {goal}" if got_goal else f"2 for missing {goal}"
    if kept := creature.hindrances:
        line += f", {len(kept)} for keeping {listed(kept)}"
    return after, f"{line}. XP {creature.xp} → {after.xp}."


def end_scene(doc: Elementals, sheet_id: str, got_goal: bool) -> Outcome[Elementals]:
    """Ends the scene for one sheet. Ruling: NPCs earn no XP."""
    creature = doc.sheet(sheet_id)
    if creature.role == "npc":
        raise Refused("An NPC earns no XP. To give it some, use By hand in Build.")
    after, line = with_scene_xp(creature, got_goal)
    gain = after.xp - creature.xp
    entry = Entry(
        f"{creature.title} ends the scene: {gain} XP",
        (line,),
        points=gain,
        action="End of the scene",
        result=f"{gain} XP earned",
    )
    return Outcome(clocked(doc.put(after), [sheet_id], scenes=1), entry)


def raise_aspect(doc: Elementals, sheet_id: str, aspect_id: str) -> Outcome[Elementals]:
    """Ruling: raising lifts both the current value and the maximum."""
    creature = doc.sheet(sheet_id)
    old = creature.aspect(aspect_id)
    if max(old.maximum, old.raised) >= MAX_VALUE:
        raise Refused(f"An aspect goes up to {MAX_VALUE} at most.")
    new = replace(
        creation.with_maximum(replace(old, sunk=0), old.maximum + 1), raised=old.raised + 1
    )
    after = replace(creature, aspects=with_row(creature.aspects, new))
    line = f"{old.title} {old.current}/{old.maximum} → {new.current}/{new.maximum}."
    return _bought(doc, after, doc.rules.prices.raise_aspect, f"raises {old.title}", line)


def aspect_price(rules: Rules, creature: Creature, entry_id: str) -> int:
    own = find_row(catalogue.entries(catalogue.sheet_templates(rules, creature)), entry_id)
    return rules.prices.template_aspect if own else rules.prices.custom_aspect


def on_sale(rules: Rules, creature: Creature) -> tuple[Template, ...]:
    """The templates that aspects are bought from, the sheet's own first."""
    own = catalogue.sheet_templates(rules, creature)
    return own + catalogue.templates_for(rules, creature.being)


def buy_aspect(doc: Elementals, sheet_id: str, entry: TemplateEntry) -> Outcome[Elementals]:
    creature = doc.sheet(sheet_id)
    after = creation.with_entry(creature, entry, "bought")
    price = aspect_price(doc.rules, creature, entry.id)
    return _bought(doc, after, price, f"gains {entry.name}", f"{entry.name} starts at +1.")


def buy_element(
    doc: Elementals, sheet_id: str, element_id: str, entry_ids: Collection[str]
) -> Outcome[Elementals]:
    creature = doc.sheet(sheet_id)
    if creature.being != "elemental":
        raise Refused("Only an elemental can take another element.")
    element = find_row(catalogue.other_elements(doc.rules, creature), element_id)
    if element is None:
        raise Refused(f"That is not a new element for {creature.title}.")
    if len(creature.templates) >= MAX_ELEMENTS:
        raise Refused(f"A sheet holds {MAX_ELEMENTS} elements at most.")
    entries = [entry for entry in element.aspects if entry.id in entry_ids]
    if len(entries) != ASPECTS_WITH_AN_ELEMENT:
        raise Refused(f"Choose {ASPECTS_WITH_AN_ELEMENT} aspects of {element.title}.")
    after = replace(creature, templates=(*creature.templates, element))
    for entry in entries:
        after = creation.with_entry(after, entry, "bought")
    line = f"{listed(entry.name for entry in entries)} start at +1."
    return _bought(doc, after, doc.rules.prices.element, f"takes on {element.title}", line)


def _bought(
    doc: Elementals, after: Creature, price: int, deed: str, line: str
) -> Outcome[Elementals]:
    if doc.sheet(after.id).out:
        raise Refused(f"{after.title} is out of play, and XP does not bring anyone back.")
    if after.xp < price:
        raise Refused(f"That costs {price} XP, and {after.title} has {after.xp}.")
    lines = (line, f"XP {after.xp} → {after.xp - price}.")
    entry = Entry(
        f"{after.title} {deed}", lines, points=-price, action=f"Spend {price} XP", result=deed
    )
    return Outcome(doc.put(replace(after, xp=after.xp - price)), entry)
