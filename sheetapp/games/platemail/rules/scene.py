"""The GM's scene: rounds, its end, and new monsters."""

from collections.abc import Collection
from random import Random

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.rows import new_id
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Monster
from sheetapp.games.platemail.rules import side_attack, turns
from sheetapp.games.platemail.rules.catalogue import from_monster
from sheetapp.games.platemail.rules.volley import check_no_volley


def next_round(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
    check_no_volley(doc)
    doc, rolled = turns.end_turns(doc, {c.id for c in doc.cast}, dice)
    doc = doc.put(*(replace(c, threw_and_left=False) for c in doc.sheets if c.threw_and_left))
    doc = replace(doc, round=min(MAX_NUMBER, doc.round + 1))
    return Outcome(doc, Entry(f"Round {doc.round}", rolled.lines, rolled.throws))


def by_side(doc: Platemail) -> list[Character]:
    """The cast, with those of a side together, in the order of any initiative rolled."""
    places = {side: i for i, side in enumerate(side_attack.sides(doc))}
    return sorted(doc.cast, key=lambda c: (places[c.side_name], -(c.initiative or 0)))


def after_cast_change(c: Character) -> Character:
    """A newcomer can throw this round. Someone who threw, left and came back cannot."""
    return replace(
        c,
        thrown=c.present and c.threw_and_left,
        threw_and_left=not c.present and (c.thrown or c.threw_and_left),
        reply=None,
        singled_out=False,
        duelling=False,
        opponent="",
        morale_due=False,
    )


def end_scene(doc: Platemail, sheet_ids: Collection[str]) -> Outcome[Platemail]:
    return turns.ending_the_fight(doc, sheet_ids, turns.out_of_the_fight)


def add_group(
    doc: Platemail, monster: Monster, count: int, side: str, rng: Random
) -> Outcome[Platemail]:
    taken = {c.name for c in doc.sheets}
    names = [monster.title] if count == 1 and monster.title not in taken else []
    numbered = (f"{monster.title} {n}" for n in range(1, len(taken) + count + 1))
    names = names or [name for name in numbered if name not in taken][:count]
    group = [
        replace(from_monster(monster, new_id(rng)), name=name, side=side, present=True)
        for name in names
    ]
    title = f"{monster.title}{(f' ×{count}' if count > 1 else '')} joins {group[0].side_name}"
    return Outcome(doc.put(*group), Entry(title))
