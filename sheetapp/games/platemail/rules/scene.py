"""The GM's scene: rounds, sides and its end."""

from collections.abc import Collection

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import side_attack, turns
from sheetapp.games.platemail.rules.results import steps
from sheetapp.games.platemail.rules.volley import check_no_volley


def next_round(doc: Platemail, dice: Dice) -> Outcome[Platemail]:
    check_no_volley(doc)
    before, ids = doc, [c.id for c in doc.cast]
    doc, rolled = turns.end_turns(doc, set(ids), dice)
    doc = doc.put(*(replace(c, threw_and_left=False) for c in doc.sheets if c.threw_and_left))
    doc = replace(doc, round=min(MAX_NUMBER, doc.round + 1))
    entry = Entry(f"Round {doc.round}", *rolled, action="Next round", result=f"Round {doc.round}")
    return Outcome(doc, replace(entry, steps=steps(before, doc, ids)))


def by_side(doc: Platemail) -> list[Character]:
    """The cast, with those of a side together, in the order of any initiative rolled."""
    places = {side: i for i, side in enumerate(side_attack.sides(doc))}
    return sorted(doc.cast, key=lambda c: (places[c.side_name], -(c.initiative or 0)))


def on_cast_changed(doc: Platemail, sheet_ids: Collection[str]) -> Platemail:
    """An NPC with no side of its own joins the foes who are there, if they are all of one side."""
    ours = {c.side_name for c in doc.cast if c.role == "player"}
    sides = {c.side for c in doc.cast if c.id not in sheet_ids and c.side_name not in ours}
    usual = sides.pop() if len(sides) == 1 else ""

    def placed(c: Character) -> Character:
        return replace(c, side=usual) if c.present and c.role == "npc" and not c.side else c

    return doc.put(*(placed(after_cast_change(c)) for c in doc.sheets if c.id in sheet_ids))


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
