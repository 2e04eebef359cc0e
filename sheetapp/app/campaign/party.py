"""The Party page: the players' characters side by side, and taking in their files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from sheetapp.app.campaign.chosen import delete, hint_lines
from sheetapp.app.campaign.dialogs import choose, read_same_game, review
from sheetapp.app.campaign.handout import share_copy, share_starter
from sheetapp.core import party, roster
from sheetapp.core.document import AnyDocument, new_id
from sheetapp.core.record import Refused
from sheetapp.widgets.casting import HideButton
from sheetapp.widgets.controls import Button, MenuButton, MenuItem
from sheetapp.widgets.fields import check_field
from sheetapp.widgets.layout import (
    STRETCH,
    Card,
    Flow,
    Repeated,
    Scrolled,
    add,
    box,
    column,
    discard,
    row,
    shown_when,
)
from sheetapp.widgets.portrait import Portrait
from sheetapp.widgets.ref import FileRef, Ref, SheetRef
from sheetapp.widgets.secrets import gm_notes
from sheetapp.widgets.session import Session
from sheetapp.widgets.text import Elided, Label
from sheetapp.widgets.theme import current

MOST_CARDS = 24
_EMPTY = (
    "Each player chooses File → Share a copy, and sends you the file. Drop the files on this "
    "window, or take them in here. Their own files are never changed."
)


def page(file: FileRef[Any]) -> QWidget:
    session, card = file.session, Card()

    def pick() -> None:
        take_in(card, session, choose(card, session, "Take in players' files", many=True))

    def new() -> None:
        sheet = session.game.new_sheet(session.doc, new_id(session.rng))
        if session.edit(session.doc.put(sheet), "Add a character"):
            session.sheet_wanted.emit(sheet.id, "build")

    buttons = Flow(
        Button("Take in files…", pick, "primary"),
        Button("+ New character", new),
        Button("Hand out a starter file…", lambda: share_starter(card, session)),
    )
    ids = file.view(lambda doc: tuple(sheet.id for sheet in doc.party))
    about = ids.view(_about)
    add(card.body, row((buttons, 1), HideButton(session)))
    add(card.body, shown_when(about, Label(about, "muted", wrap=True)))
    members = _Members(file)
    ids.watch(members, members.show_party)
    return Scrolled(column(card, members, STRETCH, gap=10))


def take_in(parent: QWidget, session: Session[Any], paths: list[Path]) -> None:
    """Each file is one undo step. One that cannot be taken in does not stop the rest."""
    results, failed = [], False
    for path in paths:
        try:
            results.append(_take_one(parent, session, path))
        except Refused as refusal:
            results.append(f"{path.name}: {refusal}")
            failed = True
    if results:
        (session.refused if failed else session.told).emit("\n".join(results))


def _take_one(parent: QWidget, session: Session[Any], path: Path) -> str:
    game, file, rng = session.game, read_same_game(session, path), session.rng
    arrived = party.arrival(game, session.doc, file, rng)
    answer = "Keep both"
    if arrived.known:
        name = arrived.known.title
        if not arrived.changes:
            return f"{name} is here already, and is the same as in {path.name}."
        text = f"{name} is here already, and {path.name} differs as below. Your GM notes stay."
        answer = review(parent, "Another copy", text, arrived.changes, "Replace", "Keep both")
        if not answer:
            return f"{path.name} was not taken in."
        # The campaign may have been reloaded from disk while the question was open.
        arrived = party.arrival(game, session.doc, file, rng)
    if answer == "Replace" and arrived.known:
        outcome = party.update(game, session.doc, arrived)
    else:
        outcome = party.join(game, session.doc, arrived, rng)
    if not session.act(lambda _: outcome):
        raise Refused("This campaign has no room for it.")
    return " ".join((f"{outcome.entry.title}.", *(() if arrived.known else outcome.entry.lines)))


def _about(ids: tuple[str, ...]) -> str:
    if len(ids) > MOST_CARDS:
        return f"The first {MOST_CARDS} of {len(ids):,} are shown. The roster has them all."
    return "" if ids else _EMPTY


class _Members(QWidget):
    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._file = file
        self._cards: dict[str, QWidget] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(10)

    def show_party(self, ids: tuple[str, ...]) -> None:
        old, ids = self._cards, ids[:MOST_CARDS]
        for card in old.values():
            self._grid.removeWidget(card)
        self._cards = {i: old.pop(i) if i in old else _card(self._file.sheet(i)) for i in ids}
        for card in old.values():
            discard(card)
        across = 2 if len(ids) < 3 or current().scale > 1 else 4 if len(ids) in (4, 7, 8) else 3
        for i, card in enumerate(self._cards.values()):
            self._grid.addWidget(card, *divmod(i, across))
        for i in range(4):
            self._grid.setColumnStretch(i, int(i < across))


def _card(sheet: SheetRef[Any, Any]) -> QWidget:
    session, game, card = sheet.session, sheet.session.game, Card()

    def more() -> Iterator[MenuItem]:
        yield "Open in Build", lambda: session.sheet_wanted.emit(sheet.id, "build")
        yield "Hand back as a file…", lambda: share_copy(card, session, sheet.id)
        yield "Delete", lambda: delete(card.window(), session, [sheet.id])

    def helpers(doc: AnyDocument, own: Any) -> str:
        found = doc.helpers(own.id)
        return f"With {roster.names(found)}" if found else ""

    picture = sheet.at(lambda s: s.portrait)
    name = Elided(sheet.view(lambda s: s.title), "subtitle")
    add(card.head, shown_when(picture, Portrait(picture, 32)), (name, 1))
    stats = sheet.with_doc(lambda doc, own: tuple(game.stats(doc, own).items()))
    company = sheet.with_doc(helpers)
    hints = sheet.with_doc(lambda doc, own: hint_lines(game, doc, doc.family(own.id), 6))
    legal = Label("✓ Fits the campaign's rules", "small", wrap=True)
    present = sheet.file.via(
        lambda doc: bool((own := doc.find(sheet.id)) and own.present),
        lambda doc, here: roster.set_present(game, doc, [sheet.id], here),
    )
    play = Button("Play", lambda: session.sheet_wanted.emit(sheet.id, "play"))
    add(
        card.body,
        Repeated(stats, lambda stat, _: _stat(stat), column(gap=3)),
        shown_when(company, Label(company, "muted", wrap=True)),
        STRETCH,
        shown_when(hints, box(column(Label(hints, wrap=True)), "notice")),
        shown_when(hints.view(lambda text: not text), legal),
        gm_notes(sheet, 2),
        check_field(present, "In the scene"),
        row((play, 1), (MenuButton("More", more), 1)),
    )
    return card


def _stat(stat: Ref[tuple[str, str]]) -> QWidget:
    label = Label(stat.view(lambda pair: pair[0]), "small")
    value = Label(stat.view(lambda pair: pair[1][:300]), "strong", wrap=True)
    label.setAlignment(Qt.AlignmentFlag.AlignTop)
    value.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
    return shown_when(stat.view(lambda pair: pair[1]), box(row(label, (value, 1), gap=10)))
