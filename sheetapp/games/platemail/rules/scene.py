"""The GM's scene: rounds, its end, rest for everyone, and new monsters."""

from random import Random

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Monster
from sheetapp.games.platemail.rules import recovery, turns
from sheetapp.games.platemail.rules.catalogue import from_monster


def next_round(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
    if doc.volley:
        raise Refused(f"Place the hits of {doc.volley.side} first, or drop them.")
    harms = [turns.end_turn(doc.rules, c, dice) for c in doc.sheets if c.present]
    lines = tuple(line for harm in harms for line in harm.lines)
    throws = tuple(each for harm in harms for each in harm.throws)
    away = (replace(c, threw_and_left=False) for c in doc.sheets if c.threw_and_left)
    doc = doc.put(*away, *(harm.sheet for harm in harms))
    doc = replace(doc, round=min(MAX_NUMBER, doc.round + 1))
    return Outcome(doc, Entry(f"Round {doc.round}", lines, throws))


def after_cast_change(c: Character) -> Character:
    """A newcomer can throw this round. Someone who threw, left and came back cannot."""
    return replace(
        c,
        thrown=c.present and c.threw_and_left,
        threw_and_left=not c.present and (c.thrown or c.threw_and_left),
        reply=None,
        singled_out=False,
        duelling=False,
        morale_due=False,
    )


def end_fight(doc: Platemail) -> Outcome[Platemail]:
    """Turns, duels and castings end. Hurts stay."""
    calm = replace(doc, sheets=tuple(map(turns.out_of_the_fight, doc.sheets)), round=1, volley=None)
    return Outcome(calm, Entry("The fight is over", (f"After {plural(doc.round, 'round')}.",)))


def rest_all(doc: Platemail, days: int) -> Outcome[Platemail]:
    """Hours pass for those present; days pass for everyone."""
    sheets = doc.sheets if days else doc.cast
    return recovery.rest(replace(doc, round=1, volley=None), [c.id for c in sheets], days)


def new_session(doc: Platemail) -> Outcome[Platemail]:
    """Everyone has rested. Wounds stay, since they take days."""
    rested, entry = recovery.rest(replace(doc, round=1, volley=None), [c.id for c in doc.sheets])
    return Outcome(rested, replace(entry, title="A new session"))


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
