"""A sheet and its rows in a few words, for the screen and for paper."""

from sheetapp.core.late import late_imports
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Aim, Grant, Magic, Spell, TableRow, Trait
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.wording import effect_text, ending_text

with late_imports():
    from sheetapp.games.platemail.rules import effects

AIMS: dict[Aim, str] = {"foes": "Foes", "friends": "Friends", "self": "The caster"}
GRANTS: dict[Grant, str] = {
    "": "Nothing more",
    "devout": "Miracles",
    "priest": "Priestly spells",
    "sidekick": "A sidekick",
    "familiar": "A familiar",
    "patron": "A patron",
    "tower": "A tower",
    "any ability": "Any one ability",
    "rage": "Rage, when struck",
    "wealth": "A rich purse",
}


def kind_text(c: Character) -> str:
    """`Human Wizard 3`, or a monster's hit dice."""
    if c.monster:
        return plural(c.level, "hit die", "hit dice")
    names = (row.title for row in (c.race, c.character_class) if row)
    return " ".join((*names, str(c.level))) if c.race or c.character_class else f"Level {c.level}"


def trait_effect(trait: Trait) -> str:
    """A trait's figures in a few words."""
    uses = ", ".join(
        {"any": "any roll", "save": "saves", "magic": "saves about magic"}.get(use, use)
        for use in trait.uses
    )
    numbers = {
        "die": trait.dice,
        "hit": trait.hits,
        "AC": trait.ac,
        "movement": trait.movement,
        "morale": trait.morale,
        "reaction": trait.reaction,
    }
    uses += f" (with: {trait.weapon_kind})" if trait.weapon_kind.strip() else ""
    parts = [f"{signed(trait.bonus)} {uses}".strip()] if trait.bonus else []
    parts += [f"{signed(n)} {name}" for name, n in numbers.items() if n]
    healing = {"each turn": trait.regenerates, "once": trait.heals}
    return "; ".join(parts + [f"heals {n} {when}" for when, n in healing.items() if n])


def trait_text(trait: Trait) -> str:
    """Its figures, and then its text."""
    return " ".join(filter(None, (f"{trait_effect(trait)}.".lstrip("."), trait.text)))


def attack_text(c: Character) -> str:
    held = derived.weapon(c)
    return f"{held.title} {signed(held.skirmish)}"


def spell_facts(spell: Spell) -> str:
    facts = {"Range": spell.range, "Save": spell.save, "Duration": spell.duration}
    return " · ".join(f"{name}: {text}" for name, text in facts.items() if text)


def magic_effect_text(magic: Magic) -> str:
    """What the app does when this takes effect, as it reads the row."""
    if not effects.has_effect(magic):
        return "The effect is the table's to judge."
    lasts = effects.ending(magic) if effects.is_lasting(magic.effect) else None
    parts = [effect_text(magic.effect), *([ending_text(*lasts)] if lasts else [])]
    return f"Applied{' after a save' if effects.allows_save(magic) else ''}: {', '.join(parts)}."


def stat_line(c: Character) -> dict[str, str]:
    state = derived.status(c)
    return {
        "Kind": kind_text(c),
        "Hits": f"{derived.hits_left(c)} / {derived.hits(c).total} {state}".strip(),
        "Pool": str(derived.combat_dice(c)),
        "AC": str(derived.ac(c).total),
        "Attack": attack_text(c),
        "Morale": derived.morale(c).text,
    }


def source_text(row: TableRow) -> str:
    return {"book": "Book", "part": "Part house", "house": "House", "own": "Yours"}[row.source]


def credit_text(row: TableRow) -> str:
    return {
        "book": "From the book.",
        "part": f"House rule, but for the book's {row.book_gives}.",
        "house": "House rule.",
        "own": "Typed at your table.",
    }[row.source]
