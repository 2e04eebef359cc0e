"""The frame of every Build page: steps that scroll, beside the totals and what is left to do."""

from typing import Any, TypeVar

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget
from shiboken6 import Shiboken

from sheetapp.core.record import replace
from sheetapp.core.secret_rows import without_secret_rows
from sheetapp.state.ref import SheetRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import notes_field, text_field
from sheetapp.ui.controls.portrait import PortraitField
from sheetapp.ui.focus import is_put_away, tab_stops
from sheetapp.ui.keys import SURPRISE, keyed
from sheetapp.ui.labels import Elided, Label, house_badge
from sheetapp.ui.layout import STRETCH, Card, Part, Scrolled, add, box, column, row, shown_when
from sheetapp.ui.newspaper import Newspaper
from sheetapp.ui.pages.secrets import gm_notes
from sheetapp.ui.pages.todo import ToDo
from sheetapp.ui.theme import px

W = TypeVar("W", bound=QWidget)
_NARROW, _SIDE = 660, 206
_ON_THE_SHEET = "These print, and go with every copy. Private pages are under Notes."
_READY = "All done: ready to play."


class Form(QWidget):
    """A Build page: the name and portrait, the steps that a game adds, and the notes."""

    def __init__(self, sheet: SheetRef[Any, Any], name_placeholder: str = "") -> None:
        super().__init__()
        self._sheet = sheet
        self._anchors: dict[str, QWidget] = {}
        name = text_field(sheet.at(lambda s: s.name), "Name", name_placeholder)
        portrait = PortraitField(sheet.at(lambda s: s.portrait))
        heading = column(Label("NAME", "heading"), self.anchor("name", name), STRETCH)
        own = notes_field(sheet.at(lambda s: s.notes), "Notes", _ON_THE_SHEET, lines=4)
        notes = Card("Notes on the sheet", own)
        if sheet.doc.kind == "campaign":
            add(notes.body, gm_notes(sheet))
        self._steps = Newspaper(least=500, most=1010)
        add(self._steps, Card("", row((heading, 1), portrait, gap=14)), notes)
        self._scrolled = Scrolled(column(self._steps, STRETCH))
        self._totals = column(gap=10)
        game = sheet.session.game
        self._hints = sheet.with_doc(lambda doc, each: tuple(game.hints(doc, each)))
        self._side = Scrolled(column(self._totals, (self._to_do(), 1), gap=10))
        self._unfold = Button("To do", self._arrange, name="Show the totals and what is to do")
        self._unfold.setCheckable(True)
        self._foot = self._short_to_do()
        self._halves = column((self._scrolled, 1), (self._side, 1), gap=8)
        self.setLayout(column((self._halves, 1), self._foot))
        self.setFocusProxy(name)
        sheet.page.field_wanted.connect(self.go_to)

    def step(self, title: str, explanation: str, *parts: Part, house: bool = False) -> Card:
        """Add a step, explained in a line. `house` marks it as ours, and not the book's."""
        card = Card(title, aside=house_badge() if house else None)
        add(card.body, *([Label(explanation, "muted", wrap=True)] if explanation else []), *parts)
        self._steps.insert(self._steps.count() - 1, card)
        return card

    def totals(self, title: str, *parts: Part) -> Card:
        """Add running totals, which stay in view while the steps scroll."""
        add(self._totals, card := Card(title, *parts))
        return card

    def anchor(self, field: str, widget: W) -> W:
        """Make the widget the place where a jump to `field` lands."""
        self._anchors[field] = widget
        return widget

    def go_to(self, field: str) -> None:
        """Put the keys in the field. If it is not on view, no other box gets them."""
        widget = self._anchors.get(field)
        if not (widget and Shiboken.isValid(widget)) or is_put_away(widget):
            self._scrolled.setFocus()
            return
        (widget.focusProxy() or next(tab_stops(widget), widget)).setFocus()
        # Later, since a page that has just been made is not yet laid out.
        QTimer.singleShot(0, widget, lambda: self._scrolled.ensureWidgetVisible(widget, 0, px(120)))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """Put the totals beside the steps, or when narrow behind a line at the foot."""
        narrow, ways = self.width() < px(_NARROW), QBoxLayout.Direction
        self._halves.setDirection(ways.TopToBottom if narrow else ways.LeftToRight)
        self._side.setMinimumWidth(0 if narrow else px(_SIDE))
        self._side.setMaximumWidth(self.width() if narrow else px(_SIDE))
        self._side.setVisible(not narrow or self._unfold.isChecked())
        self._foot.setVisible(narrow)
        for each in self._buttons:  # which the foot has too
            each.setVisible(not narrow)

    def _to_do(self) -> Card:
        view = ToDo(self._hints)
        view.followed.connect(self.go_to)
        view.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        view.setMinimumHeight(px(60))
        done = self._hints.view(lambda left: not left)
        ready = shown_when(done, Label(_READY, "muted", wrap=True))
        self._start = shown_when(done, Button("Start playing", self._play, "primary"))
        surprise = keyed(SURPRISE, Button("Surprise me", self._surprise))
        self._buttons = box(column(self._start)), surprise
        return Card("To do", ready, self._buttons[0], (view, 1), surprise)

    def _short_to_do(self) -> QWidget:
        first = Elided(self._hints.view(lambda left: left[0].text if left else _READY), "muted")
        count = self._hints.view(lambda left: f"{len(left)} to do" if left else "Totals")
        count.watch(self, self._unfold.setText)
        surprise = keyed(SURPRISE, Button("Surprise me", self._surprise))
        self._short_start = start = Button("Start playing", self._play, "primary")
        shown_when(self._hints, surprise)
        shown_when(self._hints.view(lambda left: not left), start)
        return box(row(self._unfold, (first, 1), surprise, start, wraps=False))

    def _play(self) -> None:
        self._sheet.session.jump(self._sheet.id, "play")

    def _surprise(self) -> None:
        sheet, session = self._sheet, self._sheet.session
        doc = sheet.doc
        if sheet.get().role == "player":
            doc = replace(doc, rules=without_secret_rows(doc.rules))
        filled = session.game.surprise(doc, sheet.get(), session.rng)
        if filled == sheet.get():
            session.told.emit("Surprise me fills in what is empty, and nothing is.")
        sheet.set(filled, "Surprise me")
        for start in (self._start, self._short_start):
            if start.isVisible():
                start.setFocus()
