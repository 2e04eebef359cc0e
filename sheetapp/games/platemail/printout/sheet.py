"""A sheet's page, and the blank one."""

from collections.abc import Iterable
from itertools import chain

from sheetapp.core.blocks import (
    Block,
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
from sheetapp.core.record import replace
from sheetapp.core.text import key, plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Armour, Spell, TableRow, Trait, Weapon
from sheetapp.games.platemail.printout.marks import KEY, MARKS, marked_name
from sheetapp.games.platemail.rules import derived, miracles
from sheetapp.games.platemail.rules.wording import enchantment_text
from sheetapp.games.platemail.text import trait_effect

_WEAPON = ("Weapon", "Skirmish", "Attack", "Parry", "Damage", "Reach")
_SPELL = ("Spell", "CL", "Range", "Save", "Duration", "Effect")
_WEAPON_WIDTHS = (1, 0, 0, 0, 0, 0)
_BRIEF = {
    "pool": "Pool",
    "ac": "AC",
    "movement": "Move",
    "morale": "Morale",
    "reaction": "Reaction",
}


def sheet_blocks(doc: Platemail, c: Character) -> list[Block]:
    miracles = doc.rules.miracles if c.has("devout") else ()
    page = _in_brief(c) if c.owner else _in_full(c)
    if miracles:
        targets = "; ".join(f"{marked_name(each)} {each.target}" for each in miracles)
        page.append(Text(targets, "Miracles and their targets.", True))
    if any(row and row.source in MARKS for row in (*miracles, *_rows(c))):
        page.append(Text(KEY, quiet=True))
    return page


def _in_full(c: Character) -> list[Block]:
    numbers = tuple(
        Stat(name.lower(), value.text, detail=_working(value))
        for name, figure in derived.FIGURES.values()
        for value in (figure(c),)
    )
    who = _who(c)
    page: list[Block] = [Fields(who, max(3, len(who))), Stats(numbers), _tracks(c)]
    if (state := _state(c)) or not c.monster:
        page.append(Text(state, "Hurts and conditions."))
    left = _sections(("Abilities", _traits(c, c.abilities)))
    right = _sections(("Gifts and curses", _traits(c, c.gifts)), ("Belongings", _belongings(c)))
    page += [Columns((left, right))] if left and right else [*left, *right]
    arms, spells = _arms(c), _spells(c)
    title = "Arms and spells" if arms and spells else "Spells" if spells else "Arms"
    return [*page, *_sections((title, (*arms, *spells)))]


def _in_brief(c: Character) -> list[Block]:
    """A helper, with no headings, to share a page with others."""

    def run_in(traits: Iterable[Trait]) -> str:
        return " · ".join(f"{t.lead} {t.text.removesuffix('.')}" for t in _traits(c, traits))

    numbers = tuple((name, derived.FIGURES[field][1](c).text) for field, name in _BRIEF.items())
    lists = {
        "Hurts and conditions.": _state(c),
        "Abilities.": run_in(c.abilities),
        "Gifts and curses.": run_in(c.gifts),
    }
    return [
        Fields((*numbers, *_who(c)), 5),
        _tracks(c),
        *(Text(text, lead) for lead, text in lists.items() if text),
        *_belongings(c),
        *_arms(c),
        *_spells(c),
    ]


def blank_blocks() -> list[Block]:
    tracks = (Track("Hits", 0, spare=12), Track("Penalty dice", 0, spare=6))
    lists = ("Abilities", "Gifts and curses", "Belongings")
    return [
        Fields((("Race", ""), ("Class", ""), ("Level", ""), ("Shillings", "")), 4),
        Stats(tuple(Stat(name.lower()) for name, _ in derived.FIGURES.values())),
        Tracks(tracks, 2),
        Text("", "Hurts and conditions."),
        Columns(tuple((Section(name, (Lines(5),)),) for name in lists)),
        Section("Arms", (Table(_WEAPON, (), _WEAPON_WIDTHS, 2), Text("", "Armour."))),
        Section("Spells", (Table(_SPELL, (), (4, 1, 2, 2, 3, 7), 4),)),
    ]


def _working(value: derived.Sum) -> str:
    if value.override is not None:
        return ""
    return (
        value.working
        if len([n for _, n in (*value.parts, *value.enchanted) if n]) > value.based
        else ""
    )


def _rows(c: Character) -> tuple[TableRow | None, ...]:
    lists = (c.abilities, c.gifts, c.items, c.weapons, c.armour, c.spells)
    return c.race, c.character_class, *chain(*lists)


def _who(c: Character) -> tuple[tuple[str, str], ...]:
    who = (
        [("Race", marked_name(c.race)), ("Class", marked_name(c.character_class))]
        if not c.monster
        else []
    )
    who += [("Hit dice" if c.monster else "Level", str(c.level))]
    who += [("Experience", str(c.experience))] if c.experience else []
    who += [("Shillings", str(c.shillings))] if c.shillings or not c.monster else []
    return *who, *([("Serves as", c.bond)] if c.bond else [])


def _arms(c: Character) -> tuple[Block, ...]:
    texts = tuple(each.text for each in c.weapons)
    weapons = Table(_WEAPON, tuple(map(_weapon_row, c.weapons)), _WEAPON_WIDTHS, details=texts)
    armour = Text("; ".join(map(_armour, c.armour)), "Armour.")
    return *((weapons,) if c.weapons else ()), *((armour,) if c.armour else ())


def _spells(c: Character) -> tuple[Block, ...]:
    return (
        (Table(_SPELL, tuple(map(_spell_row, c.spells)), (3, 0, 0, 0, 0, 8)),) if c.spells else ()
    )


def hits_track(c: Character) -> Track:
    full = derived.hits(c).total
    return Track("Hits", full, full - derived.hits_left(c))


def _tracks(c: Character) -> Tracks:
    penalty = Track("Penalty dice", c.penalty_dice, c.penalty_dice, spare=4)
    return Tracks((hits_track(c), penalty), 2)


def _state(c: Character) -> str:
    wounds = [
        f"{each.text or 'Hit'}{(f' (a wound, {days})' if each.days else '')}"
        for each in c.hurts
        for days in (plural(each.days, "day"),)
    ]
    state = [*wounds, *filter(None, [derived.status(replace(c, enchantments=()))])]
    state += (["in sin"] if c.in_sin else []) + (["on holy ground"] if c.holy_ground else [])
    state += [f"{each.name} ({enchantment_text(each)})" for each in c.enchantments]
    if wait := miracles.prayer_wait(c):
        state.append(f"may pray for forgiveness in {plural(wait, 'day')}")
    if now := c.casting:
        so_far = f"{now.passes} of {now.cl} passes, {now.ones} natural 1s"
        state.append(f"casting {derived.casting_name(c, now)}: {so_far}")
    return "; ".join(state)


def _traits(c: Character, traits: Iterable[Trait]) -> tuple[Text, ...]:
    return tuple(_trait(c, each) for each in traits)


def _trait(c: Character, trait: Trait) -> Text:
    tier = trait.tier.capitalize() if trait.tier != "mundane" else ""
    replaced = "Replaced" * (trait in c.abilities and trait not in c.live_abilities)
    notes = "".join(f"{each}. " for each in (tier, replaced or trait_effect(trait)) if each)
    return Text((notes + trait.text).strip() or "—", f"{marked_name(trait)}:")


def _weapon_row(w: Weapon) -> tuple[str, ...]:
    tags = {w.kind: key(w.kind) not in key(w.name), "missile": w.missile, "magic +1": w.magic}
    name = ", ".join((marked_name(w), *(text for text, shown in tags.items() if shown)))
    figures = (w.skirmish, w.attack, w.parry, w.damage, w.reach)
    return name, *(signed(n) if n else "0" for n in figures)


def _armour(piece: Armour) -> str:
    facts = [f"AC {signed(piece.ac) if piece.adds else piece.ac}"]
    facts += [f"Consequences {signed(-piece.lessens)}"] if piece.lessens else []
    facts += [f"movement {signed(piece.movement)}"] if piece.movement else []
    facts += (["not worn"] if not piece.worn else []) + ([piece.text] if piece.text else [])
    return f"{marked_name(piece)} ({', '.join(facts)})"


def _spell_row(spell: Spell) -> tuple[str, ...]:
    name = marked_name(spell) + (", priestly" if spell.priestly else "")
    return name, spell.cl_text, spell.range, spell.save, spell.duration, spell.text


def _sections(*parts: tuple[str, tuple[Block, ...]]) -> tuple[Block, ...]:
    """Those that have something in them."""
    return tuple(Section(title, blocks) for title, blocks in parts if blocks)


def _belongings(c: Character) -> tuple[Block, ...]:
    texts = {
        "Gear.": c.gear,
        "Minor skills.": c.minor_skills,
        "Patron.": c.patron,
        "Tower.": c.tower,
    }
    written = (Text(text, lead) for lead, text in texts.items() if text)
    return (*_traits(c, c.items), *written)
