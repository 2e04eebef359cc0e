"""Finishing the wizards' drafts from the Scene page."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.campaign.public_view import known_to_players
from sheetapp.games.plasmic.model import Plasmic
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button, MenuItem
from sheetapp.ui.layout import Card, discard


class Drafts(Card):
    """The editor for one wizard's draft, until the GM closes it."""

    def __init__(self, file: FileRef[Plasmic]) -> None:
        super().__init__("Finishing a draft", aside=Button("Done", self._close, "primary"))
        self._file = file
        self._editor: QWidget | None = None
        self.hide()
        file.session.preferences.changed.connect(self._follow_hiding)

    def menu(self) -> Iterator[MenuItem]:
        doc, hidden = self._file.get(), self._file.session.preferences.gm_hidden
        for wizard in known_to_players(doc) if hidden else doc.sheets:
            for i, spell in enumerate(wizard.spells):
                if spell.listing.magnitude is None:
                    yield f"{spell.title}, for {wizard.title}", partial(self._open, wizard.id, i)

    def _open(self, sheet_id: str, index: int) -> None:
        from sheetapp.games.plasmic.views.shared.editor import editor

        def follow(now: int) -> None:
            """Once the spellbook grows or shrinks, this position may hold another spell."""
            if now != before:
                self._close()

        def count(doc: Plasmic) -> int:
            return len(wizard.spells) if (wizard := doc.find(sheet_id)) else 0

        self._close()
        before = count(self._file.get())
        self._editor = editor(self._file, sheet_id, index)
        self.body.addWidget(self._editor)
        self.show()
        self._editor.setFocus()
        self._file.view(count).watch(self._editor, follow)

    def _follow_hiding(self) -> None:
        if self._file.session.preferences.gm_hidden:
            self._close()

    def _close(self) -> None:
        if self._editor:
            discard(self._editor)
        self._editor = None
        self.hide()


def any_drafts(doc: Plasmic) -> bool:
    return any(s.listing.magnitude is None for wizard in doc.sheets for s in wizard.spells)
