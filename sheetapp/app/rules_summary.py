"""A game's rules summary, beside the window."""

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor, QTextTable
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from sheetapp.core.resources import resource
from sheetapp.games import INFOS
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.choice import Choice
from sheetapp.ui.layout import STRETCH, column, row, size_dialog
from sheetapp.ui.theme import colours, font, px


class RulesSummary(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rules summary")
        self.setProperty("public", True)
        self._game = Choice("Game", {info.id: info.title for info in INFOS.values()})
        self._game.setMinimumWidth(px(220))
        self._game.edited.connect(self.show_game)
        self.text = QTextBrowser()
        self.text.setAccessibleName("Rules summary")
        self.text.setOpenLinks(False)
        layout = column(row(self._game, STRETCH, Button("Close", self.close)), self.text, gap=10)
        layout.setContentsMargins(12, 12, 12, 12)
        self.setLayout(layout)
        size_dialog(self, 700, 640)

    def show_game(self, game_id: str) -> None:
        self._game.set_value(game_id)
        self.text.setMarkdown(resource("games", game_id, "rules.md").read_text(encoding="utf-8"))
        self._dress()
        self.show()
        self.raise_()
        self.text.setFocus()

    def _dress(self) -> None:
        """Qt's Markdown takes no style sheet."""
        document = self.text.document()
        document.setDocumentMargin(16)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                table = frame.format()
                table.setCellPadding(4)
                table.setBorderCollapse(False)
                table.setCellSpacing(0)
                table.setBorder(0.5)
                table.setBorderStyle(table.BorderStyle.BorderStyle_Solid)
                table.setBorderBrush(QColor(colours().edge))
                table.setTopMargin(6)
                table.setBottomMargin(8)
                frame.setFormat(table)
        block = document.begin()
        while block.isValid():
            if level := (spacing := block.blockFormat()).headingLevel():
                cursor = QTextCursor(block)
                spacing.setTopMargin(0 if level == 1 else 16)
                spacing.setBottomMargin(4)
                cursor.setBlockFormat(spacing)
                lettering = QTextCharFormat()
                lettering.setFont(font(28 if level == 1 else 20, serif=True))
                lettering.setForeground(QColor(colours().accent))
                cursor.movePosition(
                    QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
                )
                cursor.setCharFormat(lettering)
            block = block.next()
