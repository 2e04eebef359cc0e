"""Making a character: race, class, rolled gifts, abilities and helpers."""

from collections.abc import Sequence
from random import Random

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Face, Throw
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.games.platemail.model.character import Bond, Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import (
    HEROIC_LEVEL,
    Class,
    Link,
    Race,
    Rules,
    Tier,
    Trait,
)
from sheetapp.games.platemail.rules.catalogue import copy_of, link_name, linked, new_rows


def with_race(rules: Rules, c: Character, race: Race | None) -> Character:
    """The gifts of the old race go, and those of the new one come. `race` is the sheet's copy."""
    gifts = _swapped(rules.gifts, c.gifts, born_with(c), race.gifts if race else ())
    return replace(c, race=race, gifts=gifts)


def with_class(rules: Rules, c: Character, own: Class | None) -> Character:
    free = own.abilities if own else ()
    abilities = _swapped(rules.abilities, c.abilities, trained_in(c), free)
    return replace(c, character_class=own, abilities=abilities)


def born_with(c: Character) -> tuple[Link, ...]:
    return c.race.gifts if c.race else ()


def trained_in(c: Character) -> tuple[Link, ...]:
    return c.character_class.abilities if c.character_class else ()


def rolled_gifts(c: Character) -> int:
    return sum(not any(map(each.answers_to, born_with(c))) for each in c.gifts)


def gifts_due(rules: Rules, c: Character) -> int:
    return max(0, rules.gifts_rolled - rolled_gifts(c))


def usual_purse(c: Character) -> tuple[int, int]:
    """The d6 that are rolled for a new character's shillings, and what multiplies them."""
    return 4, 20 if c.has("wealth") else 1


def chosen_abilities(c: Character) -> int:
    return sum(not any(map(each.answers_to, trained_in(c))) for each in c.abilities)


def most_abilities(level: int) -> int:
    """Three at first and a dozen at most are the book's; one more each level is house."""
    return min(12, level + 2)


def tier_level(rules: Rules, tier: Tier) -> int:
    return {"mundane": 1, "heroic": HEROIC_LEVEL, "superheroic": rules.superheroic_level}[tier]


def unmet_need(rules: Rules, c: Character, ability: Trait) -> str:
    """What an ability needs that this character lacks."""
    if c.level < (level := tier_level(rules, ability.tier)):
        return f"level {level}"
    return "" if linked(c.abilities, ability.needs) else link_name(rules.abilities, ability.needs)


def roll_gifts(doc: Platemail, sheet_id: str, dice: Dice) -> Outcome[Platemail]:
    """Roll those that are still due, or one more. A table of 36 takes two d6, read in order."""
    c, table = doc.sheet(sheet_id), doc.rules.gifts
    if not new_rows(table, c.gifts):
        raise Refused("The table of gifts and curses has nothing new to roll.")
    sides = [6, 6] if len(table) == 36 else [len(table)]
    lines, throws, got = [], [], list[Trait]()
    wanted = max(1, gifts_due(doc.rules, c))
    while len(got) < wanted and (open_rows := new_rows(table, (*c.gifts, *got))):
        faces = dice.roll(sides, f"{c.title}: gift or curse {len(got) + 1}")
        gift = table[6 * faces[0] + faces[1] - 7 if faces[1:] else faces[0] - 1]
        if gift in open_rows:
            got.append(copy_of(gift))
            throws.append(Throw(tuple(map(Face, sides, faces)), gift.title))
            lines.append(f"{gift.title}. {gift.text}")
    entry = Entry(f"{c.title}: gifts and curses", tuple(lines), tuple(throws))
    return Outcome(doc.put(replace(c, gifts=(*c.gifts, *got))), entry)


def helpers_due(doc: Platemail, c: Character) -> list[Trait]:
    """The traits that give a sidekick, familiar, patron or tower which the sheet lacks."""
    held = {each.bond for each in doc.helpers(c.id)}
    has = {
        "sidekick": "sidekick" in held,
        "familiar": "familiar" in held,
        "patron": bool(c.patron.strip() or c.owner),
        "tower": bool(c.tower.strip()),
    }
    return [each for each in c.traits if not has.get(each.grants, True)]


def add_helper(doc: Platemail, sheet_id: str, bond: Bond, rng: Random) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    helper = Character(id=new_id(rng), owner=c.id, role=c.role, bond=bond)
    return Outcome(doc.put(helper), Entry(f"{c.title} gains a {bond}"))


def _swapped(
    table: Sequence[Trait], held: Sequence[Trait], old: Sequence[Link], new: Sequence[Link]
) -> tuple[Trait, ...]:
    kept = [t for t in held if any(map(t.answers_to, new)) or not any(map(t.answers_to, old))]
    coming = filter(None, (linked(table, link) for link in new))
    return (*map(copy_of, new_rows(coming, kept)), *kept)


FEWEST_ABILITIES = 2
