"""Refs: typed places in the open document, which views read, change and watch."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sheetapp.core.document import D, Outcome, S
from sheetapp.core.lens import Gone, Lens, lens
from sheetapp.core.record import Refused, replace, with_item
from sheetapp.core.rows import R, find_row, with_row
from sheetapp.state.session import Session

T = TypeVar("T")
U = TypeVar("U")
P = ParamSpec("P")


class Page(QWidget):
    """Holds a view, and passes the document's changes on to it only while it can be seen."""

    changed = Signal()
    room_wanted = Signal()  # after `wide` has changed
    wide = False  # the journal should take no room from what it shows now
    field_wanted = Signal(str)
    selected_ids: Sequence[str] = ()  # for the panel of a scene, all who are selected there

    def __init__(
        self, session: Session[D], make: Callable[["FileRef[D]"], QWidget], at_launch: bool = False
    ) -> None:
        super().__init__()
        self.at_launch = at_launch  # so what is out of view may wait for the first frame
        self.session: Session[Any] = session
        self.view = make(FileRef(self))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view)
        session.changed.connect(self._pass_on)
        session.gate.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.changed.emit()

    def _pass_on(self) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible():
            self.changed.emit()


class Ref(Generic[T]):
    def __init__(self, page: Page, path: Lens[Any, T]) -> None:
        self.page = page
        self.session = page.session
        self._path = path
        self._merged_edits: tuple[Any, int] = (None, -1)  # the document before, the revision after

    def get(self) -> T:
        return self._path.get(self.session.doc)

    def put(self, value: T) -> Any:
        """The document as it would be with this value here."""
        return self._path.put(self.session.doc, value)

    def set(self, value: T, label: str, merge: bool = False) -> bool:
        """As `store`, but a refusal goes to the user. True if the value was taken."""
        try:
            self.store(value, label, merge)
        except Gone:
            return False
        except Refused as refusal:
            self.session.refused.emit(str(refusal))
            return False
        return True

    def store(self, value: T, label: str, merge: bool = False) -> None:
        """Store the value as one undo step, or raise `Refused` or `Gone`.

        With `merge`, repeats on this ref are one step. Each starts again from before the first, so
        that typing 25 has none of the knock-on effects of the 2 on the way.
        """
        before, revision = self._merged_edits
        if not merge or revision != self.session.revision:
            before = self.session.doc
        self.session.store(self._path.put(before, value), label, self if merge else None)
        if merge:
            self._merged_edits = before, self.session.revision

    def at(self, pick: Callable[[T], U]) -> "Ref[U]":
        """A part of this value, by a plain path: `sheet.at(lambda s: s.callings[0].pledge)`."""
        return self.via(*lens(pick))

    def via(self, get: Callable[[T], U], put: Callable[[T, U], T]) -> "Ref[U]":
        """A part with its own getter and setter, for a change that has knock-on effects."""
        outer = self._path

        def put_inside(doc: Any, value: U) -> Any:
            return outer.put(doc, put(outer.get(doc), value))

        return Ref(self.page, Lens(lambda doc: get(outer.get(doc)), put_inside))

    def view(self, get: Callable[[T], U]) -> "Ref[U]":
        """A read-only value that is worked out from this one."""
        return self.via(get, lambda whole, _: whole)

    def watch(self, owner: QObject, show: Callable[[T], object]) -> None:
        """Call `show` now, and whenever the value changes, for as long as `owner` lives."""
        _Watcher(owner, self, show)

    def show_now(self, show: Callable[[T], object]) -> None:
        """Call `show` once, unless the value's row or sheet has gone."""
        try:
            value = self.get()
        except Gone:
            return
        show(value)


def row_ref(rows: Ref[tuple[R, ...]], row_id: str) -> Ref[R]:
    """The row with this id, wherever in the list it is."""

    def find(among: tuple[R, ...]) -> R:
        if found := find_row(among, row_id):
            return found
        raise Gone

    return rows.via(find, with_row)


class FileRef(Ref[D]):
    """The whole document."""

    session: Session[D]

    def __init__(self, page: Page) -> None:
        super().__init__(page, Lens(lambda doc: doc, lambda _, doc: doc))

    def view(self, get: Callable[[D], U]) -> Ref[U]:
        """A read-only value that is worked out from as much of the file as the gate shows."""
        gate = self.session.gate
        return super().view(lambda _: get(gate.doc))

    def sheet(self, sheet_id: str) -> "SheetRef[D, Any]":
        return SheetRef(self, sheet_id)


class SheetRef(Ref[S], Generic[D, S]):
    """One sheet, found by its id."""

    session: Session[D]

    def __init__(self, file: FileRef[D], sheet_id: str) -> None:
        super().__init__(file.page, Lens(self._find, self._put))
        self.file = file
        self.id = sheet_id
        self._index = 0

    @property
    def doc(self) -> D:
        return self.session.doc

    @property
    def shown(self) -> D:
        """As much of the file as the gate shows, for filling menus. Never store it."""
        return self.session.gate.doc

    def view(self, get: Callable[[S], U]) -> Ref[U]:
        """A read-only value that is worked out from as much of the sheet as the gate shows."""
        return self.file.view(lambda doc: get(self._find_shown(doc)))

    def with_doc(self, get: Callable[[D, S], U]) -> Ref[U]:
        """A read-only value that is worked out from the sheet and the rest of the file."""
        return self.file.view(lambda doc: get(doc, self._find_shown(doc)))

    @property
    def selected(self) -> Ref[tuple[S, ...]]:
        """This sheet and, in the panel of a scene, the others that are selected with it."""
        return self.file.view(
            lambda doc: tuple(filter(None, map(doc.find, self.page.selected_ids or [self.id])))
        )

    def act(
        self, rule: Callable[Concatenate[D, str, P], Outcome[D]], *args: P.args, **kwargs: P.kwargs
    ) -> bool:
        """Run `rule(doc, sheet_id, ...)`, which needs no dice."""
        return self.session.act(lambda doc: rule(doc, self.id, *args, **kwargs))

    def _find_shown(self, doc: D) -> S:
        """Find the sheet in what the gate gives, keeping its remembered place in the whole file."""
        sheet: S | None = self._find(doc) if doc is self.session.doc else doc.find(self.id)
        if sheet is None:
            raise Gone
        return sheet

    def _find(self, doc: D) -> S:
        sheets: tuple[S, ...] = doc.sheets
        if self._index >= len(sheets) or sheets[self._index].id != self.id:
            found = next((i for i, sheet in enumerate(sheets) if sheet.id == self.id), None)
            if found is None:
                raise Gone
            self._index = found
        return sheets[self._index]

    def _put(self, doc: D, sheet: S) -> D:
        self._find(doc)
        return replace(doc, sheets=with_item(doc.sheets, self._index, sheet))


class _Watcher(QObject):
    def __init__(self, owner: QObject, ref: Ref[T], show: Callable[[T], object]) -> None:
        super().__init__(owner)
        self._ref: Ref[Any] = ref
        self._show: Callable[[Any], object] = show
        self._seen: object = Gone
        ref.page.changed.connect(self._check)
        self._check()

    def _check(self) -> None:
        self._ref.show_now(self._show_if_changed)

    def _show_if_changed(self, value: object) -> None:
        if value is not self._seen and value != self._seen:
            self._seen = value
            self._show(value)
