"""What happens to a fighter when a turn or a fight ends."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character, Hurt
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.damage import Damaged, land_blows, with_hurts
from sheetapp.games.platemail.rules.derived import hits_left

FOR_A_TURN = ("pushed back", "stunned")


def out_of_the_fight(c: Character) -> Character:
    return replace(
        _new_turn(c),
        casting=None,
        blows=None,
        tilt=None,
        feat=None,
        singled_out=False,
        duelling=False,
        morale_due=False,
    )


def end_turn(rules: Rules, c: Character, dice: Dice) -> Damaged:
    """Blows not stopped land, bleeding costs a hit, and the duel pool fills again."""
    harm = land_blows(rules, c, c.blows, dice) if c.blows else Damaged(c)
    after, lines = harm.sheet, harm.lines
    if "bleeding" in c.conditions and (left := hits_left(after)):
        after = with_hurts(after, Hurt("Loss of blood", penalty=int(c.lesser)))
        lines += (f"{c.title} bleeds: hits {left} → {left - 1}.",)
        after = after if left > 1 else replace(after, casting=None)
    return Damaged(_new_turn(after), lines, harm.throws)


def awaits_end_of_turn(c: Character) -> bool:
    """A condition ends or bites with the turn."""
    return any(each in c.conditions for each in FOR_A_TURN) or (
        "bleeding" in c.conditions and hits_left(c) > 0
    )


def next_turn(doc: Platemail, sheet_id: str, dice: Dice) -> Outcome[Platemail]:
    c, lines, throws = end_turn(doc.rules, doc.sheet(sheet_id), dice)
    full = f"The pool is full: {plural(derived.combat_dice(c), 'die', 'dice')}."
    return Outcome(doc.put(c), Entry(f"{c.title}: next turn", (*lines, full), throws))


def _new_turn(c: Character) -> Character:
    conditions = tuple(each for each in c.conditions if each not in FOR_A_TURN)
    return replace(
        c,
        dice_spent=0,
        initiative=None,
        thrown=False,
        threw_and_left=False,
        reply=None,
        conditions=conditions,
    )
