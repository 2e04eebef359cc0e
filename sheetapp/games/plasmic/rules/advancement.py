"""Learning a spell from its text, and discovering a new one."""

from sheetapp.core.dice import Dice
from sheetapp.core.document import Outcome
from sheetapp.core.record import MAX_NUMBER, Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.plasmic.model import DISCOVERED, Listing, Plasmic, Research, Spell, Tag, Wizard
from sheetapp.games.plasmic.rules.derived import is_rigid
from sheetapp.games.plasmic.rules.dice import Method, Result, contest, side_of, side_of_spell
from sheetapp.games.plasmic.rules.mind import (
    check_not_hosted,
    check_room,
    magnitude_of,
    room_error,
    spell_of,
    with_hosted,
    with_spell,
)
from sheetapp.games.plasmic.rules.scene import LONG_AFTER, later
from sheetapp.games.plasmic.rules.wording import fullness, research_state, tag_lines, told

ACCOMMODATING = 3  # the margin that wins the tag


def text_listing(wizard: Wizard, spell_id: str) -> Listing:
    """The listing, if the wizard can learn it from a text now."""
    spell = spell_of(wizard, spell_id)
    if not spell.written:
        raise Refused(f"{wizard.title} has no written text of {spell.title}.")
    check_room(wizard, spell.listing_with_id)
    return spell.listing_with_id


def learn(
    doc: Plasmic, sheet_id: str, spell_id: str, method: Method, dice: Dice
) -> Outcome[Plasmic]:
    """Follow a text. Ruling: in so many days a lost spell is home, and can be enticed anew."""
    wizard = later(doc.sheet(sheet_id), LONG_AFTER)
    listing = text_listing(wizard, spell_id)
    result = _test(doc, wizard, listing, method, dice)
    margin, line, throws, _ = result
    tag: Tag = "accommodating" if margin >= ACCOMMODATING else "none"
    if margin < 0:
        tag = "unsettled"
    after = with_hosted(wizard, listing, tag)
    how = "with no tag" if tag == "none" else tag
    lines = (
        line,
        f"After many days' seclusion it moves in, {how}.",
        *tag_lines(spell_of(after, spell_id)),
        fullness(after),
    )
    say = f"I host {listing.title}, {how}."
    learned = "Learned" if tag == "none" else f"Learned, {tag}"
    entry = told(f"{wizard.title} learns {listing.title}", learned, lines, throws, say)
    return Outcome(doc.put(after), replace(entry, shown=result.shown(wizard, "learns a spell")))


def research_listing(wizard: Wizard, spell_id: str) -> Listing:
    """The listing, if the wizard can go on with its research now."""
    spell = spell_of(wizard, spell_id)
    check_not_hosted(wizard, listing := spell.listing_with_id)
    never_fits = magnitude_of(listing) > 1 and is_rigid(wizard)
    if never_fits or is_discovered(spell):
        check_room(wizard, listing)
    return listing


def is_discovered(spell: Spell) -> bool:
    return spell.research is not None and spell.research.margin == DISCOVERED


def discover(
    doc: Plasmic, sheet_id: str, spell_id: str, write: bool, method: Method, dice: Dice
) -> Outcome[Plasmic]:
    """Spend a year on research, and make its roll."""
    wizard = later(doc.sheet(sheet_id), LONG_AFTER)
    listing, spell = research_listing(wizard, spell_id), spell_of(wizard, spell_id)
    so_far = spell.research or Research()
    if so_far.margin is not None:
        raise Refused("The year's roll is made. Go on with the research instead.")
    result = _test(doc, wizard, listing, method, dice)
    margin, line, throws, _ = result
    research = Research(_months(so_far, 12), min(margin, DISCOVERED) if margin >= 0 else None)
    doc, entry = _progress(doc, wizard, spell_id, research, write)
    shown = result.shown(wizard, "a year wasted" if margin < 0 else "a year well spent")
    return Outcome(doc, replace(entry, lines=(line, *entry.lines), throws=throws, shown=shown))


def research_on(doc: Plasmic, sheet_id: str, spell_id: str, write: bool) -> Outcome[Plasmic]:
    """Spend six more months for +1, or draw in a discovery that was waiting for room."""
    wizard = doc.sheet(sheet_id)
    research_listing(wizard, spell_id)
    research = spell_of(wizard, spell_id).research
    if research is None or research.margin is None:
        raise Refused("Research starts with a year, and a roll that is not lost.")
    if research.margin < DISCOVERED:
        wizard = later(wizard, LONG_AFTER)
        research = Research(_months(research, 6), research.margin + 1)
    return _progress(doc, wizard, spell_id, research, write)


def _test(doc: Plasmic, wizard: Wizard, listing: Listing, method: Method, dice: Dice) -> Result:
    return contest(
        doc.rules, side_of(wizard, "determination"), side_of_spell(listing), method, dice
    )


def _months(research: Research, more: int) -> int:
    return min(research.months + more, MAX_NUMBER)


def _progress(
    doc: Plasmic, wizard: Wizard, spell_id: str, research: Research, write: bool
) -> Outcome[Plasmic]:
    spell = replace(spell_of(wizard, spell_id), research=research)
    # Ruling: a discovery waits for a full mind, so that no spell is released for a wasted year.
    if not is_discovered(spell) or room_error(wizard, magnitude_of(spell.listing)):
        verb = "wastes a year on" if research.margin is None else "researches"
        lines = (f"{research_state(research)}.",)
        entry = told(f"{wizard.title} {verb} {spell.title}", _headway(research), lines)
        return Outcome(doc.put(with_spell(wizard, spell)), entry)
    found = with_hosted(wizard, spell.listing_with_id)
    after = with_spell(found, replace(spell_of(found, spell_id), written=spell.written or write))
    took = f"Hosted after {plural(research.months, 'month')}"
    hosted = (f"{took}, and written down." if write else f"{took}.", fullness(after))
    title, say = f"{wizard.title} discovers {spell.title}", f"I have discovered {spell.title}."
    return Outcome(doc.put(after), told(title, "Discovered", hosted, say=say))


def _headway(research: Research) -> str:
    if research.margin is None:
        return "A year wasted"
    months = 6 * (DISCOVERED - research.margin)
    return f"{months} months to go" if months else "Discovered, but no room"
