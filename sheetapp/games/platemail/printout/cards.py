"""Cut-out cards for a sheet and its spells."""

from sheetapp.core.blocks import Block, Card, Fields, Stat, Stats, Text, Track, Tracks, entries
from sheetapp.core.text import signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Spell, Trait, Weapon
from sheetapp.games.platemail.printout import sheet
from sheetapp.games.platemail.printout.marks import MARKS, marked_name, weapon_name
from sheetapp.games.platemail.printout.sums import modifier_text
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.text import (
    credit_text,
    kind_text,
    trait_effect,
    trait_text,
)


def sheet_cards(c: Character) -> list[Card]:
    facts = {
        "pool": str(derived.pool(c).total),
        "AC": str(derived.ac(c).total),
        "move": str(derived.movement(c).total),
        "morale": derived.morale(c).text,
        "react": derived.reaction(c).text,
    }
    purse = {"shillings": c.shillings, "experience": c.experience}
    lines = {
        "Now.": sheet.state_text(c),
        "Weapons.": "; ".join(map(_weapon_text, c.weapons)),
        "Armour.": "; ".join(map(sheet.armour_text, c.armour)),
        "Traits.": ", ".join(_trait_text(each, c.monster) for each in c.traits),
        "Spells.": ", ".join(f"{each.title} (CL {each.cl_text})" for each in c.spells),
        "Has": " and ".join(f"{count} {what}" for what, count in purse.items() if count),
    }
    penalty = (Track("Penalty dice", c.penalty_dice, c.penalty_dice),) if c.penalty_dice else ()
    body: tuple[Block, ...] = (
        Tracks((sheet.hits_track(c),)),
        *((Tracks(penalty),) if penalty else ()),
        Stats(tuple(Stat(name, value) for name, value in facts.items())),
        *entries(lines),
    )
    marked = any(row.source in MARKS for row in (*c.weapons, *c.armour, *c.traits))
    key = (Text("† house figures, ‡ in part.", quiet=True),) if marked else ()
    return [
        Card(c.title, body + key, kind_text(c)),
        *(_spell_card(c, each) for each in c.spells),
    ]


def _weapon_text(w: Weapon) -> str:
    """`Sword +1 (attack 0, parry +1)`."""
    duel = {"parry": w.parry, "damage": w.damage, "reach": w.reach}
    figures = [f"attack {modifier_text(w.attack)}"] if w.attack != w.skirmish else []
    figures += [f"{name} {signed(n)}" for name, n in duel.items() if n]
    text = f"{weapon_name(w)} {signed(w.skirmish)}"
    return f"{text} ({', '.join(figures)})" if figures else text


def _trait_text(trait: Trait, in_full: bool) -> str:
    effect = trait_text(trait) if in_full else trait_effect(trait)
    return f"{marked_name(trait)} ({effect})" if effect else marked_name(trait)


def _spell_card(c: Character, spell: Spell) -> Card:
    tracks = (Track("Passes", spell.cl, spare=0 if spell.cl else 6), Track("Safe 1s", c.level))
    body: tuple[Block, ...] = (
        *(Text(text) for text in (sheet.spell_text(spell),) if text),
        Fields((("Range", spell.range), ("Save", spell.save), ("Duration", spell.duration)), 1),
        Tracks(tracks),
        *((Text(credit_text(spell), quiet=True),) if spell.source in MARKS else ()),
    )
    return Card(
        spell.title, body, f"{'Priestly' if spell.priestly else 'Arcane'}, CL {spell.cl_text}"
    )
