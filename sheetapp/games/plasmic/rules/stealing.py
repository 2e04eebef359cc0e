"""Racing for a spell: stealing one that was just cast, and catching a stray."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Shown
from sheetapp.core.record import Refused, replace
from sheetapp.games.plasmic.model import Listing, Plasmic, Spell, Theft, Wizard
from sheetapp.games.plasmic.rules.derived import find_listing, is_exposed
from sheetapp.games.plasmic.rules.dice import (
    Method,
    Result,
    Side,
    contest,
    roll_side,
    side_of,
    side_of_stray,
)
from sheetapp.games.plasmic.rules.mind import (
    check_room,
    room_error,
    spell_of,
    with_hosted,
    with_spell,
    without_hosted,
)
from sheetapp.games.plasmic.rules.wording import fullness, told

_RECENT = 50  # journal entries


class Target(NamedTuple):
    """A spell on another sheet of this file."""

    sheet_id: str
    spell_id: str


class Unseen(NamedTuple):
    """A spell that is not in this file, with any name that the table has heard for it.

    `flexibility` is its caster's, or None if the caster did not resettle it.
    """

    name: str = ""
    flexibility: int | None = None


def exposed_to(doc: Plasmic, wizard: Wizard) -> list[tuple[Wizard, Spell]]:
    """The others' spells that are within reach: the latest roller's first, and lost races last."""
    rolls = (entry.shown for entry in doc.journal[-_RECENT:] if entry.shown)
    latest = {sheet_id: i for i, roll in enumerate(rolls, 1) for sheet_id in roll.sheets}
    others = (other for other in doc.cast if other.id != wizard.id)
    found = ((other, spell) for other in others for spell in other.spells if is_exposed(spell))
    return sorted(found, key=lambda x: (wizard.id in x[1].raced_by, -latest.get(x[0].id, 0)))


def check_can_take(doc: Plasmic, wizard: Wizard, target: Target | Unseen) -> None:
    """Refuse unless this wizard may go after the spell now."""
    if isinstance(target, Unseen):
        if reason := room_error(wizard, 1):
            raise Refused(reason)
        return
    spell = spell_of(doc.sheet(target.sheet_id), target.spell_id)
    if not is_exposed(spell):
        raise Refused(f"{spell.title} can be taken only when it has just been cast.")
    if wizard.id in spell.raced_by:
        raise Refused(f"{wizard.title} has lost the race for {spell.title} already.")
    check_not_shunned(wizard, spell.listing_with_id)
    check_room(wizard, spell.listing_with_id)


def check_can_catch(doc: Plasmic, wizard: Wizard, target: Target | Unseen) -> None:
    check_can_take(doc, wizard, target)
    if rival_of(doc, target):
        raise Refused("That spell is no stray: it has been resettled.")


def check_not_shunned(wizard: Wizard, listing: Listing) -> None:
    if (own := find_listing(wizard, listing)) and own.place == "loose":
        raise Refused(f"{own.title} has just left {wizard.title}, and will not be drawn back.")


def rival_of(doc: Plasmic, target: Target | Unseen) -> Side | None:
    """Who races a thief: nobody, unless the spell was resettled."""
    if isinstance(target, Unseen):
        rating = target.flexibility
        return None if rating is None else Side("The rival", "Flexibility", rating)
    owner = doc.sheet(target.sheet_id)
    resettled = spell_of(owner, target.spell_id).place == "mind"
    return side_of(owner, "flexibility") if resettled else None


def roll_first(doc: Plasmic, sheet_id: str, dice: Dice) -> Outcome[Plasmic]:
    """Roll the thief's side of a race, to finish it when the owner's number is called."""
    thief = doc.sheet(sheet_id)
    check_can_take(doc, thief, Unseen())
    if thief.race_roll:
        raise Refused(f"You have rolled {thief.race_roll} already. Finish that race first.")
    kept, throw = roll_side(doc.rules, side_of(thief, "flexibility"), dice)
    lines, say = ("Its owner has yet to roll.",), f"I have {kept} to steal it."
    entry = told(f"{thief.title} races for a spell", f"Rolled {kept}", lines, (throw,), say)
    entry = replace(entry, shown=Shown((sheet_id,), "races for a spell", kept))
    return Outcome(doc.put(replace(thief, race_roll=kept)), entry)


def give_up_race(doc: Plasmic, sheet_id: str) -> Outcome[Plasmic]:
    thief = doc.sheet(sheet_id)
    entry = told(f"{thief.title} gives up the race", "Not stolen", say="You can keep it.")
    return Outcome(doc.put(replace(thief, race_roll=None)), entry)


def steal(
    doc: Plasmic, sheet_id: str, target: Target | Unseen, method: Method, dice: Dice
) -> Outcome[Plasmic]:
    """Race the owner, to whom a tie goes. A spell that was not resettled takes no roll."""
    thief = doc.sheet(sheet_id)
    check_can_take(doc, thief, target)
    result = Result(1, "It was not resettled, so there is no roll.")
    if rival := rival_of(doc, target):
        ours = side_of(thief, "flexibility")
        result = contest(doc.rules, ours, rival, method, dice, thief.race_roll)
    doc = doc.put(thief := replace(thief, race_roll=None))
    if result.margin > 0:
        return _take(doc, thief, target, result, "steals", "Stolen")
    title = f"{thief.title} fails to steal {_name(doc, target)}"
    shown = result.shown(thief, "fails to steal a spell")
    entry = told(title, "Not stolen", (result.line,), result.throws, "It returns to its owner.")
    return Outcome(_with_race_lost(doc, thief, target), replace(entry, shown=shown))


def catch(
    doc: Plasmic, sheet_id: str, target: Target | Unseen, lateness: int, method: Method, dice: Dice
) -> Outcome[Plasmic]:
    """Race a stray. Ruling: a tie catches it."""
    wizard = doc.sheet(sheet_id)
    check_can_catch(doc, wizard, target)
    stray = side_of_stray(lateness)
    result = contest(doc.rules, side_of(wizard, "flexibility"), stray, method, dice)
    if result.margin >= 0:
        return _take(doc, wizard, target, result, "catches", "Caught")
    title = f"{wizard.title} fails to catch {_name(doc, target)}"
    shown = result.shown(wizard, "fails to catch a spell")
    entry = told(title, "It slips away", (result.line,), result.throws, "It slips away from me.")
    return Outcome(_with_race_lost(doc, wizard, target), replace(entry, shown=shown))


def _name(doc: Plasmic, target: Target | Unseen) -> str:
    if isinstance(target, Unseen):
        return target.name.strip() or "a spell"
    owner = doc.sheet(target.sheet_id)
    return f"{spell_of(owner, target.spell_id).title} from {owner.title}"


def _with_race_lost(doc: Plasmic, wizard: Wizard, target: Target | Unseen) -> Plasmic:
    """Note the loss on the spell. Ruling: each wizard has one race for it."""
    if isinstance(target, Unseen):
        return doc
    owner = doc.sheet(target.sheet_id)
    spell = spell_of(owner, target.spell_id)
    return doc.put(with_spell(owner, replace(spell, raced_by=(*spell.raced_by, wizard.id))))


def _take(
    doc: Plasmic, wizard: Wizard, target: Target | Unseen, result: Result, verb: str, done: str
) -> Outcome[Plasmic]:
    title = f"{wizard.title} {verb} {_name(doc, target)}"
    if isinstance(target, Unseen):
        after = replace(wizard, thefts=(*wizard.thefts, Theft(target.name.strip())))
        line = "It is unread until its listing comes."
        say = "It is in my mind now. Send me its listing."
    else:
        owner = doc.sheet(target.sheet_id)
        listing = spell_of(owner, target.spell_id).listing_with_id
        doc, after = doc.put(without_hosted(owner, target.spell_id)), with_hosted(wizard, listing)
        line, say = f"{owner.title} keeps only its listing.", f"{listing.title} is in my mind now."
    entry = told(title, done, (result.line, line, fullness(after)), result.throws, say)
    return Outcome(doc.put(after), replace(entry, shown=result.shown(wizard, f"{verb} a spell")))
