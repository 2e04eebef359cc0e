"""The Republic's institutions."""

from collections.abc import Iterator, Sequence
from random import Random

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import new_id
from sheetapp.core.text import plural
from sheetapp.games.masters.model import Institution, Masters
from sheetapp.games.masters.rules.damage import weaken


def unopposed(doc: Masters) -> list[str]:
    """The atrocities of the party's open callings that no institution stands for yet."""
    known = {institution.opposes for institution in doc.institutions}
    callings = (calling for master in doc.party for calling in master.callings)
    atrocities = (c.atrocity for c in callings if c.atrocity.strip() and not c.fulfilled)
    return [atrocity for atrocity in dict.fromkeys(atrocities) if atrocity not in known]


def establish(doc: Masters, atrocities: Sequence[str], rng: Random) -> Outcome[Masters]:
    """An institution for each atrocity. An empty one makes an institution to fill in."""
    new = tuple(Institution(new_id(rng), text.rstrip(". "), opposes=text) for text in atrocities)
    lines = tuple(f"{each.title}: power {each.power}." for each in new)
    entry = Entry(plural(len(new), "new institution"), lines)
    return Outcome(replace(doc, institutions=doc.institutions + new), entry)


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


def _institution(doc: Masters, institution_id: str) -> Institution:
    institution = doc.institution(institution_id)
    if institution is None:
        raise Refused("That institution is no longer in this file.")
    return institution


def link_errors(doc: Masters) -> Iterator[str]:
    ids = [institution.id for institution in doc.institutions]
    for i, institution_id in enumerate(ids):
        if not institution_id or institution_id in ids[:i]:
            yield f"An institution's id is empty or used twice - at `$.institutions[{i}].id`"
    for i, sheet in enumerate(doc.sheets):
        if sheet.champion_of and sheet.champion_of not in ids:
            yield f"No institution has this id - at `$.sheets[{i}].champion_of`"
