"""A box in which spells are typed as the book lays them out."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QFrame

from sheetapp.core.record import Refused
from sheetapp.core.text import clipped, plural
from sheetapp.games.plasmic.model import Listing
from sheetapp.games.plasmic.rules import listing_reader
from sheetapp.games.plasmic.text import magnitude_name
from sheetapp.state.ref import Page
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.fields import Paragraphs
from sheetapp.ui.controls.typed_text import DraftText
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import column, row, set_shown
from sheetapp.ui.theme import px

_ADD = QKeySequence("Ctrl+Return")
_EXAMPLE = """Spell of Dry Boots
Magnitude: 1
What it does.
For duration:
0 a few steps
2 a day
Wrinkle: if it has one."""


class SpellText(QFrame):
    """Says how the text reads as it is typed. Add gives the listings to `take`."""

    def __init__(self, page: Page, sheet_id: str, take: Callable[[list[Listing]], object]) -> None:
        super().__init__()
        self.setProperty("look", "inset")
        self._take, self._listings = take, list[Listing]()
        self._text = Paragraphs("New spells, as text", _EXAMPLE)
        self._text.setFixedHeight(px(210))
        self._reading = Label(look="small", wrap=True)
        keys = _ADD.toString(QKeySequence.SequenceFormat.NativeText)
        self._add = Button("Add", self._hand_over, "primary", f"Add the typed spells ({keys})")
        foot = row((self._reading, 1), self._add, Button("Close", self.hide, "quiet"))
        layout = column(self._text, foot)
        layout.setContentsMargins(10, 8, 10, 8)
        self.setLayout(layout)
        self.setFocusProxy(self._text)
        self._text.textChanged.connect(self._read)
        self._text.installEventFilter(self)
        DraftText(self._text, page, sheet_id)
        set_shown(self, bool(self._text.value()))

    def showEvent(self, event: QShowEvent) -> None:
        self._read()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if adding := enter and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            self._add.click()
        return adding

    def _read(self) -> None:
        try:
            self._listings = listing_reader.from_text(self._text.value())
            told = "; ".join(map(_summary, self._listings))
        except Refused as refusal:
            self._listings, told = [], str(refusal)
        self._reading.setText(clipped(told, 300) or "One spell or many, laid out as in the book.")
        self._add.setEnabled(bool(self._listings))

    def _hand_over(self) -> None:
        self._take(self._listings)

    def clear(self) -> None:
        self._text.clear()
        self.hide()


def _summary(listing: Listing) -> str:
    categories = plural(len(listing.categories), "category", "categories")
    options = plural(sum(len(each.options) for each in listing.categories), "option")
    return f"{listing.title}: {magnitude_name(listing)}, {categories}, {options}"
