"""Binds a line of text to the document, a keystroke at a time."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

from sheetapp.core.document import Draft
from sheetapp.core.lens import Gone
from sheetapp.core.record import Refused
from sheetapp.state.ref import Page, Ref
from sheetapp.ui.controls.inputs import Line

T = TypeVar("T")


class TypedText(QObject, Generic[T]):
    """Stores what `parse` reads from the line, and shows what is stored once the typing ends.

    Text that is refused stays in the line, marked, to be mended. If it is left there, the document
    gets back the value from before the typing. Escape shows that value again.
    """

    def __init__(
        self,
        line: Line,
        ref: Ref[T],
        label: str,
        parse: Callable[[str], T],
        show: Callable[[T], str],
    ) -> None:
        super().__init__(line)
        self._line, self._ref, self._label = line, ref, label
        self._parse, self._show = parse, show
        self._before: list[T] = []
        self._storing = False
        self._reason = ""
        ref.watch(self, self._follow)
        line.textEdited.connect(self._typed)
        line.editingFinished.connect(self._finished)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = event.type() == QEvent.Type.KeyPress
        if not (pressed and isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape):
            return False
        self._store(lambda: self._before[0])
        self._ref.show_now(self._follow)
        return True

    def _follow(self, value: T) -> None:
        if not self._storing:
            self._before = []
            self._mark("")
            self._line.set_value(self._show(value))

    def _typed(self, text: str) -> None:
        with suppress(Gone):
            self._before = self._before or [self._ref.get()]
            self._mark(self._store(lambda: self._parse(text)))

    def _finished(self) -> None:
        if not self._reason:
            self._ref.show_now(self._follow)
            return
        self._store(lambda: self._before[0])
        kept = self._show(self._before[0]) or "empty"
        self._ref.session.refused.emit(
            f"{self._reason} {self._line.accessibleName()} stays {kept}."
        )

    def _store(self, value: Callable[[], T]) -> str:
        """Store the value, and return the reason if it is refused."""
        self._storing = True
        try:
            with suppress(Gone):
                self._ref.store(value(), self._label, merge=True)
        except Refused as refusal:
            return str(refusal)
        finally:
            self._storing = False
        return ""

    def _mark(self, reason: str) -> None:
        """Mark the line as refused or not. Escape is caught only while it is."""
        if reason != self._reason:
            self._reason = reason
            self._line.set_invalid(reason)
            (self._line.installEventFilter if reason else self._line.removeEventFilter)(self)


class DraftText(QObject):
    """Keeps the text of a line or of paragraphs among the document's drafts, under its name."""

    def __init__(self, line: Any, page: Page, sheet_id: str) -> None:
        super().__init__(line)
        self._line, self._session, self._sheet_id = line, page.session, sheet_id
        self._box = line.accessibleName()
        self._follow()
        page.changed.connect(self._follow)
        line.textChanged.connect(self._keep)

    def _follow(self) -> None:
        self._line.set_value(self._session.doc.draft(self._box, self._sheet_id))

    def _keep(self) -> None:
        self._session.keep_draft(Draft(self._box, self._line.value(), self._sheet_id))
