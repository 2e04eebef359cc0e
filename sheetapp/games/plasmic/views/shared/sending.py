"""Sending a listing to another laptop, and taking one in."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from sheetapp.core.record import Refused, replace, with_item
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Listing, Plasmic, Spell, Wizard
from sheetapp.games.plasmic.rules.edits import merged_listing, place_for
from sheetapp.state.ref import Ref, SheetRef
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError
from sheetapp.storage.file_names import legal_stem
from sheetapp.ui.controls.buttons import MenuItem
from sheetapp.ui.labels import ask

WizardRef = SheetRef[Plasmic, Wizard]

_KINDS = f"Spells (*{spell_file.SUFFIX});;All files (*)"


def send_items(parent: QWidget, session: Session[Plasmic], listing: Listing) -> Iterator[MenuItem]:
    def copy() -> None:
        QGuiApplication.clipboard().setText(spell_file.to_text(listing))
        session.told.emit(f"{listing.title} is copied. Paste it into a message or a spellbook.")

    def save() -> None:
        offered = legal_stem(listing.title) + spell_file.SUFFIX
        if name := QFileDialog.getSaveFileName(parent, "Save the spell", offered, _KINDS)[0]:
            spell_file.write(Path(name), listing)
            session.told.emit(f"{listing.title} is saved as {name}.")

    yield "Copy the listing", lambda: run_or_report(session, copy)
    yield "Save it as a file…", lambda: run_or_report(session, save)


def receive_items(
    parent: QWidget, session: Session[Plasmic], take: Callable[[Listing], object]
) -> Iterator[MenuItem]:
    def paste() -> None:
        take(spell_file.from_text(QGuiApplication.clipboard().text()))

    def open_file() -> None:
        if name := QFileDialog.getOpenFileName(parent, "Open a spell", "", _KINDS)[0]:
            take(spell_file.read(Path(name)))

    yield "Paste a spell", lambda: run_or_report(session, paste)
    yield "Open a spell file…", lambda: run_or_report(session, open_file)


def into_spellbook(
    parent: QWidget, wizard: WizardRef, listing: Listing, written: bool = False
) -> int | None:
    """Returns its position, unless the user thought better of it."""
    spells = wizard.get().spells
    index = _place_for(parent, [spell.listing for spell in spells], listing)
    if index is None:
        return None
    spells = spells if index < len(spells) else (*spells, Spell(listing))
    old = spells[index]
    new = replace(old, listing=merged_listing(old.listing, listing), written=old.written or written)
    done = wizard.at(lambda w: w.spells).set(with_item(spells, index, new), f"Add {listing.title}")
    return index if done else None


def into_catalogue(parent: QWidget, own: Ref[tuple[Listing, ...]], listing: Listing) -> int | None:
    listings = own.get()
    index = _place_for(parent, listings, listing)
    if index is None:
        return None
    listings = listings if index < len(listings) else (*listings, listing)
    after = with_item(listings, index, merged_listing(listings[index], listing))
    return index if own.set(after, f"Add {listing.title}") else None


def run_or_report(session: Session[Plasmic], run: Callable[[], None]) -> None:
    try:
        run()
    except (Refused, FileError) as refusal:
        session.refused.emit(str(refusal))


def _place_for(parent: QWidget, known: Sequence[Listing], new: Listing) -> int | None:
    index, namesake = place_for(known, new)
    if not namesake:
        return index
    text = f"A different listing of {known[index].title[:80]} is here already."
    answer = ask(parent, "Two listings", text, "Keep both", "Replace it")
    return {"Keep both": len(known), "Replace it": index}.get(answer or "")
