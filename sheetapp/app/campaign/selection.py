"""What can be done with the sheets that are selected in the roster."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.hand_out import share_copy
from sheetapp.core.campaign import roster
from sheetapp.core.campaign.hand_out import stat_blocks
from sheetapp.core.document import AnyDocument, Role
from sheetapp.core.game import AnyGame
from sheetapp.core.record import replace
from sheetapp.core.text import clipped, shortened
from sheetapp.state.ref import FileRef
from sheetapp.state.session import Session
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import draft_field
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.dialogs import review
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import STRETCH, Card, add, column, row
from sheetapp.ui.pages.npc_buttons import move, sheet_heading
from sheetapp.ui.pages.secrets import gm_notes


def delete(parent: QWidget, session: Session[Any], ids: Sequence[str]) -> None:
    """Delete sheets, asking first if that also changes the rest of the file."""
    game, names = session.game, roster.names(roster.sheets_by_id(session.doc, ids))
    lines = [*map(session.gate.text, roster.deletion_effects(game, session.doc, ids))]
    text = f"Deleting {names} also changes the following. Undo brings all of it back."
    agreed = ids and (not lines or review(parent, "Delete", text, lines, "Delete"))
    if agreed and session.act(lambda doc: roster.delete(game, doc, ids)):
        session.told.emit(f"{names} deleted. Edit → Undo takes that back.")


def copy_text(session: Session[Any], ids: Sequence[str], with_gm_notes: bool = False) -> None:
    if sheets := roster.sheets_by_id(session.doc, ids):
        text = stat_blocks(session.game, session.doc, sheets, with_gm_notes)
        QGuiApplication.clipboard().setText(text)
        session.told.emit(f"Copied as text: {roster.names(sheets)}.")


def hint_lines(game: AnyGame, doc: AnyDocument, family: Sequence[Any], most: int) -> str:
    """The hints of the first sheet, then those of its helpers by name."""
    lines = [
        f"○ {sheet.title}: {hint.text}" if i else f"○ {hint.text}"
        for i, sheet in enumerate(family)
        for hint in game.hints(doc, sheet)
    ]
    return "\n".join(shortened(lines, most))


class SelectionCard(Card):
    """One sheet's stat line, hints and GM notes, or the tools for several."""

    def __init__(
        self, file: FileRef[Any], ids: Sequence[str], copies: Callable[[], Iterable[MenuItem]]
    ) -> None:
        super().__init__()
        self._copies = copies
        self.setAccessibleName("Selected")
        self.ids = ids
        self._session = file.session
        if len(ids) == 1:
            self._show_one(file)
        else:
            self._show_many(file)
        add(self.head, MenuButton("More", self.options, "quiet", "More for the selected"))

    def options(self) -> Iterator[MenuItem]:
        session, ids = self._session, self.ids
        sheets = roster.sheets_by_id(session.doc, ids)
        if not all(sheet.present for sheet in sheets):
            yield "Bring into the scene", partial(self._move, True)
        if any(sheet.present for sheet in sheets):
            yield "Leave the scene", partial(self._move, False)
        yield from self._copies()
        yield "Copy as text", partial(copy_text, session, ids)
        yield "Copy as text, with GM notes", partial(copy_text, session, ids, True)
        if len(sheets) == 1:
            yield "Hand out as a file…", partial(share_copy, self.window(), session, ids[0])
            if not sheets[0].owner and sheets[0].role == "npc":
                yield "Make a player's character", partial(self._set_role, "player")
            elif not sheets[0].owner:
                yield "Make an NPC", partial(self._set_role, "npc")
        yield "Delete", partial(delete, self.window(), session, ids)

    def _show_one(self, file: FileRef[Any]) -> None:
        sheet, game = file.sheet(self.ids[0]), file.session.game
        add(self.head, *sheet_heading(sheet))
        stats, hints = Label(wrap=True), Label(look="muted", wrap=True)

        def show(own: Any) -> None:
            doc = self._session.doc
            owner = doc.find(own.owner) if own.owner else None
            pairs = {**game.stat_line(doc, own), "With": owner and owner.title}
            parts = (f"{label}:\xa0{clipped(text, 160)}" for label, text in pairs.items() if text)
            stats.setText(" · ".join(parts))
            hints.setText(hint_lines(game, doc, [own], 2))

        # Typing a name or a note does not work these out again.
        numbers = sheet.view(lambda s: replace(s, name=s.name.strip()[:1], gm_notes="", tags=()))
        numbers.watch(self, lambda _: sheet.view(lambda s: s).show_now(show))
        words = column(stats, hints, STRETCH, gap=2)
        add(self.body, row((words, 5), (column(gm_notes(sheet, 2), STRETCH), 3), gap=16))

    def _show_many(self, file: FileRef[Any]) -> None:
        add(self.head, Label(f"{len(self.ids):,} selected", "subtitle"), STRETCH)
        tags = draft_field(file, "Tags for the selected", "Tags, with commas between")
        tags.returnPressed.connect(lambda: self._tag(tags, True))
        tagging = row(
            (tags, 1),
            Button("Add tags", lambda: self._tag(tags, True)),
            Button("Remove tags", lambda: self._tag(tags, False)),
        )
        moving = (
            Button("Bring into the scene", partial(self._move, True)),
            Button("Leave the scene", partial(self._move, False)),
        )
        add(self.body, row(*moving, (tagging, 1)))

    def _move(self, present: bool) -> None:
        move(self._session, self.ids, present)

    def _set_role(self, role: Role) -> None:
        doc = self._session.doc
        self._session.edit(doc.put(replace(doc.sheet(self.ids[0]), role=role)), "Change role")

    def _tag(self, field: Line, adding: bool) -> None:
        doc, typed = self._session.doc, roster.parse_tags(field.text())
        if self._session.edit(roster.tagged(doc, self.ids, typed, adding), "Change tags"):
            field.clear()
