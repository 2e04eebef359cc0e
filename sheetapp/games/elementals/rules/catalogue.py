"""Finding templates among the house rules."""

from sheetapp.core.text import key
from sheetapp.games.elementals.model import Being, Creature, Rules, Template


def templates_for(rules: Rules, being: Being) -> tuple[Template, ...]:
    return tuple(each for each in rules.templates if each.being == being and each.name.strip())


def latest(rules: Rules, copy: Template) -> Template:
    """A sheet's template as these rules have it. Where they lack it, the copy serves."""
    same = (each for each in templates_for(rules, copy.being) if key(each.name) == key(copy.name))
    return copy if copy.own else next(same, copy)


def sheet_templates(rules: Rules, creature: Creature) -> tuple[Template, ...]:
    return tuple(latest(rules, each) for each in creature.templates)
