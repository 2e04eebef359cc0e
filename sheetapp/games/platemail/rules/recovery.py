"""Healing and rest."""

from collections.abc import Collection

from sheetapp.core.campaign.passing_time import HOURS_A_DAY, clocked, duration
from sheetapp.core.document import Outcome
from sheetapp.core.journal import titled
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.rows import find_row
from sheetapp.core.text import plural
from sheetapp.games.platemail.model.character import Character
from sheetapp.games.platemail.model.document import Platemail
from sheetapp.games.platemail.rules import derived, turns
from sheetapp.games.platemail.rules.conditions import after_span
from sheetapp.games.platemail.rules.damage import healed, with_only_hurts
from sheetapp.games.platemail.rules.derived import hits_left
from sheetapp.games.platemail.rules.wording import recovery_lines


def heal(doc: Platemail, sheet_id: str, count: int) -> Outcome[Platemail]:
    """Heal by magic or a potion."""
    c = doc.sheet(sheet_id)
    if derived.is_dead(c):
        raise Refused(f"{c.title} is {derived.out_of_action(c)}, and past healing.")
    if not c.hurts:
        raise Refused(f"{c.title} is unhurt.")
    after = healed(c, count)
    result = f"{plural(hits_left(after) - hits_left(c), 'hit')} healed"
    return Outcome(doc.put(after), titled(c.title, result, recovery_lines(c, after)))


def use_item(doc: Platemail, sheet_id: str, item_id: str) -> Outcome[Platemail]:
    """Use up a magic item that heals."""
    c = doc.sheet(sheet_id)
    if not (item := find_row(c.items, item_id)):
        raise Refused(f"{c.title} no longer has that item.")
    left = tuple(each for each in c.items if each is not item)
    doc, entry = heal(doc.put(replace(c, items=left)), sheet_id, item.heals)
    return Outcome(doc, titled(f"{c.title} uses up {item.title}", entry.result, entry.lines))


def rest(doc: Platemail, sheet_ids: Collection[str], hours: int) -> Outcome[Platemail]:
    """Let time pass. With no hours, as between sessions, only what is not a wound heals."""
    return turns.ending_the_fight(doc, sheet_ids, lambda c: rested(c, hours))


def rest_with_helpers(doc: Platemail, sheet_id: str, hours: int) -> Outcome[Platemail]:
    doc = clocked(doc, [sheet_id], hours=hours)
    doc, entry = rest(doc, {each.id for each in doc.family(sheet_id)}, hours)
    return Outcome(doc, replace(entry, title=f"A rest of {duration(hours)}"))


def rested(c: Character, hours: int) -> Character:
    """What is not a wound heals, and wounds heal by whole days. The dead stay as they are."""
    days, spare = divmod(c.spare_hours + hours, HOURS_A_DAY)
    since = c.days_since_prayer
    c = replace(
        turns.counted_down(turns.out_of_the_fight(c), "hours", hours),
        days_since_prayer=None if since is None else min(MAX_NUMBER, since + days),
    )
    if derived.is_dead(c):
        return c
    kept = [replace(each, days=each.days - days) for each in c.hurts if each.days > days]
    c = replace(c, spare_hours=spare if kept or since is not None else 0)
    return after_span(with_only_hurts(c, kept), "rest")


def unhurt(c: Character) -> Character:
    """The sheet as if nothing had happened to it, for a fresh copy or printout."""
    calm = turns.out_of_the_fight(c)
    return replace(calm, hurts=(), extra_penalty=0, conditions=(), enchantments=(), spare_hours=0)
