"""Drawing a spell into the mind: stealing, catching, learning and discovering."""

from typing import NamedTuple

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.plasmic import mind
from sheetapp.games.plasmic.casting import side_of_spell
from sheetapp.games.plasmic.contest import Means, Result, Side, contest, side_of
from sheetapp.games.plasmic.model import DISCOVERED, Listing, Plasmic, Research, Spell, Tag, Wizard

ACCOMMODATING = 3  # the margin that wins the tag


class Quarry(NamedTuple):
    """A spell on some sheet of this file. On one's own sheet it is only a listing, which stands
    for a spell that is elsewhere."""

    sheet_id: str
    position: int


def quarry_listing(doc: Plasmic, wizard: Wizard, quarry: Quarry) -> Listing:
    """The listing, if this wizard may go after the spell now."""
    owner = doc.sheet(quarry.sheet_id)
    spell = mind.spell_at(owner, quarry.position)
    if owner.id != wizard.id and not is_exposed(spell):
        raise Refused(f"{spell.title} can be taken only when it has just been cast.")
    if any(s.place == "loose" and s.listing.is_same_spell(spell.listing) for s in wizard.spells):
        raise Refused(f"{spell.title} has just left {wizard.title}, and will not be drawn back.")
    mind.check_room(wizard, spell.listing)
    return spell.listing


def is_exposed(spell: Spell) -> bool:
    return spell.place == "loose" or (spell.place == "mind" and spell.just_cast)


def rival_of(doc: Plasmic, sheet_id: str, quarry: Quarry, flexibility: int | None) -> Side | None:
    """Who races a thief: nobody, unless the spell was resettled.

    For a caster on another laptop, `flexibility` is theirs, or None if they let the spell go.
    """
    if quarry.sheet_id == sheet_id:
        if flexibility is None:
            return None
        return Side(f"The rival, Flexibility {flexibility}", flexibility)
    owner = doc.sheet(quarry.sheet_id)
    return side_of(owner, "flexibility") if owner.spells[quarry.position].place == "mind" else None


def steal(
    doc: Plasmic, sheet_id: str, quarry: Quarry, flexibility: int | None, means: Means, dice: Dice
) -> Outcome[Plasmic]:
    thief = doc.sheet(sheet_id)
    listing = quarry_listing(doc, thief, quarry)
    result = Result(1, "It was not resettled, so there is no roll.")
    if rival := rival_of(doc, sheet_id, quarry, flexibility):
        result = contest(doc.rules, side_of(thief, "flexibility"), rival, means, dice)
    if result.margin > 0:
        return _take(doc, thief, quarry, result, "steals")
    say = f"{listing.title} returns to its owner."
    title = f"{thief.title} fails to steal {listing.title}"
    return Outcome(doc, Entry(title, (result.line,), result.throws, say))


def catch(
    doc: Plasmic, sheet_id: str, quarry: Quarry, lateness: int, means: Means, dice: Dice
) -> Outcome[Plasmic]:
    """Ruling: a tie catches the stray."""
    wizard = doc.sheet(sheet_id)
    listing = stray_listing(doc, wizard, quarry)
    stray = Side(f"The stray, at {lateness}", lateness)
    result = contest(doc.rules, side_of(wizard, "flexibility"), stray, means, dice)
    if result.margin >= 0:
        return _take(doc, wizard, quarry, result, "catches")
    title = f"{listing.title} eludes {wizard.title}"
    return Outcome(doc, Entry(title, (result.line,), result.throws, "It slips away from me."))


def stray_listing(doc: Plasmic, wizard: Wizard, quarry: Quarry) -> Listing:
    listing = quarry_listing(doc, wizard, quarry)
    if rival_of(doc, wizard.id, quarry, None):
        raise Refused(f"{listing.title} is no stray: it has been resettled.")
    return listing


def text_listing(wizard: Wizard, index: int) -> Listing:
    spell = mind.spell_at(wizard, index)
    if not spell.written:
        raise Refused(f"{wizard.title} has no written text of {spell.title}.")
    mind.check_room(wizard, spell.listing)
    return spell.listing


def learn(doc: Plasmic, sheet_id: str, index: int, means: Means, dice: Dice) -> Outcome[Plasmic]:
    """Ruling: in so many days a lost spell has gone home, and can be enticed from there anew."""
    wizard = mind.minutes_later(doc.sheet(sheet_id))
    listing = text_listing(wizard, index)
    margin, line, throws = _test(doc, wizard, listing, means, dice)
    tag: Tag = "none"
    if margin >= ACCOMMODATING or margin < 0:
        tag = "accommodating" if margin > 0 else "unsettled"
    after = mind.hosting(wizard, listing, tag)
    how = "with no tag" if tag == "none" else tag
    lines = (line, f"After many days' seclusion it moves in, {how}.", mind.fullness(after))
    say = f"I host {listing.title}, {how}."
    return Outcome(
        doc.put(after), Entry(f"{wizard.title} learns {listing.title}", lines, throws, say)
    )


