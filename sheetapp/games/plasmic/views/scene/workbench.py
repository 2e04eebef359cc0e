"""The card in which the GM finishes a wizard's draft, or spends for a spell."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.core.rows import find_row
from sheetapp.games.plasmic.model import Plasmic, Spell
from sheetapp.games.plasmic.rules.derived import is_left_to_gm
from sheetapp.games.plasmic.rules.stealing import Target
from sheetapp.state.ref import FileRef
from sheetapp.ui.controls.buttons import Button, MenuItem
from sheetapp.ui.labels import Elided
from sheetapp.ui.layout import Card, add, discard


class Workbench(Card):
    """It is about one spell of one sheet, and closes with that spell's need of it, or on F9."""

    def __init__(self, file: FileRef[Plasmic]) -> None:
        super().__init__()
        self._file = file
        self._heading = Elided(look="strong")
        add(self.head, (self._heading, 1), Button("Done", self._close))
        self._work: QWidget | None = None
        self.hide()

    def draft_items(self) -> Iterator[MenuItem]:
        for wizard in self._file.session.doc.roster:
            for spell in wizard.spells:
                if spell.listing.magnitude is None:
                    finish = partial(self._finish_draft, Target(wizard.id, spell.id))
                    yield f"{spell.title}, for {wizard.title}", finish

    def spend_flinch(self, target: Target) -> None:
        from sheetapp.games.plasmic.views.shared.spender import Spender

        wizard = self._file.sheet(target.sheet_id)
        spender = Spender(wizard, lambda w: find_row(w.spells, target.spell_id), compact=True)
        self._open("Spending a flinch", target, spender, is_left_to_gm)
        spender.take_focus()

    def _finish_draft(self, target: Target) -> None:
        from sheetapp.games.plasmic.views.shared.editor import editor

        work = editor(self._file, *target)
        self._open("Finishing a draft", target, work, lambda _: True)
        work.setFocus()

    def _open(
        self, title: str, target: Target, work: QWidget, is_due: Callable[[Spell], bool]
    ) -> None:
        def still_due(doc: Plasmic) -> bool:
            wizard = doc.find(target.sheet_id)
            spell = find_row(wizard.spells, target.spell_id) if wizard else None
            return spell is not None and is_due(spell)

        def follow(due: bool) -> None:
            if not due:
                self._close()

        self._close()
        self._work = work
        self.setAccessibleName(title)
        self._heading.setText(f"{title}, for {self._file.get().sheet(target.sheet_id).title}")
        self.body.addWidget(work)
        self.show()
        work.show()
        self._file.view(still_due).watch(work, follow)

    def _close(self) -> None:
        if self._work:
            discard(self._work)
        self._work = None
        self._heading.setText("")
        self.hide()


def any_drafts(doc: Plasmic) -> bool:
    return any(s.listing.magnitude is None for wizard in doc.roster for s in wizard.spells)
