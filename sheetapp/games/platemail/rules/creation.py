"""Making a character: race, class, rolled gifts, abilities and helpers."""

from collections.abc import Sequence
from random import Random

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.core.text import key
from sheetapp.games.platemail.model.character import HEROIC_LEVEL, Bond, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Class, Race, Rules, Tier, Trait
from sheetapp.games.platemail.rules.catalogue import named, new_rows


def with_race(rules: Rules, c: Character, race: Race | None) -> Character:
    """The gifts of the old race go, and those of the new one come."""
    gifts = _swapped(c.gifts, born_with(c), named(rules.gifts, *race.gifts) if race else ())
    return replace(c, race=race, gifts=gifts)


def with_class(rules: Rules, c: Character, own: Class | None) -> Character:
    new = named(rules.abilities, *own.abilities) if own else ()
    return replace(c, character_class=own, abilities=_swapped(c.abilities, trained_in(c), new))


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


def unmet_need(rules: Rules, c: Character, ability: Trait) -> str:
    """What an ability needs that this character lacks."""
    if c.level < (level := tier_level(rules, ability.tier)):
        return f"level {level}"
    return ability.needs if ability.needs.strip() and not named(c.abilities, ability.needs) else ""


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


def add_helper(doc: Platemail, sheet_id: str, bond: Bond, rng: Random) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    patron = c.name if bond == "sidekick" else ""
    helper = Character(id=new_id(rng), owner=c.id, role=c.role, bond=bond, patron=patron)
    return Outcome(doc.put(helper), Entry(f"{c.title} gains a {bond}"))


def _swapped(held: Sequence[Trait], old: set[str], new: Sequence[Trait]) -> tuple[Trait, ...]:
    gone = old - {key(each.name) for each in new}
    kept = [each for each in held if key(each.name) not in gone]
    return (*new_rows(new, kept), *kept)


FEWEST_ABILITIES = 2
