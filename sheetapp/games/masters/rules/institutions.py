"""The Republic's institutions, and the callings that stand against them."""

from collections.abc import Iterable

from sheetapp.core.document import Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.late import late_imports
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import find_row, new_id, with_row
from sheetapp.core.text import name_key, plural
from sheetapp.games.masters.model import Calling, CallingLink, Institution, Masters
from sheetapp.games.masters.rules.changes import Change, require
from sheetapp.games.masters.rules.derived import is_out

with late_imports():
    from random import Random


def linked_calling(doc: Masters, link: CallingLink) -> Calling | None:
    master = doc.find(link.sheet)
    return find_row(master.callings, link.calling) if master else None


def is_linked(institution: Institution, link: CallingLink) -> bool:
    return any(_same_calling(each, link) for each in institution.opposes)


def atrocities(doc: Masters, institution: Institution) -> list[str]:
    """What the callings against an institution say now."""
    callings = filter(None, (linked_calling(doc, link) for link in institution.opposes))
    texts = (institution.atrocity, *(calling.atrocity for calling in callings))
    return [text for text in dict.fromkeys(texts) if text.strip()]


def open_callings(doc: Masters) -> dict[CallingLink, Calling]:
    """The callings that the party is still pursuing, once each has its atrocity."""
    return {
        CallingLink(master.id, calling.id): calling
        for master in doc.party
        for calling in master.callings
        if calling.atrocity.strip() and not calling.fulfilled and not is_out(master)
    }


def unopposed(doc: Masters) -> dict[CallingLink, Calling]:
    """The open callings that no institution stands against yet."""
    return {
        link: calling
        for link, calling in open_callings(doc).items()
        if not any(is_linked(institution, link) for institution in doc.institutions)
    }


def establish(doc: Masters, links: Iterable[CallingLink], rng: Random) -> Outcome[Masters]:
    """Give each calling an institution. Callings that name the same atrocity share one."""
    lines = []
    for link in links:
        calling = linked_calling(doc, link)
        if calling is None:
            raise Refused("That calling is no longer in this file.")
        named = (
            i
            for i in doc.institutions
            if name_key(calling.atrocity) in map(name_key, atrocities(doc, i))
        )
        institution = next(named, None)
        if institution is None:
            institution = Institution(calling.atrocity.rstrip(". "), id=new_id(rng))
            doc = replace(doc, institutions=(*doc.institutions, institution))
        doc = _put(doc, with_link(institution, link, True))
        lines.append(f"{institution.title}: power {institution.power}.")
    title = f"An institution against {plural(len(lines), 'calling')}"
    return Outcome(doc, Entry(title, tuple(dict.fromkeys(lines))))


def with_link(institution: Institution, link: CallingLink, linked: bool) -> Institution:
    """Set a calling against the institution, or take it off."""
    others = tuple(each for each in institution.opposes if not _same_calling(each, link))
    if not linked:
        return replace(institution, opposes=others)
    if is_linked(institution, link):
        return institution
    return replace(institution, opposes=(*others, link))


def weaken(doc: Masters, institution: Institution, loss: int) -> Change:
    after = replace(institution, power=max(0, institution.power - loss))
    broken = "" if after.power else " It is broken for good."
    return _put(doc, after), (f"{after.title} {institution.power} → {after.power}.{broken}",)


def halve_for(doc: Masters, link: CallingLink) -> Change:
    """Halve each institution against this calling, unless it has been halved for it already."""
    lines: tuple[str, ...] = ()
    for institution in doc.institutions:
        links = tuple(
            replace(each, halved=True) if _same_calling(each, link) else each
            for each in institution.opposes
        )
        if links != institution.opposes:
            doc, weakened = weaken(doc, replace(institution, opposes=links), institution.power // 2)
            lines += weakened
    return doc, lines


def halvings_due(doc: Masters) -> list[CallingLink]:
    """The callings that were fulfilled elsewhere, and have not cost their institutions yet."""
    links = (link for each in doc.institutions for link in each.opposes if not link.halved)
    return [
        link
        for link in dict.fromkeys(links)
        if (calling := linked_calling(doc, link)) and calling.fulfilled
    ]


def halve_for_callings(doc: Masters, links: Iterable[CallingLink]) -> Outcome[Masters]:
    """Halve the institutions against these callings. Doing it again changes nothing."""
    lines: tuple[str, ...] = ()
    for link in links:
        doc, weakened = halve_for(doc, link)
        lines += weakened
    return Outcome(doc, Entry("Calling fulfilled", lines))


def halve(doc: Masters, institution_id: str) -> Outcome[Masters]:
    """Halve an institution for a calling that is not in this file."""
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


def _same_calling(one: CallingLink, other: CallingLink) -> bool:
    return (one.sheet, one.calling) == (other.sheet, other.calling)


def _put(doc: Masters, institution: Institution) -> Masters:
    return replace(doc, institutions=with_row(doc.institutions, institution))


def _institution(doc: Masters, institution_id: str) -> Institution:
    return require(doc.institutions, institution_id, "institution")
