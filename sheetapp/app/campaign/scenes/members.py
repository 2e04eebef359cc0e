"""The table of a prepared scene's members, and the tools for the one who is selected."""

import dataclasses
from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.roster_exchange import copy_npcs
from sheetapp.app.game_views import views_of
from sheetapp.core.campaign import preparing
from sheetapp.core.document import AnyDocument
from sheetapp.core.lens import Gone, lens
from sheetapp.core.record import Record, Refused, replace
from sheetapp.core.rows import find_row, new_id
from sheetapp.core.scene import MAX_HEADS, Member, Scene
from sheetapp.core.tables.columns import Column, check_column, number_column, text_column
from sheetapp.state.ref import FileRef, Ref, row_ref
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import notes_field, number_field
from sheetapp.ui.labels import Elided, Label
from sheetapp.ui.layout import box, column, row
from sheetapp.ui.tables.editable_table import EditableTable
from sheetapp.ui.tables.models import ListModel

_MORE_OR_FEWER = {"+": 1, "-": -1, "−": -1}
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ROWS_ON_VIEW = 12


class Listed(Record, frozen=True):
    """A row of the table."""

    member: Member
    sheet: Any

    @property
    def id(self) -> str:
        return self.member.id


class MembersTable(EditableTable[Listed]):
    """+ and − change the head count, and Delete takes a member out of the scene."""

    add_wanted = Signal()  # by Enter on the last row

    def __init__(self, file: FileRef[Any], scene_id: str) -> None:
        self._file, self._scene_id = file, scene_id
        views = views_of(file.get().game)
        own = [_without_bar(each) for each in (*views.columns(file), *views.placing())]
        theirs = (each.through(lens(_sheet)) for each in own)
        name_width = 0 if all(each.width for each in own) else 160
        name: Column[Listed] = text_column("Name", lambda r: r.sheet.name, name_width)
        columns: list[Column[Listed]] = [
            number_column("How many", lambda r: r.member.count, 1, MAX_HEADS, 88),
            dataclasses.replace(name, least=150),
            check_column("Hidden", lambda r: r.member.hidden, 62),
            *theirs,
            Column("From", _source, 84, tip=explanation),
        ]
        rows = ListModel(file.page, file.via(self._listed, self._with_listed), columns)
        super().__init__("Members", rows, _ROWS_ON_VIEW)
        rows.setParent(self)
        self.duplicate_wanted.connect(self._duplicate)
        self.delete_wanted.connect(self._remove)
        self.copy_wanted.connect(self._copy)

    def options(self) -> Iterator[MenuItem]:
        session, chosen = self._file.session, self.selected_rows()
        if len(chosen) == 1:
            first = chosen[0]
            if first.sheet.pattern:
                keep = partial(preparing.in_roster, sheet_id=first.sheet.id)
                yield "Put in the roster", lambda: session.edit(keep(session.doc), "Keep")
            else:
                yield "Use a copy instead", partial(self._as_pattern, first.member)
            for text, by in (("Move up", -1), ("Move down", 1)):
                if 0 <= self.selected()[0] + by < len(self.rows.rows):
                    yield text, partial(self._move, by)
        if chosen and not session.game.match_ups().side:
            ally = not chosen[0].member.ally
            yield f"Count as {'an ally' if ally else 'a foe'}", partial(self._take_sides, ally)
        yield "Duplicate", self._duplicate
        yield "Copy", self._copy
        yield "Take out of the scene", self._remove

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if by := _MORE_OR_FEWER.get(event.text()):
            chosen = self.selected_rows()
            rows = (_with_more(each, by) if each in chosen else each for each in self.rows.rows)
            self.rows.items.set(tuple(rows), "Change how many")
        elif event.key() in _ENTER and self.currentIndex().row() == len(self.rows.rows) - 1:
            self.stop_typing()
            self.add_wanted.emit()
        else:
            super().keyPressEvent(event)

    def _listed(self, doc: AnyDocument) -> tuple[Listed, ...]:
        return tuple(Listed(*pair) for pair in preparing.members(doc, self._scene(doc)))

    def _with_listed(self, doc: AnyDocument, rows: tuple[Listed, ...]) -> AnyDocument:
        """One sheet may be in two rows, so only those that have changed are put back."""
        scene, old = self._scene(doc), {each.id: each.sheet for each in self._listed(doc)}
        members = tuple(each.member for each in rows)
        if changed := [each.sheet for each in rows if each.sheet is not old[each.id]]:
            doc = doc.put(*changed)
        same = members == scene.members
        return doc if same else preparing.with_scene(doc, replace(scene, members=members))

    def _scene(self, doc: AnyDocument) -> Scene:
        if scene := find_row(doc.scenes, self._scene_id):
            return scene
        raise Gone

    def _move(self, by: int) -> None:
        rows, at = list(self.rows.rows), self.selected()[0]
        rows.insert(at + by, rows.pop(at))
        self.rows.items.set(tuple(rows), "Move a member")

    def _take_sides(self, ally: bool) -> None:
        chosen = self.selected_rows()
        rows = (
            replace(each, member=replace(each.member, ally=ally)) if each in chosen else each
            for each in self.rows.rows
        )
        self.rows.items.set(tuple(rows), "Change sides")

    def _as_pattern(self, member: Member) -> None:
        session = self._file.session
        doc = preparing.as_pattern(session.game, session.doc, self._scene_id, member, session.rng)
        session.edit(doc, "Use a copy")

    def _duplicate(self) -> None:
        session, doc = self._file.session, self._file.get()
        try:
            for each in self.selected_rows():
                family = preparing.fresh_family(session.game, doc, each.sheet.id, session.rng)
                member = replace(each.member, id=new_id(session.rng))
                doc = preparing.with_pattern(doc, self._scene_id, family, member)
            session.store(doc, "Duplicate")
        except Refused as refusal:
            session.refused.emit(str(refusal))

    def _copy(self) -> None:
        copy_npcs(self, self._file.session, [each.sheet for each in self.selected_rows()])

    def _remove(self) -> None:
        session, ids = self._file.session, {each.id for each in self.selected_rows()}
        doc = preparing.without_members(session.game, session.doc, self._scene_id, ids)
        session.edit(doc, "Take out of the scene")


