"""Platemail on paper."""

from collections.abc import Iterable
from itertools import chain

from sheetapp.core.blocks import (
    Block,
    Card,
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
from sheetapp.core.text import plural, signed
from sheetapp.games.platemail import figures, hurts, saves, wording
from sheetapp.games.platemail.model import HEROIC_LEVEL, Character, Platemail
from sheetapp.games.platemail.tables import Armour, Consequence, Row, Rules, Spell, Trait, Weapon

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
_MARKS = {"house": "†", "part": "‡"}
_KEY = "† Sheetapp's house figures, not the author's. ‡ Partly the book's, and the rest house."


def blocks(doc: Platemail, c: Character) -> list[Block]:
    miracles = doc.rules.miracles * c.has("devout")
    page = _in_brief(c) if c.owner else _in_full(c)
    if miracles:
        targets = "; ".join(f"{_marked(each)} {each.target}" for each in miracles)
        page.append(Text(targets, "Miracles and their targets.", True))
    if any(row and row.source in _MARKS for row in (*miracles, *_rows(c))):
        page.append(Text(_KEY, quiet=True))
    return page


def _in_full(c: Character) -> list[Block]:
    numbers = tuple(
        Stat(name.lower(), value.text, detail=_working(value))
        for name, figure in figures.FIGURES.values()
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

    numbers = tuple((name, figures.FIGURES[field][1](c).text) for field, name in _BRIEF.items())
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


def blank() -> list[Block]:
    tracks = (Track("Hits", 0, spare=12), Track("Penalty dice", 0, spare=6))
    lists = ("Abilities", "Gifts and curses", "Belongings")
    return [
        Fields((("Race", ""), ("Class", ""), ("Level", ""), ("Shillings", "")), 4),
        Stats(tuple(Stat(name.lower()) for name, _ in figures.FIGURES.values())),
        Tracks(tracks, 2),
        Text("", "Hurts and conditions."),
        Columns(tuple((Section(name, (Lines(5),)),) for name in lists)),
        Section("Arms", (Table(_WEAPON, (), _WEAPON_WIDTHS, 2), Text("", "Armour."))),
        Section("Spells", (Table(_SPELL, (), (4, 1, 2, 2, 3, 7), 4),)),
    ]


def summary(rules: Rules) -> list[Block]:
    t = rules.targets
    rolls = {
        "Dice": "Modifiers go on each die. A 1 fails. Reroll a 6: each further 6 adds one.",
        "Save, morale, miracle": "Level dice, usually against 6.",
        "Skirmish": "The combat pool against AC. Each pass is a hit.",
        "Duel": f"Spend the pool a die or two at a time: attack, parry ({t.parry}†) or dodge "
        f"({t.dodge}†). Initiative is a d6 plus reach and abilities†.",
        "Joust": f"Split the pool. Injure (AC; lance and charge count), unhorse ({t.unhorse}) or "
        f"break a lance ({t.break_lance}†), by beating their defence ({t.joust_defence}).",
        "Heroic": f"Level {HEROIC_LEVEL} or a magic weapon. Level dice against {t.heroic}, with "
        "one heroic ability and one item. The margin: hits, or 1 marginal, 2 full, 3 spectacular.",
        "Cast": f"Level dice against {t.cast} each turn, until the passes reach the CL. Natural 1s "
        "beyond your level are hits. Holy ground doubles your level.",
    }
    texts = tuple(Text(text, f"{lead}.", True) for lead, text in rolls.items())
    page = Section("Rolls", texts, "† Sheetapp's house rule")
    if not rules.consequences:
        return [page]
    tops = sorted({row.hits_left for row in rules.consequences})
    bands = (
        Text("; ".join(map(_consequence, hurts.band(rules, top))), f"{name} left.", True)
        for top, name in reversed(list(zip(tops, _band_names(tops), strict=True)))
    )
    how = Text(f"{rules.consequence_dice}d6 + damage − armour. Wounds take days.", quiet=True)
    ours = any(row.source == "house" for row in rules.consequences)
    return [
        Columns(((page,), (Section("Consequences", (how, *bands), "house rule" * ours),)), (4, 3))
    ]


def _band_names(tops: list[int]) -> list[str]:
    """`0 hits`, `1–2 hits`, `3+ hits`, for the rising `hits_left` of the Consequences table."""
    lows = [0, *(top + 1 for top in tops[:-1])]
    spans = [
        str(low) if low == top else f"{low}–{top}" for low, top in zip(lows, tops, strict=True)
    ]
    return [f"{span} hits" for span in (*spans[:-1], f"{lows[-1]}+")]


def cards(c: Character) -> list[Card]:
    facts = {
        "pool": str(figures.pool(c).total),
        "AC": str(figures.ac(c).total),
        "move": str(figures.movement(c).total),
        "morale": figures.morale(c).text,
    }
    lists = (
        ("Weapons.", [f"{_marked(each)} {signed(each.skirmish)}" for each in c.weapons]),
        ("Traits.", [_marked(each) for each in c.traits]),
    )
    body: tuple[Block, ...] = (
        Tracks((_hits(c),)),
        Stats(tuple(Stat(name, value) for name, value in facts.items())),
        *(Text(", ".join(names), lead) for lead, names in lists if names),
    )
    marked = any(row.source in _MARKS for row in (*c.weapons, *c.traits))
    key = (Text("† house figures, ‡ in part.", quiet=True),) * marked
    return [
        Card(c.title, body + key, wording.kind(c)),
        *(_spell_card(c, each) for each in c.spells),
    ]


def _spell_card(c: Character, spell: Spell) -> Card:
    tracks = (Track("Passes", spell.cl, spare=0 if spell.cl else 6), Track("Safe 1s", c.level))
    body: tuple[Block, ...] = (
        *(Text(text) for text in (spell.text, wording.spell_facts(spell, "\n")) if text),
        Tracks(tracks),
        *(Text(spell.credit, quiet=True),) * (spell.source in _MARKS),
    )
    return Card(
        spell.title, body, f"{'Priestly' if spell.priestly else 'Arcane'}, CL {spell.cl_text}"
    )


def _marked(row: Row | None) -> str:
    if row is None:
        return ""
    return (row.full_title if isinstance(row, Trait) else row.title) + _MARKS.get(row.source, "")


def _working(value: figures.Sum) -> str:
    if value.override is not None:
        return ""
    return value.working if len([n for _, n in value.parts if n]) > value.based else ""


def _rows(c: Character) -> tuple[Row | None, ...]:
    lists = (c.abilities, c.gifts, c.items, c.weapons, c.armour, c.spells)
    return c.race, c.character_class, *chain(*lists)


def _who(c: Character) -> tuple[tuple[str, str], ...]:
    who = [("Race", _marked(c.race)), ("Class", _marked(c.character_class))] * (not c.monster)
    who += [("Hit dice" if c.monster else "Level", str(c.level))]
    who += [("Shillings", str(c.shillings))] * bool(c.shillings or not c.monster)
    return *who, *[("Serves as", c.bond)] * bool(c.bond)


def _arms(c: Character) -> tuple[Block, ...]:
    texts = tuple(each.text for each in c.weapons)
    weapons = Table(_WEAPON, tuple(map(_weapon_row, c.weapons)), _WEAPON_WIDTHS, details=texts)
    armour = Text("; ".join(map(_armour, c.armour)), "Armour.")
    return *(weapons,) * bool(c.weapons), *(armour,) * bool(c.armour)


def _spells(c: Character) -> tuple[Block, ...]:
    return (Table(_SPELL, tuple(map(_spell_row, c.spells)), (3, 0, 0, 0, 0, 8)),) * bool(c.spells)


def _hits(c: Character) -> Track:
    full = figures.hits(c).total
    return Track("Hits", full, full - figures.hits_left(c))


def _tracks(c: Character) -> Tracks:
    penalty = Track("Penalty dice", c.penalty_dice, c.penalty_dice, spare=4)
    return Tracks((_hits(c), penalty), 2)


def _state(c: Character) -> str:
    wounds = [
        f"{each.text or 'Hit'}{f' (a wound, {days})' * bool(each.days)}"
        for each in c.hurts
        for days in (plural(each.days, "day"),)
    ]
    state = [*wounds, *filter(None, [figures.status(c)])]
    state += ["in sin"] * c.in_sin + ["on holy ground"] * c.holy_ground
    if wait := saves.prayer_wait(c):
        state.append(f"may pray for forgiveness in {plural(wait, 'day')}")
    if now := c.casting:
        state.append(f"casting {now.spell}: {now.passes} of {now.cl} passes, {now.ones} natural 1s")
    return "; ".join(state)


def _traits(c: Character, traits: Iterable[Trait]) -> tuple[Text, ...]:
    return tuple(_trait(c, each) for each in traits)


def _trait(c: Character, trait: Trait) -> Text:
    tier = trait.tier.capitalize() * (trait.tier != "mundane")
    replaced = "Replaced" * (trait in c.abilities and trait not in c.live_abilities)
    notes = "".join(f"{each}. " for each in (tier, replaced or wording.effect(trait)) if each)
    return Text((notes + trait.text).strip() or "—", f"{_marked(trait)}:")


def _weapon_row(w: Weapon) -> tuple[str, ...]:
    name = _marked(w) + ", missile" * w.missile + ", magic +1" * w.magic
    return name, *(
        signed(n) if n else "0" for n in (w.skirmish, w.attack, w.parry, w.damage, w.reach)
    )


def _armour(piece: Armour) -> str:
    facts = [f"AC {signed(piece.ac) if piece.adds else piece.ac}"]
    facts += [f"Consequences {signed(-piece.lessens)}"] * bool(piece.lessens)
    facts += [f"movement {signed(piece.movement)}"] * bool(piece.movement)
    facts += ["not worn"] * (not piece.worn) + [piece.text] * bool(piece.text)
    return f"{_marked(piece)} ({', '.join(facts)})"


def _spell_row(spell: Spell) -> tuple[str, ...]:
    name = _marked(spell) + ", priestly" * spell.priestly
    return name, spell.cl_text, spell.range, spell.save, spell.duration, spell.text


def _sections(*parts: tuple[str, tuple[Block, ...]]) -> tuple[Block, ...]:
    """Those that have something in them."""
    return tuple(Section(title, blocks) for title, blocks in parts if blocks)


def _consequence(row: Consequence) -> str:
    marks = [plural(row.days, "day")] * bool(row.days)
    marks += [f"−{plural(row.penalty, 'die', 'dice')}"] * bool(row.penalty)
    marks += [each for each in row.conditions if each != row.title.lower()]
    return f"{row.roll}+\N{NO-BREAK SPACE}{row.title}" + f" ({', '.join(marks)})" * bool(marks)


def _belongings(c: Character) -> tuple[Block, ...]:
    texts = {
        "Gear.": c.gear,
        "Minor skills.": c.minor_skills,
        "Patron.": c.patron,
        "Tower.": c.tower,
    }
    written = (Text(text, lead) for lead, text in texts.items() if text)
    return (*_traits(c, c.items), *written)
