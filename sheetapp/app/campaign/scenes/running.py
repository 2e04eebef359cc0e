"""The page of the running scene: its name, words and ending, around the game's own frame."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from sheetapp.app.campaign.add_box import AddBox
from sheetapp.app.campaign.roster_exchange import copy_npcs
from sheetapp.app.campaign.scenes import words
from sheetapp.app.campaign.scenes.actions import SceneActions
from sheetapp.app.game_views import views_of
from sheetapp.core.campaign import preparing, running
from sheetapp.core.document import AnyDocument
from sheetapp.core.record import replace
from sheetapp.core.scene import Scene
from sheetapp.core.text import plural
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button, MenuButton, MenuItem
from sheetapp.ui.controls.fields import check_field
from sheetapp.ui.labels import caption, set_tip
from sheetapp.ui.layout import Card, column, row, set_shown, shown_when, wants
from sheetapp.ui.theme import px

_NO_SCENE = Scene(status="running")
_TO_KEEP = "To keep one, undo and choose More › Keep after the scene."
_LONG_CAPTIONS = 1140  # the width from which there is room for them
_FOLDED = 640  # the width under which the head's buttons are in its menu


class RunningScene(QWidget):
    """`lead` goes before the name."""

    def __init__(self, file: FileRef[Any], actions: SceneActions, lead: QWidget) -> None:
        super().__init__()
        self._file, self._actions = file, actions
        session = self._session = file.session
        frame = self.frame = views_of(session.doc.game).scene(file)
        scene = file.via(lambda doc: doc.running_scene or _NO_SCENE, self._with_scene)
        name = words.name_field(scene, "")
        idle = file.view(
            lambda doc: "Improvised scene" if running.has_scene(doc) else "Between scenes"
        )
        idle.watch(name, name.setPlaceholderText)

        revealed = check_field(scene.at(lambda s: s.revealed), "Players see this")
        texts = words.read_aloud_box(scene, revealed), words.gm_notes_box(scene)
        self._words = Card("", row(*((wants(280, each), 1) for each in texts), gap=12))
        self._unfold = Button("", self._show_words, name="Text and notes")
        self._unfold.setCheckable(True)
        self._next = Button("", self._end_and_go_on, name="Next scene")
        self._add = AddBox(file, "Add to the scene", present=True)
        hidden = file.view(lambda doc: len(running.hidden(doc)))
        reveal = MenuButton("", self._hidden_items, name="Reveal")
        hidden.watch(reveal, lambda count: reveal.setText(f"{count} hidden"))
        adding = row((wants(130, self._add), 1), shown_when(hidden, reveal))
        self._end = Button("End scene", self.end)
        more = MenuButton("More", self._options, name="More for the scene")
        tools = row((adding, 1), self._end, self._next, more)
        about = row(lead, (name, 1), self._unfold, wraps=False)
        head = row((about, 1), (tools, 1))
        over = column(head, self._words)
        over.setContentsMargins(0, 0, 10, 0)  # as wide as the frame without its scroll bar
        self.setLayout(column(over, (frame, 1)))
        self.setFocusProxy(frame)

        self._add.added.connect(self._show_added)
        frame.table.paste_wanted.connect(self._add.paste_rows)
        frame.table.copy_wanted.connect(
            lambda: copy_npcs(self, session, frame.table.selected_rows())
        )
        file.view(_next_title).watch(self, lambda _: self._show_next())
        file.view(_running_id).watch(self, self._fold_words)
        actions.started.connect(self._follow_start)
        self._show_words()

    def end(self, then: str = "") -> None:
        """End the scene, once the game has asked what it must, and go on to any next one."""

        def confirmed() -> None:
            session, scene = self._session, self._session.doc.running_scene
            going = len(preparing.copies_of(session.doc, scene.id)) if scene else 0
            if then:
                ended = self._actions.start(then, running.go_on)
            else:
                ended = session.act(partial(running.end, session.game))
            if ended:
                self.setFocus()  # or one Enter too many would end another
            if ended and going:
                session.told.emit(f"Cleared away: {plural(going, 'copy', 'copies')}. {_TO_KEEP}")

        self.frame.confirm_end(confirmed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._unfold.setText("Text and notes" if self.width() >= px(_LONG_CAPTIONS) else "Text")
        for each in (self._unfold, self._end):
            set_shown(each, not self._folded)
        self._show_next()

    @property
    def _folded(self) -> bool:
        return self.width() < px(_FOLDED)

    def _with_scene(self, doc: AnyDocument, scene: Scene) -> AnyDocument:
        if scene == _NO_SCENE:
            return doc
        doc, stored = running.with_running_scene(doc, self._session.rng)
        return preparing.with_scene(doc, replace(scene, id=stored.id, session=stored.session))

    def _fold_words(self, scene_id: str) -> None:
        """Put away the last scene's words. A scene that is stored by typing in them keeps them."""
        if not self._words.isAncestorOf(self.focusWidget()):
            self._unfold.setChecked(False)
            self._show_words()

    def _follow_start(self, afresh: bool) -> None:
        """Open a new scene's words, and take the keys from the list to the cast."""
        scene = self._session.doc.running_scene
        self._unfold.setChecked(afresh and bool(scene and (scene.read_aloud or scene.gm_notes)))
        self._show_words()
        self.setFocus()

    def _show_words(self) -> None:
        set_shown(self._words, self._unfold.isChecked())

    def _show_next(self) -> None:
        title = _next_title(self._session.doc)
        set_shown(self._next, bool(title) and not self._folded)
        roomy = self.width() >= px(_LONG_CAPTIONS)
        self._next.setText(f"Next: {caption(title, 22)}" if roomy else "Next scene")
        set_tip(self._next, title and f"End this scene, and go on to {title}.")

    def _end_and_go_on(self) -> None:
        doc = self._session.doc
        if following := running.next_scene(doc):
            self.end(following.id) if running.has_scene(doc) else self._actions.start(following.id)

    def _options(self) -> Iterator[MenuItem]:
        doc = self._session.doc
        if self._folded:
            yield (
                "Fold the text" if self._unfold.isChecked() else "Text and notes",
                self._unfold.click,
            )
            yield "End scene", self.end
            if title := _next_title(doc):
                yield f"Next scene: {title}", self._end_and_go_on
        if running.has_scene(doc):
            yield "Set aside", self._actions.set_aside
        if doc.running_scene:
            yield from self._actions.items(doc.running_scene.id)
        yield "New scene", self._actions.new
        yield "Players' screen", self._session.screen_wanted.emit
        yield "Hide GM view", partial(self._session.preferences.set, "gm_hidden", True)
        yield from self.frame.options()

    def _hidden_items(self) -> Iterator[MenuItem]:
        def reveal(ids: list[str]) -> None:
            if self._session.act(lambda doc: running.reveal(self._session.game, doc, ids)):
                self.frame.select(ids[0])

        waiting = running.hidden(self._session.doc)
        if len(waiting) > 1:
            yield "Reveal all", partial(reveal, [sheet.id for sheet in waiting])
        for sheet in waiting:
            yield f"Reveal {sheet.title}", partial(reveal, [sheet.id])

    def _show_added(self, before: AnyDocument, type_on: bool) -> None:
        table, known = self.frame.table, {sheet.id for sheet in before.cast}
        if new := [i for i, sheet in enumerate(table.rows.rows) if sheet.id not in known]:
            table.select(table.rows.rows[new[0]].id)
            if type_on:
                table.type_after(new[0], "Name")


def _running_id(doc: AnyDocument) -> str:
    return doc.running_scene.id if doc.running_scene else ""


def _next_title(doc: AnyDocument) -> str:
    following = running.next_scene(doc)
    return following.title if following else ""
