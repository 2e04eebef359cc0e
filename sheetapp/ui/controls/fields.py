"""Controls bound to the document. Each keystroke is an edit, so no text waits in a widget."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Self, TypeVar

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from sheetapp.core.late import late_imports
from sheetapp.core.record import MAX_NUMBER
from sheetapp.state.ref import FileRef, Ref, SheetRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.controls.drops import dragged_paths
from sheetapp.ui.controls.inputs import Check, Line, Segments, Stepper, is_window_key
from sheetapp.ui.labels import set_tip
from sheetapp.ui.layout import box, row, shown_when

with late_imports():
    from PySide6.QtGui import QTextCursor

    from sheetapp.ui.controls.typed_text import DraftText, TypedText

T = TypeVar("T")
_LATER = Qt.ConnectionType.QueuedConnection


class Paragraphs(QPlainTextEdit):
    """Several lines of text. It grows with them, from `lines` to three times that."""

    edited = Signal(object)

    def __init__(self, name: str, placeholder: str = "", lines: int = 3) -> None:
        super().__init__()
        self._lines = lines
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.textChanged.connect(self._typed)
        self.verticalScrollBar().rangeChanged.connect(self._fit_height, _LATER)  # stored text wraps
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)

    def filling(self) -> Self:
        """Also take any height that its card has to spare."""
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Minimum)
        return self

    def value(self) -> str:
        return self.toPlainText()

    def set_value(self, value: str) -> None:
        """The cursor stays in its paragraph, unless that has changed, and then goes to the end."""
        if value == (old := self.toPlainText()):
            return
        with QSignalBlocker(self):
            if not self.hasFocus():
                self.setPlainText(value)
                return
            cursor, scrolled = self.textCursor(), self.verticalScrollBar().value()
            paragraph, column = cursor.blockNumber(), cursor.positionInBlock()
            self.setPlainText(value)
            self.moveCursor(QTextCursor.MoveOperation.End)
            if (now := _place_of(paragraph, old, value)) is not None:
                cursor = self.textCursor()
                cursor.setPosition(self.document().findBlockByNumber(now).position() + column)
                self.setTextCursor(cursor)
                self.verticalScrollBar().setValue(scrolled)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Leave a file for the window, rather than type its address."""
        if not dragged_paths(event):
            super().dragEnterEvent(event)

    def sizeHint(self) -> QSize:
        lines = min(max(self._lines, int(self.document().size().height())), 3 * self._lines)
        return QSize(160, lines * self.fontMetrics().lineSpacing() + 16)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        return False if is_window_key(event) else super().event(event)

    def _typed(self) -> None:
        self.edited.emit(self.toPlainText())

    def _fit_height(self) -> None:
        if self.sizeHint().height() != self.height():
            self.updateGeometry()


def _place_of(paragraph: int, old: str, new: str) -> int | None:
    """Which paragraph of the new text this one of the old is, if it is still there."""
    from difflib import SequenceMatcher

    runs = SequenceMatcher(None, old.split("\n"), new.split("\n")).get_matching_blocks()
    return next((b + paragraph - a for a, b, size in runs if a <= paragraph < a + size), None)


C = TypeVar("C", bound=Paragraphs | Stepper | Check | Choice[Any] | Segments[Any])


def bind(control: C, ref: Ref[Any], name: str, merge: bool = False) -> C:
    """Make the control edit the ref, and show what is stored even if that is not what was set."""
    show: Callable[[Any], None] = control.set_value

    def edited(value: object) -> None:
        typing = merge or (isinstance(control, Choice) and bool(control.typed))
        ref.set(value, _label(name), typing)
        ref.show_now(show)

    ref.watch(control, show)
    control.edited.connect(edited)
    return control


def text_field(ref: Ref[str], name: str, placeholder: str = "") -> Line:
    line = Line(name, placeholder)
    TypedText(line, ref, _label(name), str, str)
    return line


def draft_field(place: FileRef[Any] | SheetRef[Any, Any], name: str, placeholder: str = "") -> Line:
    """A line for words that an action will use. They are saved in the file while they wait."""
    line = Line(name, placeholder)
    DraftText(line, place.page, place.id if isinstance(place, SheetRef) else "")
    return line


def notes_field(ref: Ref[str], name: str, placeholder: str = "", lines: int = 3) -> Paragraphs:
    return bind(Paragraphs(name, placeholder, lines), ref, name, merge=True)


def number_field(ref: Ref[int], name: str, least: int = 0, most: int = MAX_NUMBER) -> Stepper:
    return bind(Stepper(name, 0, least, most), ref, name, merge=True)


def check_field(ref: Ref[bool], text: str) -> Check:
    return bind(Check(text), ref, text)


def choice_field(ref: Ref[T], name: str, options: Mapping[T, str] | Ref[dict[T, str]]) -> Choice[T]:
    """A bound choice, whose options are fixed or follow the document."""
    if not isinstance(options, Ref):
        return bind(Choice(name, options), ref, name)
    choice: Choice[T] = Choice(name, {})

    def offer(offered: Mapping[T, str]) -> None:
        choice.set_options(offered)
        ref.show_now(choice.set_value)

    options.watch(choice, offer)
    return bind(choice, ref, name)


def override_field(
    ref: Ref[int | None], derived: Ref[tuple[int, str]], name: str, least: int = 0, most: int = 999
) -> QWidget:
    """A derived number, given with its working, that the table may overrule and then reset."""
    stepper = Stepper(name, 0, least, most)
    reset = Button("Overridden: reset", lambda: ref.set(None, f"Reset {name}"), "quiet")
    reset.setAccessibleName(f"Reset {name}")
    reset.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # typing the rules' own number resets it too

    def show(_: object) -> None:
        (value, working), own = derived.get(), ref.get()
        stepper.set_value(value if own is None else own)
        set_tip(stepper.spin, working if own is None else f"Overridden. By the rules: {working}")

    def edited(value: int) -> None:
        ref.set(None if value == derived.get()[0] else value, f"Override {name}", merge=True)
        ref.show_now(show)

    ref.watch(stepper, show)
    derived.watch(stepper, show)
    stepper.edited.connect(edited)
    field = box(row(stepper, shown_when(ref.view(lambda own: own is not None), reset)))
    field.setFocusProxy(stepper)
    return field


class ParsedField(Line, Generic[T]):
    """Text that `parse` reads as it is typed, or refuses with `Refused`."""

    def __init__(
        self, ref: Ref[T], name: str, parse: Callable[[str], T], show: Callable[[T], str]
    ) -> None:
        super().__init__(name)
        TypedText(self, ref, _label(name), parse, show)


def _label(name: str) -> str:
    return f"Change {name[:1].lower()}{name[1:]}"