def research_listing(wizard: Wizard, index: int) -> Listing:
    listing = mind.spell_at(wizard, index).listing
    mind.check_not_hosted(wizard, listing)
    if mind.magnitude_of(listing) > 1 and wizard.rigid:
        mind.check_room(wizard, listing)
    return listing


def discover(
    doc: Plasmic, sheet_id: str, index: int, write: bool, means: Means, dice: Dice
) -> Outcome[Plasmic]:
    """A year of research, and its roll."""
    wizard = mind.minutes_later(doc.sheet(sheet_id))
    listing = research_listing(wizard, index)
    so_far = wizard.spells[index].research or Research()
    if so_far.margin is not None:
        raise Refused("The year's roll is made. Go on with the research instead.")
    margin, line, throws = _test(doc, wizard, listing, means, dice)
    research = Research(_later(so_far, 12), min(margin, DISCOVERED) if margin >= 0 else None)
    doc, entry = _progress(doc, wizard, index, research, write)
    return Outcome(doc, replace(entry, lines=(line, *entry.lines), throws=throws))


def research_on(doc: Plasmic, sheet_id: str, index: int, write: bool) -> Outcome[Plasmic]:
    """Six more months for +1, or drawing in a discovery that was waiting for room."""
    wizard = doc.sheet(sheet_id)
    listing = research_listing(wizard, index)
    research = wizard.spells[index].research
    if research is None or research.margin is None:
        raise Refused("Research starts with a year, and a roll that is not lost.")
    if research.margin < DISCOVERED:
        wizard = mind.minutes_later(wizard)
        research = Research(_later(research, 6), research.margin + 1)
    else:
        mind.check_room(wizard, listing)
    return _progress(doc, wizard, index, research, write)


def research_state(research: Research) -> str:
    spent = f"{plural(research.months, 'month')} spent"
    if research.margin is None:
        return f"{spent}, with nothing to show" if research.months else "the first year has begun"
    if research.margin >= DISCOVERED:
        return f"{spent}; discovered, and waiting for room"
    return f"{spent}; margin {research.margin}, so {6 * (DISCOVERED - research.margin)} to go"


def _test(doc: Plasmic, wizard: Wizard, listing: Listing, means: Means, dice: Dice) -> Result:
    return contest(doc.rules, side_of(wizard, "determination"), side_of_spell(listing), means, dice)


def _later(research: Research, months: int) -> int:
    return min(research.months + months, MAX_NUMBER)


def _progress(
    doc: Plasmic, wizard: Wizard, index: int, research: Research, write: bool
) -> Outcome[Plasmic]:
    spell = wizard.spells[index]
    # Ruling: a discovery waits for a full mind, so that no spell is released for a wasted year.
    if research.margin != DISCOVERED or mind.no_room(wizard, mind.magnitude_of(spell.listing)):
        after = mind.with_spell(wizard, index, replace(spell, research=research))
        verb = "wastes a year on" if research.margin is None else "researches"
        state = f"{research_state(research)}."
        return Outcome(doc.put(after), Entry(f"{wizard.title} {verb} {spell.title}", (state,)))
    found = replace(mind.placed(spell, "mind"), research=None, written=spell.written or write)
    after = mind.with_spell(wizard, index, found)
    lines = (
        f"Hosted after {plural(research.months, 'month')}{', and written down' * write}.",
        mind.fullness(after),
    )
    say = f"I have discovered {spell.title}."
    return Outcome(doc.put(after), Entry(f"{wizard.title} discovers {spell.title}", lines, say=say))


def _take(
    doc: Plasmic, wizard: Wizard, quarry: Quarry, result: Result, verb: str
) -> Outcome[Plasmic]:
    owner = doc.sheet(quarry.sheet_id)
    listing = owner.spells[quarry.position].listing
    lines = [result.line]
    if owner.id != wizard.id:
        doc = doc.put(mind.losing(owner, quarry.position))
        lines.append(f"{owner.title} keeps only its listing.")
    after = mind.hosting(wizard, listing)
    entry = Entry(
        f"{wizard.title} {verb} {listing.title}",
        (*lines, mind.fullness(after)),
        result.throws,
        f"{listing.title} is in my mind now.",
    )
    return Outcome(doc.put(after), entry)
