"""Making and raising a character: race, class, rolled gifts, levels, helpers and new tables."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome, new_id
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import key
from sheetapp.games.platemail import figures
from sheetapp.games.platemail.model import HEROIC_LEVEL, Bond, Character, Platemail
from sheetapp.games.platemail.tables import (
    MAX_LEVEL,
    Armour,
    Class,
    R,
    Race,
    Row,
    Rules,
    Tier,
    Trait,
    Weapon,
    named,
)

_LISTS = ("gifts", "abilities", "weapons", "armour", "items", "spells")


def with_race(rules: Rules, c: Character, race: Race | None) -> Character:
    """The gifts of the old race go, and those of the new one come."""
    gifts = _swapped(c.gifts, born_with(c), named(rules.gifts, *race.gifts) if race else ())
    return replace(c, race=race, gifts=gifts)


def with_class(rules: Rules, c: Character, own: Class | None) -> Character:
    new = named(rules.abilities, *own.abilities) if own else ()
    return replace(c, character_class=own, abilities=_swapped(c.abilities, trained_in(c), new))


def with_weapons(c: Character, weapons: tuple[Weapon, ...]) -> Character:
    """The weapon in hand stays there when the list is reordered, or another is removed."""
    held = figures.weapon(replace(c, conditions=()))
    same_place = c.in_hand if len(weapons) == len(c.weapons) else 0
    in_hand = weapons.index(held) if held in weapons else same_place
    return replace(c, weapons=weapons, in_hand=in_hand)


def born_with(c: Character) -> set[str]:
    return set(map(key, c.race.gifts if c.race else ()))


def trained_in(c: Character) -> set[str]:
    return set(map(key, c.character_class.abilities if c.character_class else ()))


def rolled_gifts(c: Character) -> int:
    return sum(key(each.name) not in born_with(c) for each in c.gifts)


def chosen_abilities(c: Character) -> int:
    return sum(key(each.name) not in trained_in(c) for each in c.abilities)


def most_abilities(level: int) -> int:
    """Three at first and a dozen at most are the book's; one more each level is house."""
    return min(12, level + 2)


def tier_level(rules: Rules, tier: Tier) -> int:
    return {"mundane": 1, "heroic": HEROIC_LEVEL, "superheroic": rules.superheroic_level}[tier]


def unmet(rules: Rules, c: Character, ability: Trait) -> str:
    """What an ability needs that this character lacks."""
    if c.level < (level := tier_level(rules, ability.tier)):
        return f"level {level}"
    return ability.needs if ability.needs.strip() and not named(c.abilities, ability.needs) else ""


def new_rows(table: Iterable[R], held: Iterable[Row]) -> list[R]:
    """The named rows of a table that are not held yet."""
    names = {"", *(key(each.name) for each in held)}
    return [row for row in table if key(row.name) not in names]


def roll_gifts(doc: Platemail, sheet_id: str, dice: Dice) -> Outcome[Platemail]:
    """Roll those that are still due, or one more. A table of 36 takes two d6, read in order."""
    c, table = doc.sheet(sheet_id), doc.rules.gifts
    if not new_rows(table, c.gifts):
        raise Refused("The table of gifts and curses has nothing new to roll.")
    sides = [6, 6] if len(table) == 36 else [len(table)]
    lines, throws, got = [], [], list[Trait]()
    wanted = max(1, doc.rules.gifts_rolled - rolled_gifts(c))
    while len(got) < wanted and (open_rows := new_rows(table, (*c.gifts, *got))):
        faces = dice.roll(sides, f"{c.title}: gift or curse {len(got) + 1}")
        gift = table[6 * faces[0] + faces[1] - 7 if faces[1:] else faces[0] - 1]
        if gift in open_rows:
            got.append(gift)
            throws.append(Throw(tuple(map(Face, sides, faces)), gift.title))
            lines.append(f"{gift.title}. {gift.text}")
    entry = Entry(f"{c.title}: gifts and curses", tuple(lines), tuple(throws))
    return Outcome(doc.put(replace(c, gifts=(*c.gifts, *got))), entry)


def level_up(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if c.level >= MAX_LEVEL:
        raise Refused(f"A sheet goes up to level {MAX_LEVEL}.")
    raised = replace(c, level=c.level + 1)
    lines = [
        f"{name} {figure(c).total} → {figure(raised).total}."
        for name, figure in figures.FIGURES.values()
        if figure(c).total != figure(raised).total
    ]
    if chosen_abilities(raised) < most_abilities(raised.level):
        lines.append("There is room for a new ability.")
    if raised.level == HEROIC_LEVEL:
        lines.append("Heroic abilities and heroic combat are open.")
    if raised.level == doc.rules.superheroic_level:
        lines.append("Superheroic abilities are open.")
    return Outcome(doc.put(raised), Entry(f"{c.title} reaches level {raised.level}", tuple(lines)))


def add_helper(doc: Platemail, sheet_id: str, bond: Bond, rng: Random) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    patron = c.name * (bond == "sidekick")
    helper = Character(id=new_id(rng), owner=c.id, role=c.role, bond=bond, patron=patron)
    return Outcome(doc.put(helper), Entry(f"{c.title} gains a {bond}"))


def with_rules(doc: Platemail, rules: Rules) -> Platemail:
    """New tables. A sheet's copy of a row follows it, unless the copy was changed on the sheet."""
    changes: dict[Row, Row] = {}
    for table in ("races", "classes", *_LISTS):
        changes |= _changes(getattr(doc.rules, table), getattr(rules, table))
    sheets = tuple(_following(c, changes) for c in doc.sheets) if changes else doc.sheets
    return replace(doc, rules=rules, sheets=sheets)


def as_in_table(row: R) -> R:
    """Without what is a sheet's own."""
    return replace(row, **_own_part(type(row)()))


def _own_part(row: Row) -> dict[str, Any]:
    if isinstance(row, Trait):
        return {"detail": row.detail}
    return {"worn": row.worn} if isinstance(row, Armour) else {}


def _changes(old: Sequence[Row], new: Sequence[Row]) -> dict[Row, Row]:
    """Rows are matched by name, or by place where one row was renamed."""
    if len(old) == len(new):
        differing = {a: b for a, b in zip(old, new, strict=True) if a != b}
        if len(differing) <= 1:
            return {a: b for a, b in differing.items() if a != type(a)()}
    by_name = {key(row.name): row for row in new}
    kept = set(new)
    return {a: by_name[key(a.name)] for a in old if a not in kept and key(a.name) in by_name}


def _following(c: Character, changes: dict[Row, Row]) -> Character:
    def follow(row: Row | None) -> Row | None:
        new = row and changes.get(as_in_table(row))
        return replace(new, **_own_part(row)) if row and new else row

    lists = {name: tuple(map(follow, getattr(c, name))) for name in _LISTS}
    after = replace(c, race=follow(c.race), character_class=follow(c.character_class), **lists)
    return c if after == c else after


def _swapped(held: Sequence[Trait], old: set[str], new: Sequence[Trait]) -> tuple[Trait, ...]:
    gone = old - {key(each.name) for each in new}
    kept = [each for each in held if key(each.name) not in gone]
    return (*new_rows(new, kept), *kept)
