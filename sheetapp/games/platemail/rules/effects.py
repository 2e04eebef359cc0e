"""What spells and miracles do to their targets, after any save."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, replace
from sheetapp.core.text import name_key
from sheetapp.games.platemail.model.character import Character, Enchantment, Ending
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.model.tables import MAX_HITS, Effect, Magic, Miracle, Rules, Spell
from sheetapp.games.platemail.rules import derived, saves
from sheetapp.games.platemail.rules.catalogue import as_in_table
from sheetapp.games.platemail.rules.conditions import is_in, with_conditions, without_conditions
from sheetapp.games.platemail.rules.damage import MAGIC, Damaged, Rolled, healed, joined, take_hits
from sheetapp.games.platemail.rules.dice import Pool, throw_pools
from sheetapp.games.platemail.rules.results import on_whom, with_targets
from sheetapp.games.platemail.rules.wording import (
    effect_text,
    enchantment_text,
    passes_text,
    recovery_lines,
)

_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_HOURS = {"hour": 1, "night": 8, "day": 24, "week": 7 * 24, "month": 30 * 24}
_FOR_GOOD = ("shriven", "dead")  # no enchantment keeps these up, so none is dispelled
_LENGTH = re.compile(r"(?:for )?(\w{1,6}) (turn|round|hour|night|day|week|month)s?\.?")


class Sending(NamedTuple):
    """A spell or miracle on its way. `power` is a spell's CL, or a miracle's passes."""

    magic: Magic
    power: int
    caster: str = ""

    @property
    def effect(self) -> Effect:
        """The effect, with its figures for this CL."""
        effect = self.magic.effect
        times = self.power if effect.per_cl else 1
        hits, heals = (min(MAX_HITS, each * times) for each in (effect.hits, effect.heals))
        return replace(effect, hits=hits, heals=heals, per_cl=False)

    @property
    def call(self) -> str:
        """What to say across the table, after its name."""
        if not has_effect(self.magic):
            return ""
        needed = passes_text(self.passes_to_save)
        save = f", unless a save has {needed}" if allows_save(self.magic) else ""
        return f": {effect_text(self.effect)}{save}"

    @property
    def passes_to_save(self) -> int:
        return self.power if isinstance(self.magic, Miracle) else 1


def has_effect(magic: Magic) -> bool:
    e = magic.effect
    return any((e.hits, e.heals, e.condition, e.ends, e.bonus, e.ac, e.morale, e.special))


def is_lasting(effect: Effect) -> bool:
    return any((effect.condition, effect.bonus, effect.ac, effect.morale, effect.each_turn))


def allows_save(magic: Magic) -> bool:
    return name_key(magic.save).strip(".-–—") not in ("", "no", "none", "n/a")


def ending(magic: Magic) -> tuple[Ending, int] | None:
    """Read how the effect ends, with its turns or hours, unless it is over at once."""
    words, e = name_key(magic.duration), magic.effect
    if found := _LENGTH.fullmatch(words.replace("until dawn", "a night")):
        number = "one" if found[1] in ("a", "an") else found[1]
        count = _NUMBERS.index(number) + 1 if number in _NUMBERS else 0
        if count := int(number) if number.isdecimal() else count:
            hours = _HOURS.get(found[2])
            return ("hours" if hours else "turns"), min(MAX_NUMBER, count * (hours or 1))
    if re.search("focus|concentrat", words):
        return "focus", 0
    if re.search("fight|encounter|scene|combat|battle|minute", words) or e.special == "holy ground":
        return "fight", 0
    at_once = words == "" or words.startswith(("instant", "immediate")) or e.condition in _FOR_GOOD
    return None if at_once and not (e.bonus or e.ac or e.morale or e.each_turn) else ("hand", 0)


def known_effects(doc: Platemail) -> list[Magic]:
    """The spells and miracles that the app can apply: the tables', then those on the sheets."""
    tables = [*doc.rules.spells, *doc.rules.miracles]
    spells = (spell for c in doc.cast or doc.sheets for spell in c.spells)
    found = {as_in_table(each): each for each in (*tables, *spells) if has_effect(each)}
    return list(found.values())


