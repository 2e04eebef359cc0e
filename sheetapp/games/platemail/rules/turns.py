"""What happens to a fighter when an action is lost, and when a turn or a fight ends."""

from collections.abc import Callable, Collection

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, titled
from sheetapp.core.record import replace
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character, Ending, Hurt
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import Rules
from sheetapp.games.platemail.rules import derived
from sheetapp.games.platemail.rules.conditions import (
    after_span,
    is_in,
    with_conditions,
    without_conditions,
)
from sheetapp.games.platemail.rules.damage import (
    MAGIC,
    Damaged,
    Rolled,
    after_hits,
    healed,
    joined,
    land_blows,
    take_hits,
    with_hurts,
)
from sheetapp.games.platemail.rules.derived import hits_left
from sheetapp.games.platemail.rules.results import lost_action, with_fate
from sheetapp.games.platemail.rules.wording import lost_action_text, recovery_lines


def lose_action(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    return Outcome(doc.put(having_acted(c)), lost_action(c))


def having_acted(c: Character) -> Character:
    """An action has been taken or lost, which ends being stunned."""
    return without_conditions(c, "stunned")


def both_acting(doc: Platemail, c: Character, foe: Character | None) -> tuple[Platemail, Rolled]:
    """Spend the stuns of two who roll at once."""
    stunned = [each for each in (c, foe) if each and is_in(each, "stunned")]
    lines = tuple(f"{lost_action_text(each.title)}." for each in stunned)
    return doc.put(*map(having_acted, stunned)), Rolled(lines)


def next_turn(doc: Platemail, sheet_id: str, dice: Dice) -> Outcome[Platemail]:
    """End the turn of one who is in no scene."""
    before = doc.sheet(sheet_id)
    doc, rolled = end_turns(doc, [sheet_id], dice)
    c = doc.sheet(sheet_id)
    lost = hits_left(before) - hits_left(c)
    result = with_fate(f"Loses {plural(lost, 'hit')}" if lost > 0 else "A full pool", before, c)
    full = f"The pool is full: {plural(derived.combat_dice(c), 'die', 'dice')}."
    return Outcome(
        doc, titled(f"{c.title} ends the turn", result, (*rolled.lines, full), rolled.throws)
    )


def end_turns(doc: Platemail, sheet_ids: Collection[str], dice: Dice) -> tuple[Platemail, Rolled]:
    standing = {c.id for c in doc.sheets if not derived.out_of_action(c)}
    ended = [_end_turn(doc.rules, c, standing, dice) for c in doc.sheets if c.id in sheet_ids]
    return _duels_ended(doc.put(*(each.sheet for each in ended))), joined(*ended)


def counted_down(c: Character, unit: Ending, passed: int) -> Character:
    """Take turns or hours off the enchantments that last so many."""
    kept = (
        replace(each, left=each.left - passed) if each.ends == unit else each
        for each in c.enchantments
        if each.ends != unit or each.left > passed
    )
    return replace(c, enchantments=tuple(kept))


def without_focus_of(doc: Platemail, caster_id: str) -> tuple[Platemail, tuple[str, ...]]:
    """End all that a caster kept up by focusing on it."""
    lines: list[str] = []
    for c in doc.sheets:
        kept = tuple(each for each in c.enchantments if each.caster != caster_id)
        if kept != c.enchantments:
            doc = doc.put(after := replace(c, enchantments=kept))
            lines += recovery_lines(c, after)
    return doc, tuple(lines)


def ending_the_fight(
    doc: Platemail, sheet_ids: Collection[str], change: Callable[[Character], Character]
) -> Outcome[Platemail]:
    """Change these sheets, and tell what that ended. If nobody fights on, it is round 1 again."""
    pairs = [(c, change(c)) for c in doc.sheets if c.id in sheet_ids]
    lines = tuple(line for pair in pairs for line in recovery_lines(*pair))
    if all(c.id in sheet_ids for c in doc.cast):
        doc = replace(doc, round=1, volley=None, last_fought="skirmish")
    return Outcome(doc.put(*(after for _, after in pairs)), Entry("The fight is over", lines))


def out_of_the_fight(c: Character) -> Character:
    """End all that lasts for a fight or less. Hurts stay."""
    return replace(
        after_span(_with_full_pool(c), "fight"),
        enchantments=tuple(each for each in c.enchantments if each.ends in ("hours", "hand")),
        holy_ground=False,
        casting=None,
        blows=None,
        tilt=None,
        feat=None,
        singled_out=False,
        duelling=False,
        opponent="",
        morale_due=False,
    )


def _end_turn(rules: Rules, c: Character, standing: set[str], dice: Dice) -> Damaged:
    """Blows not stopped land, bleeding and enchantments take their hits, and the pool fills.

    Someone stunned through the whole turn has sat out an action, and recovers.
    """
    start = c
    c = without_conditions(c, "stunned") if c.stunned_since_last_turn else c
    kept_up = tuple(each for each in c.enchantments if not each.caster or each.caster in standing)
    c = replace(c, enchantments=kept_up)
    damaged = land_blows(rules, c, c.blows, dice) if c.blows else Damaged(c)
    if is_in(start, "bleeding"):
        damaged = damaged.then(_bleed(damaged.sheet))
    for each in kept_up:
        if each.effect.each_turn and each.effect.hits and hits_left(damaged.sheet):
            hit = take_hits(rules, damaged.sheet, each.effect.hits, MAGIC, dice)
            damaged = damaged.then(hit._replace(lines=(f"{each.name} strikes.", *hit.lines)))
    hurt = damaged.sheet
    c = counted_down(healed(hurt, _regeneration(hurt)), "turns", 1)
    c = after_span(_with_full_pool(c), "turn")
    c = replace(c, stunned_since_last_turn="stunned" in c.conditions)
    before = replace(with_conditions(hurt, *start.conditions), enchantments=start.enchantments)
    return damaged.then(Damaged(c, recovery_lines(before, c)))


def _bleed(c: Character) -> Damaged:
    if not (left := hits_left(c)):
        return Damaged(c)
    after = with_hurts(c, Hurt(text="Loss of blood", penalty=int(c.lesser)))
    return after_hits(Damaged(after, (f"{c.title} bleeds: hits {left} → {left - 1}.",)))


def _regeneration(c: Character) -> int:
    own = 0 if is_in(c, "burnt") else sum(each.regenerates for each in c.traits)
    return own + sum(each.effect.heals for each in c.enchantments if each.effect.each_turn)


def _duels_ended(doc: Platemail) -> Platemail:
    """A duel that began by singling out ends when either of the two is out of it."""
    duellists = (c for c in doc.cast if c.duelling or c.singled_out)
    fighting = {c.id for c in duellists if not derived.out_of_action(c) and not is_in(c, "fleeing")}
    over = (c for c in doc.sheets if c.duelling and c.opponent and {c.id, c.opponent} - fighting)
    return doc.put(*(replace(c, duelling=False, opponent="") for c in over))


def _with_full_pool(c: Character) -> Character:
    return replace(c, dice_spent=0, initiative=None, thrown=False, threw_and_left=False, reply=None)
