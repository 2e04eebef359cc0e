"""One session's recap. The present one also has the awards, rests and the way to the next."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.core.campaign import sessions
from sheetapp.core.campaign.recap import NOTES, NOTHING, Line, Recap, recap
from sheetapp.core.campaign.sessions import Span
from sheetapp.core.document import AnyDocument
from sheetapp.core.lens import Gone
from sheetapp.core.search import matches
from sheetapp.state.ref import FileRef, Ref
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import check_field, number_field
from sheetapp.ui.controls.inputs import Segments
from sheetapp.ui.labels import Label, set_tip
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Part,
    Repeated,
    Scrolled,
    box,
    column,
    discard,
    row,
    set_shown,
    shown_when,
    wants,
)
from sheetapp.ui.pages import party_tools
from sheetapp.ui.tables.row_list import Row

_MOST_LINES = 100  # of one part, in the window


def session_rows(session: Session[Any], query: str, prefix: str) -> list[Row[str]]:
    """The newest first. A key is the prefix and, but for the present one's, where it starts."""
    rows: list[Row[str]] = []
    for i, span in enumerate(reversed(sessions.spans(session.doc))):
        if not query or matches(query, recap(span, session.game.info.points, False).text):
            detail = " · ".join(filter(None, ("" if i else "Now", span.date_text)))
            rows.append(Row(f"{prefix}{span.start}" if i else prefix, span.title, detail))
    return rows


class SessionView(QWidget):
    """`start` is the session's place in the journal, or None for whichever is the present one."""

    def __init__(self, file: FileRef[Any], start: int | None) -> None:
        super().__init__()
        self._file, self._session = file, file.session
        self._span = file.view(partial(_span_at, start))
        self._form = Segments("Form of the recap", {False: "For me", True: "For players"})
        set_tip(self._form.buttons[True], "Only what the players saw, and the notes that you tick.")
        campaign = file.get().kind == "campaign"
        set_shown(self._form, campaign)
        self._about, self._told = Label(look="muted", wrap=True), QWidget()
        self._holder = column(self._told)
        self._holder.setContentsMargins(0, 6, 0, 0)
        title: list[Part] = [Label(self._span.view(lambda span: span.title), "subtitle")]
        if start is None:
            number = file.via(lambda doc: doc.session, sessions.renumbered)
            title = [Label("Session", "subtitle"), number_field(number, "Session number", least=1)]
        buttons = Button("Copy", self._copy, name="Copy the recap"), Button("Print…", self._print)
        head = row(*title, STRETCH, self._form, row(*buttons), gap=8)
        self._notes = self._note_ticks() if campaign else QWidget()
        parts: list[Part] = [Card("", head, self._about, self._holder, self._notes)]
        if start is None:
            parts.append(Card(party_tools.TITLE, party_tools.party_tools(file)))
        self.setLayout(column(Scrolled(column(*parts, STRETCH, gap=10))))
        self.setFocusProxy(buttons[0])
        self._form.edited.connect(lambda: self._span.show_now(self._show))
        self._span.watch(self, self._show)

    def _recap(self) -> Recap:
        return recap(self._span.get(), self._session.game.info.points, self._form.value())

    def _show(self, _: Span) -> None:
        told = self._recap()
        ticking = self._session.doc.kind == "campaign" and not self._form.value()
        parts: list[Part] = [] if told.parts else [Label(NOTHING, "muted")]
        for heading, lines in told.parts.items():
            if not (ticking and heading == NOTES):
                parts.append(column(Label(heading.upper(), "heading"), *_labels(lines), gap=3))
        self._about.setText(told.about)
        set_shown(self._about, bool(told.about))
        set_shown(self._notes, ticking)
        self._holder.removeWidget(self._told)
        discard(self._told)
        self._told = box(column(*parts, gap=12))
        self._holder.addWidget(self._told)

    def _note_ticks(self) -> QWidget:
        """The session's typed notes, each with the tick that puts it in the players' form."""

        def places(span: Span) -> tuple[int, ...]:
            found = (i for i, entry in enumerate(span.entries, span.start) if entry.note)
            return tuple(found)[:_MOST_LINES]

        def one(place: Ref[int], _: int) -> QWidget:
            public = self._file.via(
                lambda doc: doc.journal[place.get()].public,
                lambda doc, on: sessions.with_note_public(doc, place.get(), on),
            )
            text = Label(self._file.view(lambda doc: doc.journal[place.get()].title), wrap=True)
            return box(row((text, 1), check_field(public, "For players"), wraps=False))

        found = self._span.view(places)
        notes = column(Label(NOTES.upper(), "heading"), Repeated(found, one, column(gap=3)), gap=3)
        notes.setContentsMargins(0, 6, 0, 0)
        return box(column(shown_when(found, box(notes))))

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._recap().text)
        self._session.told.emit(f"The {'players’ ' if self._form.value() else ''}recap is copied.")

    def _print(self) -> None:
        whose = "players" if self._form.value() else "own"
        self._session.jump("", "print", f"recap:{self._span.get().number}:{whose}")


def _span_at(start: int | None, doc: AnyDocument) -> Span:
    found = [span for span in sessions.spans(doc) if start in (None, span.start)]
    if not found:
        raise Gone
    return found[-1]


def _labels(lines: list[Line]) -> Iterator[QWidget]:
    for lead, text in lines[:_MOST_LINES]:
        named, told = Label(lead, "strong", wrap=True), Label(text, wrap=True)
        for each in (named, told):
            each.setAlignment(Qt.AlignmentFlag.AlignTop)
        yield box(row((wants(130, named), 1), (wants(200, told), 3), gap=10)) if lead else told
    if more := len(lines[_MOST_LINES:]):
        yield Label(f"Copy or print the recap for {more} more.", "muted", wrap=True)
