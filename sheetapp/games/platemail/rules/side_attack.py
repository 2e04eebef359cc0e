"""The GM's throw for a whole side."""

from collections.abc import Iterator, Sequence

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.record import Refused, replace
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import USUAL_TARGET
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.dice import Edge, Pool, attack_use, reminders, throw_pools
from sheetapp.games.platemail.rules.skirmish import (
    can_throw,
    damage_by_die,
    having_thrown,
    skirmish_pool,
)
from sheetapp.games.platemail.rules.volley import (
    armour_classes,
    check_no_volley,
    enemies,
    with_volley,
)
from sheetapp.games.platemail.rules.wording import few_names, lost_action_text


def sides(doc: Platemail) -> list[str]:
    return list(dict.fromkeys(c.side_name for c in doc.cast))


def throwers(doc: Platemail, side: str) -> list[Character]:
    return [c for c in doc.cast if c.side_name == side and can_throw(c)]


def armour_faced(doc: Platemail, side: str, called_ac: int) -> list[int]:
    """The armour classes that a side throws against. A `called_ac` of 0 is none."""
    return armour_classes(doc, side, _called(doc, side, called_ac))


def _called(doc: Platemail, side: str, ac: int) -> tuple[int, ...]:
    """With no enemy here, there must be one elsewhere."""
    return (ac or USUAL_TARGET,) if ac or not enemies(doc, side) else ()


def side_pools(doc: Platemail, side: str, ac: int, charge: bool, extra: int) -> list[Pool]:
    check_no_volley(doc)
    if not (fighters := throwers(doc, side)):
        raise Refused(f"Nobody of {side or 'this side'} is left to throw this round.")
    return [skirmish_pool(c, ac, charge, Edge(extra=extra)) for c in fighters]


def throw_for_side(
    doc: Platemail, side: str, called_ac: int, charge: bool, extra: int, dice: Dice
) -> Outcome[Platemail]:
    """Sixes are rolled on up to the best armour there is: a foe's here, or the one called."""
    pot = side_pools(doc, side, max(armour_faced(doc, side, called_ac)), charge, extra)
    fighters = throwers(doc, side)
    damages = damage_by_die(fighters, pot)
    alike = not (len({pool.modifier for pool in pot if pool.size}) > 1 or len(set(damages)) > 1)
    thrown = throw_pools(dice, side, *pot, whose=[] if alike else [c.title for c in fighters])
    lines = tuple(_pot_lines(fighters, pot))
    doc = replace(doc.put(*map(having_thrown, fighters)), last_fought="skirmish")
    return with_volley(
        doc, side, side, fighters, thrown, damages, _called(doc, side, called_ac), lines
    )


def _pot_lines(fighters: Sequence[Character], pot: Sequence[Pool]) -> Iterator[str]:
    """One line for all who throw the same."""
    alike: dict[str, list[str]] = {}
    for c, pool in zip(fighters, pot, strict=True):
        if pool.size:
            alike.setdefault(pool.dice_text, []).append(c.title)
        else:
            yield f"{lost_action_text(c.title)}."
    for dice, names in alike.items():
        yield f"{few_names(names, 6)}: {dice}{' each' if names[1:] else ''}."


def scene_reminders(doc: Platemail) -> list[str]:
    """What the table must judge for anyone who still fights, such as a monster's venom."""
    fighting = (c for c in doc.cast if not derived.out_of_action(c))
    return list(dict.fromkeys(line for c in fighting for line in reminders(c, attack_use(c))))
