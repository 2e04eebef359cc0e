"""The GM's rules: institutions, and what happens to everyone at once."""

from collections.abc import Sequence
from random import Random

from sheetapp.core.document import Outcome, new_id
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.text import plural
from sheetapp.games.masters.conviction import weaken
from sheetapp.games.masters.model import Institution, Masters
from sheetapp.games.masters.rules import dead_dice, revived


def unopposed(doc: Masters) -> list[str]:
    """The atrocities of the party's open callings that no institution stands for yet."""
    known = {institution.opposes for institution in doc.institutions}
    callings = (calling for master in doc.party for calling in master.callings)
    atrocities = (c.atrocity for c in callings if c.atrocity.strip() and not c.fulfilled)
    return [atrocity for atrocity in dict.fromkeys(atrocities) if atrocity not in known]


def found(doc: Masters, atrocities: Sequence[str], rng: Random) -> Outcome[Masters]:
    """An institution for each atrocity. An empty one makes an institution to fill in."""
    new = tuple(Institution(new_id(rng), text.rstrip(". "), opposes=text) for text in atrocities)
    lines = tuple(f"{each.title}: power {each.power}." for each in new)
    entry = Entry(plural(len(new), "new institution"), lines)
    return Outcome(replace(doc, institutions=doc.institutions + new), entry)


def with_full_power(institution: Institution, full: int) -> Institution:
    """Set full power by hand. One that is unharmed stays so."""
    now = full if institution.power == institution.full_power else institution.power
    return replace(institution, full_power=full, power=now)


def halve(doc: Masters, institution_id: str) -> Outcome[Masters]:
    """A player on another laptop has fulfilled the calling against this institution."""
    institution = _institution(doc, institution_id)
    if not institution.power:
        raise Refused(f"{institution.title} is broken already.")
    doc, lines = weaken(doc, institution, institution.power // 2)
    return Outcome(doc, Entry("Calling fulfilled", lines))


def abolish(doc: Masters, institution_id: str) -> Outcome[Masters]:
    institution = _institution(doc, institution_id)
    champions = [sheet for sheet in doc.sheets if sheet.champion_of == institution_id]
    doc = doc.put(*(replace(sheet, champion_of="") for sheet in champions))
    left = tuple(each for each in doc.institutions if each is not institution)
    lines = tuple(f"{sheet.title} is no longer its champion." for sheet in champions)
    return Outcome(replace(doc, institutions=left), Entry(f"{institution.title} deleted", lines))


def rest_everyone(doc: Masters) -> Outcome[Masters]:
    tired = [(sheet, dead) for sheet in doc.sheets if (dead := dead_dice(sheet))]
    if not tired:
        raise Refused("Nobody has a dead die.")
    hours = max(len(dead) for _, dead in tired)
    lines = tuple(f"{s.title}: {plural(len(dead), 'die', 'dice')} back." for s, dead in tired)
    doc = doc.put(*(revived(sheet, dead) for sheet, dead in tired))
    return Outcome(doc, Entry(f"Everyone rests for {plural(hours, 'hour')}", lines))


def end_scene(doc: Masters) -> Outcome[Masters]:
    """The NPCs leave, and a speech that was never answered is forgotten."""
    npcs = [sheet for sheet in doc.cast if sheet.role == "npc"]
    unanswered = [sheet for sheet in doc.sheets if sheet.speech_heard]
    if not npcs and not unanswered:
        raise Refused("No NPC is in the scene.")
    doc = doc.put(*(replace(sheet, speech_heard=0) for sheet in unanswered))
    doc = doc.put(*(replace(doc.sheet(npc.id), present=False) for npc in npcs))
    broken = sum(npc.out for npc in npcs)
    line = f"{plural(len(npcs), 'NPC leaves', 'NPCs leave')}{f', {broken} broken' * bool(broken)}."
    return Outcome(doc, Entry("The scene ends", (line,)))


def new_session(doc: Masters) -> Outcome[Masters]:
    lines: tuple[str, ...] = ("House rule: everyone has rested. Conviction stays as it is.",)
    if any(map(dead_dice, doc.sheets)):
        doc, rest = rest_everyone(doc)
        lines += rest.lines
    return Outcome(doc, Entry("A new session", lines))


def _institution(doc: Masters, institution_id: str) -> Institution:
    institution = doc.institution(institution_id)
    if institution is None:
        raise Refused("That institution is no longer in this file.")
    return institution
