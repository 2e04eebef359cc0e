"""Finishing a call: the box for the other side's total."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sheetapp.core.record import MAX_NUMBER, Refused
from sheetapp.core.text import parse_within
from sheetapp.games.elementals.model import Call
from sheetapp.games.elementals.rules import contest
from sheetapp.games.elementals.rules.wording import number
from sheetapp.games.elementals.text import HARMS
from sheetapp.games.elementals.views.shared.chips import CreatureRef
from sheetapp.ui.controls.buttons import Button
from sheetapp.ui.controls.inputs import Line
from sheetapp.ui.labels import Label
from sheetapp.ui.layout import box, column, row, set_shown
from sheetapp.ui.theme import px


class Reply(QWidget):
    """On view while the sheet has a call that waits."""

    def __init__(self, creature: CreatureRef) -> None:
        super().__init__()
        self._creature = creature
        self._called = Label("", "strong", wrap=True)
        self._total = Line("Their reply")
        self._total.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._total.setFixedWidth(px(58))
        self._total.returnPressed.connect(self._finish)
        finish = Button("Finish", self._finish, name="Finish the call")
        drop = Button("Drop", lambda: creature.act(contest.drop_call), "quiet", "Drop the call")
        self.setLayout(
            column(
                box(
                    row((self._called, 1), row(Label("Reply"), self._total, finish, drop)), "notice"
                )
            )
        )
        self.setFocusProxy(self._total)
        creature.view(lambda c: c.call).watch(self, self._show)

    def _show(self, call: Call | None) -> None:
        self._total.clear()
        if call:
            self._called.setText(
                f"Called {number(call.total)}. Harm to {HARMS[call.harm].lower()}."
            )
        set_shown(self, call is not None)

    def _finish(self) -> None:
        try:
            total = parse_within(self._total.text(), -MAX_NUMBER, MAX_NUMBER)
        except Refused as refusal:
            self._creature.session.refused.emit(str(refusal))
        else:
            self._creature.act(contest.reply, total)
