"""An institution's name, its power and the callings against it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.lens import Gone
from sheetapp.core.rows import find_row, with_row
from sheetapp.games.masters.model import Institution, Masters
from sheetapp.games.masters.rules.edits import with_full_power
from sheetapp.games.masters.rules.institutions import (
    atrocities,
    is_linked,
    linked_calling,
    open_callings,
    with_link,
)
from sheetapp.games.masters.text import calling_text
from sheetapp.state.ref import FileRef, Ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import number_field, text_field
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, stacked


def institution_ref(file: FileRef[Masters], institution_id: str) -> Ref[Institution]:
    def find(rows: tuple[Institution, ...]) -> Institution:
        if found := find_row(rows, institution_id):
            return found
        raise Gone

    return file.at(lambda doc: doc.institutions).via(find, with_row)


def institution_editor(
    file: FileRef[Masters], institution_id: str, close: Callable[[], None]
) -> QWidget:
    item = institution_ref(file, institution_id)

    def callings() -> Iterator[MenuItem]:
        doc, institution = file.get(), item.get()
        linked = [link for link in institution.opposes if linked_calling(doc, link)]
        others = [link for link in open_callings(doc) if not is_linked(institution, link)]
        for links, heading, wanted in (
            (linked, "Take off", False),
            (others, "Set against it", True),
        ):
            if links:
                yield heading
            for link in links:
                changed = with_link(institution, link, wanted)
                yield calling_text(doc, link), partial(item.set, changed, "Change the callings")
        if institution.atrocity:
            yield "Forget the words"
            yield (
                institution.atrocity,
                partial(item.at(lambda e: e.atrocity).set, "", "Forget a calling"),
            )
        elif not linked and not others:
            yield "The party has no open calling"

    def against(doc: Masters) -> str:
        institution = doc.institution(institution_id)
        texts = atrocities(doc, institution) if institution else []
        return " ".join(texts) or "No calling stands against it."

    name = text_field(item.at(lambda each: each.name), "Institution", "Such as Banned plays")
    name.returnPressed.connect(close)
    full = item.via(lambda each: each.full_power, with_full_power)
    fields = row(
        (stacked("Institution", name), 1),
        stacked("Full power", number_field(full, "Full power", most=9999)),
        stacked("Now", number_field(item.at(lambda each: each.power), "Power now", most=9999)),
        gap=10,
    )
    words = Label(file.view(against), "muted", wrap=True)
    links = row(
        MenuButton("Callings", callings), (words, 1), Button("Done", close, "primary"), gap=10
    )
    editor = box(column(fields, links), "notice")
    editor.setFocusProxy(name)
    return editor
