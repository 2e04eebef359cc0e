"""One open document: its undo stack, and the one way in which it changes."""

from collections.abc import Callable, Hashable, Sequence
from itertools import compress
from operator import is_not
from pathlib import Path
from random import Random
from typing import Any, Generic

import msgspec
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from sheetapp.core.dice import Dice, NeedDice, RandomDice, TypedDice
from sheetapp.core.document import MAX_PAGES, MAX_SHEETS, AnyDocument, D, Draft, Outcome
from sheetapp.core.exchange import Exchange
from sheetapp.core.game import Game
from sheetapp.core.journal import Entry, time_now
from sheetapp.core.line_breaks import without_line_breaks
from sheetapp.core.record import Refused, replace
from sheetapp.core.rows import with_ids
from sheetapp.core.scene import MAX_SCENES
from sheetapp.state.gate import Gate
from sheetapp.state.preferences import Preferences
from sheetapp.state.undo import Arrived, Step

UNDO_STEPS = 2000
_ID_SOURCE = Random()
_LISTS = ("sheets", "scenes", "pages")  # long ones, of which only the changed items are checked

Rule = Callable[[D, Dice], Outcome[D]]
Done = Callable[[Entry], object]


class Session(QObject, Generic[D]):
    changed = Signal()
    noted = Signal()  # only the document's drafts, its exchange or its table folder changed
    announced = Signal(object)  # an Announcement of what another laptop has sent
    acted = Signal(object)  # the new journal Entry
    refused = Signal(str)
    told = Signal(str)
    dice_wanted = Signal(object)  # a Pending roll
    screen_wanted = Signal()  # the players' screen, for this campaign
    sheet_wanted = Signal(str, str, str)  # the arguments of `jump`

    def __init__(self, game: Game[D, Any], doc: D, preferences: Preferences) -> None:
        super().__init__()
        self.game = game
        self.doc = doc
        self.preferences = preferences
        self.gate = Gate(preferences, lambda: self.doc)
        self.rng = Random()
        self.page = ""  # the one on view, as `Entry.page`
        self.save_now: Callable[[], bool] = lambda: True  # both set by the session's file
        self.saved_path: Callable[[], Path | None] = lambda: None
        self.revision = 0  # counts `changed`
        self.is_arriving = False  # during a `changed` that came from another laptop
        self.arrivals: list[Arrived] = []
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(UNDO_STEPS)

    def edit(self, doc: D, label: str, merge: Hashable = None) -> bool:
        """As `store`, but a refusal goes to the user. True if the edit was taken."""
        try:
            self.store(doc, label, merge)
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        return True

    def store(self, doc: D, label: str, merge: Hashable = None) -> None:
        """Make `doc` the document, as one undo step. Raises `Refused` if it cannot be stored.

        Edits in a row that have the same `merge` key are one step.
        """
        doc = self._storable(replace(doc, exchange=self.doc.exchange))
        if doc == self.doc:
            return
        if doc.exchange.letter:  # once changed, a file that was sent is its reader's own
            self.doc = replace(self.doc, exchange=replace(doc.exchange, letter=None))
        self.undo_stack.push(Step(self, doc, label, merge))

    def arrive(self, doc: D, entries: Sequence[Entry], replay: Callable[[D], D]) -> None:
        """Take another laptop's changes, which no undo takes back. Raises `Refused`.

        `replay` makes the same changes to an earlier or later version of the document.
        """
        if not entries and replace(doc, exchange=self.doc.exchange) == self.doc:
            self.keep_exchange(doc.exchange)
            return
        entries = tuple(replace(entry, time=entry.time or time_now()) for entry in entries)
        doc = self._storable(replace(doc, journal=(*doc.journal, *entries)))
        if self.undo_stack.count():
            self.arrivals.append(Arrived(replay, entries))
        self.is_arriving = True
        try:
            self.swap(doc)
        finally:
            self.is_arriving = False

    def keep_exchange(self, exchange: Exchange[Any]) -> None:
        """Note what has been sent and received. No edit, undo or restore changes that."""
        if exchange != self.doc.exchange:
            self.doc = replace(self.doc, exchange=exchange)
            self.noted.emit()

    def keep_draft(self, draft: Draft) -> None:
        """Save what waits in a box. It is no undo step, and undo leaves it alone."""
        doc = self.doc.with_draft(draft)
        if doc.drafts != self.doc.drafts:
            self.doc = doc
            self.noted.emit()

    def act(self, action: Callable[[D], Outcome[D]]) -> bool:
        """Run a rule that needs no dice. It makes one journal entry and one undo step."""
        return self.roll(lambda doc, _: action(doc))

    def roll(self, action: Rule[D], done: Done | None = None, asker: QObject | None = None) -> bool:
        """Run a rule with the app's dice, or ask for the user's. True if it is done already.

        `done` is called with the journal entry, whenever that comes. If the `asker` is deleted
        while real dice are wanted, the roll is given up.
        """
        if self.preferences.typed_dice:
            return PendingRoll(self, action, done, asker).run()
        return self.run(action, RandomDice(self.rng), done=done)

    def run(
        self, action: Rule[D], dice: Dice, typed: bool = False, done: Done | None = None
    ) -> bool:
        from sheetapp.core.campaign.recording import recorded

        try:
            doc, entry = action(self.doc, dice)
        except Refused as refusal:
            self.refused.emit(str(refusal))
            return False
        secret = self.preferences.secret_rolls and doc.kind == "campaign"
        entry = recorded(self.game, self.doc, Outcome(doc, entry), secret)
        entry = replace(entry, time=time_now(), typed=typed, page="" if entry.note else self.page)
        if not self.edit(replace(doc, journal=(*doc.journal, entry)), entry.title):
            return False
        self.acted.emit(entry)
        if done:
            done(entry)
        return True

    def is_last_step(self, entry: Entry) -> bool:
        """Whether the next undo would take back this entry."""
        step = self.undo_stack.command(self.undo_stack.index() - 1)
        return isinstance(step, Step) and entry in step.entries

    def jump(self, sheet_id: str, tab: str, field: str = "") -> None:
        """Show a sheet's "build" or "play" page, with the keys in the form's anchor `field`."""
        self.sheet_wanted.emit(sheet_id, tab, field)

    def reload(self, doc: D) -> None:
        """Take a document from disk, and drop the undo steps, which would overwrite its changes."""
        self.undo_stack.clear()
        self.arrivals.clear()
        self.swap(doc)

    def swap(self, doc: D) -> None:
        self.doc = doc
        self.revision += 1
        self.changed.emit()

    def _storable(self, doc: D) -> D:
        doc = with_ids(without_line_breaks(doc, self.doc), _ID_SOURCE, self.doc)
        _check_storable(self.doc, doc)
        return doc


