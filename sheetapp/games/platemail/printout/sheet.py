"""A sheet's page, and the blank one."""

from collections.abc import Iterable, Sequence
from itertools import chain

from sheetapp.core.blocks import (
    Block,
    Columns,
    Fields,
    Figure,
    Lines,
    Overleaf,
    Section,
    Stat,
    Stats,
    Table,
    Text,
    Track,
    Tracks,
    entries,
)
from sheetapp.core.record import replace
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Armour, Rules, Spell, TableRow, Trait, Weapon
from sheetapp.games.platemail.printout.marks import KEY, MARKS, marked_name, weapon_name
from sheetapp.games.platemail.printout.sums import (
    arms_figure,
    blank_arms,
    miracle_targets,
    modifier_text,
    rolls_figure,
    tariff,
)
from sheetapp.games.platemail.rules import derived, miracles
from sheetapp.games.platemail.rules.wording import effect_text, enchantment_text
from sheetapp.games.platemail.text import trait_effect

_WEAPON = ("Weapon", "Skirmish", "Attack", "Parry", "Damage", "Reach")
_SPELL = ("Spell", "CL", "Range", "Save", "Duration", "Effect")
_WEAPON_WIDTHS = (1, 0, 0, 0, 0, 0)
_BANNERS = ("Pool", "Level dice", "Movement", "Morale", "Reaction")
_CASTING = "mark the passes until they reach the CL; each 1 beyond the safe ones is a hit"
_BRIEF = {
    "pool": "Pool",
    "ac": "AC",
    "movement": "Move",
    "morale": "Morale",
    "reaction": "Reaction",
}


def sheet_blocks(doc: Platemail, c: Character) -> list[Block]:
    miracles = doc.rules.miracles if c.has("devout") else ()
    prayers = (Section("Miracles", (tariff(miracle_targets(miracles)),), "targets"),)
    marked = any(row and row.source in MARKS for row in (*miracles, *_rows(c)))
    key = (Text(KEY, quiet=True),) if marked else ()
    if c.role != "player" or c.owner:
        return [*_in_brief(c), *(prayers if miracles else ()), *key]
    return _in_full(doc.rules, c, prayers, key) if miracles else [*_in_full(doc.rules, c), *key]


def _in_full(
    rules: Rules, c: Character, under_left: Sequence[Block] = (), under_right: Sequence[Block] = ()
) -> list[Block]:
    page: list[Block] = [_head(c), Text(state_text(c), "Hurts and conditions.")]
    arms = (arms_figure(rules, c, *_weapons(c)), rolls_figure(rules, c), *_armour(c))
    page.append(Section("What each die needs", arms))
    left = _sections(("Abilities", _traits(c, c.abilities)))
    right = _sections(
        ("Gifts and curses", (*_traits(c, c.gifts), *_origins(c))), ("Belongings", _belongings(c))
    )
    left, right = (*left, *under_left), (*right, *under_right)
    page += [Columns((left, right))] if left and right else [*left, *right]
    if c.spells:
        page.append(Overleaf((Section("Spells", (_casting(c), *_spells(c)), _CASTING),)))
    return page


def _head(c: Character) -> Figure:
    """The shield, the banners and the row of hits."""
    figures = {name: figure(c) for name, figure in derived.FIGURES.values()}
    stats = tuple(Stat(k.lower(), v.text, detail=_working(v)) for k, v in figures.items())
    who = _who(c)
    kind = " ".join(filter(None, map(marked_name, (c.race, c.character_class))))
    unhurt = replace(c, hurts=(), extra_penalty=0)
    values = [figures["Combat pool"].text, str(derived.level_dice(unhurt))]
    values += (figures[name].text for name in ("Movement", "Morale", "Reaction"))
    workings = (f"{s.label.capitalize()}: {s.detail}." for s in stats if s.detail)
    drawn = {
        "ac": figures["Armour class"].text,
        "kind": ", ".join(filter(None, (kind, f"level {c.level}", c.bond))),
        "banners": tuple(zip(_BANNERS, values, strict=True)),
        "tracks": _tracks(c).items,
        "counters": (("Shillings", str(c.shillings)), ("Experience", str(c.experience or ""))),
        "workings": " ".join(workings),
    }
    return Figure("head", (Fields(who, max(3, len(who))), Stats(stats), _tracks(c)), drawn)


