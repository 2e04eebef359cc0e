"""Learning a spell from its text, and discovering a new one."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.plasmic.model import DISCOVERED, Listing, Plasmic, Research, Tag, Wizard
from sheetapp.games.plasmic.rules import mind, scene
from sheetapp.games.plasmic.rules.casting import side_of_spell
from sheetapp.games.plasmic.rules.derived import is_rigid
from sheetapp.games.plasmic.rules.dice import Method, Result, contest, side_of
from sheetapp.games.plasmic.rules.wording import fullness, research_state

ACCOMMODATING = 3  # the margin that wins the tag


def text_listing(wizard: Wizard, index: int) -> Listing:
    spell = mind.spell_at(wizard, index)
    if not spell.written:
        raise Refused(f"{wizard.title} has no written text of {spell.title}.")
    mind.check_room(wizard, spell.listing)
    return spell.listing


def learn(doc: Plasmic, sheet_id: str, index: int, method: Method, dice: Dice) -> Outcome[Plasmic]:
    """Ruling: in so many days a lost spell has gone home, and can be enticed from there anew."""
    wizard = scene.minutes_later(doc.sheet(sheet_id))
    listing = text_listing(wizard, index)
    margin, line, throws = _test(doc, wizard, listing, method, dice)
    tag: Tag = "none"
    if margin >= ACCOMMODATING or margin < 0:
        tag = "accommodating" if margin > 0 else "unsettled"
    after = mind.with_hosted(wizard, listing, tag)
    how = "with no tag" if tag == "none" else tag
    lines = (line, f"After many days' seclusion it moves in, {how}.", fullness(after))
    say = f"I host {listing.title}, {how}."
    return Outcome(
        doc.put(after), Entry(f"{wizard.title} learns {listing.title}", lines, throws, say)
    )


def research_listing(wizard: Wizard, index: int) -> Listing:
    listing = mind.spell_at(wizard, index).listing
    mind.check_not_hosted(wizard, listing)
    if mind.magnitude_of(listing) > 1 and is_rigid(wizard):
        mind.check_room(wizard, listing)
    return listing


def discover(
    doc: Plasmic, sheet_id: str, index: int, write: bool, method: Method, dice: Dice
) -> Outcome[Plasmic]:
    """A year of research, and its roll."""
    wizard = scene.minutes_later(doc.sheet(sheet_id))
    listing = research_listing(wizard, index)
    so_far = wizard.spells[index].research or Research()
    if so_far.margin is not None:
        raise Refused("The year's roll is made. Go on with the research instead.")
    margin, line, throws = _test(doc, wizard, listing, method, dice)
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
        wizard = scene.minutes_later(wizard)
        research = Research(_later(research, 6), research.margin + 1)
    else:
        mind.check_room(wizard, listing)
    return _progress(doc, wizard, index, research, write)


def _test(doc: Plasmic, wizard: Wizard, listing: Listing, method: Method, dice: Dice) -> Result:
    return contest(
        doc.rules, side_of(wizard, "determination"), side_of_spell(listing), method, dice
    )


def _later(research: Research, months: int) -> int:
    return min(research.months + months, MAX_NUMBER)


def _progress(
    doc: Plasmic, wizard: Wizard, index: int, research: Research, write: bool
) -> Outcome[Plasmic]:
    spell = wizard.spells[index]
    # Ruling: a discovery waits for a full mind, so that no spell is released for a wasted year.
    if research.margin != DISCOVERED or mind.room_error(wizard, mind.magnitude_of(spell.listing)):
        after = mind.with_spell(wizard, index, replace(spell, research=research))
        verb = "wastes a year on" if research.margin is None else "researches"
        state = f"{research_state(research)}."
        return Outcome(doc.put(after), Entry(f"{wizard.title} {verb} {spell.title}", (state,)))
    found = replace(mind.with_place(spell, "mind"), research=None, written=spell.written or write)
    after = mind.with_spell(wizard, index, found)
    took = f"Hosted after {plural(research.months, 'month')}"
    lines = (f"{took}, and written down." if write else f"{took}.", fullness(after))
    say = f"I have discovered {spell.title}."
    return Outcome(doc.put(after), Entry(f"{wizard.title} discovers {spell.title}", lines, say=say))
