"""Sending a listing to another laptop, and taking one in."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QWidget

from sheetapp.core.record import Refused
from sheetapp.core.text import plural
from sheetapp.games.plasmic import spell_file
from sheetapp.games.plasmic.model import Listing, Plasmic, Spell
from sheetapp.games.plasmic.rules import listing_text, thefts
from sheetapp.games.plasmic.rules.catalogue import finished_table_spells, shipped
from sheetapp.games.plasmic.rules.derived import in_mind, unread_thefts
from sheetapp.games.plasmic.rules.edits import (
    counterpart,
    replaces_safely,
    table_with_received,
    with_received,
)
from sheetapp.games.plasmic.views.shared.refs import WizardRef, rules_ref
from sheetapp.state.ref import FileRef
from sheetapp.state.session import Session
from sheetapp.storage.disk import FileError
from sheetapp.storage.file_names import legal_stem
from sheetapp.ui.controls.buttons import MenuItem
from sheetapp.ui.labels import ask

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

    yield "Copy as text", partial(copy_as_text, session, [listing])
    yield "Copy the listing", lambda: run_or_report(session, copy)
    yield "Save it as a file…", lambda: run_or_report(session, save)


def copy_as_text(session: Session[Plasmic], listings: Sequence[Listing]) -> None:
    QGuiApplication.clipboard().setText(listing_text.to_text(listings))
    what = listings[0].title if len(listings) == 1 else plural(len(listings), "spell")
    session.told.emit(f"{what} copied as text, laid out as in the book.")


def receive_items(
    parent: QWidget,
    session: Session[Plasmic],
    take: Callable[[Listing], object],
    take_all: Callable[[list[Listing]], object] | None = None,
) -> Iterator[MenuItem]:
    def paste() -> None:
        listings = spell_file.all_from_text(QGuiApplication.clipboard().text())
        if take_all:
            take_all(listings)
        elif len(listings) > 1:
            raise Refused("This holds several spells. Take them one at a time.")
        else:
            take(listings[0])

    def open_file() -> None:
        if name := QFileDialog.getOpenFileName(parent, "Open a spell", "", _KINDS)[0]:
            take(spell_file.read(Path(name)))

    yield "Paste a spell", lambda: run_or_report(session, paste)
    yield "Open a spell file…", lambda: run_or_report(session, open_file)


def source_items(
    parent: QWidget,
    wizard: WizardRef,
    take: Callable[[Listing], object],
    own: Callable[[Spell], bool] = lambda _: True,
) -> Iterator[MenuItem]:
    """Every way to name a spell: a paste, a file, or a listing here that is not hosted."""
    yield from receive_items(parent, wizard.session, take)
    known = [s.listing_with_id for s in wizard.get().spells if s.listing.magnitude and own(s)]
    groups = {
        "From the spellbook": known,
        "From the table's own": finished_table_spells(wizard.shown),
        "From the catalogue": shipped(),
    }
    passed_over = {spell.listing_id for spell in in_mind(wizard.get())}
    for heading, listings in groups.items():
        if new := [each for each in listings if each.id not in passed_over]:
            yield heading
            yield from ((each.title, partial(take, each)) for each in new)
            passed_over.update(each.id for each in new)


def into_spellbook(
    parent: QWidget, wizard: WizardRef, listing: Listing, written: bool = False
) -> str:
    """Add a listing, and return its row's id. That is empty if it was not added after all."""
    known = [spell.listing_with_id for spell in wizard.get().spells]
    agreed, old = _to_replace(parent, known, listing)
    if not agreed:
        return ""
    after, spell = with_received(wizard.get(), listing, old, written)
    return spell.id if wizard.set(after, f"Add {listing.title}") else ""


def into_table(parent: QWidget, file: FileRef[Plasmic], listing: Listing) -> str:
    """Add a listing to the table's own, as `into_spellbook` does to a wizard's."""
    rules = rules_ref(file)
    agreed, old = _to_replace(parent, rules.get().spells, listing)
    if not agreed:
        return ""
    after, added = table_with_received(rules.get(), listing, old)
    return added.id if rules.set(after, f"Add {listing.title}") else ""


def receive(parent: QWidget, wizard: WizardRef, listing: Listing) -> str:
    """Take a listing from elsewhere, which may be that of a spell won and still unread."""
    unread = unread_thefts(wizard.get()) if listing.magnitude else ()
    theft = next((each for each in unread if thefts.is_named(each, listing)), None)
    if unread and not theft:
        text = f"Is {listing.title[:80]} the spell that was won, and is still unread?"
        answer = ask(parent, "An unread spell", text, "It is", "No, only add its listing")
        if answer is None:
            return ""
        theft = unread[0] if answer == "It is" else None
    if not theft:
        return into_spellbook(parent, wizard, listing)
    wizard.act(thefts.read, theft.id, listing)
    return next((each.spell_id for each in wizard.get().thefts if each.id == theft.id), "")


def _to_replace(
    parent: QWidget, known: Sequence[Listing], new: Listing
) -> tuple[bool, Listing | None]:
    """Whether to go ahead, and the listing that the new one replaces. It may have to ask."""
    old = counterpart(known, new)
    if old is None or replaces_safely(old, new):
        return True, old
    text = f"A different listing of {old.title[:80]} is here already."
    answer = ask(parent, "Two listings", text, "Keep both", "Replace it")
    return answer is not None, old if answer == "Replace it" else None


def run_or_report(session: Session[Plasmic], run: Callable[[], object]) -> None:
    try:
        run()
    except (Refused, FileError) as refusal:
        session.refused.emit(str(refusal))
