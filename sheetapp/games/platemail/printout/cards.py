"""Cut-out cards for a sheet and its spells."""

from sheetapp.core.blocks import Block, Card, Stat, Stats, Text, Track, Tracks
from sheetapp.core.text import signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Spell
from sheetapp.games.platemail.printout import sheet
from sheetapp.games.platemail.printout.marks import MARKS, marked_name
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.text import credit_text, kind_text, spell_facts


def sheet_cards(c: Character) -> list[Card]:
    facts = {
        "pool": str(derived.pool(c).total),
        "AC": str(derived.ac(c).total),
        "move": str(derived.movement(c).total),
        "morale": derived.morale(c).text,
    }
    lists = (
        ("Weapons.", [f"{marked_name(each)} {signed(each.skirmish)}" for each in c.weapons]),
        ("Traits.", [marked_name(each) for each in c.traits]),
    )
    body: tuple[Block, ...] = (
        Tracks((sheet.hits_track(c),)),
        Stats(tuple(Stat(name, value) for name, value in facts.items())),
        *(Text(", ".join(names), lead) for lead, names in lists if names),
    )
    marked = any(row.source in MARKS for row in (*c.weapons, *c.traits))
    key = (Text("† house figures, ‡ in part.", quiet=True),) if marked else ()
    return [
        Card(c.title, body + key, kind_text(c)),
        *(_spell_card(c, each) for each in c.spells),
    ]


def _spell_card(c: Character, spell: Spell) -> Card:
    tracks = (Track("Passes", spell.cl, spare=0 if spell.cl else 6), Track("Safe 1s", c.level))
    body: tuple[Block, ...] = (
        *(Text(text) for text in (spell.text, spell_facts(spell, "\n")) if text),
        Tracks(tracks),
        *((Text(credit_text(spell), quiet=True),) if spell.source in MARKS else ()),
    )
    return Card(
        spell.title, body, f"{'Priestly' if spell.priestly else 'Arcane'}, CL {spell.cl_text}"
    )
