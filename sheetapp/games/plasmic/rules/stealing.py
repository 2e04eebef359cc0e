"""Stealing a spell that was just cast, and catching a stray."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused
from sheetapp.games.plasmic.model import Listing, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules import mind
from sheetapp.games.plasmic.rules.dice import Method, Result, Side, contest, side_of
from sheetapp.games.plasmic.rules.wording import fullness


class Target(NamedTuple):
    """A spell on some sheet of this file. On one's own sheet it is only a listing, which stands
    for a spell that is elsewhere."""

    sheet_id: str
    position: int


def target_listing(doc: Plasmic, wizard: Wizard, target: Target) -> Listing:
    """The listing, if this wizard may go after the spell now."""
    owner = doc.sheet(target.sheet_id)
    spell = mind.spell_at(owner, target.position)
    if owner.id != wizard.id and not is_exposed(spell):
        raise Refused(f"{spell.title} can be taken only when it has just been cast.")
    if any(s.place == "loose" and s.listing.is_same_spell(spell.listing) for s in wizard.spells):
        raise Refused(f"{spell.title} has just left {wizard.title}, and will not be drawn back.")
    mind.check_room(wizard, spell.listing)
    return spell.listing


def is_exposed(spell: Spell) -> bool:
    return spell.place == "loose" or (spell.place == "mind" and spell.just_cast)


def rival_of(doc: Plasmic, sheet_id: str, target: Target, flexibility: int | None) -> Side | None:
    """Who races a thief: nobody, unless the spell was resettled.

    For a caster on another laptop, `flexibility` is theirs, or None if they let the spell go.
    """
    if target.sheet_id == sheet_id:
        if flexibility is None:
            return None
        return Side(f"The rival, Flexibility {flexibility}", flexibility)
    owner = doc.sheet(target.sheet_id)
    return side_of(owner, "flexibility") if owner.spells[target.position].place == "mind" else None


def steal(
    doc: Plasmic, sheet_id: str, target: Target, flexibility: int | None, method: Method, dice: Dice
) -> Outcome[Plasmic]:
    thief = doc.sheet(sheet_id)
    listing = target_listing(doc, thief, target)
    result = Result(1, "It was not resettled, so there is no roll.")
    if rival := rival_of(doc, sheet_id, target, flexibility):
        result = contest(doc.rules, side_of(thief, "flexibility"), rival, method, dice)
    if result.margin > 0:
        return _take(doc, thief, target, result, "steals")
    say = f"{listing.title} returns to its owner."
    title = f"{thief.title} fails to steal {listing.title}"
    return Outcome(doc, Entry(title, (result.line,), result.throws, say))


def catch(
    doc: Plasmic, sheet_id: str, target: Target, lateness: int, method: Method, dice: Dice
) -> Outcome[Plasmic]:
    """Ruling: a tie catches the stray."""
    wizard = doc.sheet(sheet_id)
    listing = stray_listing(doc, wizard, target)
    stray = Side(f"The stray, at {lateness}", lateness)
    result = contest(doc.rules, side_of(wizard, "flexibility"), stray, method, dice)
    if result.margin >= 0:
        return _take(doc, wizard, target, result, "catches")
    title = f"{listing.title} eludes {wizard.title}"
    return Outcome(doc, Entry(title, (result.line,), result.throws, "It slips away from me."))


def stray_listing(doc: Plasmic, wizard: Wizard, target: Target) -> Listing:
    listing = target_listing(doc, wizard, target)
    if rival_of(doc, wizard.id, target, None):
        raise Refused(f"{listing.title} is no stray: it has been resettled.")
    return listing


def _take(
    doc: Plasmic, wizard: Wizard, target: Target, result: Result, verb: str
) -> Outcome[Plasmic]:
    owner = doc.sheet(target.sheet_id)
    listing = owner.spells[target.position].listing
    lines = [result.line]
    if owner.id != wizard.id:
        doc = doc.put(mind.without_hosted(owner, target.position))
        lines.append(f"{owner.title} keeps only its listing.")
    after = mind.with_hosted(wizard, listing)
    entry = Entry(
        f"{wizard.title} {verb} {listing.title}",
        (*lines, fullness(after)),
        result.throws,
        f"{listing.title} is in my mind now.",
    )
    return Outcome(doc.put(after), entry)