def apply_called(
    doc: Platemail, sending: Sending, target_ids: Sequence[str], dice: Dice
) -> Outcome[Platemail]:
    """Apply a spell or miracle that was cast on another laptop."""
    after, rolled = apply(doc, sending, target_ids, dice)
    entry = Entry(f"{sending.magic.title}{on_whom(doc, target_ids)}", *rolled)
    entry = replace(entry, action=entry.title, result="Applied")
    return Outcome(after, with_targets(entry, doc, after, target_ids))


def apply(
    doc: Platemail, sending: Sending, target_ids: Sequence[str], dice: Dice
) -> tuple[Platemail, Rolled]:
    if not has_effect(sending.magic):
        return doc, Rolled()
    results = [_on_target(doc.rules, doc.sheet(each), sending, dice) for each in target_ids]
    return doc.put(*(each.sheet for each in results)), joined(*results)


def save_pool(c: Character) -> Pool:
    return saves.save_pool(c, saves.Save("magic"))


def immunity(c: Character, magic: Magic) -> str:
    """Why this can do nothing to a sheet, if so."""
    if isinstance(magic, Spell) and not magic.priestly and is_in(c, "spell-proof"):
        return f"{magic.title} fails against {c.title}, who is spell-proof."
    dead = derived.is_dead(c)
    if magic.effect.special == "revive":
        if is_in(c, "shriven"):
            return f"{c.title} has had last rites, and cannot be called back."
        return "" if dead else f"{c.title} is not dead."
    past_it = dead and magic.effect.condition != "shriven"
    return f"{c.title} is {derived.out_of_action(c)}." if past_it else ""


def _on_target(rules: Rules, c: Character, sending: Sending, dice: Dice) -> Damaged:
    if reason := immunity(c, sending.magic):
        return Damaged(c, (reason,))
    result = Damaged(c)
    if allows_save(sending.magic) and not derived.is_dead(c):
        pool, label = save_pool(c), f"{c.title}: save against {sending.magic.title}"
        thrown = throw_pools(dice, label, pool)
        saved = thrown.passes >= sending.passes_to_save
        line = f"{c.title} {'saves' if saved else 'fails the save'}: {pool.working}"
        result = Damaged(c, (f"{line}: {passes_text(thrown.passes)}.",), (thrown.shown(label),))
        if saved:
            return result
    effect = sending.effect
    if not effect.each_turn:
        result = result.then(take_hits(rules, c, effect.hits, MAGIC, dice))
    hit = result.sheet
    after = _changed(hit if effect.each_turn else healed(hit, effect.heals), sending)
    result = result.then(Damaged(after, recovery_lines(hit, after))).then(_lasting(after, sending))
    unchanged = result.sheet == c and not result.lines
    return Damaged(c, (f"Nothing changes for {c.title}.",)) if unchanged else result


def _changed(c: Character, sending: Sending) -> Character:
    """Do what is neither hits nor lasting."""
    effect = sending.effect
    kept = tuple(each for each in c.enchantments if each.effect.condition not in effect.ends)
    c = replace(without_conditions(c, *effect.ends), enchantments=kept)
    match effect.special:
        case "dispel":
            return replace(c, enchantments=tuple(e for e in kept if e.cl > sending.power))
        case "absolve":
            return replace(c, in_sin=False, penance_shown=False)
        case "revive":  # a lesser NPC at 0 hits would be slain again
            alive = without_conditions(c, "dead", "bleeding")
            return replace(alive, important=c.important or c.lesser)
        case "holy ground":
            return replace(c, holy_ground=True)
    return c


def _lasting(c: Character, sending: Sending) -> Damaged:
    """Leave a condition or an enchantment. A second casting takes the place of the first."""
    magic, e = sending.magic, sending.effect
    if not is_lasting(e):
        return Damaged(c)
    if not (lasts := ending(magic)):
        return Damaged(with_conditions(c, e.condition), (f"{c.title} is {e.condition}.",))
    new = Enchantment(
        name=magic.title,
        text=magic.text,
        magic_id=magic.table_id or magic.id,
        cl=sending.power if isinstance(magic, Spell) else MAX_NUMBER,  # no spell dispels a miracle
        effect=e,
        ends=lasts[0],
        left=lasts[1],
        caster=sending.caster if lasts[0] == "focus" else "",
    )
    others = (each for each in c.enchantments if each.magic_id != new.magic_id)
    line = f"{c.title} is under {new.name}: {enchantment_text(new)}."
    return Damaged(replace(c, enchantments=(*others, new)), (line,))