def _casting(c: Character) -> Tracks:
    now = c.casting
    passes, ones = (now.passes, now.ones) if now else (0, 0)
    most = max(passes, *(spell.cl or 6 for spell in c.spells))
    return Tracks(
        (Track("Passes", most, passes), Track("Safe 1s", derived.magic_level(c), ones)), 2
    )


def _in_brief(c: Character) -> list[Block]:
    """A helper or an NPC, with no headings, to share a page with others."""

    def run_in(traits: Iterable[Trait]) -> str:
        return " · ".join(f"{t.lead} {t.text.removesuffix('.')}" for t in _traits(c, traits))

    numbers = tuple((name, derived.FIGURES[field][1](c).text) for field, name in _BRIEF.items())
    lists = {
        "Hurts and conditions.": state_text(c),
        "Abilities.": run_in(c.abilities),
        "Gifts and curses.": run_in(c.gifts),
    }
    return [
        Fields((*numbers, *_who(c)), 5),
        _tracks(c),
        *entries(lists),
        *_origins(c),
        *_belongings(c),
        *_weapons(c),
        *_armour(c),
        *_spells(c),
    ]


def blank_blocks(rules: Rules) -> list[Block]:
    drawn = {
        "ac": "",
        "kind": "",
        "banners": tuple((name, "") for name in _BANNERS),
        "tracks": (Track("Hits", 0, spare=10), Track("Penalty dice", 0, spare=4)),
        "counters": (("Shillings", ""), ("Experience", "")),
        "workings": "",
    }
    arms = (blank_arms(), rolls_figure(rules, None), Text("", "Armour."))
    lists = ("Abilities", "Gifts and curses", "Belongings and spells")
    return [
        Figure("head", (), drawn),
        Text("", "Hurts and conditions."),
        Section("What each die needs", arms),
        Columns(tuple((Section(name, (Lines(6),)),) for name in lists)),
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


def _weapons(c: Character) -> tuple[Block, ...]:
    texts = tuple(each.text for each in c.weapons)
    table = Table(_WEAPON, tuple(map(_weapon_row, c.weapons)), _WEAPON_WIDTHS, details=texts)
    return (table,) if c.weapons else ()


def _armour(c: Character) -> tuple[Block, ...]:
    return (Text("; ".join(map(armour_text, c.armour)), "Armour."),) if c.armour else ()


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


def state_text(c: Character) -> str:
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


def _origins(c: Character) -> tuple[Text, ...]:
    """What the race and the class say of themselves."""
    rows = (row for row in (c.race, c.character_class) if row)
    return entries({f"{marked_name(row)}:": row.text for row in rows})


def _traits(c: Character, traits: Iterable[Trait]) -> tuple[Text, ...]:
    return tuple(_trait(c, each) for each in traits)


def _trait(c: Character, trait: Trait) -> Text:
    tier = trait.tier.capitalize() if trait.tier != "mundane" else ""
    replaced = "Replaced" if trait in c.abilities and trait not in c.live_abilities else ""
    kind = (
        f"With: {trait.weapon_kind}"
        if trait.weapon_kind.strip() and (replaced or not trait.bonus)
        else ""
    )
    effect = ". ".join(filter(None, (replaced or trait_effect(trait), kind)))
    notes = "".join(f"{each}. " for each in (tier, effect) if each)
    return Text((notes + trait.text).strip() or "—", f"{marked_name(trait)}:")


def _weapon_row(w: Weapon) -> tuple[str, ...]:
    return weapon_name(w), *map(modifier_text, (w.skirmish, w.attack, w.parry, w.damage, w.reach))


def armour_text(piece: Armour) -> str:
    facts = [f"AC {signed(piece.ac) if piece.adds else piece.ac}"]
    facts += [f"Consequences {signed(-piece.lessens)}"] if piece.lessens else []
    facts += [f"movement {signed(piece.movement)}"] if piece.movement else []
    facts += (["not worn"] if not piece.worn else []) + ([piece.text] if piece.text else [])
    return f"{marked_name(piece)} ({', '.join(facts)})"


def _spell_row(spell: Spell) -> tuple[str, ...]:
    name = marked_name(spell) + (", priestly" if spell.priestly else "")
    return name, spell.cl_text, spell.range, spell.save, spell.duration, spell_text(spell)


def spell_text(spell: Spell) -> str:
    """What it does, and then the figures of its effect."""
    effect = effect_text(spell.effect)
    return f"{spell.text} ({effect})".strip() if effect else spell.text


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
    return (*_traits(c, c.items), *entries(texts))
