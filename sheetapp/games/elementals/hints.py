"""What is left to do on a sheet, and where it passes the book's limits."""

from collections import Counter
from collections.abc import Iterator

from sheetapp.core.game import Hint
from sheetapp.core.text import name_key, plural
from sheetapp.games.elementals.model import PERSONAL, Creature, Elementals, Template
from sheetapp.games.elementals.rules import creation
from sheetapp.games.elementals.rules.creation import (
    FROM_TEMPLATE,
    SKILL_POINTS,
    STARTING_ASPECTS,
    TEMPLATE_SIZE,
)


def sheet_hints(creature: Creature) -> Iterator[Hint]:
    if not creature.name.strip():
        yield Hint("Choose a name", "name")
    if creature.being == "elemental" and not creature.templates:
        yield Hint("Choose an element", "element")
    for template in creature.templates:
        if template.own:
            yield from _template_hints(template)
    if creature.being == "elemental" and creature.role == "player":
        yield from _player_hints(creature)
    elif not creature.aspects:
        yield Hint("Pick some aspects", "aspects")
    elif (held := len(creature.aspects) - creation.count(creature, "bought")) > STARTING_ASPECTS:
        yield Hint(
            f"Nobody starts with more than {STARTING_ASPECTS} aspects, and here are {held}",
            "aspects",
        )
    yield from _value_hints(creature)
    if creature.xp > creature.xp_earned:
        yield Hint("More XP is unspent than was earned", "xp")


def campaign_hints(doc: Elementals) -> Iterator[Hint]:
    for template in doc.rules.templates:
        yield from _template_hints(template)


def _template_hints(template: Template) -> Iterator[Hint]:
    if not template.name.strip():
        yield Hint("Name the new template", "template")
    if (size := len(template.aspects)) != TEMPLATE_SIZE:
        yield Hint(
            f"{template.title}: a template has {TEMPLATE_SIZE} aspects, not {size}", "template"
        )


def _player_hints(creature: Creature) -> Iterator[Hint]:
    picks = creation.count(creature, "template")
    if picks < FROM_TEMPLATE:
        yield Hint(f"Pick {plural(FROM_TEMPLATE - picks, 'more aspect')}", "aspects")
    elif picks > FROM_TEMPLATE:
        yield Hint(f"A template gives {FROM_TEMPLATE} aspects, not {picks}", "aspects")
    for kind, label in PERSONAL.items():
        if not creation.personal(creature, kind).strip():
            yield Hint(f"Name a {label.lower()}", kind)
        if creation.count(creature, kind) > 1:
            yield Hint(f"An elemental starts with one {label.lower()}", kind)


def _value_hints(creature: Creature) -> Iterator[Hint]:
    names = Counter(name_key(aspect.name) for aspect in creature.aspects)
    for aspect in creature.aspects:
        if not aspect.name.strip():
            if aspect.kind not in PERSONAL:
                yield Hint("An aspect has no name", "by hand")
        elif names.pop(name_key(aspect.name), 0) > 1:
            yield Hint(f"{aspect.title} is on the sheet more than once", "by hand")
        if aspect.maximum - aspect.raised < (
            least := creation.starting_value(creature.being, aspect)
        ):
            yield Hint(f"{aspect.title} starts at +{least}, before any XP", "points")
        if aspect.current > aspect.maximum:
            yield Hint(f"{aspect.title} is above its maximum", "by hand")
    spent = creation.points_spent(creature)
    if spent < SKILL_POINTS:
        yield Hint(f"Spend {plural(SKILL_POINTS - spent, 'more skill point')}", "points")
    elif spent > SKILL_POINTS:
        yield Hint(f"{spent} skill points are spent, of {SKILL_POINTS}", "points")
