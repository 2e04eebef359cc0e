"""What F9 takes off the screen besides the pages, which follow their session's gate."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QWidget

from sheetapp.app.files.open_file import OpenFile
from sheetapp.app.files.open_files import OpenFiles
from sheetapp.app.notice_bar import NoticeBar
from sheetapp.core.late import late_imports
from sheetapp.storage.library_index import listing

with late_imports():
    from PySide6.QtWidgets import QToolTip


class Hiding(QObject):
    """Closes menus, tooltips, notices and dialogs, and puts an NPC's own file away for the while.

    A dialog that holds no secret stays if its property `public` is set.
    """

    def __init__(self, window: QWidget, open_files: OpenFiles, notice_bar: NoticeBar) -> None:
        super().__init__(window)
        self._window, self._open_files, self._notice_bar = window, open_files, notice_bar
        self._put_away: OpenFile | None = None
        open_files.preferences.hiding_changed.connect(self._follow)

    def _follow(self) -> None:
        open_files = self._open_files
        while (pop_up := QApplication.activePopupWidget()) and pop_up.close():
            pass
        if not open_files.preferences.gm_hidden:
            if self._put_away in open_files.files and open_files.current is None:
                open_files.show(self._put_away)
            self._put_away = None
            return
        from PySide6.QtWidgets import QDialog

        QToolTip.hideText()
        for dialog in reversed(self._window.findChildren(QDialog)):
            if dialog.isVisible() and not dialog.property("public"):
                dialog.reject()
        self._notice_bar.dismiss()
        if (file := open_files.current) and is_hidden_file(file):
            self._put_away = file
            open_files.show(None)


def is_hidden_file(file: OpenFile) -> bool:
    if not file.session.gate.closed:
        return False
    from sheetapp.core.campaign.public_view import is_npc_file

    listed = listing(file.path, file.session.doc)
    return is_npc_file(listed.kind, listed.npcs)
