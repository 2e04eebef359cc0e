"""Platemail on paper."""

from collections.abc import Iterable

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
from sheetapp.core.words import plural, signed
from sheetapp.games.platemail import figures, hurts, saves
from sheetapp.games.platemail.model import HEROIC_LEVEL, Character, Platemail
from sheetapp.games.platemail.tables import Armour, Consequence, Row, Rules, Spell, Trait, Weapon

_WEAPON = ("Weapon", "Skirmish", "Attack", "Parry", "Damage", "Reach")
_SPELL = ("Spell", "CL", "Range", "Save", "Duration", "Effect")
_WEAPON_WIDTHS = (1, 0, 0, 0, 0, 0)
_MARKS = {"house": "†", "part": "‡"}
_KEY = "† Sheetapp's house figures, not the author's. ‡ Partly the book's, and the rest house."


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
        "Morale": figures.figure_text(figures.morale(c)),
    }


def blocks(doc: Platemail, c: Character) -> list[Block]:
    who = [("Race", _marked(c.race)), ("Class", _marked(c.character_class))] * (not c.monster)
    who += [("Hit dice" if c.monster else "Level", str(c.level))]
    who += [("Serves as", c.bond)] * bool(c.bond)
    numbers = tuple(
        Stat(name.lower(), figures.figure_text(value), detail=_working(value))
        for name, figure in figures.FIGURES.values()
        for value in (figure(c),)
    )
    page: list[Block] = [Fields(tuple(who), max(3, len(who))), Stats(numbers), _tracks(c)]
    page += _state(c)
    left = _sections(("Abilities", tuple(_trait(c, each) for each in c.abilities)))
    right = _sections(
        ("Gifts and curses", tuple(_trait(c, each) for each in c.gifts)),
        ("Belongings", _belongings(c)),
    )
    page += [Columns((left, right))] if left and right else [*left, *right]
    weapons = Table(
        _WEAPON, tuple(map(_weapon_row, c.weapons)), _WEAPON_WIDTHS, details=_texts(c.weapons)
    )
    armour = Text("; ".join(map(_armour, c.armour)), "Armour.")
    spells = Table(_SPELL, tuple(map(_spell_row, c.spells)), (3, 0, 0, 0, 0, 7))
    arms: tuple[Block, ...] = (*(weapons,) * bool(c.weapons), *(armour,) * bool(c.armour))
    page += _sections(("Arms", arms), ("Spells", (spells,) * bool(c.spells)))
    miracles = doc.rules.miracles * c.has("devout")
    if miracles:
        targets = "; ".join(f"{_marked(each)} {each.target}" for each in miracles)
        page.append(Text(targets, "Miracles and their targets.", True))
    used = (c.race, c.character_class, *c.abilities, *c.gifts, *c.items, *c.weapons, *c.armour)
    if any(row and row.source in _MARKS for row in (*used, *c.spells, *miracles)):
        page.append(Text(_KEY, quiet=True))
    return page


def blank() -> list[Block]:
    tracks = (Track("Hits", 0, spare=12), Track("Penalty dice", 0, spare=6))
    lists = (("Abilities", ()), ("Gifts and curses", ()), ("Belongings", (Text("", "Shillings."),)))
    return [
        Fields((("Race", ""), ("Class", ""), ("Level", "")), 3),
        Stats(tuple(Stat(name.lower()) for name, _ in figures.FIGURES.values())),
        Tracks(tracks, 2),
        Text("", "Hurts and conditions."),
        Columns(tuple((Section(name, (*own, Lines(5 - len(own)))),) for name, own in lists)),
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
        for top, name in reversed(list(zip(tops, band_names(tops), strict=True)))
    )
    how = Text(f"For each hit, {rules.consequence_dice}d6 + damage − armour.", quiet=True)
    ours = any(row.source == "house" for row in rules.consequences)
    return [
        Columns(((page,), (Section("Consequences", (how, *bands), "house rule" * ours),)), (3, 2))
    ]


def band_names(tops: list[int]) -> list[str]:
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
        "morale": figures.figure_text(figures.morale(c)),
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
    return [Card(c.title, body + key, kind(c)), *(_spell_card(c, each) for each in c.spells)]


def _spell_card(c: Character, spell: Spell) -> Card:
    tracks = (Track("Passes", spell.cl, spare=0 if spell.cl else 6), Track("Safe 1s", c.level))
    origin = {"house": "A house spell.", "part": f"{spell.origin}; the rest is house."}
    body: tuple[Block, ...] = (
        *(Text(text) for text in (spell.text, spell_facts(spell, "\n")) if text),
        Tracks(tracks),
        *((Text(origin[spell.source], quiet=True),) if spell.source in origin else ()),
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


def _texts(rows: Iterable[Row]) -> tuple[str, ...]:
    return tuple(row.text for row in rows)


def _hits(c: Character) -> Track:
    full = figures.hits(c).total
    return Track("Hits", full, full - figures.hits_left(c))


def _tracks(c: Character) -> Tracks:
    penalty = Track("Penalty dice", c.penalty_dice, c.penalty_dice, spare=4)
    return Tracks((_hits(c), penalty), 2)


def _state(c: Character) -> list[Block]:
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
    return [Text("; ".join(state), "Hurts and conditions.")] * bool(state or not c.monster)


def _trait(c: Character, trait: Trait) -> Text:
    tier = trait.tier.capitalize() * (trait.tier != "mundane")
    replaced = "Replaced" * (trait in c.abilities and trait not in c.live_abilities)
    notes = "".join(f"{each}. " for each in (tier, replaced or effect(trait)) if each)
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
    return f"{row.roll}+ {hurts.described(row)}"


def _belongings(c: Character) -> tuple[Block, ...]:
    texts = {
        "Gear.": c.gear,
        "Shillings.": str(c.shillings) * bool(c.shillings or not c.monster),
        "Minor skills.": c.minor_skills,
        "Patron.": c.patron,
        "Tower.": c.tower,
    }
    written = (Text(text, lead) for lead, text in texts.items() if text)
    return (*(_trait(c, each) for each in c.items), *written)