class PendingRoll(Generic[D]):
    """An action that waits for real dice. It runs again with each answer until it has enough."""

    need: NeedDice

    def __init__(
        self, session: Session[D], action: Rule[D], done: Done | None, asker: QObject | None
    ) -> None:
        self.asker = asker
        self._done = done
        self._session = session
        self._action = action
        self._faces: list[int] = []
        self._typed = False

    def answer(self, faces: Sequence[int]) -> None:
        self._faces += faces
        self._typed = True
        self.run()

    def roll_for_me(self) -> None:
        self._faces += RandomDice(self._session.rng).roll(self.need.sides, self.need.label)
        self.run()

    def run(self) -> bool:
        try:
            return self._session.run(self._action, TypedDice(*self._faces), self._typed, self._done)
        except NeedDice as need:
            self.need = need
            self._session.dice_wanted.emit(self)
            return False


def _check_storable(before: AnyDocument, after: AnyDocument) -> None:
    """Refuse what would not reopen, by decoding what changed: msgspec checks limits only then."""
    if len(after.sheets) > MAX_SHEETS:
        raise Refused(f"One file holds {MAX_SHEETS:,} sheets at most.")
    if len(after.scenes) > MAX_SCENES:
        raise Refused(f"One campaign holds {MAX_SCENES:,} scenes at most.")
    if len(after.pages) > MAX_PAGES:
        raise Refused(f"One file holds {MAX_PAGES:,} pages of notes at most.")
    resized = len(after.sheets) != len(before.sheets)
    if resized and len({sheet.id for sheet in after.sheets}) < len(after.sheets):
        raise Refused("Two sheets would have the same id, so nothing changed.")
    changed = {name: _new_items(getattr(before, name), getattr(after, name)) for name in _LISTS}
    entries = after.journal[len(before.journal) :]
    if not entries and after.journal is not before.journal:
        entries = _new_items(before.journal, after.journal)
    part = replace(after, **changed, journal=entries)
    if after.exchange is before.exchange:
        part = replace(part, exchange=Exchange())
    try:
        msgspec.json.decode(msgspec.json.encode(part), type=type(after))
    except (msgspec.MsgspecError, ValueError, OverflowError) as error:
        raise Refused(f"That is more than a file can hold, so nothing changed: {error}") from error


def _new_items(before: tuple[Any, ...], after: tuple[Any, ...]) -> tuple[Any, ...]:
    if len(after) == len(before):
        return tuple(compress(after, map(is_not, before, after)))
    known = set(map(id, before))
    return tuple(item for item in after if id(item) not in known)
