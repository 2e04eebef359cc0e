"""The box in which NPCs are added, to the roster and to any scene."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import (
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication

from sheetapp.app.campaign import npc_clipboard
from sheetapp.app.campaign.suggestions import Suggestions
from sheetapp.core.campaign import bestiary
from sheetapp.core.campaign.adding import Adder
from sheetapp.core.campaign.bestiary import Candidate, Request
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import Refused
from sheetapp.core.scene import MAX_MEMBERS
from sheetapp.games import GAMES
from sheetapp.state.ref import FileRef
from sheetapp.storage.folders import folders
from sheetapp.storage.library_npcs import LibraryNpcs
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.controls.typed_text import DraftText
from sheetapp.ui.idle import IdleWork
from sheetapp.ui.labels import set_tip
from sheetapp.ui.tables.exchange import Exchange
from sheetapp.ui.theme import px

Key = Qt.Key
_STEPS = {Key.Key_Down: 1, Key.Key_Up: -1, Key.Key_PageDown: 7, Key.Key_PageUp: -7}
_HINTS = (
    "Add: “6 bowman”, a name from the roster or bestiary, “random”, a new name, or pasted rows",
    "Add: “6 bowman”, a name, “random” or pasted rows",
    "Add: “6 bowman”, or a name",
    "Add: “6 bowman”",
    "Add someone",
)
_TIP = (
    "Down lists everyone. Enter adds, and Tab adds and goes on to type the numbers. "
    "In a scene, “hidden” after the name keeps them out until you reveal them."
)


class AddBox(Line):
    """Adds to the prepared scene `scene_id`, the running one if `present`, or else the roster."""

    added = Signal(object, bool)  # the document before, and whether to type in the new row

    def __init__(self, file: FileRef[Any], name: str, scene_id: str = "", present: bool = False):
        super().__init__(name, _HINTS[0])
        set_tip(self, f"{_HINTS[0]}. {_TIP}")
        self.setMinimumWidth(px(90))
        session = self._session = file.session
        self._adder = Adder(session.game, session.rng, scene_id, present)
        self._candidates: list[Candidate] = []
        self._listed_for: object = None
        self._listing = IdleWork(self)
        self._list: Suggestions | None = None
        DraftText(self, file.page, "")
        self.textEdited.connect(self._typed)

    def paste_rows(self) -> None:
        """Add the NPCs that were copied in a campaign, or after a preview a spreadsheet's rows."""
        before = self._session.doc
        if npc_clipboard.has_npcs():
            self._change(self._with_copied_npcs, "Paste NPCs")
        else:
            table = partial(self._adder.table, before)
            Exchange(self, self._session, table, tuple, lambda _: self._done(before)).paste()

    def event(self, event: QEvent) -> bool:
        """Take Tab before it moves the focus."""
        tab = isinstance(event, QKeyEvent) and event.key() == Key.Key_Tab
        if tab and event.type() == QEvent.Type.KeyPress and self._is_open() and self.text().strip():
            self._add(type_on=True)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Key.Key_Return, Key.Key_Enter):
            if not event.isAutoRepeat():
                self._add()
        elif key in _STEPS and self._list and self._is_open():
            self._list.step(_STEPS[Key(key)])
        elif key == Key.Key_Down:
            self._suggest()
        elif key == Key.Key_Escape and (self._is_open() or self.text()):
            self._close() if self._is_open() else self.clear()
        elif not (event.matches(QKeySequence.StandardKey.Paste) and self._paste()):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() == Qt.MouseButton.LeftButton:
            self._suggest()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._listed_for = None  # other files may have changed
        self._keep_listed()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._listing.stop()
        self._close()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        width, room = self.fontMetrics().horizontalAdvance, self.width() - px(16)
        self.setPlaceholderText(next((each for each in _HINTS if width(each) <= room), "Add…"))

    def hideEvent(self, event: QHideEvent) -> None:
        self._close()

    def _paste(self) -> bool:
        """Take rows, or several lines as if each were typed. False for a line of plain text."""
        text = QApplication.clipboard().text().strip()
        if npc_clipboard.has_npcs() or "\t" in text:
            self.paste_rows()
        elif "\n" in text:
            self._change(partial(self._with_lines, text), "Paste NPCs")
        else:
            return False
        return True

    def _is_open(self) -> bool:
        return self._list is not None and self._list.isVisible()

    def _close(self) -> None:
        if self._list:
            self._list.put_away()

    def _typed(self, text: str) -> None:
        self._suggest() if text.strip() else self._close()

    def _keep_listed(self) -> None:
        doc = self._session.doc
        if self._listed_for != (state := (doc.sheets, doc.scenes, doc.rules)):
            self._listed_for, self._candidates = state, []
            self._listing.start(self._list_everyone(doc))

    def _list_everyone(self, doc: AnyDocument) -> Iterator[None]:
        game, adder = self._session.game, self._adder
        here = bestiary.in_campaign(game, doc, adder.scene_id, party=adder.present)
        yield
        library = _library(folders().library, doc.game)
        yield from library.scan()
        own = {sheet.id for sheet in doc.sheets}
        for npc in library.npcs:
            if npc.campaign != doc.title or npc.id not in own:
                load = partial(library.load, npc)
                here.append(bestiary.from_elsewhere(game, npc.name, npc.campaign, npc.tags, load))
            yield
        self._candidates = [*here, *bestiary.random_npcs(game, doc)]
        if self._is_open():
            self._suggest()

    def _found(self, text: str) -> tuple[list[Candidate], Request]:
        request = bestiary.read_request(text, self._candidates)
        return bestiary.search(self._session.game, self._candidates, request.name), request

    def _suggest(self) -> None:
        self._keep_listed()
        if self._list is None:
            self._list = Suggestions(self)
            self._list.clicked.connect(self._add)
        self._list.offer(*self._found(self.text()))

    def _add(self, type_on: bool = False) -> None:
        """Add the chosen one. Keys typed ahead of the library's list wait for it."""
        self._keep_listed()
        self._listing.finish()
        found, request = self._found(self.text())
        chosen = (self._list and self._list.chosen) or (found[0] if request.name else None)
        if chosen is None:
            self._suggest()
        elif self._change(lambda doc: self._adder.add(doc, chosen, request), "Add NPCs", type_on):
            self.clear()

    def _with_copied_npcs(self, doc: AnyDocument) -> AnyDocument:
        for family in npc_clipboard.copied_npcs(self._session):
            doc = self._adder.add_new(doc, family, Request(""), stays=True)
        return doc

    def _with_lines(self, text: str, doc: AnyDocument) -> AnyDocument:
        if len(lines := text.splitlines()) > MAX_MEMBERS:
            raise Refused(f"Paste up to {MAX_MEMBERS} names at a time, or import a spreadsheet.")
        self._keep_listed()
        self._listing.finish()
        for found, request in map(self._found, lines):
            if request.name:
                doc = self._adder.add(doc, found[0], request)
        return doc

    def _change(
        self, change: Callable[[AnyDocument], AnyDocument], label: str, type_on: bool = False
    ) -> bool:
        before = self._session.doc
        try:
            self._session.store(change(before), label)
        except Refused as refusal:
            self._session.refused.emit(str(refusal))
            return False
        self._done(before, type_on)
        return True

    def _done(self, before: AnyDocument, type_on: bool = False) -> None:
        self._close()
        self.added.emit(before, type_on)


@cache
def _library(folder: Path, game_id: str) -> LibraryNpcs:
    return LibraryNpcs(folder, GAMES, game_id)
