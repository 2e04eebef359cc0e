"""One rule for several sheets, as one action."""

from collections.abc import Callable, Sequence

from sheetapp.core.campaign.roster import names
from sheetapp.core.document import D, Outcome
from sheetapp.core.journal import Entry
from sheetapp.core.record import Refused, replace


def for_each_sheet(
    doc: D, sheet_ids: Sequence[str], rule: Callable[[D, str], Outcome[D]], what: str
) -> Outcome[D]:
    """Run the rule for each sheet in turn, with one entry whose title starts with `what`.

    A sheet for which the rule refuses is passed over, with the reason. If all are, it refuses.
    """
    if len(sheet_ids) == 1:
        return rule(doc, sheet_ids[0])
    touched, entries, reasons = [], [], []
    for sheet_id in sheet_ids:
        try:
            doc, entry = rule(doc, sheet_id)
        except Refused as refusal:
            reasons.append(str(refusal))
        else:
            touched.append(doc.sheet(sheet_id))
            entries.append(entry)
    if not entries:
        raise Refused(reasons[0] if reasons else "Select someone first.")
    throws = (
        replace(throw, label=throw.label or sheet.title)
        for sheet, entry in zip(touched, entries, strict=True)
        for throw in entry.throws
    )
    return Outcome(
        doc,
        Entry(
            f"{what}: {names(touched)}",
            (*map(in_a_line, entries, (sheet.title for sheet in touched)), *reasons),
            tuple(throws),
            points=sum(entry.points for entry in entries),
            action=names(touched),
            result=what,
        ),
    )


def in_a_line(entry: Entry, name: str) -> str:
    """An entry's lines as one, after its title unless they start with the name of its sheet."""
    line = " ".join(entry.lines)
    return line if line.startswith(name) else f"{entry.title}. {line}".strip()
