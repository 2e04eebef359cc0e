"""Spell files dropped on a page. Any other file is left for the window."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from sheetapp.games.plasmic.model import Listing, Plasmic
from sheetapp.games.plasmic.views.shared.refs import WizardRef
from sheetapp.state.ref import FileRef, Page
from sheetapp.ui.controls.drops import dragged_paths


def drops_to_spellbook(wizard: WizardRef) -> None:
    def take(listing: Listing) -> str:
        from sheetapp.games.plasmic.views.shared.sending import receive

        return receive(wizard.page, wizard, listing)

    _Drops(wizard.page, "in the spellbook", take)


def drops_to_table(file: FileRef[Plasmic]) -> None:
    def take(listing: Listing) -> str:
        from sheetapp.games.plasmic.views.shared.sending import into_table

        return into_table(file.page, file, listing)

    _Drops(file.page, "among the table's own spells, in House rules", take)


class _Drops(QObject):
    def __init__(self, page: Page, where: str, take: Callable[[Listing], str]) -> None:
        super().__init__(page)
        self._session, self._where, self._take = page.session, where, take
        page.setAcceptDrops(True)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, Page):
            self._watch_around(watched.parentWidget())
        if not isinstance(event, QDropEvent):
            return False
        from sheetapp.games.plasmic import spell_file
        from sheetapp.games.plasmic.views.shared.sending import run_or_report

        paths = dragged_paths(event)
        if not paths or not all(map(spell_file.is_spell_file_name, paths)):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            # Later, since a question asked here would hold up the program that they came from.
            QTimer.singleShot(
                0, self, lambda: run_or_report(self._session, lambda: self._receive(paths))
            )
        return True

    def _watch_around(self, widget: QWidget | None) -> None:
        """Take drops on the whole tab, of which the running scene is only a part."""
        while widget:
            if isinstance(widget, Page):
                widget.setAcceptDrops(True)
                widget.installEventFilter(self)
            widget = widget.parentWidget()

    def _receive(self, paths: list[Path]) -> None:
        """Take the files. All are read first, so that one bad file stops them all."""
        from sheetapp.games.plasmic import spell_file

        listings = [spell_file.read(path) for path in paths]
        if taken := [each.title for each in listings if self._take(each)]:
            self._session.told.emit(f"Now {self._where}: {', '.join(taken)}.")
