"""Random characters and NPCs from any tables."""

from functools import cache
from random import Random

from sheetapp.core.game import Strength
from sheetapp.core.record import Record, replace
from sheetapp.core.resources import catalogue
from sheetapp.core.rows import new_id, with_ids
from sheetapp.core.search import sort_key
from sheetapp.core.text import name_key
from sheetapp.games.platemail.model.character import Character, Overrides
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Class, Race, Rules, Weapon
from sheetapp.games.platemail.rules import creation, edits
from sheetapp.games.platemail.rules.catalogue import (
    copy_of,
    from_monster,
    house_tables,
    named,
    new_rows,
)
from sheetapp.games.platemail.rules.creation import FEWEST_ABILITIES

_MONSTER = "Monster"
_LEVELS = {"weak": (1, 1), "ordinary": (2, 4), "strong": (5, 8)}  # or hit dice


class Outfit(Record, frozen=True):
    """What suits a class: one of the `kits` of weapons and armour, and favoured abilities."""

    kits: tuple[tuple[str, ...], ...] = ((),)
    abilities: tuple[str, ...] = ()


class Suggestions(Record, frozen=True):
    names: tuple[str, ...]
    epithets: tuple[str, ...]
    monster_names: tuple[str, ...]
    familiars: tuple[str, ...]
    patrons: tuple[str, ...]
    gear: tuple[str, ...]
    minor_skills: tuple[str, ...]
    outfits: dict[str, Outfit]


@cache
def suggestions() -> Suggestions:
    return catalogue("platemail", "suggestions", Suggestions)


def surprise(rules: Rules, c: Character, rng: Random) -> Character:
    ideas = suggestions()
    if c.bond == "familiar" and c.monster:
        return c if c.name.strip() else replace(c, name=rng.choice(ideas.familiars))
    if c.monster and (c.weapons or c.overrides != Overrides()):
        return c if c.name.strip() else replace(c, name=rng.choice(ideas.monster_names))
    if not c.name.strip():
        c = replace(c, name=f"{rng.choice(ideas.names)} {rng.choice(ideas.epithets)}")
    if c.race is None:
        races = new_rows(rules.races, ()) or [Race(name="Human")]
        c = creation.with_race(rules, c, copy_of(rng.choice([*races, *races[:1] * 3])))
    if c.character_class is None:
        classes = new_rows(rules.classes, ()) or [Class(name="Adventurer")]
        fitting = [each for each in classes if each.magician or not c.spells]
        c = creation.with_class(rules, c, copy_of(rng.choice(fitting or classes)))
    gifts = new_rows(rules.gifts, c.gifts)
    due = min(len(gifts), creation.gifts_due(rules, c))
    c = replace(c, gifts=(*c.gifts, *map(copy_of, rng.sample(gifts, due))))
    outfit = ideas.outfits.get(
        name_key(c.character_class.name if c.character_class else ""), Outfit()
    )
    c = _with_spells(rules, _with_abilities(rules, c, outfit, rng), rng)
    kit = rng.choice(outfit.kits)
    weapons = named(rules.weapons, *kit) or (rng.choice(rules.weapons or (Weapon(name="Club"),)),)
    dice, times = creation.usual_purse(c)
    purse = sum(rng.randint(1, 6) for _ in range(dice)) * times
    c = replace(
        c,
        weapons=c.weapons or tuple(map(copy_of, weapons)),
        armour=c.armour or tuple(map(copy_of, named(rules.armour, *kit))),
        gear=c.gear or ", ".join(rng.sample(ideas.gear, 4)).capitalize(),
        shillings=c.shillings or (0 if c.gear else purse),
        minor_skills=c.minor_skills or ", ".join(rng.sample(ideas.minor_skills, 2)).capitalize(),
        patron=c.patron or (rng.choice(ideas.patrons) if c.has("patron") and not c.owner else ""),
    )
    c = with_ids(c, rng)
    return edits.with_weapons(c, c.weapons)


def npc_kinds(doc: Platemail) -> list[str]:
    return [_MONSTER, *dict.fromkeys(each.name for each in new_rows(doc.rules.classes, ()))]


def random_npc(
    doc: Platemail, rng: Random, kind: str = "", strength: Strength | None = None
) -> Character:
    """A monster with a name, or an NPC with a full sheet, who is important unless weak."""
    least, most = _LEVELS[strength] if strength else (1, 6)
    monsters = [m for m in doc.rules.monsters if m.name.strip() and least <= m.hit_dice <= most]
    if kind == _MONSTER:
        monsters = monsters or [m for m in house_tables().monsters if least <= m.hit_dice <= most]
    if kind == _MONSTER or (monsters and not kind and rng.random() < 2 / 3):
        monster = rng.choice(monsters)
        name = f"{rng.choice(suggestions().monster_names)} the {monster.name}"
        return replace(from_monster(monster, new_id(rng)), name=name)
    npc = Character(id=new_id(rng), role="npc", important=strength != "weak")
    npc = replace(npc, level=rng.randint(least, most))
    for character_class in named(doc.rules.classes, kind)[:1] if kind else ():
        npc = creation.with_class(doc.rules, npc, copy_of(character_class))
    return surprise(doc.rules, npc, rng)


def _with_abilities(rules: Rules, c: Character, outfit: Outfit, rng: Random) -> Character:
    if creation.chosen_abilities(c) >= FEWEST_ABILITIES:
        return c
    if not c.has("priest") and any(each.priestly for each in c.spells):
        priest = [each for each in rules.abilities if each.grants == "priest"][:1]
        c = replace(c, abilities=(*c.abilities, *map(copy_of, priest)))
    for _ in range(creation.most_abilities(c.level) - creation.chosen_abilities(c)):
        new = new_rows(rules.abilities, c.abilities)
        favoured = named(new, *outfit.abilities)
        for choices in (favoured, new):
            if allowed := [each for each in choices if not creation.unmet_need(rules, c, each)]:
                c = replace(c, abilities=(*c.abilities, copy_of(rng.choice(allowed))))
                break
    return c


def _with_spells(rules: Rules, c: Character, rng: Random) -> Character:
    if c.spells or not (c.character_class and c.character_class.magician):
        return c
    priest = c.has("priest")
    allowed = [each for each in rules.spells if priest or not each.priestly]
    fitting = [each for each in allowed if each.priestly == priest and each.cl <= c.level + 1]
    spells = fitting or allowed
    chosen = map(copy_of, rng.sample(spells, min(len(spells), 4)))
    return replace(c, spells=tuple(sorted(chosen, key=lambda each: sort_key(each.name))))
