"""The page of a scene that is not running."""

from typing import Any

from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.add_box import AddBox
from sheetapp.app.campaign.scenes import words
from sheetapp.app.campaign.scenes.actions import SceneActions
from sheetapp.app.campaign.scenes.match_ups import MatchUpsCard
from sheetapp.app.campaign.scenes.members import MembersTable, member_tools
from sheetapp.core.campaign import roster
from sheetapp.core.document import AnyDocument
from sheetapp.core.rows import find_row
from sheetapp.core.text import shortened
from sheetapp.state.ref import FileRef, row_ref
from sheetapp.ui.controls.buttons import Button, MenuButton
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import (
    STRETCH,
    Card,
    Scrolled,
    add,
    box,
    column,
    discard,
    set_shown,
    shown_when,
)

_VERBS = {
    "prepared": "Start this scene",
    "played": "Play it again",
    "aside": "Resume",
    "running": "",
}


class PreparedScene(QWidget):
    """`lead` goes before the name. One that was set aside has its cast already, so no members."""

    def __init__(
        self, file: FileRef[Any], scene_id: str, actions: SceneActions, lead: QWidget
    ) -> None:
        super().__init__()
        self._file = file
        scene = self._scene = row_ref(file.at(lambda doc: doc.scenes), scene_id)
        self.name = words.name_field(scene, "Name the scene")
        start = Button("", lambda: actions.start(scene_id), "primary")
        scene.view(lambda s: _VERBS[s.status]).watch(start, start.setText)
        more = MenuButton("More", lambda: actions.items(scene_id), name="More for the scene")
        self._table = MembersTable(file, scene_id)
        self._add = AddBox(file, "Add to this scene", scene_id)
        self._tools: QWidget | None = None
        self._tools_for: tuple[str, str] | None = None
        self._below = column()
        listed = shown_when(scene.view(lambda s: bool(s.members)), self._table)
        members = box(column(listed, self._add, self._below, gap=8))
        waiting = Label(file.view(self._waiting), "muted", wrap=True)
        card = Card("", words.read_aloud_box(scene), words.gm_notes_box(scene), members, waiting)
        add(card.head, lead, (self.name, 1), more, start)
        self.match_ups = MatchUpsCard(file, scene)
        self.setLayout(column(Scrolled(column(card, self.match_ups, STRETCH, gap=10))))
        self.setFocusProxy(start)

        def show_parts(aside: bool) -> None:
            for part in (members, self.match_ups, waiting):
                set_shown(part, aside == (part is waiting))

        scene.view(lambda s: s.status == "aside").watch(self, show_parts)
        self.name.returnPressed.connect(self._add.setFocus)
        self._add.added.connect(self._show_added)
        self._table.paste_wanted.connect(self._add.paste_rows)
        self._table.add_wanted.connect(self._add.setFocus)
        self._table.picked.connect(self._show_tools)
        file.page.changed.connect(self._show_tools)

    def _waiting(self, doc: AnyDocument) -> str:
        if not (saved := self._scene.get().saved_turn):
            return ""
        names = ", ".join(shortened([s.title for s in roster.sheets_by_id(doc, saved.present)], 20))
        return f"Set aside, with {names or 'nobody'}. It goes on at the same turn."

    def _show_added(self, before: AnyDocument, type_on: bool) -> None:
        old = find_row(before.scenes, self._scene.get().id)
        rows = enumerate(self._table.rows.rows)
        new = [i for i, each in rows if old and each.member not in old.members]
        self._table.select_rows(new)
        if new and type_on:
            self._table.type_after(new[0], "Hidden")

    def _show_tools(self) -> None:
        chosen, doc = self._table.selected_rows()[:1], self._file.get()
        wanted = next(((r.id, r.sheet.id) for r in chosen if doc.find(r.sheet.id)), None)
        if wanted == self._tools_for:
            return
        if self._tools:
            self._below.removeWidget(self._tools)
            discard(self._tools)
        self._tools_for = wanted
        self._tools = member_tools(self._file, self._scene, self._table) if wanted else None
        if self._tools:
            self._below.addWidget(self._tools)
            self._tools.show()