def member_tools(file: FileRef[Any], scene: Ref[Scene], table: MembersTable) -> QWidget:
    """The head count, the GM's notes and the ways to change the member who is selected."""
    listed = table.selected_rows()[0]
    member = row_ref(scene.at(lambda s: s.members), listed.id)
    sheet, session = file.sheet(listed.sheet.id), file.session
    about = sheet.view(lambda s: f"{s.title}: {explanation(Listed(member.get(), s))}")
    head = row(
        number_field(member.at(lambda m: m.count), "How many", 1, MAX_HEADS),
        (Elided(about, "muted"), 1),
        Button("Build", lambda: session.jump(sheet.id, "build"), "quiet", "Open in Build"),
        MenuButton("More", table.options, "quiet", "More for the selected"),
        gap=8,
    )
    notes = notes_field(sheet.at(lambda s: s.gm_notes), "GM notes", "Never handed out.", 1)
    tools = column(head, row(Label("GM ONLY", "heading"), (notes, 1), gap=8))
    if questions := views_of(session.doc.game).questions:
        tools.addWidget(questions(sheet))
    return box(tools, "inset")


def explanation(row: Listed) -> str:
    if row.sheet.pattern:
        source = f"from {row.member.source}" if row.member.source else "this scene's own"
        return f"{source}, and fresh each time."
    if row.member.count > 1:
        return "fresh copies of one from the roster."
    return "from the roster, and keeps any wounds."


def _source(row: Listed) -> str:
    if not row.sheet.pattern:
        return "Roster"
    return "Bestiary" if row.member.source else "This scene"


def _without_bar(column: Column[Any]) -> Column[Any]:
    """A member is seldom hurt, so the room is better spent. One still to roll shows nothing."""
    if column.kind != "meter":
        return column

    def text(sheet: Any) -> str:
        return column.text(sheet) if column.value and any(column.value(sheet)) else ""

    return dataclasses.replace(
        column, kind="text", text=text, width=max(62, 10 * len(column.title))
    )


def _sheet(row: Listed) -> Any:
    return row.sheet


def _with_more(row: Listed, by: int) -> Listed:
    count = max(1, min(MAX_HEADS, row.member.count + by))
    return replace(row, member=replace(row.member, count=count))
