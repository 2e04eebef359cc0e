"""What is left to do on a sheet, and where it passes the limits of the book or the tables."""

from collections.abc import Iterator

from sheetapp.core.game import Hint
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.rules import creation
from sheetapp.games.platemail.rules.catalogue import linked
from sheetapp.games.platemail.rules.creation import FEWEST_ABILITIES


def sheet_hints(rules: Rules, c: Character) -> Iterator[Hint]:
    if not c.name.strip():
        yield Hint("Choose a name", "name")
    if c.role == "npc" or c.monster:
        return
    if c.race is None:
        yield Hint("Choose a race", "race")
    if (own := c.character_class) is None:
        yield Hint("Choose a class", "class")
    elif (row := linked(rules.classes, own.table_id or own.name)) and row.pool(c.level) != own.pool(
        c.level
    ):
        yield Hint(f"The tables give a {own.title} another combat pool: choose it again", "class")
    if due := creation.gifts_due(rules, c):
        yield Hint(f"Roll {plural(due, 'gift or curse', 'gifts and curses')}", "gifts")
    yield from _ability_hints(rules, c)
    if not c.weapons:
        yield Hint("Take a weapon", "weapons")
    if sum(each.worn and not each.adds for each in c.armour) > 1:
        yield Hint("Only the best suit of armour that is worn counts", "armour")
    if own and own.magician and not c.spells:
        yield Hint("Learn a spell", "spells")
    if own and not own.magician and c.spells:
        yield Hint(f"Only magicians learn spells, and a {own.title} is not one", "spells")
    if not c.has("priest") and (priestly := [each for each in c.spells if each.priestly]):
        yield Hint(f"{priestly[0].title} is priestly, and needs the Priest ability", "spells")


def _ability_hints(rules: Rules, c: Character) -> Iterator[Hint]:
    chosen, most = creation.chosen_abilities(c), creation.most_abilities(c.level)
    waivers = sum(each.grants == "any ability" for each in c.gifts)
    if chosen < FEWEST_ABILITIES:
        more = plural(FEWEST_ABILITIES - chosen, "more ability", "more abilities")
        yield Hint(f"Choose at least {more}", "abilities")
    elif chosen > most + waivers:
        yield Hint(f"{chosen} abilities are more than the {most} usual at this level", "abilities")
    lacking = [
        (each, need) for each in c.abilities if (need := creation.unmet_need(rules, c, each))
    ]
    for ability, need in lacking[waivers:]:
        yield Hint(f"{ability.title} needs {need}", "abilities")
