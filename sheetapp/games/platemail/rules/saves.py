"""Rolls of level dice: saves, morale and singling out a foe."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sheetapp.core.campaign.roster import names
from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry, Shown, titled
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import listed
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import USUAL_TARGET, Use
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.conditions import is_in, with_conditions, without_conditions
from sheetapp.games.platemail.rules.dice import NO_EDGE, Edge, Pool, bonus_parts, throw_pools
from sheetapp.games.platemail.rules.wording import passes_text


def morale_pools(checkers: Sequence[Character], extra: int) -> list[tuple[Character, Pool]]:
    save = Save("morale", edge=Edge(extra=extra))
    if not (able := [c for c in checkers if not derived.out_of_action(c)]):
        raise Refused("Nobody there is left standing to check morale.")
    return [(c, save_pool(c, save)) for c in able]


def check_morale(
    doc: Platemail, sheet_ids: Sequence[str], extra: int, dice: Dice
) -> Outcome[Platemail]:
    wanted = set(sheet_ids)
    lines, throws, checked = [], [], []
    for c, pool in morale_pools([c for c in doc.sheets if c.id in wanted], extra):
        thrown = throw_pools(dice, f"{c.title}: morale", pool)
        checked.append(after_morale(c, thrown.passes > 0))
        throws.append(thrown.shown(c.title))
        result = "holds" if thrown.passes else "flees"
        lines.append(f"{c.title} {result}: {pool.working}: {passes_text(thrown.passes)}.")
    fled = sum("fleeing" in c.conditions for c in checked)
    result = f"{fled} of {len(checked)} flee" if fled else "All hold"
    if len(checked) == 1:
        result = "Flees" if fled else "Holds"
    told = tuple(f"{c.title} {'flees' if 'fleeing' in c.conditions else 'holds'}" for c in checked)
    whose = (
        names(checked) if len(checked) <= 3 else listed(dict.fromkeys(c.side_name for c in checked))
    )
    shown = Shown(tuple(c.id for c in checked), f"{fled} of {len(checked)} flee", throws=0)
    entry = titled(f"Morale of {whose}", result, tuple(lines), tuple(throws))
    entry = replace(
        entry, say=f"Morale: {result.lower()}.", steps=told if told[1:] else (), shown=shown
    )
    return Outcome(doc.put(*checked), entry)


Kind = Literal["save", "magic", "morale", "single out"]
KINDS: dict[Kind, str] = {
    "save": "Save or ability",
    "magic": "Save about magic",
    "morale": "Morale",
    "single out": "Single out a foe",
}


class Save(NamedTuple):
    kind: Kind = "save"
    target: int = USUAL_TARGET
    needed: int = 1
    edge: Edge = NO_EDGE
    foe: str = ""


def save_uses(kind: Kind) -> tuple[Use, ...]:
    return ("save", "magic") if kind == "magic" else ("save",)


def save_pool(c: Character, save: Save) -> Pool:
    """Ruling: someone who is down or held can still save, as against dying."""
    if save.kind == "single out":
        derived.check_can_attack(c)
    elif derived.is_dead(c) or (save.kind == "morale" and derived.out_of_action(c)):
        derived.check_able(c)
    size = derived.level_dice(c, derived.magic_level(c) if save.kind == "magic" else c.level)
    nerve = ("morale", derived.morale(c).total if save.kind == "morale" else 0)
    return Pool(size, (nerve, *bonus_parts(c, *save_uses(save.kind), edge=save.edge)), save.target)


def after_morale(c: Character, holds: bool) -> Character:
    c = replace(c, morale_due=False)
    return without_conditions(c, "fleeing") if holds else with_conditions(c, "fleeing")


def roll_save(doc: Platemail, sheet_id: str, save: Save, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pool = save_pool(c, save)
    if save.kind == "single out" and is_in(c, "stunned"):
        return turns.lose_action(doc, sheet_id)
    thrown = throw_pools(dice, f"{c.title}: {KINDS[save.kind].lower()}", pool)
    made = thrown.passes >= save.needed
    passes = passes_text(thrown.passes)
    lines = [f"{pool.working}: {passes}{(f' of {save.needed} needed' if save.needed > 1 else '')}."]
    title, say = "saves" if made else "fails the save", f"{passes}."
    if save.kind == "morale":
        doc = doc.put(after_morale(c, made))
        title, say = ("holds", "I stand my ground.") if made else ("flees", "I flee.")
    words, action = title, f"{c.title}: {KINDS[save.kind].lower()}"
    result = (
        title.capitalize()
        if save.kind == "morale"
        else f"{'Saved' if made else 'Failed'}, {passes}"
    )
    if save.kind == "single out":
        foe, verb = doc.find(save.foe), "singles out" if made else "fails to single out"
        title, words = f"{verb} {foe.title if foe else 'a foe'}", f"{verb} a foe"
        action = f"{c.title} singles out {foe.title if foe else 'a foe'}"
        result = "Singled out" if made else "Out of reach"
        say = "Duel me, or retreat." if made else "I cannot reach them."
        if made and foe:
            doc = doc.put(replace(foe, singled_out=True, opponent=c.id))
    entry = Entry(f"{c.title} {title}", tuple(lines), (thrown.shown(),), say)
    return Outcome(doc, replace(entry, action=action, result=result, shown=Shown((c.id,), words)))


def answer_challenge(doc: Platemail, sheet_id: str, duels: bool) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not c.singled_out:
        raise Refused(f"Nobody has singled out {c.title}.")
    challenger = doc.find(c.opponent)
    c = replace(c, singled_out=False, duelling=duels, opponent=c.opponent if duels else "")
    action = f"{c.title}, singled out{f' by {challenger.title}' if challenger else ''}"
    if duels:
        other = [replace(challenger, duelling=True, opponent=c.id)] if challenger else []
        return Outcome(doc.put(c, *other), titled(action, "Accepts the duel"))
    shaken = [
        replace(each, morale_due=True)
        for each in (doc.cast if c.leader else ())
        if each.side_name == c.side_name and each.id != c.id and not derived.out_of_action(each)
    ]
    lines = (f"Their leader has fled: {c.side_name} must check morale.",) if shaken else ()
    return Outcome(doc.put(after_morale(c, False), *shaken), titled(action, "Retreats", lines))
