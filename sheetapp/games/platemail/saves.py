"""Rolls of level dice: saves, morale, singling out a foe, and miracles."""

from typing import Literal, NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.platemail import figures
from sheetapp.games.platemail.model import MONTH, Character, Platemail
from sheetapp.games.platemail.pools import NO_EDGE, Edge, Pool, bonuses, passes_text, throw
from sheetapp.games.platemail.tables import USUAL_TARGET, Miracle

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


def save_pool(c: Character, save: Save) -> Pool:
    """Ruling: someone who is down can still save, as against dying."""
    if save.kind in ("morale", "single out") or "dead" in c.conditions:
        figures.check_able(c)
    size = figures.level_dice(c, figures.magic_level(c) if save.kind == "magic" else c.level)
    nerve = ("morale", figures.morale(c).total if save.kind == "morale" else 0)
    return Pool(size, (nerve, *bonuses(c, "save", save.edge)), save.target)


def after_morale(c: Character, holds: bool) -> Character:
    others = tuple(each for each in c.conditions if each != "fleeing")
    return replace(c, morale_due=False, conditions=others if holds else (*others, "fleeing"))


def roll_save(doc: Platemail, sheet_id: str, save: Save, dice: Dice) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pool = save_pool(c, save)
    thrown = throw(dice, f"{c.title}: {KINDS[save.kind].lower()}", pool)
    made = thrown.passes >= save.needed
    passes = passes_text(thrown.passes)
    lines = [f"{pool.working}: {passes}{f' of {save.needed} needed' * (save.needed > 1)}."]
    title, say = "saves" if made else "fails the save", f"{passes}."
    if save.kind == "morale":
        doc = doc.put(after_morale(c, made))
        title, say = ("holds", "I stand my ground.") if made else ("flees", "I flee.")
    elif save.kind == "single out":
        foe = doc.find(save.foe)
        title = f"{'singles' if made else 'fails to single'} out {foe.title if foe else 'a foe'}"
        say = "Duel me, or retreat." if made else "I cannot reach them."
        if made and foe:
            doc = doc.put(replace(foe, singled_out=True))
    return Outcome(doc, Entry(f"{c.title} {title}", tuple(lines), (thrown.shown(),), say))


def answer_challenge(doc: Platemail, sheet_id: str, duels: bool) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    if not c.singled_out:
        raise Refused(f"Nobody has singled out {c.title}.")
    c = replace(c, singled_out=False, duelling=duels)
    if duels:
        return Outcome(doc.put(c), Entry(f"{c.title} accepts the duel"))
    shaken = [
        replace(each, morale_due=True)
        for each in (doc.cast if c.leader else ())
        if each.side_name == c.side_name and each.id != c.id and not figures.out_of_action(each)
    ]
    lines = (f"Their leader has fled: {c.side_name} must check morale.",) * bool(shaken)
    return Outcome(doc.put(after_morale(c, False), *shaken), Entry(f"{c.title} retreats", lines))


def prayer_wait(c: Character) -> int:
    """Days until the next prayer for forgiveness."""
    return 0 if c.days_since_prayer is None else max(0, MONTH - c.days_since_prayer)


def miracle_pool(c: Character, miracle: Miracle, edge: Edge) -> Pool:
    figures.check_able(c)
    if not c.has("devout"):
        raise Refused("A miracle needs the Devout ability, or a greater one of its kind.")
    if c.in_sin and not miracle.forgiveness:
        raise Refused("In sin, only a prayer for forgiveness is heard.")
    if miracle.forgiveness and not c.in_sin:
        raise Refused(f"{c.title} is not in sin, and has nothing to be forgiven.")
    if miracle.forgiveness and (wait := prayer_wait(c)):
        raise Refused(f"Forgiveness is asked once a month: wait {plural(wait, 'more day')}.")
    return Pool(figures.level_dice(c), bonuses(c, "miracle", edge), miracle.target)


def pray(
    doc: Platemail, sheet_id: str, miracle: Miracle, edge: Edge, dice: Dice
) -> Outcome[Platemail]:
    c = doc.sheet(sheet_id)
    pool = miracle_pool(c, miracle, edge)
    thrown = throw(dice, f"{c.title}: {miracle.title}", pool)
    granted, passes = thrown.passes > 0, passes_text(thrown.passes)
    lines = [f"{c.title}: {pool.working}: {passes}."]
    if miracle.forgiveness:
        doc = doc.put(replace(c, days_since_prayer=0, penance_shown=c.penance_shown or granted))
        lines.append("The GM names the penance." if granted else "Pray again in a month.")
    elif granted and miracle.text:
        lines.append(miracle.text)
    title = f"{miracle.title}: {'granted' if granted else 'not granted'}"
    return Outcome(
        doc, Entry(title, tuple(lines), (thrown.shown(),), f"{miracle.title}: {passes}.")
    )


def absolve(doc: Platemail, sheet_id: str) -> Outcome[Platemail]:
    """By a penance that prayer has shown, or by a priest's confession."""
    c = doc.sheet(sheet_id)
    if not c.in_sin:
        raise Refused(f"{c.title} is not in sin.")
    how = "The penance is done." if c.penance_shown else "A priest has heard the confession."
    clean = replace(c, in_sin=False, penance_shown=False)
    return Outcome(doc.put(clean), Entry(f"{c.title} is forgiven", (how,)))
