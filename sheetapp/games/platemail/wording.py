"""A sheet and its rows in a few words, for the screen and for paper."""

from sheetapp.core.text import plural, signed
from sheetapp.games.platemail import figures
from sheetapp.games.platemail.model import Character
from sheetapp.games.platemail.tables import Spell, Trait


def kind(c: Character) -> str:
    """`Human Wizard 3`, or a monster's hit dice."""
    if c.monster:
        return plural(c.level, "hit die", "hit dice")
    names = (row.title for row in (c.race, c.character_class) if row)
    return " ".join((*names, str(c.level))) if c.race or c.character_class else f"Level {c.level}"


def effect(trait: Trait) -> str:
    """A trait's figures in a few words."""
    uses = ", ".join({"any": "any roll", "save": "saves"}.get(use, use) for use in trait.uses)
    numbers = {
        "die": trait.dice,
        "hit": trait.hits,
        "AC": trait.ac,
        "movement": trait.movement,
        "morale": trait.morale,
        "reaction": trait.reaction,
    }
    parts = [f"{signed(trait.bonus)} {uses}".strip()] * bool(trait.bonus)
    return "; ".join(parts + [f"{signed(n)} {name}" for name, n in numbers.items() if n])


def about(trait: Trait) -> str:
    """Its figures, and then its text."""
    return " ".join(filter(None, (f"{effect(trait)}.".lstrip("."), trait.text)))


def attack_text(c: Character) -> str:
    held = figures.weapon(c)
    return f"{held.title} {signed(held.skirmish)}"


def spell_facts(spell: Spell, between: str = " · ") -> str:
    facts = {"Range": spell.range, "Save": spell.save, "Duration": spell.duration}
    return between.join(f"{name}: {text}" for name, text in facts.items() if text)


def stats(c: Character) -> dict[str, str]:
    state = figures.status(c)
    return {
        "Kind": kind(c),
        "Hits": f"{figures.hits_left(c)} / {figures.hits(c).total} {state}".strip(),
        "Pool": str(figures.combat_dice(c)),
        "AC": str(figures.ac(c).total),
        "Attack": attack_text(c),
        "Morale": figures.morale(c).text,
    }
