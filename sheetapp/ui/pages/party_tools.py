"""Awards, rests and the next session, for the whole party at once."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QSpinBox, QWidget

from sheetapp.core.campaign import passing_time
from sheetapp.core.campaign.awards import award
from sheetapp.core.document import AnyDocument
from sheetapp.core.journal import Entry
from sheetapp.state.ref import FileRef, Page, Ref
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Check, Stepper
from sheetapp.ui.labels import Label, caption
from sheetapp.ui.layout import (
    STRETCH,
    Repeated,
    Scrolled,
    box,
    column,
    row,
    shown_when,
    size_dialog,
)
from sheetapp.ui.pages.rest_dialog import RestLength
from sheetapp.ui.reflow import Flow

TITLE = "Awards and time"
_AT_A_TABLE = "The GM's awards, rests and new sessions reach you by themselves."


def party_tools(file: FileRef[Any]) -> QWidget:
    session = file.session
    begin = Button("", lambda: session.act(partial(passing_time.new_session, session.game)))
    begin.setAccessibleName("New session")
    file.view(lambda doc: f"Begin session {doc.session + 1}").watch(begin, begin.setText)
    awards = _Awards(file)
    parts = shown_when(awards.names, awards), _rest(session), row(begin, STRETCH)
    seated = file.view(lambda doc: doc.exchange.is_seated)
    return box(column(shown_when(seated, Label(_AT_A_TABLE, "muted", wrap=True)), *parts, gap=12))


class PartyToolsDialog(QDialog):
    """Opens at once, and stays for whatever else the evening's end needs."""

    def __init__(self, parent: QWidget, session: Session[Any]) -> None:
        super().__init__(parent)
        self.setWindowTitle(TITLE)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._gate = session.gate
        self._result = Label(look="muted", wrap=True)
        foot = row(STRETCH, Button("Close", self.accept))
        layout = column(
            Page(session, party_tools), (Scrolled(column((self._result, 1))), 1), foot, gap=12
        )
        layout.setContentsMargins(16, 14, 16, 14)
        self.setLayout(layout)
        self._result.setAlignment(Qt.AlignmentFlag.AlignTop)
        session.acted.connect(self._tell)
        session.refused.connect(self._refuse)
        size_dialog(self, 480, 380)
        self.open()
        first = next(each for each in self.findChildren(QSpinBox) if each.isVisible())
        first.setFocus()
        first.selectAll()

    def _tell(self, entry: Entry) -> None:
        lines = () if self._gate.closed else entry.lines
        self._result.setText("\n".join((f"✓ {entry.title}", *lines)))

    def _refuse(self, reason: str) -> None:
        self._result.setText(self._gate.text(reason))


class _Awards(QWidget):
    def __init__(self, file: FileRef[Any]) -> None:
        super().__init__()
        self._session = session = file.session
        self._absent: set[str] = set()
        self._amounts: dict[int, Stepper] = {}
        currencies = session.game.standing().currencies
        self.names = file.view(lambda doc: tuple(each.name for each in currencies(doc)))
        party = file.view(_party)
        ticks = Repeated(party, self._tick, Flow(gap=10))
        amounts = Repeated(self.names, self._amount, row(gap=12))
        heading = "Award each" if session.doc.kind == "campaign" else "Take an award"
        self.setLayout(
            column(
                Label(heading, "strong"),
                shown_when(party.view(lambda all_: len(all_) > 1), ticks),
                row(amounts, Button("Award", self._give), STRETCH, gap=12),
                gap=4,
            )
        )

    def _tick(self, who: Ref[tuple[str, str]], _: int) -> QWidget:
        def show(sheet: tuple[str, str]) -> None:
            tick.setText(caption(sheet[1], 24))
            tick.set_value(sheet[0] not in self._absent)

        def ticked(on: bool) -> None:
            (self._absent.discard if on else self._absent.add)(who.get()[0])

        tick = Check("")
        tick.edited.connect(ticked)
        who.watch(tick, show)
        return tick

    def _amount(self, name: Ref[str], place: int) -> QWidget:
        stepper = self._amounts[place] = Stepper(f"{name.get()} to award")
        stepper.spin.lineEdit().returnPressed.connect(self._give)
        return box(row(stepper, Label(name)))

    def _give(self) -> None:
        session, names = self._session, self.names.get()
        amounts = {name: self._amounts[i].value() for i, name in enumerate(names)}
        ids = {sheet.id for sheet in session.doc.party}
        ids -= self._absent if len(ids) > 1 else set()
        if session.act(lambda doc: award(session.game, doc, ids, amounts)):
            for i in range(len(names)):
                self._amounts[i].set_value(0)


def _party(doc: AnyDocument) -> tuple[tuple[str, str], ...]:
    return tuple((sheet.id, sheet.title) for sheet in doc.party)


def _rest(session: Session[Any]) -> QWidget:
    def rest(hours: int) -> None:
        session.act(lambda doc: passing_time.rest(session.game, doc, hours))

    length = RestLength(rest)
    heading = "Time passes for everyone" if session.doc.kind == "campaign" else "Time passes"
    controls = row(length, Button("Rest", length.agree), STRETCH, gap=12)
    return box(column(Label(heading, "strong"), controls, gap=4))
